/* Plain grids. A title can look like a row, so a row is known by the company it keeps. */
#include "puzzle/exchange/fields.h"
#include "puzzle/exchange/notations.h"

enum { NARROWEST = 3, MAX_GAP_LINES = 8, MAX_ROWS = MAX_ROW_WIDTH };

typedef struct {
    bool by_field; /* "1 12 3" is three cells, not four */
    bool labelled; /* each row opens with its number */
} Spelling;

static const Spelling spellings[] = {{true, false}, {false, false}, {true, true}, {false, true}};

typedef struct {
    const TextFile *file;
    Spelling spelling;
    int count;
    Row rows[MAX_ROWS];
    int lines[MAX_ROWS];
} Grid;

/* The next line that could be a row; -1 if there is none near. */
static int next_line(const TextFile *file, int index, bool past_comments) {
    for (int i = index + 1; i < file->line_count && i <= index + MAX_GAP_LINES; i++)
        if (!is_gap(file->lines[i]) && !(past_comments && is_comment(file->lines[i]))) return i;
    return -1;
}

static Row row_at(const Grid *grid, int index, int number) {
    const char *line = index >= 0 && index < grid->file->line_count ? grid->file->lines[index] : "";
    if (grid->spelling.labelled) line = skip_label(line, number);
    if (!line) return (Row){0};
    Row row = grid->spelling.by_field ? row_of_fields(line) : row_of_characters(line);
    return row.width > MAX_ROW_WIDTH ? (Row){0} : row;
}

/* "3 1 10 4" is a row of four, even where one of five is wanted; "11 22 23 33" may be pairs. */
static bool splits_a_field(const Grid *grid, int row) {
    int fields = row_of_fields(grid->file->lines[grid->lines[row]]).width - grid->spelling.labelled;
    return !grid->spelling.by_field && fields >= MIN_SIZE && 3 * fields > 2 * grid->rows[row].width;
}

static void add_row(Grid *grid, const Row *row, int index) {
    grid->rows[grid->count] = *row;
    grid->lines[grid->count++] = index;
}

/* Most cells of a row have a cell of their region beside them, or within `reach` in the next row.
 */
static bool clings_within(const Row *row, const Row *neighbour, int reach) {
    int clinging = 0;
    for (int i = 0; i < row->width; i++) {
        const Symbol *own = &row->symbols[i];
        bool clings = (i > 0 && own[-1] == *own) || (i + 1 < row->width && own[1] == *own);
        for (int j = MAX(i - reach, 0); j <= MIN(i + reach, neighbour->width - 1); j++)
            clings |= neighbour->symbols[j] == *own;
        clinging += clings;
    }
    return 3 * clinging >= 2 * row->width;
}

/* Regions may lie scattered, so rows of one width need only share their symbols. */
static bool clings_to(const Row *row, const Row *neighbour) {
    int widest = MAX(row->width, neighbour->width), difference = ABS(row->width - neighbour->width);
    if (widest - difference < NARROWEST || difference > widest / 2 + 1) return false;
    return (row->parted && neighbour->parted) ||
           clings_within(row, neighbour, difference <= 1 ? widest : 1);
}

/* A capitalised word, a caption, or dots as an ornament among rows of letters. */
static bool is_heading(const char *line, const Row *row, const Row *neighbour) {
    if (caption_parse(line, &NO_CAPTION)) return true;
    bool dotted = row->symbols[0] == '.' && count_symbols(row->symbols, row->width, 2) == 1;
    if (dotted && neighbour->symbols[0] != '.' && neighbour->symbols[0] != '#') return true;
    for (const char *at = line; at[0] && at[1]; at++)
        if (g_ascii_isupper(at[0]) && g_ascii_islower(at[1]) && g_ascii_islower(at[2]) &&
            g_ascii_tolower(at[0]) != at[1])
            return true;
    return false;
}

static bool is_row_beside(const Grid *grid, int index, const Row *row, const Row *neighbour) {
    if (!clings_to(row, neighbour)) return false;
    const char *line = grid->file->lines[index];
    bool could_be_blocked = row->width == neighbour->width && row->symbols[0] == '#' &&
                            count_symbols(row->symbols, row->width, 2) > 1;
    return (!is_comment(line) || could_be_blocked) && !is_heading(line, row, neighbour);
}

/* Another whole board may follow at once, but stray rows mean that this one is not square. */
static bool ends_cleanly(const Grid *grid) {
    int size = grid->count, index = grid->lines[size - 1], extra = 0;
    bool spaced = index - grid->lines[0] >= size;
    Row last = grid->rows[size - 1];
    for (; extra < size; extra++) {
        index = spaced ? next_line(grid->file, index, true) : index + 1;
        Row row = row_at(grid, index, size + extra + 1);
        if (row.width != size || (!extra && !is_row_beside(grid, index, &row, &last))) break;
    }
    return extra == 0 || extra == size;
}

static bool take_board(const Grid *grid, Entry *entry) {
    Symbol symbols[MAX_CELLS];
    int size = grid->count;
    if (!entry_set_size(entry, size, grid->rows[0].width)) return false;
    for (int row = 0; row < size; row++)
        memcpy(symbols + row * size, grid->rows[row].symbols, size * sizeof *symbols);
    return entry_set_regions(entry, symbols);
}

/* The line after a sound board that starts at `index`; 0 if there is none. */
static int find_board(const TextFile *file, int index, Puzzle *puzzle) {
    if (index < 0 || is_comment(file->lines[index])) return 0;
    Grid grid;
    grid.file = file;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        grid.spelling = spellings[i];
        grid.count = 0;
        Row row = row_at(&grid, index, 1);
        int size = row.width;
        if (size < MIN_SIZE || size > MAX_SIZE) continue;
        for (int at = index; row.width == size && grid.count < size;) {
            add_row(&grid, &row, at);
            at = next_line(file, at, true);
            row = row_at(&grid, at, grid.count + 1);
        }
        bool whole = grid.count == size;
        for (int r = 0; whole && r < size; r++) whole = !splits_a_field(&grid, r);
        if (!whole) continue;
        Entry trial = {0};
        bool sound = take_board(&grid, &trial) && ends_cleanly(&grid);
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

Found read_grid(PuzzleReader *reader, Entry *entry) {
    const TextFile *file = reader->file;
    Puzzle puzzle;
    int end = find_board(file, reader->index, &puzzle);
    if (!end && labels_columns(line_in_hand(reader)))
        end = find_board(file, next_line(file, reader->index, true), &puzzle);
    if (!end) return FOUND_NOTHING;
    entry->puzzle = puzzle;
    reader->index = end;
    return FOUND_ENTRY;
}

static Spelling guess_spelling(const TextFile *file, int index) {
    int next = next_line(file, index, true), fields = row_of_fields(file->lines[index]).width;
    return (Spelling){
        .by_field = fields >= MIN_SIZE && 3 * fields >= row_of_characters(file->lines[index]).width,
        .labelled = next >= 0 && skip_label(file->lines[index], 1) &&
                    skip_label(file->lines[next], 2) && strstr(file->lines[index], "┃")};
}

static int usual_width(const Grid *grid) {
    int votes[MAX_ROW_WIDTH + 1] = {0}, best = grid->rows[0].width;
    for (int row = 0; row < grid->count; row++) votes[grid->rows[row].width]++;
    for (int width = 0; width <= MAX_ROW_WIDTH; width++)
        if (votes[width] > votes[best]) best = width;
    return best;
}

/* Takes the rows that hang together, and stops where a sound board begins after a gap. */
static void gather_rows(Grid *grid, int index) {
    Row row = row_at(grid, index, 1);
    int next = next_line(grid->file, index, false);
    Row below = row_at(grid, next, 2);
    if (!is_row_beside(grid, index, &row, &below)) return;
    Puzzle ignored;
    bool surplus = row.width == below.width && (row.parted || clings_within(&row, &below, 1));
    if (!surplus && find_board(grid->file, next, &ignored)) return; /* its title */
    add_row(grid, &row, index);
    while (next >= 0 && grid->count < MAX_ROWS) {
        bool after_gap = next > grid->lines[grid->count - 1] + 1;
        bool full = grid->count >= usual_width(grid);
        bool spaced = grid->lines[grid->count - 1] - index >= grid->count;
        if (after_gap && ((full && !spaced) || find_board(grid->file, next, &ignored))) break;
        row = below;
        int after = next_line(grid->file, next, false);
        below = row_at(grid, after, grid->count + 2);
        const Row *above = &grid->rows[grid->count - 1];
        /* Within a board, a row that is badly mistyped still lies between two good ones. */
        bool between = !after_gap && !full && after == next + 1 && clings_to(&below, above);
        if (!is_row_beside(grid, next, &row, above) &&
            (full || !is_row_beside(grid, next, &row, &below)) &&
            (!between || is_comment(grid->file->lines[next])))
            break;
        add_row(grid, &row, next);
        next = after;
    }
}

static int count_grid_symbols(const Grid *grid) {
    Symbol symbols[MAX_ROWS * MAX_ROW_WIDTH];
    int count = 0;
    for (int row = 0; row < grid->count; row++)
        for (int i = 0; i < grid->rows[row].width; i++)
            symbols[count++] = grid->rows[row].symbols[i];
    return count_symbols(symbols, count, MAX_ROW_WIDTH);
}

/* Two symbols, of which one never stands beside itself: the stars and blanks of an answer. */
static bool is_answer(const Grid *grid) {
    if (count_grid_symbols(grid) != 2) return false;
    Symbol blank = 0;
    for (int row = 0; row < grid->count; row++)
        for (int i = 0; i < grid->rows[row].width; i++) {
            const Symbol *symbol = &grid->rows[row].symbols[i];
            if (*symbol == '#') return false;
            if (!i || symbol[0] != symbol[-1]) continue;
            if (blank && blank != *symbol) return false;
            blank = *symbol;
        }
    return true;
}

static void explain_damage(const Grid *grid, Entry *entry) {
    int width = usual_width(grid);
    for (int row = 0; row < grid->count; row++) {
        if (grid->rows[row].width == width) continue;
        int index = grid->lines[row];
        entry->where =
            text_file_location(grid->file, index, 0, (int)strlen(grid->file->lines[index]));
        entry_refuse(entry, "row %d of this board has %d cells, but the others have %d; %s",
                     row + 1, grid->rows[row].width, width,
                     grid->rows[row].width < width ? "add what is missing"
                                                   : "remove what is extra");
        return;
    }
    take_board(grid, entry);
}

Found read_damaged_grid(PuzzleReader *reader, Entry *entry) {
    Grid grid;
    grid.file = reader->file;
    grid.spelling = guess_spelling(reader->file, reader->index);
    grid.count = 0;
    gather_rows(&grid, reader->index);
    if (grid.count < 2) return FOUND_NOTHING;
    bool answer = is_answer(&grid);
    /* Long lines with few symbols between them are small boards, one to a line. */
    int width = usual_width(&grid);
    if (!answer && width > MIN_SIZE * MIN_SIZE - 2 && 2 * count_grid_symbols(&grid) <= width)
        return FOUND_NOTHING;
    reader->index = grid.lines[grid.count - 1] + 1;
    if (answer) return FOUND_FILLER;
    explain_damage(&grid, entry);
    return FOUND_ENTRY;
}
