#include "layout/edit_lines.h"

#include "base/encoding.h"
#include "layout/prepass.h"

#include <string.h>

static void split_lines(StoredText *stored, const char *at, const char *end) {
    while (at < end) {
        const char *start = at;
        while (at < end && !line_end_length(at)) at++;
        StoredLine line = {g_string_chunk_insert_len(stored->texts, start, at - start)};
        stored->ends_open = at == end;
        if (!stored->ends_open) {
            line.end = g_string_chunk_insert_len(stored->texts, at, (gssize)line_end_length(at));
            if (!stored->usual_end && strchr("\r\n", *line.end)) stored->usual_end = line.end;
            at += strlen(line.end);
        }
        g_array_append_val(stored->lines, line);
    }
    if (!stored->usual_end) stored->usual_end = "\n";
}

bool stored_text_read(StoredText *stored, GBytes *bytes, Diagnostics *diagnostics) {
    gsize length;
    const char *data = g_bytes_get_data(bytes, &length);
    if (!data) data = "";
    *stored = (StoredText){text_file_decode("layout", data, length, diagnostics),
                           g_array_new(false, false, sizeof(StoredLine)), g_string_chunk_new(256),
                           wide_encoding(data, length)};
    if (!stored->file) return false;
    stored->is_spreadsheet = undo_spreadsheet_quotes(stored->file);
    g_autofree char *text =
        stored->wide_encoding
            ? g_convert(data, (gssize)length, "UTF-8", stored->wide_encoding, NULL, NULL, NULL)
            : g_strndup(data, length);
    stored->is_legacy = !g_utf8_validate(text, -1, NULL);
    stored->opening = g_str_has_prefix(text, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const char *begin = text + strlen(stored->opening), *end = text + strlen(text);
    while (end > begin && end[-1] == DOS_END_OF_FILE) end--;
    stored->closing = g_string_chunk_insert(stored->texts, end);
    split_lines(stored, begin, end);
    return (int)stored->lines->len == stored->file->line_count ||
           report_error(diagnostics, NOWHERE, "the layout's lines are unclear; save it as UTF-8");
}

void stored_text_clear(StoredText *stored) {
    text_file_free(stored->file);
    g_array_unref(stored->lines);
    g_string_chunk_free(stored->texts);
}

/* A line as a spreadsheet saves it, or NULL if it needs no quotes. */
static char *spreadsheet_cell(const char *line) {
    if (!g_regex_match_simple("[,\"“”„]", line, 0, 0)) return NULL;
    GString *cell = g_string_new(line);
    g_string_replace(cell, "\"", "\"\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(cell, '"'), '"'), false);
}

GArray *stored_text_splice(const StoredText *stored, int index, int count, const char *text) {
    const StoredLine *old = (const StoredLine *)stored->lines->data;
    GArray *lines = g_array_new(false, false, sizeof(StoredLine));
    g_array_append_vals(lines, old, index);
    g_auto(GStrv) pieces = g_strsplit(text, "\n", -1);
    for (int i = 0; pieces[i]; i++) {
        g_autofree char *cell = stored->is_spreadsheet ? spreadsheet_cell(pieces[i]) : NULL;
        StoredLine line = {g_string_chunk_insert(stored->texts, cell ? cell : pieces[i]),
                           count && !pieces[i + 1] ? old[index + count - 1].end : NULL, true};
        g_array_append_val(lines, line);
    }
    guint rest = stored->lines->len - index - count;
    return rest ? g_array_append_vals(lines, old + index + count, rest) : lines;
}

/* NULL if Windows-1252 cannot hold the text, or its bytes would be taken for UTF-8. */
static char *as_legacy(const char *text) {
    g_autofree char *legacy = g_convert(text, -1, LEGACY_ENCODING, "UTF-8", NULL, NULL, NULL);
    bool is_sound = legacy && (g_str_is_ascii(text) || !g_utf8_validate(legacy, -1, NULL));
    return is_sound ? g_steal_pointer(&legacy) : NULL;
}

/* NULL if the lines do not fit Windows-1252. */
static GString *join_lines(const StoredText *stored, const GArray *lines, bool is_legacy) {
    g_autoptr(GString) text = g_string_new(stored->opening);
    for (guint i = 0; i < lines->len; i++) {
        const StoredLine *line = &g_array_index(lines, StoredLine, i);
        g_autofree char *converted = NULL;
        if (is_legacy && line->is_new) {
            converted = as_legacy(line->text);
            if (!converted) return NULL;
        } else if (!is_legacy && !g_utf8_validate(line->text, -1, NULL)) {
            converted = g_convert(line->text, -1, "UTF-8", LEGACY_ENCODING, NULL, NULL, NULL);
        }
        g_string_append(text, converted ? converted : line->text);
        if (i + 1 < lines->len || !stored->ends_open)
            g_string_append(text, line->end ? line->end : stored->usual_end);
    }
    g_string_append(text, stored->closing);
    return g_steal_pointer(&text);
}

GBytes *stored_text_write(const StoredText *stored, const GArray *lines) {
    g_autoptr(GString) text = join_lines(stored, lines, stored->is_legacy);
    if (!text) text = join_lines(stored, lines, false);
    if (!stored->wide_encoding) return g_string_free_to_bytes(g_steal_pointer(&text));
    gsize length = 0;
    char *wide = g_convert(text->str, (gssize)text->len, stored->wide_encoding, "UTF-8", NULL,
                           &length, NULL);
    return g_bytes_new_take(wide, length);
}
