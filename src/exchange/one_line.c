/* A whole board on one line: AABBC..., 1,1,2,2,3,..., 2*1,1,2,... or 5x1.AABBC... */
#include "base/number.h"
#include "base/texts.h"
#include "exchange/fields.h"
#include "exchange/notations.h"

typedef struct {
    int count;
    Symbol symbols[MAX_CELLS]; /* the first of them, if there are more */
} BoardSymbols;

/* Steps past a name, as in "Monday: 1,1,2,..." or "task = '1,1,2,...'". */
static const char *skip_name(const char *line) {
    const char *sign = strpbrk(line, ":=");
    return sign && g_ascii_isalpha(*line) && sign[1] == ' ' ? sign + 1 + strspn(sign + 1, " '\"")
                                                            : line;
}

/* As many fields as the first has characters. */
static bool fields_are_rows(const char *text) {
    size_t width = strcspn(text, ",;"), fields = 1;
    for (; *text; text++) fields += *text == ',' || *text == ';';
    return width >= MIN_SIZE && fields == width;
}

/* With commas, the cells are what they part. Otherwise each character is one, and blanks,
 * slashes and bars may set off the rows. */
static void split_board(const char *text, BoardSymbols *board) {
    text = skip_name(text);
    bool by_field = strpbrk(text, ",;") && !fields_are_rows(text);
    board->count = 0;
    while (*text) {
        size_t length = g_utf8_next_char(text) - text;
        if (!strchr(",;/|[]'\"", *text) && !is_blank(g_utf8_get_char(text))) {
            if (by_field) length = strcspn(text, ",;/|[]'\" \t");
            if (board->count < MAX_CELLS) board->symbols[board->count] = symbol_for(text, length);
            board->count++;
        }
        text += length;
    }
}

bool resembles_board(const char *text) {
    if (strlen(text) < SHORTEST_BOARD) return false;
    int others = 0;
    for (const char *at = text; *at; at++)
        others += g_ascii_ispunct(*at) && !strchr(",;/|#[]", *at);
    BoardSymbols board;
    split_board(text, &board);
    return board.count >= SHORTEST_BOARD && 4 * others <= board.count &&
           symbols_resemble_board(board.symbols, board.count);
}

bool parse_board(const char *text, int size, PuzzleEntry *entry) {
    BoardSymbols board;
    split_board(text, &board);
    return entry_set_cells(entry, board.symbols, board.count, size);
}

static bool is_answer(const char *text) {
    BoardSymbols board;
    split_board(text, &board);
    int side = side_of(board.count);
    return board.count <= MAX_CELLS && side * side == board.count &&
           symbols_are_answer(board.symbols, board.count, side);
}

/* Steps past "2*" or "10x2." and leaves what they do not state alone. */
static const char *scan_prefix(const char *line, int *size, int *stars) {
    const char *at = line;
    int first, second;
    if (!number_scan(&at, &first)) return line;
    if (*at == '*') {
        *stars = first;
        return at + 1;
    }
    if (!number_scan_times(&at) || !number_scan(&at, &second) || *at != '.') return line;
    *size = first;
    *stars = second;
    return at + 1;
}

Found read_one_line(PuzzleReader *reader, PuzzleEntry *entry) {
    g_autofree char *line = bare_line(line_in_hand(reader));
    const char *start = skip_name(line);
    int size = 0, stars = -1;
    char *cells = line + (scan_prefix(start, &size, &stars) - line);
    if (size) cells[strcspn(cells, ".")] = '\0'; /* further dotted fields are remarks */
    bool announced = start == line && cells > line && *cells && !strchr(cells, ' ');
    if (!announced && !resembles_board(cells)) return FOUND_NOTHING;
    if (!announced && is_answer(cells)) {
        reader->index++;
        return FOUND_FILLER;
    }
    if (parse_board(cells, size, entry) && stars >= 0) entry_set_stars(entry, stars);
    reader->after_one_line = ++reader->index;
    return FOUND_ENTRY;
}

/* A line of 16 or 25 cells may be a row of a large grid, which is slow to rule out. Within a run of
 * such boards there is no need to. */
Found read_next_one_line(PuzzleReader *reader, PuzzleEntry *entry) {
    const TextFile *file = reader->file;
    int index = reader->index, last = reader->after_one_line;
    bool alone = index == last + 1 && skip_empty_lines(file, index + 1) > index + 1;
    if (!last || (index != last && !alone)) return FOUND_NOTHING;
    PuzzleEntry trial = {.where = entry->where};
    PuzzleReader ahead = *reader;
    if (read_one_line(&ahead, &trial) != FOUND_ENTRY || trial.fault) {
        entry_clear(&trial);
        return FOUND_NOTHING;
    }
    *reader = ahead;
    *entry = trial;
    return FOUND_ENTRY;
}
