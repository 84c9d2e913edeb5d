/* What the table of commands says, as help for the terminal. */
#pragma once

#include "cli/command.h"

char *help_overview(void);
char *help_for_command(const Command *command);

/* "-o, --output DIR" */
char *option_synopsis(const Option *option);
