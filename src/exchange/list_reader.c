/* Puzzle lists, as we write them or as a spreadsheet saved them again, and rows with no header. */
#include "base/number.h"
#include "base/table.h"
#include "exchange/fields.h"
#include "exchange/notations.h"

/* Ours first; the others count only where it is missing. */
static const char *const headings[COLUMN_COUNT][5] = {
    [COLUMN_ID] = {"id"},
    [COLUMN_SIZE] = {"size"},
    [COLUMN_STARS] = {"stars", "star count", "star", "k"},
    [COLUMN_REGIONS] = {"regions", "region", "grid", "board"},
    [COLUMN_MOTIF_NAME] = {"picture_name"},
    [COLUMN_MOTIF_CELLS] = {"picture_cells"}};

/* Its place among a header's cells, from `first` on; -1 if it is not there. */
static int find_heading(GStrv cells, int first, const char *heading) {
    for (int i = first; cells[i]; i++)
        if (g_str_equal(cells[i], heading)) return i;
    return -1;
}

static int find_column(GStrv cells, ListColumn column) {
    int place = -1;
    for (const char *const *heading = headings[column]; *heading && place < 0; heading++)
        place = find_heading(cells, 0, *heading);
    for (int i = 0; column == COLUMN_STARS && place < 0 && cells[i]; i++)
        if (names_star_count(cells[i], strlen(cells[i]))) place = i;
    return place;
}

static bool is_header(GStrv cells) {
    int regions = find_column(cells, COLUMN_REGIONS);
    int known = 0;
    for (int column = 0; column < COLUMN_COUNT; column++) known += find_column(cells, column) >= 0;
    return cells[1] && regions >= 0 && (known > 1 || g_str_equal(cells[regions], "regions"));
}

static GStrv split_line(const char *line, char separator) {
    const TextFile alone = {.lines = (char *[]){(char *)line}, .line_count = 1};
    return table_read_row(&alone, &(int){0}, separator);
}

/* The file's own separator first, since a `sep=` line can name any. */
static GStrv split_header(const PuzzleReader *reader, char *separator) {
    g_autofree char *line = g_ascii_strdown(line_in_hand(reader), -1);
    if (!strstr(line, "region") && !strstr(line, "grid") && !strstr(line, "board")) return NULL;
    for (const char *next = TABLE_SEPARATORS; *separator || *next;
         *separator = *next ? *next++ : 0) {
        g_auto(GStrv) cells = split_line(line, *separator);
        if (is_header(cells)) return g_steal_pointer(&cells);
    }
    return NULL;
}

Found read_list_header(PuzzleReader *reader, PuzzleEntry *entry) {
    char separator = reader->file_separator;
    g_auto(GStrv) cells = split_header(reader, &separator);
    if (!cells) return FOUND_NOTHING;
    cells[0][0] = cells[0][0] == '#' ? ' ' : cells[0][0];
    trim_blanks(cells[0]);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int place = reader->list_columns[column] = find_column(cells, column);
        if (place >= 0 && find_heading(cells, place + 1, cells[place]) >= 0)
            entry_refuse(entry, "two columns are headed '%s'; rename or remove one", cells[place]);
    }
    reader->list_separator = separator;
    reader->caption = NO_CAPTION;
    reader->index++;
    return entry->fault ? FOUND_ENTRY : FOUND_FILLER;
}

/* A spreadsheet may have made "10" into "10.0" or "10,00". */
static bool parse_whole(const char *text, int *value) {
    if (!number_scan(&text, value)) return false;
    if (*text == '.' || *text == ',') text += 1 + strspn(text + 1, "0");
    return number_scan_end(text);
}

static bool parse_size(const char *text, int *size, PuzzleEntry *entry) {
    if (!*text) return true;
    const char *at = text;
    int columns;
    if (parse_whole(text, size)) return entry_set_size(entry, *size, *size);
    if (number_scan(&at, size) && number_scan_times(&at) && parse_whole(at, &columns))
        return entry_set_size(entry, *size, columns);
    return entry_refuse(entry,
                        "the size '%s' is not a whole number; write the board's side, such "
                        "as 10",
                        text);
}

static bool parse_row(const char *const values[COLUMN_COUNT], PuzzleEntry *entry) {
    if (*values[COLUMN_ID]) entry->id = g_strdelimit(g_strdup(values[COLUMN_ID]), "\t\n", ' ');
    const char *regions = values[COLUMN_REGIONS];
    int size = 0, stars;
    if (!*regions)
        return entry_refuse(entry, "this row has no regions; fill them in, or remove the row");
    if (!entry_check_unrounded(entry, regions)) return false;
    if (strchr(regions, '?') && parse_address(regions, entry)) return !entry->fault;
    if (strchr(regions, '/') && refuse_link(regions, entry)) return false;
    if (!parse_size(values[COLUMN_SIZE], &size, entry) || !parse_board(regions, size, entry))
        return false;
    if (!*values[COLUMN_STARS]) return true;
    if (parse_whole(values[COLUMN_STARS], &stars)) return entry_set_stars(entry, stars);
    return entry_refuse_star_count(entry, values[COLUMN_STARS]);
}

/* A spreadsheet may have made three dots into an ellipsis. */
static void parse_motif(const char *const values[COLUMN_COUNT], PuzzleEntry *entry) {
    g_autoptr(GString) cells = g_string_new(values[COLUMN_MOTIF_CELLS]);
    if (cells->len <= MAX_CELLS) g_string_replace(cells, "…", "...", 0);
    int size = entry->puzzle.size;
    if ((int)cells->len != size * size || cells->str[strspn(cells->str, ".#")]) {
        entry_refuse(
            entry,
            "picture_cells needs a . or a # for each of the board's %d cells; mend it, or empty it",
            size * size);
        return;
    }
    Motif *motif = &entry->puzzle.motif;
    for (int cell = 0; cell < size * size; cell++)
        if (cells->str[cell] == '#') cells_add(&motif->cells, cell / size, cell % size);
    if (motif_is_set(motif)) motif_set_name(motif, values[COLUMN_MOTIF_NAME]);
}

static bool is_row_by_itself(const PuzzleReader *reader, int index) {
    g_auto(GStrv) cells = split_line(reader->file->lines[index], reader->list_separator);
    int place = reader->list_columns[COLUMN_REGIONS];
    return place < (int)g_strv_length(cells) && resembles_board(cells[place]);
}

/* Stray quotes, such as ditto marks, must not make one cell of the rows between them. */
static GStrv split_row(const PuzzleReader *reader, int *next) {
    *next = reader->index;
    g_auto(GStrv) cells = table_read_row(reader->file, next, reader->list_separator);
    for (int i = reader->index + 1; i < *next; i++) {
        if (!is_row_by_itself(reader, i) || !is_row_by_itself(reader, reader->index)) continue;
        *next = reader->index + 1;
        return split_line(line_in_hand(reader), reader->list_separator);
    }
    return g_steal_pointer(&cells);
}

bool skip_list_row(PuzzleReader *reader) {
    if (!reader->list_separator || reader->index == reader->file->line_count) return false;
    const char *line = line_in_hand(reader), *cell = line;
    if (!g_ascii_isalnum(*line) || strchr(line, '"')) return false;
    for (int i = 0; i < reader->list_columns[COLUMN_REGIONS]; i++) {
        cell = strchr(cell, reader->list_separator);
        if (!cell++) return false;
    }
    if (cell == line || strspn(cell, "ABCDEFGHIJKLMNOPQRSTUVWXY") < FEWEST_CELLS) return false;
    reader->index++;
    return true;
}

/* Other notations may follow a list in its file, so at first only a row with a board counts. */
static Found read_row(PuzzleReader *reader, PuzzleEntry *entry, bool damaged) {
    const char *line = line_in_hand(reader);
    if (!reader->list_separator || g_str_has_prefix(line, "{\"")) return FOUND_NOTHING;
    /* "#12" is an id and "#REF!" a spreadsheet's fault; before a size the sign hides the row. */
    bool opens_cell = line[0] == '#' && line[1] != ' ' &&
                      (reader->list_columns[COLUMN_ID] == 0 || !g_ascii_isdigit(line[1]));
    if (is_comment(line) && !opens_cell) return FOUND_NOTHING;

    int next;
    g_auto(GStrv) cells = split_row(reader, &next);
    const char *values[COLUMN_COUNT];
    int count = (int)g_strv_length(cells), filled = 0, number;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int place = reader->list_columns[column];
        values[column] = place >= 0 && place < count ? cells[place] : "";
        filled += *values[column] != '\0';
    }
    bool has_size =
        parse_whole(values[COLUMN_SIZE], &number) || parse_whole(values[COLUMN_STARS], &number);
    bool has_board = strlen(values[COLUMN_REGIONS]) >= FEWEST_CELLS &&
                     (has_size || resembles_board(values[COLUMN_REGIONS]));
    if (count < 2 || !(damaged ? has_size || filled > 1 : has_board)) return FOUND_NOTHING;
    if (parse_row(values, entry) && *values[COLUMN_MOTIF_CELLS]) parse_motif(values, entry);
    reader->index = next;
    return FOUND_ENTRY;
}

Found read_list_row(PuzzleReader *reader, PuzzleEntry *entry) {
    return read_row(reader, entry, false);
}

Found read_damaged_list_row(PuzzleReader *reader, PuzzleEntry *entry) {
    return read_row(reader, entry, true);
}

static GStrv split_headless(const char *line) {
    for (const char *separator = TABLE_SEPARATORS; *separator; separator++)
        if (strchr(line, *separator)) return split_line(line, *separator);
    GStrv words = split_line(line, ' ');
    int kept = 0;
    for (int i = 0; words[i]; i++)
        if (*words[i])
            words[kept++] = words[i];
        else
            g_free(words[i]);
    words[kept] = NULL;
    return words;
}

/* Takes the size and the star count from the numbers that stand before the board. */
static void parse_headless(GStrv cells, int board, bool is_batch, PuzzleEntry *entry) {
    const char *values[COLUMN_COUNT] = {"", "", "", cells[board]};
    int length = (int)strlen(cells[board]), first = board, size, other;
    for (int i = board - 2; i >= 0; i--) {
        if (!parse_whole(cells[i], &size) || !parse_whole(cells[i + 1], &other)) continue;
        if (first == board || (gint64)size * size == length) first = i;
        if ((gint64)size * size == length) break;
    }
    if (first < board) {
        values[COLUMN_SIZE] = cells[first];
        values[COLUMN_STARS] = cells[first + 1];
    }
    if (is_batch && board == 3 && parse_whole(cells[0], &size) && parse_whole(cells[1], &other))
        entry_set_size(entry, other, size);
    else if (first > 0)
        values[COLUMN_ID] = cells[0];
    parse_row(values, entry);
}

/* An answer in ones and zeros looks like a board too, but has not the regions of one. */
static bool holds_board(char **cells) {
    g_autoptr(GArray) damaged = entry_list_new();
    bool found = false;
    for (; *cells && !found; cells++) {
        PuzzleEntry trial = {0};
        lookalike_watch(&(Lookalike){0}, *cells, 0, damaged);
        found = resembles_board(*cells) && (damaged->len || parse_board(*cells, 0, &trial));
        entry_clear(&trial);
    }
    return found;
}

/* A row picked out of a list, or KrazyDad's 5,5,1,"AABBC...","00001...". */
Found read_headless_row(PuzzleReader *reader, PuzzleEntry *entry) {
    const char *line = line_in_hand(reader), *comment = strstr(line, " #");
    g_autofree char *content = g_strndup(line, comment ? (size_t)(comment - line) : strlen(line));
    g_auto(GStrv) cells = split_headless(content);
    for (int i = 0; cells[0] && cells[1] && cells[i]; i++) {
        if (!resembles_board(cells[i]) || strchr(cells[i], '*')) continue;
        if (holds_board(cells + i + 1)) entry_refuse_several(entry);
        parse_headless(cells, i, g_ascii_isdigit(*content) && strstr(content, ",\""), entry);
        reader->index++;
        return FOUND_ENTRY;
    }
    return FOUND_NOTHING;
}
