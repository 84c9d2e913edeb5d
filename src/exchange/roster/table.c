#include "exchange/roster/table.h"

#include "base/table.h"
#include "exchange/roster/census.h"
#include "exchange/roster/headings.h"
#include "exchange/roster/words.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 12, ROWS_FOR_A_RULE = 3 };

/* A lone heading that is also a surname counts only where it opens the table. */
static bool has_name_heading(const GArray *rows, int index) {
    const RosterRow *row = roster_row(rows, index);
    bool opens = !index || roster_row(rows, index - 1)->filled < row->filled;
    int doubtful = 0;
    for (int column = 0; column < row->width; column++) {
        if (heading_meaning(row->cells[column]).role >= NAME_PARTS) continue;
        if (!heading_may_be_name(row->cells[column]) || (opens && !column) || doubtful++)
            return true;
    }
    return false;
}

static bool has_any_of(const RosterRow *row, char *const *headings) {
    for (; *headings; headings++)
        for (int column = 0; column < row->width; column++)
            if (same_text(row->cells[column], *headings)) return true;
    return false;
}

/* The row with one of the `named` headings or, if that is NULL, a known heading of names; else -1.
 * A title may read "Students" too, so a fuller row just below it wins. */
static int find_header(const GArray *rows, char *const *named) {
    int header = -1;
    for (int i = 0; i < MIN((int)rows->len, MOST_TITLE_ROWS); i++) {
        const RosterRow *row = roster_row(rows, i);
        if (!(named ? has_any_of(row, named) : has_name_heading(rows, i))) continue;
        if (row->filled > 1) return i;
        if (header < 0) header = i;
    }
    return header;
}

/* Whether parting the lines here lays bare a grade, or a heading beside another cell. */
static bool reveals_column(const TextFile *file, char separator) {
    g_autoptr(GArray) rows = roster_read_rows(file, separator);
    for (int i = 0; i < (int)rows->len; i++) {
        const RosterRow *row = roster_row(rows, i);
        if (row->count > 1 && roster_means_grade(row->cells[row->count - 1])) return true;
    }
    int header = find_header(rows, NULL);
    return header >= 0 && roster_row(rows, header)->filled > 1;
}

/* In a typed list only the few pupils with a grade of their own have a second cell. */
static char find_separator(const TextFile *file) {
    char usual = table_separator(file);
    if (usual && reveals_column(file, usual)) return usual;
    for (const char *other = TABLE_SEPARATORS; *other; other++)
        if (*other != usual && reveals_column(file, *other)) return *other;
    return usual;
}

static bool is_datum(const char *cell) {
    return strpbrk(cell, "0123456789@");
}

/* Headings in any language show as a word above a column of numbers, dates or addresses. */
static bool heads_data(const GArray *rows, int index) {
    if ((int)rows->len - index <= ROWS_FOR_A_RULE) return false;
    const RosterRow *row = roster_row(rows, index);
    for (int column = 0; row->filled > 1 && column < row->width; column++) {
        const char *cell = row->cells[column];
        bool heads = (strlen(cell) > 1 || *cell == '#') && !is_datum(cell);
        for (int i = index + 1; heads && i < (int)rows->len; i++)
            heads = is_datum(roster_cell(roster_row(rows, i), column));
        if (heads) return true;
    }
    return false;
}

/* Without a header, a first row such as "Class 4B" is told from the names by its figures. */
static bool opens_with_title(const GArray *rows) {
    for (int i = 0; i < (int)rows->len; i++) {
        const RosterRow *row = roster_row(rows, i);
        if ((row->filled == 1 && is_datum(row->cells[0])) != (i == 0)) return false;
    }
    return rows->len >= ROWS_FOR_A_RULE && !strchr(roster_row(rows, 0)->cells[0], '@');
}

/* How many rows at the top have one cell, where every row below them has more. */
static int count_lone_rows(const GArray *rows) {
    int count = (int)rows->len, lone = 0;
    while (lone < count && roster_row(rows, lone)->filled == 1) lone++;
    for (int i = lone; i < count; i++) {
        const RosterRow *row = roster_row(rows, i);
        if (row->filled == 1 || roster_means_grade(roster_cell(row, 1))) return 0;
    }
    return count - lone >= ROWS_FOR_A_RULE && lone < count - lone ? lone : 0;
}

/* Lone rows are titles if headings or an empty row part them from the rest. */
static int count_titles(const GArray *rows) {
    int lone = count_lone_rows(rows);
    if (lone && (roster_row(rows, lone)->index > roster_row(rows, lone - 1)->index + 1 ||
                 heads_data(rows, lone)))
        return lone;
    return opens_with_title(rows);
}

static RosterTable survey(const TextFile *file, char separator, char *const *named) {
    RosterTable table = {file, roster_read_rows(file, separator)};
    if (!table.rows->len) return table;
    int header = find_header(table.rows, named);
    if (header < 0) header = find_header(table.rows, NULL);
    table.titles = header >= 0 ? header : count_titles(table.rows);
    if (header >= 0 || heads_data(table.rows, table.titles))
        table.header = roster_row(table.rows, table.titles);
    return table;
}

GPtrArray *roster_table_body(const RosterTable *table) {
    GPtrArray *body = g_ptr_array_new();
    for (int i = table->titles + (table->header != NULL); i < (int)table->rows->len; i++)
        g_ptr_array_add(body, roster_row(table->rows, i));
    return body;
}

/* Under the lone heading "Name", the comma in "Lovelace, Ada" parts no columns. */
static bool commas_are_in_names(const RosterTable *table) {
    if (!table->header || table->header->count > 1) return false;
    g_autoptr(GPtrArray) body = roster_table_body(table);
    for (int column = 1, width = widest_row(body); column < width; column++)
        if (mostly_grades(take_census(body, column))) return false;
    return true;
}

RosterTable roster_table_read(const TextFile *file, char separator, char *const *named) {
    if (!separator) separator = find_separator(file);
    RosterTable table = survey(file, separator, named);
    if (separator != ',' || !commas_are_in_names(&table)) return table;
    roster_table_clear(&table);
    return survey(file, 0, named);
}

void roster_table_warn(const RosterTable *table, Diagnostics *diagnostics) {
    if (table->header && table->header->filled == 1 && table->titles > 1)
        report_warning(diagnostics, roster_locate(table->file, table->header, ""),
                       "this row is taken for the heading, and the %d above it for titles; if they "
                       "are pupils, put the heading Name at the very top",
                       table->titles);
    if (!table->header && table->titles)
        report_note(
            diagnostics, roster_locate(table->file, roster_row(table->rows, 0), ""),
            "this row is taken for a title; if it is a pupil, put the heading Name above it");
    if (!table->header && !table->titles && count_lone_rows(table->rows))
        report_warning(diagnostics, roster_locate(table->file, roster_row(table->rows, 0), ""),
                       "this row has one cell and the others have more, but it is taken for a "
                       "pupil; if it is a title, delete it");
}

void roster_table_clear(RosterTable *table) {
    g_clear_pointer(&table->rows, g_array_unref);
}
