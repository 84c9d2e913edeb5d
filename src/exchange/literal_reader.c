/* Finds JSON, JSON Lines and the literals of a program among a file's lines. */
#include "base/limits.h"
#include "exchange/literal_boards.h"
#include "exchange/notations.h"

enum { MOST_FAILURES_IN_A_LINE = 8, FEWEST_REPEATS = 6, DEEPEST_TEXT = 3 };

static int indent_of(const char *line) {
    return (int)strspn(line, " \t");
}

static const char *skip_back(const char *from, const char *at, const char *characters) {
    while (at > from && strchr(characters, at[-1])) at--;
    return at;
}

/* A bracket, or the quote of a string that is assigned or has lines. */
static const char *find_start(const char *from) {
    for (const char *at = from; (at = strpbrk(at, "[({\"'`")); at++) {
        const char *before = skip_back(from, at, " \t");
        if (strchr("[({", *at) || (before == from ? strstr(at, "\\n") != NULL : before[-1] == '='))
            return at;
    }
    return NULL;
}

/* As in 2*[...] and 5,1,"[...]", where the numbers before the board belong to it. */
static bool follows_numbers(const char *line, const char *start) {
    const char *at = skip_back(line, start, " \"");
    return at - line > 1 && strchr("*,;\t", at[-1]) && g_ascii_isdigit(at[-2]);
}

/* Such text may be one row of a grid. */
static bool could_be_row(const SourceLiteral *literal) {
    return literal->text ? !strchr(literal->text, '\n') : literal_is_cells(literal);
}

/* A member's value is a list or a string, and symbols repeat as only those of regions do. */
static bool has_board_member(const char *text) {
    bool has_member = false;
    int repeats = 0;
    for (char last = 0; *text; text++) {
        if (*text == ':') has_member |= strspn(text + 1 + strspn(text + 1, " "), "[\"'`") > 0;
        if (!g_ascii_isalnum(*text)) continue;
        repeats += *text == last;
        last = *text;
    }
    return has_member && repeats >= FEWEST_REPEATS;
}

/* Code is no literal either, and a grid in brackets may lack its commas: others read those. */
static bool is_damaged_data(const ParsedLiteral *parsed, int index, const char *line,
                            const char *start) {
    bool opens_line = start == line + indent_of(line);
    bool fills_line = parsed->first_line_lists > 2 && parsed->first_line_values >= SHORTEST_BOARD;
    bool cell_a_line =
        parsed->short_values >= SHORTEST_BOARD && parsed->index - index >= parsed->short_values;
    return parsed->too_large || parsed->too_deep || (opens_line && parsed->has_quoted_name) ||
           fills_line || cell_a_line ||
           (parsed->index == index && strchr("[{", *start) && has_board_member(start));
}

/* Where damaged data ends can be told only from its indentation. */
static void refuse_damaged(PuzzleReader *reader, const ParsedLiteral *parsed) {
    const TextFile *file = reader->file;
    int indent = indent_of(line_in_hand(reader)), first = reader->index++;
    while (reader->index < file->line_count && indent_of(line_in_hand(reader)) > indent)
        reader->index++;
    PuzzleEntry entry = {.where.line = MIN(parsed->index + 1, reader->index)};
    if (parsed->too_large) {
        reader->index = file->line_count;
        entry_refuse(&entry, "this JSON has more than the limit of %d values; split it up",
                     MAX_JSON_VALUES);
    } else if (parsed->too_deep) {
        entry_refuse(
            &entry,
            "this JSON is nested deeper than the limit of %d brackets; take the puzzles out of it",
            MAX_LITERAL_DEPTH);
    } else {
        entry_refuse(&entry,
                     "the JSON or list that opens in line %d is damaged or cut off by here; look "
                     "for a missing comma, quote or bracket",
                     first + 1);
    }
    entry_list_take(reader->waiting, &entry);
}

/* What stands on the line between literals may be a puzzle too. */
static void read_between(PuzzleReader *reader, const char *from, const char *to) {
    g_autofree char *text = g_strndup(from, to - from);
    guint first = reader->waiting->len;
    if (to - from > MIN_SIZE) read_inner_text(reader, text, reader->waiting);
    for (guint i = first; i < reader->waiting->len; i++)
        g_array_index(reader->waiting, PuzzleEntry, i).where.line = reader->index + 1;
}

/* False if it holds no puzzle and lies within its line, which is then some other notation's. */
static bool take_literal(PuzzleReader *reader, const ParsedLiteral *parsed, const char *from,
                         const char *start) {
    g_autoptr(GArray) entries = entry_list_new();
    bool opens_line = start <= from + strspn(from, " \t,;>");
    bool is_board = literal_find_boards(reader, parsed->root, entries);
    if (!entries->len && parsed->index == reader->index && !(opens_line && parsed->has_quoted_name))
        return false;
    if (!entries->len) literal_pass_over(parsed->root, &reader->passed_over, entries);
    g_autofree char *name = g_strndup(from, start - from);
    bool is_answer = is_board && entries->len == 1 && reader->entries_given && names_answer(name) &&
                     g_array_index(entries, PuzzleEntry, 0).fault;
    read_between(reader, from, start);
    for (guint i = 0; i < entries->len && !is_answer; i++)
        entry_list_take(reader->waiting, &g_array_index(entries, PuzzleEntry, i));
    reader->index = parsed->index;
    return true;
}

/* Each of many lines could open a comment that ends far below. */
static bool has_failed_often(const PuzzleReader *reader) {
    return reader->index < reader->failed_index && reader->failures > MAX_LITERAL_DEPTH;
}

static void note_failure(PuzzleReader *reader, int index) {
    if (index > reader->failed_index) reader->failures = 0;
    reader->failed_index = MAX(reader->failed_index, index);
    reader->failures += index == reader->failed_index;
}

static Found read_literals(PuzzleReader *reader, bool rows_too) {
    if (reader->depth > DEEPEST_TEXT || has_failed_often(reader)) return FOUND_NOTHING;
    const char *taken = line_in_hand(reader), *start = find_start(taken);
    if (!start || follows_numbers(taken, start)) return FOUND_NOTHING;
    bool found = false;
    for (int failures = 0; start && failures < MOST_FAILURES_IN_A_LINE;) {
        g_auto(ParsedLiteral) parsed = literal_parse(reader->file, reader->index, start);
        const char *line = line_in_hand(reader);
        if (!parsed.root) {
            if (is_damaged_data(&parsed, reader->index, line, start)) {
                refuse_damaged(reader, &parsed);
                return FOUND_FILLER;
            }
            note_failure(reader, parsed.index);
            failures++;
            start = rows_too ? NULL : find_start(start + 1);
            continue;
        }
        bool waits =
            !rows_too && !found && parsed.index == reader->index && could_be_row(parsed.root);
        if (!waits && take_literal(reader, &parsed, taken, start)) {
            taken = parsed.end;
            found = true;
        }
        start = find_start(parsed.end);
    }
    if (!found) return FOUND_NOTHING;
    read_between(reader, taken, taken + strlen(taken));
    reader->index++;
    return FOUND_FILLER;
}

Found read_literal(PuzzleReader *reader, G_GNUC_UNUSED PuzzleEntry *entry) {
    return read_literals(reader, false);
}

Found read_flat_literal(PuzzleReader *reader, G_GNUC_UNUSED PuzzleEntry *entry) {
    return read_literals(reader, true);
}
