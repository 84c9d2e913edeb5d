/* The rows of a class list that hold anything, without a typed list's numbers and bullets. */
#pragma once

#include "base/limits.h"
#include "base/text_file.h"

enum { MOST_ROSTER_ROWS = 2 * MAX_PUPILS, MOST_ROSTER_COLUMNS = 200 };

typedef struct {
    GStrv cells;
    int count, filled; /* all its cells, and those that are not empty */
    int width;         /* how many of them may be columns: at most MOST_ROSTER_COLUMNS */
    int index;         /* of its first line in the file */
} RosterRow;

/* Of RosterRow. Reading stops just past MOST_ROSTER_ROWS. */
GArray *roster_read_rows(const TextFile *file, char separator);

static inline RosterRow *roster_row(const GArray *rows, int index) {
    return &g_array_index(rows, RosterRow, index);
}

/* "" for a column that the row lacks, for -1 and for no row. */
const char *roster_cell(const RosterRow *row, int column);

/* The first that is not empty. */
const char *roster_first_cell(const RosterRow *row);

/* The row's line, with a mark under `cell` where that stands as it was read. */
Location roster_locate(const TextFile *file, const RosterRow *row, const char *cell);

/* "#N/A" and the like. */
bool is_formula_error(const char *cell);
