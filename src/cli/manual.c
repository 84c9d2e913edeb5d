#include "cli/manual.h"

#include "cli/help.h"

static void append_line(GString *out, const char *before, const char *text, const char *after) {
    g_string_append_printf(out, "%s\\&", before);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character > '~')
            g_string_append_printf(out, "\\[u%04X]", character);
        else if (character == '-' || character == '\'')
            g_string_append(out, character == '-' ? "\\-" : "\\(aq");
        else
            g_string_append_c(out, *text);
    }
    g_string_append_printf(out, "%s\n", after);
}

static void append_command(GString *out, const Command *command) {
    g_autofree char *usage = g_strjoin(" ", "starpress", command->name, command->operands, NULL);
    append_line(out, ".SS ", g_strchomp(usage), "");
    append_line(out, "", command->summary, "");
    for (const Option *option = command->options; option->name; option++) {
        g_autofree char *synopsis = option_synopsis(option);
        append_line(out, ".TP\n\\fB", synopsis, "\\fR");
        append_line(out, "", option->help, "");
    }
    for (const Example *example = command->examples; example->line; example++) {
        append_line(out, ".TP\n$ starpress ", example->line, "");
        append_line(out, "", example->effect, "");
    }
}

char *manual_page(void) {
    GString *out = g_string_new(
        ".TH STARPRESS 1 \"\" \"starpress " STARPRESS_VERSION "\" \"User Commands\"\n"
        ".SH NAME\n"
        "starpress \\- make and publish Star Battle (Two Not Touch) puzzles\n"
        ".SH SYNOPSIS\n"
        ".B starpress\n"
        "\\fICOMMAND\\fR [\\fIOPERAND\\fR]... [\\fIOPTION\\fR]...\n"
        ".SH DESCRIPTION\n"
        "From one layout file, starpress generates puzzles with exactly one answer, grades them,\n"
        "and lays out books, newspaper panels, worksheets and a playable web edition.\n"
        "The same seed always gives the same puzzles.\n"
        "Results go to standard output, and messages to standard error.\n"
        ".SH COMMANDS\n");
    for (const Command *const *command = commands; *command; command++)
        append_command(out, *command);
    g_string_append(out, ".SH OPTIONS\n"
                         ".TP\n\\fB\\-\\-help\\fR\nAlone or after a command, shows examples.\n"
                         ".TP\n\\fB\\-\\-version\\fR\nPrints the version.\n"
                         ".TP\n\\fB\\-\\-manual\\fR\nPrints this page.\n"
                         ".TP\n\\fB\\-\\-completion\\fR \\fISHELL\\fR\n"
                         "Prints the completion script for bash, zsh or fish.\n"
                         ".SH EXIT STATUS\n"
                         ".TP\n0\nDone.\n"
                         ".TP\n1\nThe work failed: a puzzle has no single answer, a budget ran "
                         "out, or a write failed.\n"
                         ".TP\n2\nBad usage or bad input.\n"
                         ".SH ENVIRONMENT\n"
                         ".TP\n.B SOURCE_DATE_EPOCH\nThe date recorded in PDF files, in seconds.\n"
                         ".SH SEE ALSO\n"
                         "The guides and the reference of layout keys, in\n"
                         ".IR share/doc/starpress .\n");
    return g_string_free(out, FALSE);
}
