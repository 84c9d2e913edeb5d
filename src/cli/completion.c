#include "cli/manual.h"

#include <string.h>

/* The list of layouts ends at a blank line. */
#define LAYOUT_NAMES "starpress init | sed -e '/^$/,$d' -e 's/ .*//'"

static bool takes_layout(const Command *command) {
    return strstr(command->operands, "LAYOUT") || strstr(command->operands, "TEMPLATE");
}

static char *joined_choices(const Option *option) {
    return option->choices ? g_strjoinv(" ", (char **)option->choices) : g_strdup("");
}

static void append_bash_command(GString *out, const Command *command) {
    g_string_append_printf(out, "    %s)\n        case $previous in\n", command->name);
    g_autoptr(GString) flags = g_string_new("--help");
    for (const Option *option = command->options; option->name; option++) {
        g_autofree char *choices = joined_choices(option);
        g_string_append_printf(flags, " --%s", option->name);
        if (!option->value) continue;
        g_string_append_printf(out, "        --%s", option->name);
        if (option->letter) g_string_append_printf(out, " | -%c", option->letter);
        g_string_append_printf(out, ") words='%s' ;;\n", choices);
    }
    g_string_append_printf(out, "        *)\n            [[ $word == -* ]] && words='%s'\n",
                           flags->str);
    if (takes_layout(command))
        g_string_append(out, "            [[ $word == -* ]] || words=\"$(" LAYOUT_NAMES ")\"$'\\n'"
                             "\"$(compgen -f -X '!*.ini' -- \"$word\" | grep -v ' ')\"\n");
    g_string_append(out, "            ;;\n        esac\n        ;;\n");
}

static void append_bash(GString *out) {
    g_string_append(out, "_starpress() {\n"
                         "    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
                         "    local previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
                         "    case ${COMP_WORDS[1]} in\n");
    g_autoptr(GString) names = g_string_new(NULL);
    for (const Command *const *command = commands; *command; command++) {
        append_bash_command(out, *command);
        g_string_append_printf(names, "%s ", (*command)->name);
    }
    g_string_append_printf(out,
                           "    esac\n"
                           "    ((COMP_CWORD == 1)) && words='%s--help --version'\n"
                           "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                           "}\n"
                           "complete -o default -F _starpress starpress\n",
                           names->str);
}

static void append_zsh(GString *out) {
    g_string_append(out, "#compdef starpress\nif ((CURRENT == 2)); then\n    compadd");
    for (const Command *const *command = commands; *command; command++)
        g_string_append_printf(out, " %s", (*command)->name);
    g_string_append(out, "\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const Command *const *command = commands; *command; command++) {
        g_string_append_printf(out, "%s)\n", (*command)->name);
        if (takes_layout(*command)) g_string_append(out, "    compadd $(" LAYOUT_NAMES ")\n");
        g_string_append(out, "    _arguments --help");
        for (const Option *option = (*command)->options; option->name; option++) {
            g_autofree char *choices = joined_choices(option);
            g_string_append_printf(out, " '%s--%s", option->repeats ? "*" : "", option->name);
            if (*choices) g_string_append_printf(out, ":%s:(%s)", option->value, choices);
            if (option->value && !*choices)
                g_string_append_printf(out, ":%s:_files", option->value);
            g_string_append_c(out, '\'');
        }
        g_string_append(out, " '*:file:_files'\n    ;;\n");
    }
    g_string_append(out, "esac\n");
}

static void append_fish(GString *out) {
    g_string_append(out, "function __starpress_layouts\n    " LAYOUT_NAMES "\nend\n");
    for (const Command *const *command = commands; *command; command++) {
        g_autofree char *summary = g_shell_quote((*command)->summary);
        g_autofree char *within = g_strdup_printf(
            "complete -c starpress -n '__fish_seen_subcommand_from %s'", (*command)->name);
        g_string_append_printf(out,
                               "complete -c starpress -n __fish_use_subcommand -f -a %s -d %s\n",
                               (*command)->name, summary);
        if (takes_layout(*command))
            g_string_append_printf(out, "%s -a '(__starpress_layouts)'\n", within);
        for (const Option *option = (*command)->options; option->name; option++) {
            g_autofree char *help = g_shell_quote(option->help), *choices = joined_choices(option);
            g_string_append_printf(out, "%s -l %s -d %s", within, option->name, help);
            if (*choices) g_string_append_printf(out, " -f -a '%s'", choices);
            g_string_append(out, option->value ? " -r\n" : "\n");
        }
    }
}

char *completion_script(const char *shell) {
    static const struct {
        const char *name;
        void (*append)(GString *out);
    } shells[] = {{"bash", append_bash}, {"zsh", append_zsh}, {"fish", append_fish}};
    for (size_t i = 0; i < G_N_ELEMENTS(shells); i++)
        if (g_strcmp0(shells[i].name, shell) == 0) {
            GString *out = g_string_new(NULL);
            shells[i].append(out);
            return g_string_free(out, FALSE);
        }
    return NULL;
}
