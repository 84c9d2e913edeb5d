#include "layout/language_file.h"

#include "base/suggest.h"
#include "layout/blanks.h"
#include "layout/outline.h"
#include "layout/prepass.h"
#include "layout/span.h"
#include "layout/values/value.h"
#include "words/changes.h"

#include <string.h>

/* One `key = text`, with the section that it stands in. */
typedef struct {
    const struct SectionKind *kind;
    const char *name; /* NAME in [form NAME] */
    const IniEntry *entry;
    const char *text;
} Line;

struct LanguageFile {
    TextFile *text;
    GStringChunk *texts;
    GPtrArray *sections; /* of IniSection */
    GArray *lines;
};

typedef struct SectionKind {
    const char *name;
    void (*take)(const Line *line, Language *language, Diagnostics *diagnostics);
    const char *const *keys; /* NULL for any */
    bool is_named, is_printed;
} SectionKind;

static void put_text(GHashTable *table, const Line *line) {
    g_hash_table_insert(table, g_strdup(line->entry->key), g_strdup(line->text));
}

static void put_list(GStrv *member, GStrv list) {
    g_strfreev(*member);
    *member = list;
}

static GStrv changes_of(const Line *line, Diagnostics *diagnostics) {
    g_autofree char *faulty = NULL;
    GStrv changes = changes_parse(line->text, &faulty);
    if (!changes)
        report_error(diagnostics, value_where(&(Value){.entry = line->entry}, faulty),
                     "change: '%s' is not a change; write the old words, > and the new ones, as in "
                     "'de el > del'",
                     EXCERPT(faulty));
    return changes;
}

static void take_language(const Line *line, Language *language,
                          Diagnostics *diagnostics G_GNUC_UNUSED) {
    if (strcmp(line->entry->key, "several") == 0)
        put_list(&language->grammar.several, list_items(line->text));
}

static void take_plural(const Line *line, Language *language, Diagnostics *diagnostics) {
    int index = 0;
    while (strcmp(plural_categories[index], line->entry->key) != 0) index++;
    if (index == PLURAL_RULES) return;
    if (!plural_rule_is_sound(line->text)) {
        report_error(diagnostics, line->entry->value_at,
                     "%s: this is not a plural rule; write it as Unicode's CLDR does, as in "
                     "'n %% 10 = 2..4 and n %% 100 != 12..14'",
                     line->entry->key);
        return;
    }
    g_free(language->grammar.plural_rules[index]);
    language->grammar.plural_rules[index] = g_strdup(line->text);
}

static void take_form(const Line *line, Language *language, Diagnostics *diagnostics) {
    Form *form = grammar_form(&language->grammar, line->name);
    g_autofree char *lower = g_utf8_strdown(line->text, -1);
    if (strcmp(line->entry->key, "after") == 0)
        put_list(&form->after, list_items(lower));
    else
        put_list(&form->changes, changes_of(line, diagnostics));
}

static void take_gender(const Line *line, Language *language, Diagnostics *diagnostics) {
    g_hash_table_insert(language->genders, g_strdup(line->name), changes_of(line, diagnostics));
}

static void take_mark(const Line *line, Language *language,
                      Diagnostics *diagnostics G_GNUC_UNUSED) {
    put_text(language->marks, line);
}

static void take_starter(const Line *line, Language *language,
                         Diagnostics *diagnostics G_GNUC_UNUSED) {
    put_text(language->starters, line);
}

static void take_word(const Line *line, Language *language, Diagnostics *diagnostics) {
    const IniEntry *entry = line->entry;
    const Word *word = word_find(entry->key);
    if (!word)
        report_unknown_key(catalog_find("words"), entry->key, entry->key_at, diagnostics);
    else if (entry_blanks_check(entry, entry->key, line->text, word->text, &language->grammar,
                                diagnostics))
        put_text(language->words, line);
}

/* In the order in which they are taken: words rest on forms. */
static const SectionKind kinds[] = {
    {"language", take_language, (const char *const[]){"code", "name", "several", NULL}},
    {"plurals", take_plural, plural_categories},
    {"form", take_form, (const char *const[]){"after", "change", NULL}, .is_named = true},
    {"gender", take_gender, (const char *const[]){"change", NULL}, .is_named = true},
    {"marks", take_mark, .is_printed = true},
    {"starters", take_starter, .is_printed = true},
    {"words", take_word, .is_printed = true},
    {0},
};

/* NULL after a fault. `*name` is for the caller to free. */
static const SectionKind *read_heading(Location heading, char **name, Diagnostics *diagnostics) {
    Location kind_at = heading_kind(heading);
    g_autofree char *typed = span_plain_text(kind_at);
    *name = g_strstrip(span_text(span_between(heading, span_end(kind_at), span_end(heading))));
    int index = find_choice((Choices)CHOICES(kinds), typed);
    if (index < 0)
        report_error(diagnostics, heading,
                     "a language file has no section [%s]; it has [language], [plurals], [form "
                     "NAME], [gender NAME], [marks], [starters] and [words]",
                     EXCERPT(typed));
    else if (kinds[index].is_named == !**name)
        report_error(diagnostics, heading, "write this heading as [%s%s]", kinds[index].name,
                     kinds[index].is_named ? " NAME" : "");
    else
        return &kinds[index];
    return NULL;
}

static bool accepts(const SectionKind *kind, const char *name, const IniEntry *entry,
                    GHashTable *seen, Diagnostics *diagnostics) {
    if (kind->keys && !g_strv_contains(kind->keys, entry->key)) {
        g_autofree char *fix = suggest_fix(entry->key, kind->keys);
        return report_error(diagnostics, entry->key_at, "unknown key '%s' in [%s]; %s",
                            EXCERPT(entry->key), kind->name, fix);
    }
    char *address = g_strjoin("\n", kind->name, name, entry->key, NULL);
    const IniEntry *earlier = g_hash_table_lookup(seen, address);
    g_hash_table_insert(seen, address, (void *)entry);
    return entry_check_unrepeated(entry, earlier, diagnostics);
}

static void read_section(LanguageFile *file, const IniSection *section, GHashTable *seen,
                         Diagnostics *diagnostics) {
    g_autofree char *name = NULL;
    const SectionKind *kind = read_heading(section->heading, &name, diagnostics);
    for (guint i = 0; kind && i < section->entries->len && !too_many_faults(diagnostics); i++) {
        IniEntry *entry = section->entries->pdata[i];
        if (entry->is_faulty || !accepts(kind, name, entry, seen, diagnostics)) continue;
        ValueKind value = kind->is_printed || entry->lines ? VALUE_TEXT : VALUE_NAME;
        g_autofree char *text = entry_take_text(entry, value, diagnostics);
        Line line = {kind, g_string_chunk_insert(file->texts, name), entry,
                     g_string_chunk_insert(file->texts, text)};
        g_array_append_val(file->lines, line);
    }
}

LanguageFile *language_file_read(const char *path, Location asked_at, const Run *run) {
    Diagnostics *diagnostics = run->diagnostics;
    TextFile *text = text_file_read(path, MAX_LAYOUT_BYTES, asked_at, run);
    if (!text) return NULL;
    undo_spreadsheet_quotes(text);
    LanguageFile *file = g_new(LanguageFile, 1);
    *file = (LanguageFile){text, g_string_chunk_new(256), prepass(text, diagnostics),
                           g_array_new(false, false, sizeof(Line))};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < file->sections->len && !too_many_faults(diagnostics); i++) {
        IniSection *section = file->sections->pdata[i];
        if (!ini_parse(section, file->texts, diagnostics)) break;
        if (i > 0)
            read_section(file, section, seen, diagnostics);
        else if (section->entries->len)
            report_error(diagnostics, ((IniEntry *)section->entries->pdata[0])->key_at,
                         "this stands before any section; put it under [language] or [words]");
    }
    return file;
}

static Line *line_at(const LanguageFile *file, guint index) {
    return index < file->lines->len ? &g_array_index(file->lines, Line, index) : NULL;
}

void language_file_free(LanguageFile *file) {
    g_array_unref(file->lines);
    g_ptr_array_unref(file->sections);
    g_string_chunk_free(file->texts);
    text_file_free(file->text);
    g_free(file);
}

char *language_file_says(const LanguageFile *file, const char *key, Location *where) {
    const Line *line;
    for (guint i = 0; (line = line_at(file, i)); i++) {
        if (line->kind->take != take_language || strcmp(line->entry->key, key) != 0) continue;
        if (where) *where = line->entry->value_at;
        return g_strdup(line->text);
    }
    return NULL;
}

void language_file_apply(const LanguageFile *file, Language *language, Diagnostics *diagnostics) {
    const Line *line;
    for (const SectionKind *kind = kinds; kind->name; kind++)
        for (guint i = 0; (line = line_at(file, i)) && !too_many_faults(diagnostics); i++)
            if (line->kind == kind) kind->take(line, language, diagnostics);
}

void language_file_each_text(const LanguageFile *file, void (*visit)(void *, const IniEntry *),
                             void *data) {
    const Line *line;
    for (guint i = 0; (line = line_at(file, i)); i++)
        if (line->kind->is_printed) visit(data, line->entry);
}
