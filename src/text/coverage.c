/* Characters that the fonts lack. */
#include "text/fonts.h"

enum { MOST_REPORTS = 5 }; /* for one text; a script without a font would give hundreds */

typedef struct {
    Typesetter *typesetter;
    Diagnostics *diagnostics;
    bool needs_language;
} Coverage;

/* Marks the character itself if `where` marks exactly the text. */
static Location narrow(Location where, const char *text, const char *at) {
    size_t length = strlen(text);
    if (where.source && strlen(where.source) >= where.start + length &&
        memcmp(where.source + where.start, text, length) == 0) {
        where.start += (int)(at - text);
        where.length = (int)(g_utf8_next_char(at) - at);
    }
    return where;
}

static bool no_font_has(Typesetter *typesetter, gunichar character) {
    char text[8] = {0};
    g_unichar_to_utf8(character, text);
    return typesetter_measure(typesetter, &(Paragraph){text, {.size = 1}}).missing;
}

/* The first font in use that lacks the character, or -1. */
static int role_without(const Fonts *fonts, gunichar character) {
    for (int role = 0; role < FONT_ROLE_COUNT; role++)
        if (!face_has_char(fonts->plain[role], character)) return role;
    return -1;
}

static void report_missing(const char *at, Location where, Diagnostics *diagnostics) {
    gunichar character = g_utf8_get_char(at);
    g_autofree char *shown = g_unichar_isgraph(character)
                                 ? g_strdup_printf(" (%.*s)", (int)(g_utf8_next_char(at) - at), at)
                                 : g_strdup("");
    report_error(diagnostics, where,
                 "no font has the character U+%04X%s; take it out, or install a black-and-white "
                 "font that has it",
                 character, shown);
}

bool typesetter_check_text(Typesetter *typesetter, const char *text, Location where,
                           Diagnostics *diagnostics) {
    const Fonts *fonts = typesetter_fonts(typesetter);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    int missing = 0;
    for (const char *at = text; *at && missing < MOST_REPORTS; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        int role = role_without(fonts, character);
        if (role < 0 || character == '\n' || !g_hash_table_add(seen, GUINT_TO_POINTER(character)))
            continue;
        if (no_font_has(typesetter, character)) {
            report_missing(at, narrow(where, text, at), diagnostics);
            missing++;
        } else if (fonts->by_user[fonts->named[role] ? role : FONT_BODY] &&
                   g_unichar_isalnum(character)) {
            report_note(diagnostics, (Location){where.file},
                        "the font '%s' lacks some letters of the text; they come from another font",
                        face_family(fonts->plain[role]));
        }
    }
    return missing == 0;
}

/* Unicode gives one number to a character that each of these languages draws in its own way. */
static bool is_east_asian(const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(text));
        if (script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL ||
            script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
            return true;
    }
    return false;
}

static void survey_text(void *data, const char *text, Location where) {
    Coverage *coverage = data;
    if (coverage->needs_language && is_east_asian(text)) {
        coverage->needs_language = false;
        report_note(coverage->diagnostics, where,
                    "Chinese, Japanese and Korean have their own letter shapes, and this text may "
                    "get the wrong ones; under [book], set language to zh-CN, zh-TW, ja or ko");
    }
    typesetter_check_text(coverage->typesetter, text, where, coverage->diagnostics);
}

void typesetter_check_layout(Typesetter *typesetter, const Layout *layout,
                             Diagnostics *diagnostics) {
    Coverage coverage = {typesetter, diagnostics, !origin_has(layout->book.origin, "language")};
    layout_each_text(layout, survey_text, &coverage);
}
