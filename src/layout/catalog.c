#include "layout/catalog.h"

#include "base/suggest.h"
#include "base/texts.h"
#include "layout/span.h"

#include <string.h>

static const Key no_keys[] = {{0}};
static const Key any_word = {"", "", VALUE_TEXT};
static const Section words_section = {"words", "Wording", "Replaces any printed word or sentence.",
                                      no_keys};

#define AS_ROW(kind, name, Settings, role) {&name##_section, role, .part = (kind)},

const SectionRow catalog[] = {
    {&book_section, ROLE_SETTINGS, offsetof(Layout, book)},
    {&page_section, ROLE_SETTINGS, offsetof(Layout, page)},
    {&style_section, ROLE_SETTINGS, offsetof(Layout, style)},
    {&words_section, ROLE_WORDS},
    {&output_section, ROLE_SETTINGS, offsetof(Layout, output)},
    {&cover_section, ROLE_SETTINGS, offsetof(Layout, cover)},
    {&daily_section, ROLE_SETTINGS, offsetof(Layout, daily)},
    {&class_section, ROLE_SETTINGS, offsetof(Layout, classroom)},
    {&swap_section, ROLE_SWAP},
    PARTS(AS_ROW) /* and the end: */
    {0},
};

const SectionRow *catalog_find(const char *name) {
    for (const SectionRow *row = catalog; row->section; row++)
        if (strcmp(row->section->name, name) == 0) return row;
    return NULL;
}

const Key *catalog_key(const SectionRow *row, const char *name) {
    if (row->role == ROLE_WORDS) return word_find(name) ? &any_word : NULL;
    if (row->role == ROLE_SWAP) return swap_key(name);
    for (const Key *key = row->section->keys; key->name; key++)
        if (strcmp(key->name, name) == 0) return key;
    return NULL;
}

const SectionRow *report_unknown_section(const char *name, Location where,
                                         Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const SectionRow *row = catalog; row->section; row++)
        g_ptr_array_add(known, (char *)row->section->name);
    const char *const *names = ended_texts(known);
    const char *meant = suggest_name(name, names);
    g_autofree char *fix = suggest_fix(name, names);
    report_error(diagnostics, where, "unknown section '%s'; %s", EXCERPT(name), fix);
    return meant ? catalog_find(meant) : NULL;
}

static GPtrArray *key_names(const SectionRow *row) {
    GPtrArray *names = g_ptr_array_new();
    for (const Key *key = row->section->keys; key->name; key++)
        g_ptr_array_add(names, (char *)key->name);
    for (const WordTopic *topic = word_topics; row->role == ROLE_WORDS && topic->words; topic++)
        for (const Word *word = topic->words; word->key; word++)
            g_ptr_array_add(names, (char *)word->key);
    return names;
}

/* "[hints] or [answers]": the sections that have a key; NULL if none does. */
static char *homes_of(const char *name) {
    g_autoptr(GPtrArray) homes = g_ptr_array_new_with_free_func(g_free);
    for (const SectionRow *row = catalog; row->section; row++)
        if (row->role != ROLE_WORDS && catalog_key(row, name))
            g_ptr_array_add(homes, g_strdup_printf("[%s]", row->section->name));
    if (homes->len) return suggest_list(ended_texts(homes));
    return word_find(name) ? g_strdup("[words]") : NULL;
}

const char *report_unknown_key(const SectionRow *row, const char *name, Location where,
                               Diagnostics *diagnostics) {
    g_autofree char *homes = homes_of(name);
    if (!row) {
        report_error(diagnostics, where, "'%s' stands before any section; put it under %s", name,
                     homes ? homes : "a heading such as [book]");
        return NULL;
    }
    const char *section = row->section->name;
    g_autoptr(GPtrArray) known = key_names(row);
    const char *const *names = ended_texts(known);
    Suggestion near = {.typed = name};
    for (int i = 0; names[i]; i++) suggestion_offer(&near, names[i]);

    if (homes && !(near.best && near.distance == 1)) {
        report_error(diagnostics, where, "unknown key '%s' in [%s]; it belongs under %s", name,
                     section, homes);
        return NULL;
    }
    g_autofree char *fix = NULL;
    if (row->role == ROLE_SWAP)
        fix = g_strdup("name a puzzle by its number or date, as in '13', '2027-01-04', '13 title' "
                       "or '13 author'");
    else if (!names[0])
        fix = g_strdup("that section takes no keys");
    else if (row->role == ROLE_WORDS && !near.best)
        fix = g_strdup("the manual's page of words lists those that can be replaced");
    else
        fix = suggest_fix(name, names);
    report_error(diagnostics, where, "unknown key '%s' in [%s]; %s", EXCERPT(name), section, fix);
    return near.best;
}
