/* Writing a seed into a layout's text. */
#include "layout/outline.h"
#include "layout/span.h"
#include "layout/values/value.h"

#include <string.h>

/* Keeps a comment after the seed in its column, where there is room. */
static void append_reseeded(GString *text, Location old, const char *seed) {
    const char *mark = span_end(old) + strcspn(span_end(old), ";#");
    Location comment = span_between(old, mark, mark + strlen(mark));
    gsize line_start = text->len;
    g_string_append_len(text, old.source, (gssize)strcspn(old.source, "=:") + 1);
    g_string_append_printf(text, " %s", seed);
    if (!comment.length) return;
    int gap = MAX(2, comment.start - (int)(text->len - line_start));
    g_string_append_printf(text, "%*s%s", gap, "", span_begin(comment));
}

char *layout_text_with_seed(const char *text, const char *seed) {
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    TextFile *file = text_file_decode("layout", text, strlen(text), ignored);
    if (!file) return g_strdup(text);
    Outline *outline = outline_read(file, ignored);
    const Origin *book = outline_find(outline, catalog_find(book_section.name));
    IniEntry *entry = origin_entry(book, "seed");
    if (entry) g_free(entry_take_text(entry, VALUE_NAME, ignored));

    GString *seeded = g_string_new(NULL);
    for (int line = 1; line <= file->line_count; line++) {
        if (entry && line == entry->value_at.line)
            append_reseeded(seeded, entry->value_at, seed);
        else
            g_string_append(seeded, file->lines[line - 1]);
        g_string_append_c(seeded, '\n');
        if (!entry && line == book->where.line) g_string_append_printf(seeded, "seed = %s\n", seed);
    }
    if (!book->is_present) g_string_append_printf(seeded, "\n[book]\nseed = %s\n", seed);
    outline_free(outline);
    return g_string_free(seeded, FALSE);
}
