/* What the readers of sound and of damaged grids share. */
#pragma once

#include "exchange/fields.h"

enum { MAX_ROWS = MAX_ROW_WIDTH };

typedef struct {
    bool by_field; /* "1 12 3" is three cells, not four */
    char label;    /* of the first row: '1', '0' or 'A'; zero if rows have none */
} Spelling;

typedef struct {
    const TextFile *file;
    Spelling spelling;
    int count;
    Row rows[MAX_ROWS];
    int lines[MAX_ROWS];
} Grid;

/* The next line that could be a row; -1 if there is none near. */
int grid_next_line(const TextFile *file, int index, bool past_comments);

Row grid_row_at(const Grid *grid, int index, int number);

void grid_add_row(Grid *grid, const Row *row, int index);

/* Most cells have one of their region beside them, or within `reach` in the next row. */
bool row_clings_within(const Row *row, const Row *neighbor, int reach);

/* Regions may lie scattered, so rows of one width need only share their symbols. */
bool row_clings_to(const Row *row, const Row *neighbor);

bool grid_is_row_beside(const Grid *grid, int index, const Row *row, const Row *neighbor);

bool grid_take_board(const Grid *grid, PuzzleEntry *entry);

/* The line after a sound board that starts at `index`; 0 if there is none. */
int grid_find_board(const TextFile *file, int index, Puzzle *puzzle);
