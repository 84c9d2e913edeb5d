/* Rows that hang together but make no board: says what is wrong, or passes over an answer. */
#include "exchange/grid_reader.h"
#include "exchange/notations.h"

static Spelling guess_spelling(const TextFile *file, int index) {
    int fields = row_of_fields(file->lines[index]).width;
    return (Spelling){.by_field = fields >= MIN_SIZE &&
                                  3 * fields >= row_of_characters(file->lines[index]).width,
                      .label = opens_drawing(file->lines[index]) ? '1' : 0};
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
    Row row = grid_row_at(grid, index, 1);
    int next = grid_next_line(grid->file, index, false);
    Row below = grid_row_at(grid, next, 2);
    if (!grid_is_row_beside(grid, index, &row, &below)) return;
    Puzzle ignored;
    bool surplus = row.width == below.width && (row.parted || row_clings_within(&row, &below, 1));
    if (!surplus && grid_find_board(grid->file, next, &ignored)) return; /* its title */
    grid_add_row(grid, &row, index);
    while (next >= 0 && grid->count < MAX_ROWS) {
        bool after_gap = next > grid->lines[grid->count - 1] + 1;
        bool full = grid->count >= usual_width(grid);
        bool spaced = grid->lines[grid->count - 1] - index >= grid->count;
        if (after_gap && ((full && !spaced) || grid_find_board(grid->file, next, &ignored))) break;
        row = below;
        int after = grid_next_line(grid->file, next, false);
        below = grid_row_at(grid, after, grid->count + 2);
        const Row *above = &grid->rows[grid->count - 1];
        /* Within a board, a row that is badly mistyped still lies between two good ones. */
        bool between = !after_gap && !full && after == next + 1 && row_clings_to(&below, above);
        if (!grid_is_row_beside(grid, next, &row, above) &&
            (full || !grid_is_row_beside(grid, next, &row, &below)) &&
            (!between || is_comment(grid->file->lines[next])))
            break;
        grid_add_row(grid, &row, next);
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

/* As symbols_are_answer, for rows of unlike width. */
static bool is_answer(const Grid *grid) {
    Symbol blank = 0;
    for (const Row *row = grid->rows; row < grid->rows + grid->count; row++)
        if (!row_fits_answer(row->symbols, row->width, &blank)) return false;
    return count_grid_symbols(grid) == 2;
}

/* A list of words or dates has rows of like length too, but neither runs of one symbol nor as few
 * symbols as rows. */
static bool has_regions(const Grid *grid) {
    int cells = 0, repeats = 0, parted = 0, width = usual_width(grid);
    for (int row = 0; row < grid->count; row++) {
        const Row *own = &grid->rows[row];
        cells += own->width;
        parted += own->parted;
        repeats += count_repeats(own->symbols, own->width);
    }
    if (2 * parted > grid->count || 3 * repeats >= cells) return true;
    return count_grid_symbols(grid) <= MAX(width, grid->count) + 2 &&
           (6 * repeats >= cells || ABS(width - grid->count) <= 1);
}

/* Each row is short by just its stars. */
static bool stars_replace_cells(const Grid *grid) {
    for (int row = 0; row < grid->count; row++) {
        int stars = count_stars(grid->file->lines[grid->lines[row]]);
        if (!stars || grid->rows[row].width + stars != grid->count) return false;
    }
    return true;
}

/* The rows part into several squares, each with as many regions as rows. */
static bool stand_side_by_side(const Grid *grid) {
    int size = grid->count, width = grid->rows[0].width;
    if (size < MIN_SIZE || size > MAX_SIZE || width == size * size || width <= size || width % size)
        return false;
    for (int left = 0; left < width; left += size) {
        Symbol symbols[MAX_CELLS];
        for (int row = 0; row < size; row++) {
            if (grid->rows[row].width != width) return false;
            memcpy(symbols + row * size, grid->rows[row].symbols + left, size * sizeof *symbols);
        }
        if (count_symbols(symbols, size * size, size + 1) != size) return false;
    }
    return true;
}

/* One that nearly every row has; otherwise 0. */
static char common_sign(const Grid *grid) {
    char sign = 0;
    int rows = 0;
    for (const Row *row = grid->rows; row < grid->rows + grid->count; row++) {
        int i = 0;
        while (i < row->width && !symbol_is_markup(row->symbols[i])) i++;
        if (i < row->width && !rows++) sign = (char)row->symbols[i];
    }
    return rows > 1 && rows >= grid->count - 1 ? sign : 0;
}

static void explain_damage(const Grid *grid, PuzzleEntry *entry) {
    int width = usual_width(grid);
    char sign = width == grid->count ? 0 : common_sign(grid);
    if (sign) entry_refuse_sign(entry, sign);
    if (stars_replace_cells(grid))
        entry_refuse_marks(entry, strchr(grid->file->lines[grid->lines[0]], '*') ? '*' : U'★');
    if (stand_side_by_side(grid))
        entry_refuse(entry, "%d boards stand side by side here; put them one below the other",
                     width / grid->count);
    for (int row = 0; row < grid->count; row++)
        entry_check_unrounded(entry, grid->file->lines[grid->lines[row]]);
    for (int row = 0; row < grid->count; row++) {
        if (grid->rows[row].width == width) continue;
        int index = grid->lines[row];
        const char *line = grid->file->lines[index];
        entry->where = text_file_location(grid->file, index, 0, (int)strlen(line));
        entry_refuse_row(entry, row + 1, grid->rows[row].width, width,
                         line[strspn(line, "0123456789")]
                             ? ""
                             : ", such as zeros that a spreadsheet dropped from its start");
        return;
    }
    grid_take_board(grid, entry);
}

Found read_damaged_grid(PuzzleReader *reader, PuzzleEntry *entry) {
    Grid grid;
    grid.file = reader->file;
    grid.spelling = guess_spelling(reader->file, reader->index);
    grid.count = 0;
    gather_rows(&grid, reader->index);
    if (grid.count < 2 || !has_regions(&grid)) return FOUND_NOTHING;
    bool answer = is_answer(&grid);
    /* Long lines with few symbols between them are small boards, one to a line. */
    int width = usual_width(&grid);
    if (!answer && width > SHORTEST_BOARD && 2 * count_grid_symbols(&grid) <= width &&
        !stand_side_by_side(&grid))
        return FOUND_NOTHING;
    reader->index = grid.lines[grid.count - 1] + 1;
    if (answer) return FOUND_FILLER;
    explain_damage(&grid, entry);
    return FOUND_ENTRY;
}
