#include "base/table.h"

#include <string.h>

enum { SAMPLE_ROWS = 200, MAX_CELL_LINES = 100 };

/* Excel's way to name the separator: a line "sep=;", which a later save may put in quotes. */
static char declared_separator(const char *line) {
    line += *line == '"';
    if (g_ascii_strncasecmp(line, "sep=", 4) != 0 || !line[4]) return 0;
    if (!g_ascii_ispunct(line[4]) && line[4] != '\t') return 0;
    return line[5 + strspn(line + 5, "\" \t,;")] ? 0 : line[4];
}

/* Tabs at the ends of a line are only indentation. Quotes count only if they pair up in it. */
static bool parts_cells(const char *line, char separator) {
    bool paired = true, quoted = false;
    for (const char *at = line; *at; at++) paired ^= *at == '"';
    for (const char *at = line + strspn(line, " \t"); *at; at++) {
        quoted ^= paired && *at == '"';
        if (*at == separator && !quoted) return separator != '\t' || at[strspn(at, " \t")];
    }
    return false;
}

char table_separator(const TextFile *file) {
    static const char candidates[] = TABLE_SEPARATORS;
    int votes[sizeof candidates] = {0}, rows = 0, best = 0;
    for (int i = 0; i < file->line_count && rows < SAMPLE_ROWS; i++) {
        const char *line = file->lines[i];
        if (!rows && declared_separator(line)) return declared_separator(line);
        if (!line[strspn(line, " \t")] || *line == '#') continue;
        rows++;
        for (int c = 0; candidates[c]; c++) votes[c] += parts_cells(line, candidates[c]);
    }
    for (int c = 1; candidates[c]; c++)
        if (votes[c] > votes[best]) best = c;
    return votes[best] && 2 * votes[best] >= rows ? candidates[best] : 0;
}

typedef struct {
    const TextFile *file;
    int index;
    const char *at;
    char separator;
} Cursor;

static void skip_padding(Cursor *cursor) {
    while ((*cursor->at == ' ' || *cursor->at == '\t') && *cursor->at != cursor->separator)
        cursor->at++;
}

/* NULL, and the cursor stays, unless quotes enclose the whole cell: "Bo" Smith keeps its quotes. */
static char *read_quoted(Cursor *cursor) {
    Cursor end = *cursor;
    if (g_str_has_prefix(end.at, "=\"")) end.at++; /* ="007" keeps its zeros in Excel */
    if (*end.at++ != '"') return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    while (end.at[0] != '"' || end.at[1] == '"') {
        if (*end.at) {
            g_string_append_c(text, *end.at);
            end.at += *end.at == '"' ? 2 : 1;
            continue;
        }
        if (++end.index == end.file->line_count || end.index > cursor->index + MAX_CELL_LINES)
            return NULL;
        g_string_append_c(text, '\n');
        end.at = end.file->lines[end.index];
    }
    end.at++;
    skip_padding(&end);
    if (*end.at && *end.at != end.separator) return NULL;
    *cursor = end;
    return g_strdup(text->str);
}

/* A spreadsheet would run it as a formula, or take it to open a quotation; or a list's reader would
 * take its row for a comment. */
static bool needs_guard(const char *text) {
    text += strspn(text, "'");
    return (*text && strchr("=+-@\"", *text)) || g_str_has_prefix(text, "# ") ||
           g_str_has_prefix(text, "//");
}

static char *read_cell(Cursor *cursor) {
    skip_padding(cursor);
    char *text = read_quoted(cursor);
    if (!text) {
        size_t length = strcspn(cursor->at, (char[]){cursor->separator, '\0'});
        text = g_strndup(cursor->at, length);
        cursor->at += length;
    }
    trim_blanks(text);
    if (*text == '\'' && needs_guard(text)) memmove(text, text + 1, strlen(text));
    return text;
}

GStrv table_read_row(const TextFile *file, int *index, char separator) {
    const char *line = file->lines[*index];
    Cursor cursor = {file, *index, declared_separator(line) ? "" : line, separator};
    GPtrArray *cells = g_ptr_array_new();
    do g_ptr_array_add(cells, read_cell(&cursor));
    while (*cursor.at++);
    g_ptr_array_add(cells, NULL);
    *index = cursor.index + 1;
    return (GStrv)g_ptr_array_free(cells, false);
}

void table_append_text(GString *row, const char *text) {
    g_autofree char *cell = trim_blanks(g_strdelimit(g_utf8_make_valid(text, -1), "\t\r\n", ' '));
    if (needs_guard(cell)) g_string_append_c(row, '\'');
    g_string_append(row, cell);
}

void table_append_cell(GString *row, const char *text) {
    table_append_text(g_string_append_c(row, '\t'), text);
}
