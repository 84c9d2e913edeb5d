#include "layout/ini.h"

#include "layout/span.h"

#include <errno.h>
#include <iniparser.h>
#include <string.h>
#include <unistd.h>

enum {
    LONGEST_ESCAPED = 800, /* with a key, within iniparser's line of 1,022 bytes */
    BATCH_BYTES = 3000,    /* with one more line, within the smallest pipe */
};

bool entry_check_unrepeated(const IniEntry *entry, const IniEntry *earlier,
                            Diagnostics *diagnostics) {
    return !earlier ||
           report_error(diagnostics, entry->key_at,
                        "duplicate key '%s': it is already set on line %d; keep one of the two",
                        entry->key, earlier->key_at.line);
}

void entry_free(IniEntry *entry) {
    if (entry->lines) g_array_unref(entry->lines);
    g_free(entry->key);
    g_free(entry);
}

/* iniparser would cut text at # and ;, drop quotes, join lines at a backslash and lower capitals.
 * What is too long for it is left out. */
static void append_escaped(GString *ini, Location span, const char *after) {
    gsize start = ini->len;
    for (int i = 0; i < span.length; i++) {
        guchar byte = span_begin(span)[i];
        bool is_safe = g_ascii_islower(byte) || g_ascii_isdigit(byte) || strchr(" .,-_/", byte);
        g_string_append_printf(ini, is_safe ? "%c" : "%%%02x", byte);
    }
    if (ini->len - start > LONGEST_ESCAPED) g_string_truncate(ini, start);
    g_string_append(ini, after);
}

/* Sets iniparser's text between the rest of its line, which messages show. */
static void take_text(Location *span, const char *escaped, GStringChunk *texts) {
    if (!*escaped) return;
    g_autofree char *text = g_uri_unescape_string(escaped, NULL);
    g_autofree char *line =
        g_strdup_printf("%.*s%s%s", span->start, span->source, text, span_end(*span));
    span->source = g_string_chunk_insert(texts, line);
    span->length = (int)strlen(text);
}

/* iniparser 4.1 reads only from a path; a pipe has one, and needs no room on any disk. */
static dictionary *load(const GString *ini) {
    int ends[2];
    if (pipe(ends) != 0) return NULL;
    bool written = write(ends[1], ini->str, ini->len) == (ssize_t)ini->len;
    close(ends[1]);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[0]);
    dictionary *loaded = written ? iniparser_load(path) : NULL;
    close(ends[0]);
    return loaded;
}

bool ini_parse(IniSection *section, GStringChunk *texts, Diagnostics *diagnostics) {
    IniEntry **entries = (IniEntry **)section->entries->pdata;
    guint written = 0, taken = 0;
    do {
        g_autoptr(GString) ini = g_string_new("[");
        append_escaped(ini, section->heading, "]\n");
        for (; written < section->entries->len && ini->len < BATCH_BYTES; written++) {
            /* Its line's number keeps a key from being merged with its double. */
            g_string_append_printf(ini, "%d|", entries[written]->key_at.line);
            append_escaped(ini, entries[written]->key_at, " = ");
            append_escaped(ini, entries[written]->value_at, "\n");
        }
        dictionary *loaded = load(ini);
        if (!loaded)
            return report_failure(diagnostics, (Location){section->heading.file},
                                  "cannot read the layout: %s", g_strerror(errno));
        /* The dictionary lists "SECTION", then each "SECTION:LINE|KEY" with its value. */
        if (taken == 0) take_text(&section->heading, loaded->key[0], texts);
        for (int i = 1; taken < written; i++, taken++) {
            g_autofree char *key = g_uri_unescape_string(strchr(loaded->key[i], '|') + 1, NULL);
            entries[taken]->key = canonical_name(key);
            take_text(&entries[taken]->value_at, loaded->val[i], texts);
        }
        iniparser_freedict(loaded);
    } while (written < section->entries->len);
    return true;
}
