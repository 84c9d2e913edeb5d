#include "exchange/entry.h"

enum { FIRST_NUMBER = 0x110000, FIRST_NAME = 0x200000 };

void entry_clear(PuzzleEntry *entry) {
    g_free(entry->id);
    g_free(entry->fault);
    *entry = (PuzzleEntry){0};
}

GArray *entry_list_new(void) {
    GArray *list = g_array_new(false, false, sizeof(PuzzleEntry));
    g_array_set_clear_func(list, (GDestroyNotify)entry_clear);
    return list;
}

void entry_list_take(GArray *list, PuzzleEntry *entry) {
    g_array_append_vals(list, entry, 1);
    *entry = (PuzzleEntry){0};
}

bool entry_refuse(PuzzleEntry *entry, const char *format, ...) {
    if (entry->fault) return false;
    va_list arguments;
    va_start(arguments, format);
    entry->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return false;
}

bool entry_refuse_blocked(PuzzleEntry *entry) {
    return entry_refuse(entry, "this board has blocked cells, which starpress does not support; "
                               "every cell must belong to a region");
}

bool entry_refuse_cell_lists(PuzzleEntry *entry) {
    return entry_refuse(entry, "this board is given as lists of cells, a form that cannot be read; "
                               "write it as a grid, with a region's letter for each cell");
}

bool entry_refuse_marks(PuzzleEntry *entry, gunichar mark) {
    char text[8] = {0};
    g_unichar_to_utf8(mark, text);
    return entry_refuse(entry,
                        "the '%s' marks of the answer hide the regions of their cells; put each "
                        "cell's region in place of its mark",
                        text);
}

bool entry_refuse_sign(PuzzleEntry *entry, char sign) {
    return entry_refuse(entry,
                        "this board is written with signs such as '%c', a form that cannot be "
                        "read; leave only its regions' letters or numbers, with a row on each line",
                        sign);
}

bool entry_refuse_row(PuzzleEntry *entry, int number, int cells, int usual, const char *aside) {
    return entry_refuse(entry, "row %d of this board has %d cells, but the others have %d; %s%s",
                        number, cells, usual,
                        cells > usual ? "remove what is extra" : "add what is missing",
                        cells > usual ? "" : aside);
}

bool entry_refuse_star_count(PuzzleEntry *entry, const char *text) {
    return entry_refuse(entry, "the star count '%s' is not a whole number; write it as 1 or 2",
                        text);
}

bool entry_refuse_several(PuzzleEntry *entry) {
    return entry_refuse(entry, "this line holds several puzzles; put each on a line of its own");
}

bool entry_check_unrounded(PuzzleEntry *entry, const char *regions) {
    if (!g_ascii_isdigit(*regions) || !strstr(regions, "E+")) return !entry->fault;
    return entry_refuse(entry,
                        "a spreadsheet has rounded these regions to the number %s; enter them "
                        "again as letters",
                        regions);
}

bool entry_set_size(PuzzleEntry *entry, int rows, int columns) {
    if (rows != columns)
        return entry_refuse(entry,
                            "this board is not square: it has %d rows and %d columns, and needs as "
                            "many of one as of the other",
                            rows, columns);
    if (rows < MIN_SIZE || rows > MAX_SIZE)
        return entry_refuse(entry, "this board is %d×%d; boards go from %d×%d to %d×%d", rows, rows,
                            MIN_SIZE, MIN_SIZE, MAX_SIZE, MAX_SIZE);
    entry->puzzle.size = rows;
    return !entry->fault;
}

bool entry_set_stars(PuzzleEntry *entry, int stars) {
    int size = entry->puzzle.size;
    if (stars > MAX_STARS || !stars_fit(size, stars))
        return entry_refuse(entry,
                            "%d stars in each row do not fit a board of %d×%d, which takes %s%d; "
                            "correct the star count",
                            stars, size, size, stars_fit(size, 2) ? "1 to " : "only ", size / 4);
    entry->puzzle.stars = stars;
    return !entry->fault;
}

bool entry_check_region_count(PuzzleEntry *entry, int count) {
    int size = entry->puzzle.size;
    if (count == 1)
        return entry_refuse(entry, "this board has no regions; a board of %d×%d needs %d", size,
                            size, size);
    if (count != size)
        return entry_refuse(
            entry, "this board has %d regions, but a board of %d×%d needs %d; look for %s", count,
            size, size, size, count > size ? "a stray border" : "two that have run together");
    return !entry->fault;
}

/* "07", "7" and a spreadsheet's "7.0" are one number. */
Symbol symbol_for(const char *name, size_t length) {
    if (length == (size_t)(g_utf8_next_char(name) - name)) return g_utf8_get_char(name);
    if (length == 2 && memcmp(name, "-1", 2) == 0) return '#';
    size_t at = 0;
    Symbol code = 0;
    for (; at < MIN(length, 4) && g_ascii_isdigit(name[at]); at++)
        code = code * 10 + name[at] - '0';
    if (at && at < length && name[at] == '.')
        for (at++; at < length && name[at] == '0';) at++;
    if (at == length) return code < 10 ? '0' + code : FIRST_NUMBER + code;
    for (code = 0, at = 0; at < length; at++) code = code * 131 + g_ascii_toupper(name[at]);
    return code | FIRST_NAME;
}

bool symbol_is_name(Symbol symbol) {
    return symbol >= FIRST_NUMBER + 100;
}

bool symbol_is_markup(Symbol symbol) {
    return symbol < 0x80 && g_ascii_ispunct(symbol) && !strchr("#.?*", (int)symbol);
}

static int find_symbol(const Symbol *known, int count, Symbol symbol) {
    int index = 0;
    while (index < count && known[index] != symbol) index++;
    return index;
}

/* Fills `numbers`, if given, with each symbol's place in order of first appearance. */
static int number_symbols(const Symbol *symbols, int count, int most, uint8_t *numbers) {
    Symbol known[MAX_CELLS];
    int found = 0, index = 0;
    for (int cell = 0; cell < count && found < MIN(most, MAX_CELLS); cell++) {
        if (!cell || symbols[cell] != symbols[cell - 1])
            index = find_symbol(known, found, symbols[cell]);
        if (index == found) known[found++] = symbols[cell];
        if (numbers) numbers[cell] = index;
    }
    return found;
}

int count_symbols(const Symbol *symbols, int count, int most) {
    return number_symbols(symbols, count, most, NULL);
}

int count_repeats(const Symbol *symbols, int count) {
    int repeats = 0;
    for (int i = 1; i < count; i++) repeats += symbols[i] == symbols[i - 1];
    return repeats;
}

int side_of(int cells) {
    int side = 0;
    while ((side + 1) * (side + 1) <= cells) side++;
    return side;
}

/* Words seldom repeat a letter at once, and regions do it all the time. */
bool symbols_resemble_board(const Symbol *symbols, int count) {
    int kept = MIN(count, MAX_CELLS), side = side_of(count);
    int kinds = count_symbols(symbols, kept, MAX_CELLS);
    if (side * side == count && kinds == side) return true;
    return kinds <= side + 1 || (4 * count_repeats(symbols, kept) >= kept && kinds <= 2 * side);
}

bool row_fits_answer(const Symbol *row, int width, Symbol *blank) {
    for (int i = 0; i < width; i++) {
        if (row[i] == '#') return false;
        if (!i || row[i] != row[i - 1]) continue;
        if (*blank && *blank != row[i]) return false;
        *blank = row[i];
    }
    return true;
}

bool symbols_are_answer(const Symbol *symbols, int count, int width) {
    if (count_symbols(symbols, count, 3) != 2) return false;
    Symbol blank = 0;
    for (int cell = 0; cell < count; cell += width)
        if (!row_fits_answer(symbols + cell, MIN(width, count - cell), &blank)) return false;
    return true;
}

/* As many in each row and column, and none beside another. */
static bool lies_like_stars(const Symbol *symbols, int size, Symbol mark) {
    int rows[MAX_SIZE] = {0}, columns[MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        if (symbols[cell] != mark) continue;
        if (cell % size && symbols[cell - 1] == mark) return false;
        if (cell >= size && symbols[cell - size] == mark) return false;
        rows[cell / size]++;
        columns[cell % size]++;
    }
    for (int i = 0; i < size; i++)
        if (rows[i] != rows[0] || columns[i] != rows[0]) return false;
    return true;
}

/* A region may be scattered just so. But marks can hide a small region whole, which leaves the
 * right number of symbols, so a Q without a P is taken for a queen even then. */
static bool check_unmarked(PuzzleEntry *entry, const Symbol *symbols) {
    int size = entry->puzzle.size, cells = size * size;
    for (int column = 0; column < size && entry->symbol_count > 2; column++) {
        Symbol mark = symbols[column];
        bool is_queen =
            (mark == 'Q' || mark == 'q') && find_symbol(symbols, cells, mark - 1) == cells;
        if ((entry->symbol_count != size || is_queen) && mark < FIRST_NUMBER && mark != '#' &&
            lies_like_stars(symbols, size, mark))
            return entry_refuse_marks(entry, mark);
    }
    return true;
}

static bool check_symbols(PuzzleEntry *entry, const Symbol *symbols) {
    int size = entry->puzzle.size, stray = -1;
    for (int cell = size * size - 1; cell >= 0; cell--) {
        if (symbols[cell] == '#') return entry_refuse_blocked(entry);
        if (symbols[cell] < 0x80 && !g_ascii_isalnum(symbols[cell])) stray = cell;
    }
    if (stray < 0 || count_symbols(symbols, size * size, 2) == 1) return true;
    return entry_refuse(entry,
                        "row %d, column %d holds '%c'; every cell needs its region's letter or "
                        "number, and blocked cells are not supported",
                        stray / size + 1, stray % size + 1, (char)symbols[stray]);
}

static int first_cell_of_smallest(const Puzzle *puzzle) {
    int areas[UINT8_MAX + 1] = {0}, cells = puzzle->size * puzzle->size, best = 0;
    for (int cell = 0; cell < cells; cell++) areas[puzzle->region[cell]]++;
    for (int cell = 0; cell < cells; cell++)
        if (areas[puzzle->region[cell]] < areas[puzzle->region[best]]) best = cell;
    return best;
}

bool entry_set_regions(PuzzleEntry *entry, const Symbol *symbols) {
    if (entry->fault) return false;
    Puzzle *puzzle = &entry->puzzle;
    int cells = puzzle->size * puzzle->size;
    int count = entry->symbol_count = number_symbols(symbols, cells, MAX_CELLS, puzzle->region);
    if (!check_unmarked(entry, symbols) || !check_symbols(entry, symbols)) return false;
    if (count > puzzle->size) {
        Symbol folded[MAX_CELLS];
        for (int cell = 0; cell < cells; cell++)
            folded[cell] =
                symbols[cell] < FIRST_NUMBER ? g_unichar_toupper(symbols[cell]) : symbols[cell];
        count = number_symbols(folded, cells, MAX_CELLS, puzzle->region);
    }
    if (count <= puzzle->size || count > UINT8_MAX) return entry_check_region_count(entry, count);
    int odd = first_cell_of_smallest(puzzle);
    return entry_refuse(entry,
                        "this board has %d regions, but a board of %d×%d needs %d; look for a "
                        "mistyped cell, perhaps in row %d, column %d",
                        count, puzzle->size, puzzle->size, puzzle->size, odd / puzzle->size + 1,
                        odd % puzzle->size + 1);
}

bool entry_set_cells(PuzzleEntry *entry, const Symbol *symbols, int count, int size) {
    if (size && !entry_set_size(entry, size, size)) return false;
    if (size && count != size * size)
        return entry_refuse(entry,
                            "a board of %d×%d has %d cells, but %d are given; correct the size, or "
                            "copy the regions again",
                            size, size, size * size, count);
    int side = side_of(count);
    entry->symbol_count = count_symbols(symbols, MIN(count, MAX_CELLS), MIN_SIZE);
    for (int cell = 0; side * side != count && cell < MIN(count, MAX_CELLS); cell++)
        if (symbol_is_markup(symbols[cell])) return entry_refuse_sign(entry, (char)symbols[cell]);
    if (side * side != count)
        return entry_refuse(entry,
                            "this board is not square: it has %d cells, where %d×%d needs %d and "
                            "%d×%d needs %d; copy the whole line again",
                            count, side, side, side * side, side + 1, side + 1,
                            (side + 1) * (side + 1));
    return entry_set_size(entry, side, side) && entry_set_regions(entry, symbols);
}
