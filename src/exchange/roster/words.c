#include "exchange/roster/words.h"

#include "base/texts.h"

#include <string.h>

GStrv plain_words(const char *text, gssize length) {
    g_autofree char *apart = g_utf8_normalize(text, length, G_NORMALIZE_NFKD);
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = apart; at && *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || character == '#')
            g_string_append_unichar(plain, g_unichar_tolower(character));
        else if (!g_unichar_ismark(character) && plain->len && plain->str[plain->len - 1] != ' ')
            g_string_append_c(plain, ' ');
    }
    g_autofree char *composed = g_utf8_normalize(plain->str, -1, G_NORMALIZE_NFC);
    return g_strsplit(g_strchomp(composed), " ", -1);
}

bool is_among(const char *word, const char *words) {
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return *word && strstr(words, spaced);
}

bool has_character(const char *text, gboolean (*is_kind)(gunichar)) {
    for (; *text; text = g_utf8_next_char(text))
        if (is_kind(g_utf8_get_char(text))) return true;
    return false;
}

char *single_spaced(const char *text) {
    GString *clean = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (!is_blank(character) && !g_unichar_iscntrl(character))
            g_string_append_unichar(clean, character);
        else if (clean->len && clean->str[clean->len - 1] != ' ')
            g_string_append_c(clean, ' ');
    }
    return g_strchomp(g_string_free(clean, false));
}

char *folded_text(const char *text) {
    g_autofree char *spaced = single_spaced(text);
    g_autofree char *composed = g_utf8_normalize(spaced, -1, G_NORMALIZE_NFKC);
    return g_utf8_casefold(composed, -1);
}

bool same_text(const char *a, const char *b) {
    g_autofree char *first = folded_text(a), *second = folded_text(b);
    return g_str_equal(first, second);
}
