#include "layout/span.h"

#include "base/texts.h"

#include <string.h>

bool starts_blank(const char *text) {
    return is_blank(g_utf8_get_char(text));
}

Location span_between(Location line, const char *begin, const char *end) {
    while (begin < end && starts_blank(begin)) begin = g_utf8_next_char(begin);
    while (begin < end && starts_blank(g_utf8_prev_char(end))) end = g_utf8_prev_char(end);
    line.start = (int)(begin - line.source);
    line.length = (int)(end - begin);
    return line;
}

char *span_text(Location span) {
    return g_strndup(span_begin(span), span.length);
}

static bool is_one_of(const char *character, const char *set) {
    return *character && g_utf8_strchr(set, -1, g_utf8_get_char(character));
}

/* East Asian keyboards give wide forms of the ASCII characters. */
static gunichar narrowed(const char *character) {
    gunichar code = g_utf8_get_char(character);
    return code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : code;
}

char *span_printed_text(Location span) {
    GString *printed = g_string_sized_new(span.length);
    for (const char *at = span_begin(span); at < span_end(span); at = g_utf8_next_char(at)) {
        bool is_stray = is_one_of(at, "\u00a0") && !is_one_of(g_utf8_next_char(at), ";:!?%»") &&
                        !(at > span_begin(span) && is_one_of(g_utf8_prev_char(at), "«"));
        g_string_append_unichar(printed, is_stray || *at == '\t' ? ' ' : g_utf8_get_char(at));
    }
    return g_string_free(printed, FALSE);
}

char *span_plain_text(Location span) {
    GString *plain = g_string_sized_new(span.length);
    for (const char *at = span_begin(span); at < span_end(span); at = g_utf8_next_char(at)) {
        if (!starts_blank(at))
            g_string_append_unichar(plain, narrowed(at));
        else if (plain->len && plain->str[plain->len - 1] != ' ')
            g_string_append_c(plain, ' ');
    }
    return g_string_free(plain, FALSE);
}

bool only_comment_left(const char *text) {
    text = skip_blanks(text);
    return !*text || *text == ';' || *text == '#';
}

/* The mark that closes the one at `begin`, passing over apostrophes and inner quotations. */
static const char *closing_quote(const char *begin, const char *end, const char *quotes) {
    int depth = 1;
    for (const char *at = g_utf8_next_char(begin); at < end; at = g_utf8_next_char(at)) {
        if (!is_one_of(at, quotes)) continue;
        const char *next = g_utf8_next_char(at);
        if (next == end) return at;
        if (starts_blank(g_utf8_prev_char(at)) && !starts_blank(next))
            depth++;
        else if (!g_unichar_isalnum(g_utf8_get_char(next)) && !is_one_of(next, quotes))
            depth--;
        if (depth == 0) return at;
    }
    return NULL;
}

bool span_unquote(Location *span) {
    static const char *const families[] = {"\"“”„", "'‘’‚"};
    const char *begin = span_begin(*span), *end = span_end(*span);
    for (size_t i = 0; i < G_N_ELEMENTS(families) && begin < end; i++) {
        if (!is_one_of(begin, families[i])) continue;
        const char *close = closing_quote(begin, end, families[i]);
        if (!close) return false;
        Location rest = span_between(*span, g_utf8_next_char(close), end);
        const char *mark = span_begin(rest);
        bool comment = rest.length && starts_blank(g_utf8_next_char(close)) &&
                       (*mark == ';' || (*mark == '#' && starts_blank(mark + 1)));
        if (rest.length && !comment) return false;
        *span = span_between(*span, g_utf8_next_char(begin), close);
        return true;
    }
    return false;
}

char *canonical_name(const char *typed) {
    GString *name = g_string_new(NULL);
    for (const char *at = typed; *at; at = g_utf8_next_char(at)) {
        bool is_dash = is_one_of(at, "-‐‑–");
        char joint = !g_ascii_isdigit(name->str[0]) ? '_' : is_dash ? '-' : ' ';
        if (!starts_blank(at) && !is_dash && !is_one_of(at, "_"))
            g_string_append_unichar(name, g_unichar_tolower(narrowed(at)));
        else if (!name->len || name->str[name->len - 1] != joint)
            g_string_append_c(name, joint);
    }
    g_string_replace(name, "colour", "color", 0);
    g_string_replace(name, "grey", "gray", 0);
    return g_string_free(name, FALSE);
}

const char *excerpt(char buffer[EXCERPT_SIZE], const char *text) {
    size_t line_length = strcspn(text, "\n");
    const char *end;
    g_utf8_validate_len(text, MIN(line_length, EXCERPT_SIZE - sizeof "..."), &end);
    g_snprintf(buffer, EXCERPT_SIZE, "%.*s%s", (int)(end - text), text, *end ? "..." : "");
    return buffer;
}
