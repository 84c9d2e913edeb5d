/* Plain grids. A title can look like a row, so a row is known by the company it keeps. */
#include "exchange/grid_reader.h"

#include "exchange/notations.h"

enum { NARROWEST = 3, MAX_GAP_LINES = 8 };

static const Spelling spellings[] = {{true},       {false},     {true, '1'},
                                     {false, '1'}, {true, '0'}, {true, 'A'}};

int grid_next_line(const TextFile *file, int index, bool past_comments) {
    for (int i = index + 1; i < file->line_count && i <= index + MAX_GAP_LINES; i++)
        if (!is_gap(file->lines[i]) && !(past_comments && is_comment(file->lines[i]))) return i;
    return -1;
}

Row grid_row_at(const Grid *grid, int index, int number) {
    const char *line = index >= 0 && index < grid->file->line_count ? grid->file->lines[index] : "";
    if (grid->spelling.label) line = skip_label(line, grid->spelling.label, number);
    if (!line) return (Row){0};
    Row row = grid->spelling.by_field ? row_of_fields(line) : row_of_characters(line);
    bool is_link = row.width > MAX_SIZE && strstr(line, "://");
    return row.width > MAX_ROW_WIDTH || is_link ? (Row){0} : row;
}

/* "3 1 10 4" is a row of four, even where one of five is wanted; "11 22 23 33" may be pairs. */
static bool splits_a_field(const Grid *grid, int row) {
    if (grid->spelling.by_field) return false;
    int fields = row_of_fields(grid->file->lines[grid->lines[row]]).width - !!grid->spelling.label;
    return fields >= MIN_SIZE && 3 * fields > 2 * grid->rows[row].width;
}

void grid_add_row(Grid *grid, const Row *row, int index) {
    grid->rows[grid->count] = *row;
    grid->lines[grid->count++] = index;
}

bool row_clings_within(const Row *row, const Row *neighbor, int reach) {
    int clinging = 0;
    for (int i = 0; i < row->width; i++) {
        const Symbol *own = &row->symbols[i];
        bool clings = (i > 0 && own[-1] == *own) || (i + 1 < row->width && own[1] == *own);
        for (int j = MAX(i - reach, 0); j <= MIN(i + reach, neighbor->width - 1); j++)
            clings |= neighbor->symbols[j] == *own;
        clinging += clings;
    }
    return 3 * clinging >= 2 * row->width;
}

bool row_clings_to(const Row *row, const Row *neighbor) {
    int widest = MAX(row->width, neighbor->width), difference = ABS(row->width - neighbor->width);
    if (widest - difference < NARROWEST || difference > widest / 2 + 1) return false;
    return (row->parted && neighbor->parted) ||
           row_clings_within(row, neighbor, difference <= 1 ? widest : 1);
}

/* A capitalised word, a caption, or dots as an ornament among rows of letters. */
static bool is_heading(const char *line, const Row *row, const Row *neighbor) {
    if (caption_parse(line, &NO_CAPTION)) return true;
    bool dotted = row->symbols[0] == '.' && count_symbols(row->symbols, row->width, 2) == 1;
    if (dotted && neighbor->symbols[0] != '.' && neighbor->symbols[0] != '#') return true;
    for (const char *at = line; at[0] && at[1]; at++)
        if (g_ascii_isupper(at[0]) && g_ascii_islower(at[1]) && g_ascii_islower(at[2]) &&
            g_ascii_tolower(at[0]) != at[1])
            return true;
    return false;
}

bool grid_is_row_beside(const Grid *grid, int index, const Row *row, const Row *neighbor) {
    if (!row_clings_to(row, neighbor)) return false;
    const char *line = grid->file->lines[index];
    bool could_be_blocked = row->width == neighbor->width && row->symbols[0] == '#' &&
                            count_symbols(row->symbols, row->width, 2) > 1;
    return (!is_comment(line) || could_be_blocked) && !is_heading(line, row, neighbor);
}

/* Another whole board may follow at once, but stray rows mean that this one is not square. */
static bool ends_cleanly(const Grid *grid) {
    int size = grid->count, index = grid->lines[size - 1], extra = 0;
    bool spaced = index - grid->lines[0] >= size;
    Row last = grid->rows[size - 1];
    for (; extra < size; extra++) {
        index = spaced ? grid_next_line(grid->file, index, true) : index + 1;
        Row row = grid_row_at(grid, index, size + extra + 1);
        if (row.width != size || (!extra && !grid_is_row_beside(grid, index, &row, &last))) break;
    }
    return extra == 0 || extra == size;
}

bool grid_take_board(const Grid *grid, PuzzleEntry *entry) {
    Symbol symbols[MAX_CELLS];
    int size = grid->count;
    if (!entry_set_size(entry, size, grid->rows[0].width)) return false;
    for (int row = 0; row < size; row++)
        memcpy(symbols + row * size, grid->rows[row].symbols, size * sizeof *symbols);
    return entry_set_regions(entry, symbols);
}

int grid_find_board(const TextFile *file, int index, Puzzle *puzzle) {
    if (index < 0 || is_comment(file->lines[index])) return 0;
    Grid grid;
    grid.file = file;
    bool drawn = opens_drawing(file->lines[index]);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (drawn && !spellings[i].label) continue;
        grid.spelling = spellings[i];
        grid.count = 0;
        Row row = grid_row_at(&grid, index, 1);
        int size = row.width;
        if (size < MIN_SIZE || size > MAX_SIZE) continue;
        for (int at = index; row.width == size && grid.count < size;) {
            grid_add_row(&grid, &row, at);
            at = grid_next_line(file, at, true);
            row = grid_row_at(&grid, at, grid.count + 1);
        }
        bool whole = grid.count == size;
        for (int r = 0; whole && r < size; r++) whole = !splits_a_field(&grid, r);
        if (!whole) continue;
        PuzzleEntry trial = {0};
        bool sound = grid_take_board(&grid, &trial) && ends_cleanly(&grid);
        *puzzle = trial.puzzle;
        entry_clear(&trial);
        if (sound) return grid.lines[size - 1] + 1;
    }
    return 0;
}

/* "a b c d e" or "1 2 3 4 5", above a board. */
static bool labels_columns(const char *line) {
    Row row = row_of_fields(line);
    if (row.width < MIN_SIZE) row = row_of_characters(line);
    for (int i = 1; i < MIN(row.width, 9); i++)
        if (row.symbols[i] != row.symbols[0] + i) return false;
    return row.width >= MIN_SIZE;
}

Found read_grid(PuzzleReader *reader, PuzzleEntry *entry) {
    const TextFile *file = reader->file;
    Puzzle puzzle;
    int end = grid_find_board(file, reader->index, &puzzle);
    if (!end && labels_columns(line_in_hand(reader)))
        end = grid_find_board(file, grid_next_line(file, reader->index, true), &puzzle);
    if (!end) return FOUND_NOTHING;
    entry->puzzle = puzzle;
    reader->index = end;
    return FOUND_ENTRY;
}
