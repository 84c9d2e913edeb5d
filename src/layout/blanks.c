#include "layout/blanks.h"

#include "base/suggest.h"
#include "base/texts.h"
#include "layout/outline.h"
#include "layout/prepass.h"
#include "layout/span.h"
#include "layout/values/value.h"

#include <string.h>

/* The next blank with its braces, stepping past it; NULL after the last. */
static char *take_blank(const char **text) {
    for (const char *open; (open = strchr(*text, '{'));) {
        const char *close = *text = open + 1 + strcspn(open + 1, "{}\n");
        if (*close == '}' && close > open + 1) return g_strndup(open, close + 1 - open);
    }
    return NULL;
}

bool entry_blanks_check(const IniEntry *entry, const char *key, const char *text, const char *model,
                        const Grammar *grammar, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    for (char *blank; (blank = take_blank(&model)); g_free(blank)) add_text_once(known, blank);
    const char *const *names = ended_texts(known);

    Value value = {.entry = entry};
    bool sound = true;
    while (!too_many_faults(diagnostics)) {
        g_autofree char *blank = take_blank(&text);
        if (!blank) break;
        g_autofree char *bare =
            g_strdup_printf("{%.*s}", (int)blank_name_length(blank + 1), blank + 1);
        if (g_strv_contains(names, bare)) {
            g_autofree char *fault = grammar_fault(grammar, blank);
            if (fault)
                sound = report_error(diagnostics, value_where(&value, blank), "%s: the blank %s %s",
                                     key, EXCERPT(blank), fault);
            continue;
        }
        g_autofree char *fix = names[0] ? suggest_fix(bare, names) : NULL;
        sound = report_error(diagnostics, value_where(&value, blank),
                             "%s: nothing fills the blank %s; %s", key, EXCERPT(blank),
                             fix ? fix : "this text has no blanks, so remove the braces");
    }
    return sound;
}

bool blanks_check(const Origin *origin, const char *key, const char *text, const char *model,
                  const Grammar *grammar, Diagnostics *diagnostics) {
    return entry_blanks_check(origin_entry(origin, key), key, text, model, grammar, diagnostics);
}
