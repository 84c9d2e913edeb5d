#include "exchange/roster/rows.h"

#include "base/table.h"
#include "exchange/roster/words.h"

#include <string.h>

const char *roster_cell(const RosterRow *row, int column) {
    return row && column >= 0 && column < row->count ? row->cells[column] : "";
}

const char *roster_first_cell(const RosterRow *row) {
    char **cell = row->cells;
    while (!**cell) cell++;
    return *cell;
}

Location roster_locate(const TextFile *file, const RosterRow *row, const char *cell) {
    const char *line = file->lines[row->index], *found = g_strrstr(line, cell);
    return text_file_location(file, row->index, found ? (int)(found - line) : 0,
                              found ? (int)strlen(cell) : 0);
}

bool is_formula_error(const char *cell) {
    return is_among(cell, " #N/A #REF! #NAME? #VALUE! #ERROR! #SPILL! ");
}

static void clear_row(void *row) {
    g_strfreev(((RosterRow *)row)->cells);
}

/* A comment, or the fence round a list that was pasted from a chat or a wiki. */
static bool is_remark(const RosterRow *row) {
    if (g_str_has_prefix(row->cells[0], "```")) return true;
    return row->cells[0][0] == '#' && row->filled == 1 && !g_ascii_isdigit(row->cells[0][1]) &&
           !is_formula_error(row->cells[0]);
}

/* The length of the "12. " or "- " that a typed list puts before a name; 0 if there is none. */
static size_t marker_length(const char *cell) {
    size_t digits = strspn(cell, "0123456789");
    size_t marker = digits                        ? digits + strspn(cell + digits, ".)")
                    : g_str_has_prefix(cell, "•") ? strlen("•")
                                                  : *cell == '-' || *cell == '*';
    size_t spaces = strspn(cell + marker, " \t");
    bool parted = spaces || (digits && marker > digits);
    return marker && parted && g_unichar_isalpha(g_utf8_get_char(cell + marker + spaces))
               ? marker + spaces
               : 0;
}

static void drop_markers(GArray *rows) {
    guint marked = 0;
    for (int i = 0; i < (int)rows->len; i++)
        marked += marker_length(roster_row(rows, i)->cells[0]) > 0;
    for (int i = 0; 2 * marked > rows->len && i < (int)rows->len; i++) {
        char *cell = roster_row(rows, i)->cells[0], *name = cell + marker_length(cell);
        memmove(cell, name, strlen(name) + 1);
    }
}

/* In a list of one column, a spreadsheet's empty row is still a run of separators. */
static bool is_empty(const char *cell) {
    return !cell[strspn(cell, ",;| \t")];
}

GArray *roster_read_rows(const TextFile *file, char separator) {
    GArray *rows = g_array_new(false, false, sizeof(RosterRow));
    g_array_set_clear_func(rows, clear_row);
    for (int index = 0; index < file->line_count && rows->len <= MOST_ROSTER_ROWS;) {
        RosterRow row = {.index = index};
        row.cells = table_read_row(file, &index, separator);
        for (; row.cells[row.count]; row.count++) row.filled += !is_empty(row.cells[row.count]);
        row.width = MIN(row.count, MOST_ROSTER_COLUMNS);
        if (row.filled && !is_remark(&row))
            g_array_append_val(rows, row);
        else
            clear_row(&row);
    }
    drop_markers(rows);
    return rows;
}
