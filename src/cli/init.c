#include "cli/command.h"
#include "project/bundled.h"

#include "base/suggest.h"
#include "layout/edit.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static char *read_bundled(const Run *run, const char *path) {
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        report_failure(run->diagnostics, NOWHERE, "%s; install starpress again", error->message);
    return text;
}

/* A bundled layout describes itself in the comment on its first line. */
static void list_layouts(Invocation *invocation) {
    g_auto(GStrv) names = bundled_names(&invocation->run);
    int widest = 0;
    for (char **name = names; *name; name++) widest = MAX(widest, (int)strlen(*name));
    for (char **name = names; *name; name++) {
        g_autofree char *path = bundled_path(&invocation->run, *name);
        g_autofree char *text = read_bundled(&invocation->run, path);
        if (!text) return;
        const char *description = text + strspn(text, "; ");
        console_print(invocation->console, "%-*s  %.*s\n", widest, *name,
                      (int)strcspn(description, "\n"), description);
    }
    console_print(invocation->console, "\nTo copy one and edit it: starpress init book my.ini\n");
}

static bool write_new(const char *path, const char *text, Diagnostics *diagnostics) {
    FILE *file = fopen(path, "wx");
    if (!file && errno == EEXIST)
        return report_error(diagnostics, (Location){path},
                            "this exists already, and init overwrites nothing; give another name "
                            "after the layout's, as in 'starpress init book my.ini'");
    bool written = file && fputs(text, file) >= 0;
    if (file && fclose(file) == 0 && written) return true;
    report_failure(diagnostics, (Location){path}, "cannot write here: %s; choose another place",
                   g_strerror(errno));
    if (file) remove(path);
    return false;
}

static void copy_layout(Invocation *invocation, const char *name, const char *chosen_path) {
    const Run *run = &invocation->run;
    g_autofree char *source = bundled_path(run, name);
    if (!source) {
        g_auto(GStrv) names = bundled_names(run);
        g_autofree char *fix = suggest_fix(name, (const char *const *)names);
        report_error(run->diagnostics, NOWHERE, "there is no bundled layout '%s'; %s", name, fix);
        return;
    }
    g_autofree char *original = read_bundled(run, source);
    if (!original) return;
    g_autofree char *seed = draw_seed();
    g_autoptr(GBytes) bytes = g_bytes_new(original, strlen(original));
    g_autoptr(GBytes) seeded =
        layout_set_key(bytes, (SectionAddress){"book", 1}, "seed", seed, run->diagnostics);
    if (!seeded) return;
    g_autofree char *text = g_strndup(g_bytes_get_data(seeded, NULL), g_bytes_get_size(seeded));
    g_autofree char *path = chosen_path ? g_strdup(chosen_path) : g_strconcat(name, ".ini", NULL);
    g_autofree char *typed = strpbrk(path, " '\"$&;()") ? g_shell_quote(path) : g_strdup(path);
    if (strcmp(path, "-") == 0)
        console_print(invocation->console, "%s", text);
    else if (write_new(path, text, run->diagnostics))
        console_print(invocation->console,
                      "Wrote %s, with a seed of its own. Edit it, then run: starpress build %s\n",
                      path, typed);
}

static void run_init(Invocation *invocation) {
    if (!require_data_dir(&invocation->run)) return;
    if (invocation->operand_count == 0)
        list_layouts(invocation);
    else
        copy_layout(invocation, invocation->operands[0], invocation->operands[1]);
}

static const Example examples[] = {
    {"init", "Lists the bundled layouts."},
    {"init book volume-1.ini", "Copies the book layout to volume-1.ini, with a fresh seed."},
    {"init newspaper", "Copies the newspaper layout to newspaper.ini."},
    {0},
};

static const Option options[] = {{0}};

const Command init_command = {
    "init",
    "[TEMPLATE [FILE]]",
    0,
    2,
    "Lists the bundled layouts, or copies one for you to edit.",
    examples,
    options,
    run_init,
};
