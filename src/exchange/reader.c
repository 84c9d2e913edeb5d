#include "exchange/reader.h"

#include "base/table.h"
#include "exchange/fields.h"
#include "exchange/notations.h"

static void pass_over_line(PuzzleReader *reader) {
    const char *line = line_in_hand(reader);
    reader->index++;
    if (!is_comment(line))
        lookalike_watch(&reader->passed_over, line, reader->index, reader->waiting);
}

static Found read_caption(PuzzleReader *reader, G_GNUC_UNUSED PuzzleEntry *entry) {
    /* Under a list's header, "10,2," is a row that lacks its regions. */
    const char *line = line_in_hand(reader);
    size_t digits = strspn(line, "0123456789");
    if (digits && reader->list_separator && line[digits] == reader->list_separator)
        return FOUND_NOTHING;
    if (!caption_parse(line, &reader->caption)) return FOUND_NOTHING;
    if (digits) /* one cell to a line looks like so many captions */
        pass_over_line(reader);
    else
        reader->index++;
    return FOUND_FILLER;
}

/* In the order in which they are tried. A line that none of them knows is a title. */
static const struct {
    Found (*read)(PuzzleReader *reader, PuzzleEntry *entry);
    bool reads_comments; /* '#' can also open an id, or be a blocked cell */
} notations[] = {
    {read_list_row, true}, {read_caption, true}, {read_list_header, true},      {read_pzprv3},
    {read_literal},        {read_links},         {read_next_one_line},          {read_grid},
    {read_cell_lists},     {read_sbn},           {read_damaged_grid, true},     {read_flat_literal},
    {read_headless_row},   {read_one_line},      {read_damaged_list_row, true},
};

PuzzleReader *puzzle_reader_new(const TextFile *file) {
    PuzzleReader *reader = g_new(PuzzleReader, 1);
    *reader = (PuzzleReader){file, .file_separator = table_separator(file),
                             .waiting = entry_list_new(), .caption = NO_CAPTION};
    return reader;
}

void puzzle_reader_free(PuzzleReader *reader) {
    g_array_unref(reader->waiting);
    g_free(reader);
}

/* The diagrams of a solve in progress, which bracket their new marks, are not further puzzles. */
static bool skip_step_diagram(PuzzleReader *reader) {
    const TextFile *file = reader->file;
    if (!g_str_has_prefix(line_in_hand(reader) + strspn(line_in_hand(reader), " "), "┏"))
        return false;
    bool bracketed = false;
    for (int i = reader->index; i < MIN(file->line_count, reader->index + 2 * MAX_SIZE + 1); i++) {
        bracketed |= strstr(file->lines[i], "[★]") || strstr(file->lines[i], "[·]");
        if (!g_str_has_prefix(file->lines[i] + strspn(file->lines[i], " "), "┗")) continue;
        if (bracketed) reader->index = i + 1;
        return bracketed;
    }
    return false;
}

/* "#3 https://..." is the third puzzle, and no comment. */
static bool opens_with_number_sign(const char *line) {
    size_t digits = *line == '#' ? strspn(line + 1, "0123456789") : 0;
    return digits && line[1 + digits] && strchr(" .:)", line[1 + digits]);
}

static Found read_line(PuzzleReader *reader, PuzzleEntry *entry) {
    const char *line = line_in_hand(reader);
    if (skip_step_diagram(reader)) return FOUND_FILLER;
    entry->where = (Location){reader->file->name, reader->index + 1};
    Found drawing = read_drawn_walls(reader, entry);
    if (drawing != FOUND_NOTHING) return drawing;
    if (is_gap(line)) { /* as a lone bracket is */
        if (read_literal(reader, entry) != FOUND_NOTHING) return FOUND_FILLER;
    } else {
        bool comment = is_comment(line) && !opens_with_number_sign(line);
        for (size_t i = 0; i < G_N_ELEMENTS(notations); i++) {
            if (comment && !notations[i].reads_comments) continue;
            Found found = notations[i].read(reader, entry);
            if (found != FOUND_NOTHING) return found;
        }
        reader->caption.lone_number = -1;
    }
    pass_over_line(reader);
    return FOUND_FILLER;
}

/* A star count below a grid is that grid's, unless it stands apart from it and heads the next. */
static int take_trailing_stars(PuzzleReader *reader) {
    const TextFile *file = reader->file;
    if (reader->waiting->len) return -1;
    int index = skip_empty_lines(file, reader->index);
    Caption caption = NO_CAPTION;
    if (index == file->line_count || !caption_parse(file->lines[index], &caption)) return -1;
    bool heads_next = index > reader->index && index + 1 < file->line_count &&
                      !is_empty_line(file->lines[index + 1]);
    if (caption.stars < 0 || caption.rows >= 0 || heads_next) return -1;
    reader->index = index + 1;
    return caption.stars;
}

static void apply_caption(const Caption *caption, PuzzleReader *reader, PuzzleEntry *entry) {
    if (caption->id && !entry->id) {
        entry->id = trim_blanks(g_strdup(caption->id));
        if (!*entry->id) g_clear_pointer(&entry->id, g_free);
    }
    if (entry->puzzle.stars) return;
    int size = entry->puzzle.size;
    bool differs = caption->rows >= 0 && (caption->rows != size || caption->columns != size);
    bool is_title = differs && caption->is_bare;
    int stars = caption->stars >= 0 && !is_title ? caption->stars : take_trailing_stars(reader);
    if (differs && !is_title)
        entry_refuse(entry, "this board is %d×%d, but its heading says %d×%d; correct one of them",
                     size, size, caption->rows, caption->columns);
    if (stars >= 0) entry_set_stars(entry, stars);
}

static bool take_waiting(PuzzleReader *reader, PuzzleEntry *entry) {
    if (!reader->waiting->len) return false;
    PuzzleEntry *next = &g_array_index(reader->waiting, PuzzleEntry, reader->next_waiting++);
    *entry = *next;
    *next = (PuzzleEntry){0};
    entry->where = (Location){reader->file->name, entry->where.line};
    if (reader->next_waiting == reader->waiting->len) {
        g_array_set_size(reader->waiting, 0);
        reader->next_waiting = 0;
    }
    return true;
}

bool puzzle_reader_next(PuzzleReader *reader, PuzzleEntry *entry) {
    *entry = (PuzzleEntry){0};
    while (!take_waiting(reader, entry)) {
        if (reader->index == reader->file->line_count) return false;
        if (read_line(reader, entry) == FOUND_ENTRY) break;
    }
    if (entry->may_be_remark) return true;
    apply_caption(&reader->caption, reader, entry);
    reader->caption = NO_CAPTION;
    reader->passed_over = (Lookalike){0};
    reader->entries_given++;
    return true;
}

void read_inner_text(const PuzzleReader *outer, const char *text, GArray *entries) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    TextFile file = {outer->file->name, lines};
    while (lines[file.line_count]) g_strchomp(lines[file.line_count++]);
    g_autoptr(PuzzleReader) reader = puzzle_reader_new(&file);
    reader->depth = outer->depth + 1;
    for (PuzzleEntry entry; puzzle_reader_next(reader, &entry);) {
        entry.where = (Location){file.name, entry.where.line};
        entry_list_take(entries, &entry);
    }
}

int count_puzzles(const TextFile *file, int most) {
    g_autoptr(PuzzleReader) reader = puzzle_reader_new(file);
    int count = 0;
    for (PuzzleEntry entry = {0}; count < most; count++) {
        if (!skip_list_row(reader) && !puzzle_reader_next(reader, &entry)) break;
        entry_clear(&entry);
    }
    return count;
}

bool is_address(const char *text) {
    return g_str_has_prefix(text, "http://") || g_str_has_prefix(text, "https://") ||
           holds_address(text);
}
