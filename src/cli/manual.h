/* The manual page and shell completion, made from the table of commands. */
#pragma once

#include "cli/command.h"

char *manual_page(void);

/* For bash, zsh or fish; NULL for any other shell. */
char *completion_script(const char *shell);
