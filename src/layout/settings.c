#include "layout/settings.h"

#include "layout/blanks.h"
#include "layout/prepass.h"
#include "layout/values/value.h"

#include <string.h>

/* Every settings struct starts with its origin. */
static Origin **origin_of(void *settings) {
    return settings;
}

static void *member_of(void *settings, const Key *key) {
    return (char *)settings + key->offset;
}

/* False if the default is to stand. */
static bool read_entry(Value value, IniEntry *entry, Origin *origin, void *member) {
    const ValueType *type = &value_types[value.key->kind];
    g_autofree char *text = entry_take_text(entry, value.key->kind, value.diagnostics);
    if (value_is_unset(text, value.key->kind)) {
        g_ptr_array_remove(origin->entries, entry);
        return false;
    }
    value.text = text;
    value.entry = entry;
    if (entry->is_override) value.folder = ".";
    bool is_read =
        *text || value.key->kind == VALUE_TEXT
            ? type->read(&value, member)
            : report_error(value.diagnostics, entry->key_at,
                           "'%s' has no value; write one, or remove the line", entry->key);
    entry->is_faulty = !is_read;
    return is_read;
}

void settings_read(void *settings, Origin *origin, Layout *layout, const Run *run) {
    Diagnostics *diagnostics = run->diagnostics;
    g_autofree char *folder = g_path_get_dirname(layout->path);
    *origin_of(settings) = origin;
    for (const Key *key = origin->row->section->keys; key->name; key++) {
        Value value = {key,         key->fallback, NULL,         folder, layout->inputs,
                       diagnostics, run->files,    run->data_dir};
        void *member = member_of(settings, key);
        IniEntry *entry = origin_entry(origin, key->name);
        if (entry && too_many_faults(diagnostics)) entry->is_faulty = true;
        if (entry && !entry->is_faulty && read_entry(value, entry, origin, member)) continue;
        if (key->fallback) value_types[key->kind].read(&value, member);
    }
}

char *key_value_text(const Key *key, const void *settings) {
    static const AnyMember nothing;
    const ValueType *type = &value_types[key->kind];
    const void *member = (const char *)settings + key->offset;
    const Origin *origin = *(Origin *const *)settings;
    bool is_settled = key->fallback || (key->usual && key->kind == VALUE_SWITCH);
    bool may_be_zero = !type->free && (is_settled || origin_has(origin, key->name) ||
                                       origin_inherits(origin, key->name));
    return may_be_zero || memcmp(member, &nothing, type->size) != 0 ? type->write(key, member)
                                                                    : NULL;
}

static bool find_usual(const Key *key, const void *settings, const Layout *layout, void *member) {
    return key->usual && (!key->usual_for || key->usual_for & layout->product->bit) &&
           key->usual(layout, settings, member);
}

bool usual_word(const Layout *layout, const char *word, void *member) {
    const char *own = words_replacement(layout->words, word);
    *(char **)member = g_strdup(own ? own : words_usual(layout->words, word));
    return true;
}

char *key_default_text(const Key *key, const void *settings, const Layout *layout) {
    const ValueType *type = &value_types[key->kind];
    const Inherited *inherited = origin_inherited(*(Origin *const *)settings, key->name);
    if (inherited) return g_strdup(inherited->text);
    AnyMember usual = {0};
    if (!find_usual(key, settings, layout, &usual)) return g_strdup(key->fallback);
    char *text = type->write(key, &usual);
    if (type->free) type->free(usual.pointer);
    return text;
}

static bool same_place(Location a, Location b) {
    return a.line == b.line && g_strcmp0(a.source, b.source) == 0;
}

/* A complaint at the heading is about a key that seems to be missing. */
static bool follows_from_fault(const Origin *origin, Location where) {
    if (same_place(where, origin->where)) return origin_faulty(origin, NULL);
    for (guint i = 0; i < origin->entries->len; i++) {
        const IniEntry *entry = g_ptr_array_index(origin->entries, i);
        if (entry->is_faulty && same_place(where, entry->value_at)) return true;
    }
    return false;
}

void settings_finish(void *settings, Layout *layout, Diagnostics *diagnostics) {
    const Origin *origin = *origin_of(settings);
    for (const Key *key = origin->row->section->keys; key->name; key++)
        if (!key->is_left_open && !origin_has(origin, key->name) &&
            !origin_inherits(origin, key->name))
            find_usual(key, settings, layout, member_of(settings, key));
    if (!origin->row->section->finish) return;
    g_autoptr(Diagnostics) found = diagnostics_new();
    origin->row->section->finish(settings, layout, found);
    for (int i = 0; i < diagnostics_count(found) && !too_many_faults(diagnostics); i++) {
        const Diagnostic *item = diagnostics_get(found, i);
        if (!follows_from_fault(origin, item->where))
            report(diagnostics, item->severity, item->where, "%s", item->message);
    }
}

void settings_clear(void *settings) {
    for (const Key *key = (*origin_of(settings))->row->section->keys; key->name; key++) {
        GDestroyNotify release = value_types[key->kind].free;
        if (release) g_clear_pointer((void **)member_of(settings, key), release);
    }
}

void replacements_read(Origin *origin, Layout *layout, Diagnostics *diagnostics) {
    for (guint i = 0; i < origin->entries->len; i++) {
        IniEntry *entry = g_ptr_array_index(origin->entries, i);
        if (entry->is_faulty) continue;
        g_autofree char *text = entry_take_text(entry, VALUE_TEXT, diagnostics);
        if (entry_blanks_check(entry, entry->key, text, word_find(entry->key)->text,
                               &words_language(layout->words)->grammar, diagnostics))
            words_replace(layout->words, entry->key, text);
    }
}
