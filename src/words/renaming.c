#include "words/renaming.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { ARTICLE = 1, INITIAL, PLURAL };

typedef struct {
    const char *one, *many;
} Noun;

static gboolean put_name(const GMatchInfo *match, GString *text, void *data) {
    const Noun *noun = data;
    g_autofree char *article = g_match_info_fetch(match, ARTICLE);
    g_autofree char *initial = g_match_info_fetch(match, INITIAL);
    g_autofree char *plural = g_match_info_fetch(match, PLURAL);
    const char *name = *plural ? noun->many : noun->one;
    if (!*name) return FALSE;
    bool takes_an = g_regex_match_simple("^(?!uni|eu|ew)[aeiou]", name, G_REGEX_CASELESS, 0);
    if (*article) g_string_append_printf(text, "%c%s ", *article, takes_an ? "n" : "");
    gunichar first = g_utf8_get_char(name);
    g_string_append_unichar(text, *initial == 'S' ? g_unichar_totitle(first) : first);
    g_string_append(text, g_utf8_next_char(name));
    return FALSE;
}

char *rename_stars(const char *names, const char *text) {
    if (!strstr(text, "star") && !strstr(text, "Star")) return g_strdup(text);
    g_auto(GStrv) forms = g_strsplit(names, ",", 3);
    g_autofree char *regular = g_strconcat(g_strstrip(forms[0]), "s", NULL);
    Noun noun = {forms[0], forms[1] && *g_strstrip(forms[1]) ? forms[1] : regular};
    g_autoptr(GRegex) star =
        g_regex_new("(\\b[Aa] )?(?<!\\{)\\b([Ss])tar(s?)\\b(?! Battle)", 0, 0, NULL);
    return g_regex_replace_eval(star, text, -1, 0, 0, put_name, &noun, NULL);
}
