/* One puzzle as a file gives it, or the reason why it cannot be read. */
#pragma once

#include "base/diagnostics.h"
#include "core/puzzle.h"

/* A board that lacks two cells is still noticed as one. */
enum { FEWEST_CELLS = MIN_SIZE * MIN_SIZE, SHORTEST_BOARD = FEWEST_CELLS - 2 };

typedef struct {
    Puzzle puzzle;      /* `stars` is 0 if the input states none */
    char *id;           /* or NULL */
    char *fault;        /* if set, `puzzle` means nothing */
    bool may_be_remark; /* the fault is only a warning, since this may be no puzzle at all */
    int symbol_count;   /* of different ones in its cells: exact if few, 0 if not counted */
    Location where;     /* borrows from the file */
} PuzzleEntry;

void entry_clear(PuzzleEntry *entry);

/* An array of entries, which clears them. */
GArray *entry_list_new(void);

/* Moves the entry to the list's end, and leaves it empty. */
void entry_list_take(GArray *list, PuzzleEntry *entry);

/* These return false once the entry has a fault. The first fault is the one that is kept. */
bool entry_refuse(PuzzleEntry *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool entry_refuse_blocked(PuzzleEntry *entry);
bool entry_refuse_cell_lists(PuzzleEntry *entry);
bool entry_refuse_marks(PuzzleEntry *entry, gunichar mark);
bool entry_refuse_sign(PuzzleEntry *entry, char sign);
bool entry_refuse_row(PuzzleEntry *entry, int number, int cells, int usual, const char *aside);
bool entry_refuse_star_count(PuzzleEntry *entry, const char *text);
bool entry_refuse_several(PuzzleEntry *entry);
bool entry_set_size(PuzzleEntry *entry, int rows, int columns);
bool entry_set_stars(PuzzleEntry *entry, int stars);
bool entry_check_unrounded(PuzzleEntry *entry, const char *regions);
bool entry_check_region_count(PuzzleEntry *entry, int count);

/* What marks a cell's region: a character, or a code past Unicode for a longer name. */
typedef uint32_t Symbol;
Symbol symbol_for(const char *name, size_t length);

/* Anything but one character or a number below 100. */
bool symbol_is_name(Symbol symbol);

/* Punctuation of markup or code, which nobody types for a cell, even a blocked or unknown one. */
bool symbol_is_markup(Symbol symbol);

/* How many different symbols there are, counting no further than `most`. */
int count_symbols(const Symbol *symbols, int count, int most);

/* How many are the same as the one before. */
int count_repeats(const Symbol *symbols, int count);

/* The side of the largest board that so many cells fill. */
int side_of(int cells);

/* Whether these are meant as all the cells of a board. No more than MAX_CELLS are looked at. */
bool symbols_resemble_board(const Symbol *symbols, int count);

/* Two symbols, of which one never stands beside itself: the stars and blanks of an answer. */
bool symbols_are_answer(const Symbol *symbols, int count, int width);

/* The test of one row of those. `*blank` is the symbol that repeats, and 0 until one does. */
bool row_fits_answer(const Symbol *row, int width, Symbol *blank);

/* Takes a board's cells in reading order. `size` is 0 if it is to follow from their number. */
bool entry_set_cells(PuzzleEntry *entry, const Symbol *symbols, int count, int size);

/* Takes size² symbols in reading order. Upper and lower case differ only if they have to. */
bool entry_set_regions(PuzzleEntry *entry, const Symbol *symbols);
