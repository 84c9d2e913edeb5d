#include "puzzle/exchange/reader.h"

#include "base/table.h"
#include "puzzle/exchange/caption.h"
#include "puzzle/exchange/fields.h"
#include "puzzle/exchange/notations.h"

struct PuzzleReader {
    Reading reading;
    Caption caption; /* of the puzzle to come */
};

/* In the order in which they are tried. A line that none of them knows is a title. */
static const struct {
    Found (*read)(Reading *reading, Entry *entry);
    bool reads_comments; /* '#' can also open an id, or be a blocked cell */
} notations[] = {
    {read_list_row, true},
    {read_list_header, true},
    {read_pzprv3},
    {read_address},
    {read_grid},
    {read_sbn},
    {read_damaged_grid, true},
    {read_headless_row},
    {read_one_line},
    {read_damaged_list_row, true},
};

PuzzleReader *puzzle_reader_new(const TextFile *file) {
    PuzzleReader *reader = g_new(PuzzleReader, 1);
    *reader = (PuzzleReader){{file, .file_separator = table_separator(file)}, NO_CAPTION};
    return reader;
}

void puzzle_reader_free(PuzzleReader *reader) {
    g_free(reader);
}

/* The diagrams of a solve in progress, which bracket their new marks, are not further puzzles. */
static bool skip_step_diagram(Reading *reading) {
    const TextFile *file = reading->file;
    if (!g_str_has_prefix(line_in_hand(reading) + strspn(line_in_hand(reading), " "), "┏"))
        return false;
    bool bracketed = false;
    for (int i = reading->index; i < MIN(file->line_count, reading->index + 2 * MAX_SIZE + 1);
         i++) {
        bracketed |= strstr(file->lines[i], "[★]") || strstr(file->lines[i], "[·]");
        if (!g_str_has_prefix(file->lines[i] + strspn(file->lines[i], " "), "┗")) continue;
        if (bracketed) reading->index = i + 1;
        return bracketed;
    }
    return false;
}

/* Under a list's header, "10,2," is a row that lacks its regions, not a grid's caption. */
static bool opens_as_list_row(const Reading *reading) {
    const char *line = line_in_hand(reading);
    size_t digits = strspn(line, "0123456789");
    return digits && reading->list_separator && line[digits] == reading->list_separator;
}

static Found read_line(PuzzleReader *reader, Entry *entry) {
    Reading *reading = &reader->reading;
    const char *line = line_in_hand(reading);
    if (skip_step_diagram(reading)) return FOUND_FILLER;
    if (!is_gap(line) && (opens_as_list_row(reading) || !caption_parse(line, &reader->caption))) {
        entry->where = (Location){reading->file->name, reading->index + 1};
        bool comment = is_comment(line);
        for (size_t i = 0; i < G_N_ELEMENTS(notations); i++) {
            if (comment && !notations[i].reads_comments) continue;
            Found found = notations[i].read(reading, entry);
            if (found == FOUND_FILLER) reader->caption = NO_CAPTION;
            if (found != FOUND_NOTHING) return found;
        }
        reader->caption.lone_number = -1;
    }
    reading->index++;
    return FOUND_FILLER;
}

/* A star count below a grid is that grid's, unless it stands apart from it and heads the next. */
static int take_trailing_stars(Reading *reading) {
    const TextFile *file = reading->file;
    int index = skip_empty_lines(file, reading->index);
    Caption caption = NO_CAPTION;
    if (index == file->line_count || !caption_parse(file->lines[index], &caption)) return -1;
    bool heads_next = index > reading->index && index + 1 < file->line_count &&
                      !is_empty_line(file->lines[index + 1]);
    if (caption.stars < 0 || caption.rows >= 0 || heads_next) return -1;
    reading->index = index + 1;
    return caption.stars;
}

static void apply_caption(const Caption *caption, Reading *reading, Entry *entry) {
    if (caption->id && !entry->id) {
        entry->id = trim_blanks(g_strdup(caption->id));
        if (!*entry->id) g_clear_pointer(&entry->id, g_free);
    }
    if (entry->puzzle.stars) return;
    int stars = caption->stars >= 0 ? caption->stars : take_trailing_stars(reading);
    int size = entry->puzzle.size;
    if (caption->rows >= 0 && (caption->rows != size || caption->columns != size))
        entry_refuse(entry, "this board is %d×%d, but its heading says %d×%d; correct one of them",
                     size, size, caption->rows, caption->columns);
    if (stars >= 0) entry_set_stars(entry, stars);
}

bool puzzle_reader_next(PuzzleReader *reader, Entry *entry) {
    Reading *reading = &reader->reading;
    *entry = (Entry){0};
    while (reading->index < reading->file->line_count) {
        if (read_line(reader, entry) != FOUND_ENTRY) continue;
        apply_caption(&reader->caption, reading, entry);
        reader->caption = NO_CAPTION;
        return true;
    }
    return false;
}

bool is_address(const char *text) {
    Entry entry = {0};
    bool found = g_str_has_prefix(text, "http://") || g_str_has_prefix(text, "https://") ||
                 parse_address(text, &entry);
    entry_clear(&entry);
    return found;
}
