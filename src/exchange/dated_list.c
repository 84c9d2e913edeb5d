#include "exchange/dated_list.h"

#include "base/number.h"
#include "base/table.h"
#include "exchange/cell_date.h"
#include "exchange/entry.h"

static void row_free(void *data) {
    DatedRow *row = data;
    g_strfreev(row->cells);
    g_free(row);
}

DatedList *dated_list_new(const char *path) {
    DatedList *list = g_new(DatedList, 1);
    *list = (DatedList){g_strdup(path), g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(row_free), -1, -1};
    return list;
}

void dated_list_free(DatedList *list) {
    g_free(list->path);
    g_ptr_array_unref(list->headings);
    g_ptr_array_unref(list->rows);
    g_free(list);
}

int dated_list_column(const DatedList *list, const char *heading) {
    for (guint column = 0; column < list->headings->len; column++) {
        g_autofree char *plain = g_strdelimit(g_strdup(list->headings->pdata[column]), " -", '_');
        if (g_ascii_strcasecmp(plain, heading) == 0) return (int)column;
    }
    return -1;
}

const char *dated_row_cell(const DatedRow *row, int column) {
    for (int i = 0; row->cells[i]; i++)
        if (i == column) return row->cells[i];
    return "";
}

guint dated_list_before(const DatedList *list, uint32_t date) {
    guint low = 0, high = list->rows->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        const DatedRow *row = list->rows->pdata[middle];
        if (row->date && row->date < date)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The columns whose names hold a date, which no spreadsheet touches there. */
typedef struct {
    int issue, image;
} NameColumns;

static uint32_t named_date(const DatedRow *row, NameColumns columns) {
    const char *name = dated_row_cell(row, columns.issue), *end = name + strlen(name);
    if (!*name) end = g_strrstr(name = dated_row_cell(row, columns.image), "-puzzle");
    size_t length = strlen("2027-01-04");
    bool has_year_first = end && end >= name + length && strspn(end - length, "0123456789") == 4;
    return has_year_first ? read_cell_date(end - length, DAY_FIRST) : 0;
}

static bool order_holds(const DatedList *list, NameColumns names, DateOrder order) {
    for (guint i = 0; i < list->rows->len; i++) {
        const DatedRow *row = list->rows->pdata[i];
        uint32_t named = named_date(row, names);
        const char *cell = dated_row_cell(row, list->date_column);
        uint32_t date = read_cell_date(cell, order), other = read_cell_date(cell, !order);
        if (date != other && (!date || other == named)) return false;
        cell = dated_row_cell(row, list->answer_date_column);
        if (!read_cell_date(cell, order) && read_cell_date(cell, !order)) return false;
    }
    return true;
}

/* 0 unless every order that is still possible gives the same date. */
static uint32_t agreed_date(const char *cell, const bool possible[ORDER_COUNT]) {
    uint32_t day_first = read_cell_date(cell, DAY_FIRST),
             month_first = read_cell_date(cell, MONTH_FIRST);
    if (possible[DAY_FIRST] != possible[MONTH_FIRST])
        return possible[DAY_FIRST] ? day_first : month_first;
    return day_first == month_first ? day_first : 0;
}

static bool read_list_dates(DatedList *list, NameColumns names, Diagnostics *diagnostics) {
    bool possible[] = {order_holds(list, names, DAY_FIRST), order_holds(list, names, MONTH_FIRST)};
    for (guint i = 0; i < list->rows->len; i++) {
        DatedRow *row = list->rows->pdata[i];
        const char *cell = dated_row_cell(row, list->date_column);
        row->date = agreed_date(cell, possible);
        if (!row->date) row->date = named_date(row, names);
        row->answer_date = agreed_date(dated_row_cell(row, list->answer_date_column), possible);
        if (!row->date && *cell && row->puzzle.size)
            return report_error(diagnostics, (Location){list->path, row->line},
                                "it is not clear which day '%s' is; write this list's dates as "
                                "year-month-day, as in 2027-01-04",
                                cell);
    }
    return true;
}

static void read_puzzle(DatedRow *row, int stars_column, int regions_column) {
    const char *regions = dated_row_cell(row, regions_column);
    int cells = (int)strnlen(regions, MAX_CELLS + 1), size = side_of(cells);
    if (size < MIN_SIZE || size * size != cells) return;
    Puzzle puzzle = {size};
    for (int cell = 0; cell < cells; cell++) {
        if (regions[cell] < 'A' || regions[cell] >= 'A' + size) return;
        puzzle.region[cell] = regions[cell] - 'A';
    }
    const char *stars = dated_row_cell(row, stars_column);
    number_scan(&stars, &puzzle.stars);
    row->puzzle = puzzle;
}

/* Rows above the headings, such as a title, are kept like any other undated row. */
static void read_rows(DatedList *list, const TextFile *file) {
    char separator = table_separator(file);
    guint widest = 0;
    for (int index = 0; index < file->line_count;) {
        DatedRow row = {.line = index + 1};
        row.cells = table_read_row(file, &index, separator);
        guint used = 0;
        bool heads = false;
        for (guint column = 0; row.cells[column]; column++) {
            if (*row.cells[column]) used = column + 1;
            heads |= !list->headings->len && g_ascii_strcasecmp(row.cells[column], "regions") == 0;
        }
        widest = MAX(widest, used);
        for (guint column = 0; heads && column < used; column++)
            g_ptr_array_add(list->headings, g_strdup(row.cells[column]));
        if (used && !heads)
            g_ptr_array_add(list->rows, g_memdup2(&row, sizeof row));
        else
            g_strfreev(row.cells);
    }
    while (list->headings->len && list->headings->len < widest)
        g_ptr_array_add(list->headings, g_strdup(""));
}

static int compare_rows(const void *a, const void *b) {
    const DatedRow *first = *(DatedRow *const *)a, *second = *(DatedRow *const *)b;
    /* Going below 0 puts the undated last. */
    if (first->date != second->date) return first->date - 1 < second->date - 1 ? -1 : 1;
    return first->line - second->line;
}

static DatedList *read_undated(const char *path, Location asked_at, const Run *run) {
    g_autoptr(TextFile) file = text_file_read(path, MAX_PUZZLE_FILE_BYTES, asked_at, run);
    if (!file) return NULL;
    g_autoptr(DatedList) list = dated_list_new(path);
    read_rows(list, file);
    if (list->rows->len && !list->headings->len) {
        report_error(run->diagnostics, (Location){path, 1},
                     "this should be the list of the issues built so far, but it has no row of "
                     "headings; put that row back, or move the file away");
        return NULL;
    }
    int stars = dated_list_column(list, "stars"), regions = dated_list_column(list, "regions");
    for (guint i = 0; i < list->rows->len; i++) read_puzzle(list->rows->pdata[i], stars, regions);
    return g_steal_pointer(&list);
}

DatedList *dated_list_glance(const char *path, const Run *run) {
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    Run quiet = *run;
    quiet.diagnostics = ignored;
    return read_undated(path, NOWHERE, &quiet);
}

DatedList *dated_list_read(const char *path, Location asked_at, const Run *run) {
    g_autoptr(DatedList) list = read_undated(path, asked_at, run);
    if (!list) return NULL;
    list->date_column = dated_list_column(list, "date");
    list->answer_date_column = dated_list_column(list, "answer_date");
    NameColumns names = {dated_list_column(list, "issue"), dated_list_column(list, "image")};
    /* If the column was deleted, the names bring it back. */
    if (list->date_column < 0 && list->headings->len) {
        list->date_column = (int)list->headings->len;
        g_ptr_array_add(list->headings, g_strdup("date"));
    }
    if (!read_list_dates(list, names, run->diagnostics)) return NULL;
    g_ptr_array_sort(list->rows, compare_rows);
    return g_steal_pointer(&list);
}
