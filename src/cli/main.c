#include "base/message.h"
#include "base/platform.h"
#include "base/suggest.h"
#include "cli/command.h"
#include "cli/help.h"
#include "cli/manual.h"
#include "cli/shortage.h"
#include "project/data_dir.h"
#include "text/typesetter.h"

#include <string.h>

static const Command *find_command(const char *name, Diagnostics *diagnostics) {
    Suggestion meant = {name};
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) return *command;
        suggestion_offer(&meant, (*command)->name);
    }
    if (meant.best)
        report_error(diagnostics, NOWHERE, "unknown command '%s'; did you mean '%s'?", name,
                     meant.best);
    else if (g_str_has_suffix(name, ".ini"))
        report_error(diagnostics, NOWHERE, "a command comes first: starpress build %s", name);
    else
        report_error(diagnostics, NOWHERE, "unknown command '%s'; see 'starpress --help'", name);
    return NULL;
}

static bool is_help_flag(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool asks_for_help(char **words) {
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (is_help_flag(*words)) return true;
    return false;
}

static void dispatch(Invocation *invocation, int argc, char **argv) {
    bool help_first = argc < 2 || is_help_flag(argv[1]) || strcmp(argv[1], "help") == 0;
    g_autofree char *text = NULL;
    if (help_first && argc < 3) {
        text = help_overview();
    } else if (strcmp(argv[1], "--version") == 0) {
        text = g_strdup("starpress " STARPRESS_VERSION "\n");
    } else if (strcmp(argv[1], "--manual") == 0) {
        text = manual_page();
    } else if (strcmp(argv[1], "--completion") == 0) {
        text = completion_script(argv[2]);
        if (!text)
            report_error(invocation->run.diagnostics, NOWHERE,
                         "--completion takes bash, zsh or fish");
    } else {
        invocation->command = find_command(argv[1 + help_first], invocation->run.diagnostics);
        if (!invocation->command) return;
        if (help_first || asks_for_help(argv + 2))
            text = help_for_command(invocation->command);
        else if (invocation_parse(invocation, argv + 1))
            invocation->command->run(invocation);
    }
    if (text) console_print(invocation->console, "%s", text);
}

int main(int argc, char **argv) {
    platform_reuse_memory();
    if (shortage_tidy_up(argc, argv)) return 1;
    Shortage shortage = {NULL};
    shortage_watch(&shortage);
    fonts_skip_system_setup();
    Console *console = console_new();
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autofree char *data_dir = find_data_dir(argv[0]);
    Invocation invocation = {.run = {diagnostics, 1, data_dir, console_progress, console,
                                     .cancelled = console_interrupted(console)},
                             .console = console,
                             .shortage = &shortage};
    dispatch(&invocation, argc, argv);
    invocation_clear(&invocation);

    bool delivered = console_finish(console);
    console_flush(console, diagnostics);
    return MAX(messages_exit_status(diagnostics), !delivered);
}
