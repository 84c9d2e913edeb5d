#include "layout/languages.h"

#include "layout/bundled.h"
#include "layout/language_file.h"
#include "layout/outline.h"
#include "layout/span.h"
#include "words/renaming.h"

#define ENGLISH "en"

static LanguageFile *bundled_file(const char *code, const char *data_dir,
                                  Diagnostics *diagnostics) {
    g_autofree char *name = g_ascii_strdown(code, (gssize)strcspn(code, "-"));
    const Key *key = catalog_key(catalog_find(book_section.name), "language");
    g_autofree char *path = key_bundled_file(key, name, data_dir);
    return path ? language_file_read(path, NOWHERE, &(Run){diagnostics}) : NULL;
}

static void lay_bundled(Language *language, const char *code, const Run *run) {
    g_autoptr(LanguageFile) file = bundled_file(code, run->data_dir, run->diagnostics);
    if (file) language_file_apply(file, language, run->diagnostics);
}

char *language_name(const char *code, const char *data_dir) {
    g_autoptr(Diagnostics) unheard = diagnostics_new();
    g_autoptr(LanguageFile) file = bundled_file(code, data_dir, unheard);
    return file ? language_file_says(file, "name", NULL) : NULL;
}

static bool settle_code(char *code) {
    return code && g_regex_match_simple("^[a-z]{2,3}(-[a-z0-9]{2,8}){0,4}$",
                                        g_strdelimit(code, "_", '-'), G_REGEX_CASELESS, 0);
}

/* English after a fault. The caller frees it. */
static char *find_code(Layout *layout, const Run *run) {
    char *asked = layout->book.language_or_file;
    Location where = origin_where(layout->book.origin, "language");
    if (!is_own_file(asked)) {
        if (settle_code(asked)) return g_strdup(asked);
        report_error(run->diagnostics, where,
                     "language: this is not a language code; use one such as en, de or pt-BR");
    } else if ((layout->own_language = language_file_read(asked, where, run))) {
        g_autofree char *code = language_file_says(layout->own_language, "code", &where);
        if (settle_code(code)) return g_steal_pointer(&code);
        report_error(run->diagnostics, where,
                     "a language file needs a code such as cs or de-AT; under [language], write "
                     "code = ...");
    }
    return g_strdup(ENGLISH);
}

void language_apply(Layout *layout, const Run *run) {
    Language *language = words_language(layout->words);
    layout->book.language = language->code = find_code(layout, run);
    lay_bundled(language, language->code, run);
    if (layout->own_language) language_file_apply(layout->own_language, language, run->diagnostics);
    if (!g_hash_table_size(language->words)) return;

    g_autoptr(Language) english = language_new();
    lay_bundled(english, ENGLISH, run);
    layout->english_starters = g_hash_table_ref(english->starters);
}

/* Where lines break makes no difference. */
static bool same_words(const char *a, const char *b) {
    static const char blanks[] = " \n";
    while (*a && *b && (*a == *b || (strchr(blanks, *a) && strchr(blanks, *b)))) {
        a += MAX(1, strspn(a, blanks));
        b += MAX(1, strspn(b, blanks));
    }
    return !*a && !*b;
}

const char *starter_translation(const Layout *layout, const char *text) {
    if (!text || !layout->english_starters) return NULL;
    GHashTableIter each;
    g_hash_table_iter_init(&each, layout->english_starters);
    for (void *key, *english; g_hash_table_iter_next(&each, &key, &english);)
        if (same_words(text, english))
            return g_hash_table_lookup(words_language(layout->words)->starters, key);
    return NULL;
}

static bool is_quoted(Location value) {
    return value.length && value.start > 0 &&
           g_regex_match_simple("^[\"“”„]", g_utf8_prev_char(span_begin(value)), 0, 0);
}

static bool translate(const Layout *layout, char **text, Location written) {
    const char *translation = is_quoted(written) ? NULL : starter_translation(layout, *text);
    if (!translation || strcmp(translation, *text) == 0) return false;
    g_free(*text);
    *text = g_strdup(translation);
    return true;
}

/* Another language has a starter for each mark. In English, "Two Stars" becomes "Two Crowns". */
static void rename_starter_parts(const Layout *layout) {
    const Words *words = layout->words;
    if (g_str_equal(words_usual(words, "mark_one"), word_find("mark_one")->text)) return;
    g_autofree char *names =
        g_strjoin(", ", words_usual(words, "mark_one"), words_usual(words, "mark_many"), NULL);
    g_autoptr(GList) starters = g_hash_table_get_values(words_language(layout->words)->starters);
    for (guint i = 0; i < layout->parts->len; i++) {
        Part *part = layout->parts->pdata[i];
        if (is_quoted(part->origin->name) ||
            !g_list_find_custom(starters, part->name, (GCompareFunc)g_strcmp0))
            continue;
        g_autofree char *typed = part->name;
        part->name = rename_stars(names, typed);
    }
}

void translate_starter_texts(Layout *layout, Diagnostics *diagnostics) {
    if (!layout->english_starters) rename_starter_parts(layout);
    LayoutSection at;
    for (int i = 0; layout->english_starters && layout_section_at(layout, i, &at); i++) {
        if (at.part) translate(layout, &((Part *)at.part)->name, at.origin->name);
        for (const Key *key = at.section->keys; key->name; key++) {
            const IniEntry *entry = origin_entry(at.origin, key->name);
            if (!entry || key->kind != VALUE_TEXT) continue;
            char **text = G_STRUCT_MEMBER_P(at.settings, key->offset);
            /* A printer holds the title to the one that was registered. */
            if (translate(layout, text, entry->lines ? NOWHERE : entry->value_at) &&
                text == &layout->book.title && layout->is_users)
                report_note(diagnostics, entry->value_at,
                            "this title is a starter's, so it is translated as '%s'; write your "
                            "own, or keep this one by putting it in quotes",
                            *text);
        }
    }
}
