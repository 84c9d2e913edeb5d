#include "layout/ini.h"

#include "layout/prepass.h"
#include "layout/span.h"

#include <errno.h>
#include <iniparser.h>
#include <stdlib.h>
#include <unistd.h>

/* A batch fits any pipe, and keeps iniparser's linear search short. */
enum { BATCH_BYTES = 3500 };

IniEntry *entry_new(const char *typed_key, Location key_at, Location value_at) {
    IniEntry *entry = g_new(IniEntry, 1);
    *entry = (IniEntry){canonical_name(typed_key), key_at, value_at};
    return entry;
}

void entry_free(IniEntry *entry) {
    if (entry->lines) g_array_unref(entry->lines);
    g_free(entry->key);
    g_free(entry);
}

static void section_free(void *data) {
    IniSection *section = data;
    g_ptr_array_unref(section->entries);
    g_free(section);
}

static void add_section(GPtrArray *sections, Location heading) {
    IniSection *section = g_new(IniSection, 1);
    *section = (IniSection){heading, g_ptr_array_new_with_free_func((GDestroyNotify)entry_free)};
    g_ptr_array_add(sections, section);
}

/* Names carry their statement's number, so that none is merged with its double. Values go by that
 * number too, which frees them of iniparser's line limit and keeps each with its place. */
static void write_statement(GString *batch, const GArray *statements, guint index) {
    const Statement *statement = &g_array_index(statements, Statement, index);
    if (statement->is_heading) {
        g_string_append_printf(batch, "[%u]\n", index);
        return;
    }
    g_autofree char *key = span_text(statement->name);
    g_string_append_printf(batch, "%u ", index);
    g_string_append_uri_escaped(batch, key, NULL, false);
    g_string_append_printf(batch, " = %u\n", index);
}

/* iniparser 4.1 reads only from a path; a pipe has one, and needs no room on any disk. */
static dictionary *load(const GString *batch) {
    int ends[2];
    if (pipe(ends) != 0) return NULL;
    bool written = write(ends[1], batch->str, batch->len) == (ssize_t)batch->len;
    close(ends[1]);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[0]);
    dictionary *loaded = written ? iniparser_load(path) : NULL;
    close(ends[0]);
    return loaded;
}

/* The dictionary lists "SECTION" without a value and "SECTION:NUMBER KEY" with one, in order. */
static void collect(const dictionary *loaded, GArray *statements, GPtrArray *sections) {
    for (int i = 0; i < (int)loaded->n; i++) {
        const char *name = loaded->key[i], *value = loaded->val[i];
        guint index = strtoul(value ? value : name, NULL, 10);
        Statement *statement = &g_array_index(statements, Statement, index);
        if (!value) {
            add_section(sections, statement->name);
            continue;
        }
        g_autofree char *key = g_uri_unescape_string(strchr(name, ' ') + 1, NULL);
        IniEntry *entry = entry_new(key, statement->name, statement->value);
        entry->lines = g_steal_pointer(&statement->lines);
        entry->is_faulty = statement->is_damaged;
        IniSection *section = g_ptr_array_index(sections, sections->len - 1);
        g_ptr_array_add(section->entries, entry);
    }
}

GPtrArray *ini_read(const TextFile *file, Diagnostics *diagnostics) {
    g_autoptr(GArray) statements = prepass(file, diagnostics);
    GPtrArray *sections = g_ptr_array_new_with_free_func(section_free);
    add_section(sections, NOWHERE);
    for (guint next = 0; next < statements->len;) {
        g_autoptr(GString) batch = g_string_new(NULL);
        while (next < statements->len && batch->len < BATCH_BYTES)
            write_statement(batch, statements, next++);
        dictionary *loaded = load(batch);
        if (!loaded) {
            report_failure(diagnostics, (Location){file->name}, "cannot read the layout: %s",
                           g_strerror(errno));
            break;
        }
        collect(loaded, statements, sections);
        iniparser_freedict(loaded);
    }
    return sections;
}
