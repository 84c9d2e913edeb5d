#include "core/puzzle.h"

RegionLetters puzzle_letters(const Puzzle *puzzle) {
    RegionLetters letters = {0};
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++)
        letters.text[cell] = (char)('A' + puzzle->region[cell]);
    return letters;
}

int puzzle_renumber(Puzzle *puzzle) {
    uint16_t number[UINT8_MAX + 1] = {0};
    int count = 0;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        uint8_t old = puzzle->region[cell];
        if (!number[old]) number[old] = ++count;
        puzzle->region[cell] = number[old] - 1;
    }
    return count;
}

Cells puzzle_region_cells(const Puzzle *puzzle, int region) {
    Cells cells = {0};
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++)
            if (puzzle_region(puzzle, row, column) == region) cells_add(&cells, row, column);
    return cells;
}

void puzzle_region_sizes(const Puzzle *puzzle, int sizes[MAX_SIZE]) {
    memset(sizes, 0, MAX_SIZE * sizeof *sizes);
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) sizes[puzzle->region[cell]]++;
}

static void join(uint32_t *neighbors, int a, int b) {
    if (a == b) return;
    neighbors[a] |= 1U << b;
    neighbors[b] |= 1U << a;
}

void puzzle_region_neighbors(const Puzzle *puzzle, uint32_t neighbors[MAX_SIZE]) {
    memset(neighbors, 0, MAX_SIZE * sizeof *neighbors);
    for (int line = 0; line < puzzle->size; line++) {
        for (int at = 1; at < puzzle->size; at++) {
            join(neighbors, puzzle_region(puzzle, line, at - 1), puzzle_region(puzzle, line, at));
            join(neighbors, puzzle_region(puzzle, at - 1, line), puzzle_region(puzzle, at, line));
        }
    }
}

static void visit(const Puzzle *puzzle, int region, int row, int column, Cells *seen) {
    if (row < 0 || column < 0 || row >= puzzle->size || column >= puzzle->size) return;
    if (cells_has(seen, row, column) || puzzle_region(puzzle, row, column) != region) return;
    cells_add(seen, row, column);
    visit(puzzle, region, row - 1, column, seen);
    visit(puzzle, region, row + 1, column, seen);
    visit(puzzle, region, row, column - 1, seen);
    visit(puzzle, region, row, column + 1, seen);
}

Cells puzzle_piece(const Puzzle *puzzle, int row, int column) {
    Cells piece = {0};
    visit(puzzle, puzzle_region(puzzle, row, column), row, column, &piece);
    return piece;
}

bool puzzle_has_split_region(const Puzzle *puzzle) {
    Cells seen = {0};
    int pieces = 0;
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++)
            if (!cells_has(&seen, row, column)) {
                visit(puzzle, puzzle_region(puzzle, row, column), row, column, &seen);
                pieces++;
            }
    return pieces > puzzle->size;
}
