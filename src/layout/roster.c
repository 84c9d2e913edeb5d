#include "layout/roster.h"

#include "base/limits.h"
#include "base/suggest.h"
#include "base/table.h"
#include "layout/roster_columns.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 12, MOST_ROWS = 2 * MAX_PUPILS };

typedef struct {
    const TextFile *file;
    Diagnostics *diagnostics;
    GArray *rows; /* of RosterRow; none is empty */
    int header;   /* among the rows, or -1 */
    RosterColumns columns;
} Reading;

static RosterRow *row_at(const Reading *reading, int index) {
    return &g_array_index(reading->rows, RosterRow, index);
}

/* The row's line, with a mark under `cell` where that stands as it was read. */
static Location locate(const Reading *reading, const RosterRow *row, const char *cell) {
    const char *line = reading->file->lines[row->index], *found = g_strrstr(line, cell);
    return text_file_location(reading->file, row->index, found ? (int)(found - line) : 0,
                              found ? (int)strlen(cell) : 0);
}

static void clear_row(void *row) {
    g_strfreev(((RosterRow *)row)->cells);
}

static int filled_cells(const RosterRow *row) {
    int filled = 0;
    for (int column = 0; column < row->count; column++) filled += *row->cells[column] != '\0';
    return filled;
}

/* A comment, or the fence round a list that was pasted from a chat or a wiki. */
static bool is_remark(const RosterRow *row) {
    if (g_str_has_prefix(row->cells[0], "```")) return true;
    return row->cells[0][0] == '#' && filled_cells(row) == 1 && !g_ascii_isdigit(row->cells[0][1]);
}

static GArray *read_rows(const TextFile *file, char separator) {
    GArray *rows = g_array_new(false, false, sizeof(RosterRow));
    g_array_set_clear_func(rows, clear_row);
    for (int index = 0; index < file->line_count && rows->len <= MOST_ROWS;) {
        RosterRow row = {.index = index};
        row.cells = table_read_row(file, &index, separator);
        row.count = (int)g_strv_length(row.cells);
        if (filled_cells(&row) && !is_remark(&row))
            g_array_append_val(rows, row);
        else
            clear_row(&row);
    }
    return rows;
}

/* Whether parting the lines here lays bare a grade, or a heading beside another cell. */
static bool reveals_column(const TextFile *file, char separator) {
    g_autoptr(GArray) rows = read_rows(file, separator);
    for (guint i = 0; i < rows->len; i++) {
        const RosterRow *row = &g_array_index(rows, RosterRow, i);
        if (row->count < 2) continue;
        if (roster_means_grade(row->cells[row->count - 1])) return true;
        if (i < MOST_TITLE_ROWS && filled_cells(row) > 1 && roster_is_header(row)) return true;
    }
    return false;
}

/* In a typed list only the few pupils with a grade of their own have a second cell. */
static char find_separator(const TextFile *file) {
    char usual = table_separator(file);
    if (usual && reveals_column(file, usual)) return usual;
    for (const char *other = "\t;,|"; *other; other++)
        if (*other != usual && reveals_column(file, *other)) return *other;
    return usual;
}

/* A title may read "Students" too, so a fuller heading just below it wins. */
static int find_header(const Reading *reading) {
    int count = (int)reading->rows->len, header = -1;
    for (int i = 0; i < MIN(count, MOST_TITLE_ROWS); i++) {
        const RosterRow *row = row_at(reading, i);
        if (header >= 0 && filled_cells(row_at(reading, header)) > 1) break;
        if (!roster_is_header(row)) continue;
        if (header < 0 || filled_cells(row) > 1) header = i;
    }
    return header;
}

static bool has_digit(const char *text) {
    return strpbrk(text, "0123456789");
}

/* Without a header, a first row such as "Class 4B" is told from the names by its figures. */
static bool opens_with_title(const Reading *reading) {
    const RosterRow *first = row_at(reading, 0);
    if (reading->rows->len < 3 || filled_cells(first) > 1 || !has_digit(first->cells[0]))
        return false;
    for (guint i = 1; i < reading->rows->len; i++) {
        const RosterRow *row = row_at(reading, (int)i);
        if (filled_cells(row) == 1 && has_digit(row->cells[0])) return false;
    }
    return true;
}

/* How many rows at the top have one cell, where every row below them has more. */
static int count_lone_rows(const Reading *reading) {
    int count = (int)reading->rows->len, lone = 0;
    while (lone < count && filled_cells(row_at(reading, lone)) == 1) lone++;
    for (int i = lone; i < count; i++) {
        const RosterRow *row = row_at(reading, i);
        if (filled_cells(row) == 1 || roster_means_grade(roster_cell(row, 1))) return 0;
    }
    return count - lone >= 3 && lone < count - lone ? lone : 0;
}

/* Lone rows that an empty row parts from the rest are titles too. */
static int count_titles(const Reading *reading) {
    int lone = count_lone_rows(reading);
    if (lone && row_at(reading, lone)->index > row_at(reading, lone - 1)->index + 1) return lone;
    return opens_with_title(reading);
}

static char *single_spaced(const char *text) {
    GString *clean = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (!is_blank(character) && !g_unichar_iscntrl(character))
            g_string_append_unichar(clean, character);
        else if (clean->len && clean->str[clean->len - 1] != ' ')
            g_string_append_c(clean, ' ');
    }
    return g_strchomp(g_string_free(clean, false));
}

static bool holds_and_more(const char *whole, const char *part) {
    g_autofree char *spaced = g_strdelimit(g_strconcat(" ", whole, " ", NULL), ",", ' ');
    g_autofree char *word = g_strconcat(" ", part, " ", NULL);
    return strlen(whole) > strlen(part) && strstr(spaced, word);
}

/* Beside a first or a last name, "Name" heads the other one, or else the whole name. */
static char *name_of(const RosterRow *row, const RosterColumns *columns) {
    const char *name = roster_cell(row, columns->of[COLUMN_NAME]);
    const char *first = roster_cell(row, columns->of[COLUMN_FIRST]);
    const char *last = roster_cell(row, columns->of[COLUMN_LAST]);
    if (!*first || !*last) {
        if (holds_and_more(name, *first ? first : last)) return single_spaced(name);
        *(*first ? &last : &first) = name;
    }
    g_autofree char *joined = g_strconcat(first, " ", last, NULL);
    return single_spaced(joined);
}

/* A sum under the list, or the header again at the top of a printed page. */
static bool is_furniture(const Reading *reading, const RosterRow *row) {
    if (reading->header >= 0 &&
        g_strv_equal((const char *const *)row->cells,
                     (const char *const *)row_at(reading, reading->header)->cells))
        return true;
    const char *const *cell = (const char *const *)row->cells;
    while (!**cell) cell++;
    return g_ascii_strncasecmp(*cell, "total", 5) == 0 && !g_ascii_isalpha((*cell)[5]);
}

static bool read_grade(const Reading *reading, const RosterRow *row, Grade *grade) {
    const char *cell = roster_cell(row, reading->columns.of[COLUMN_GRADE]);
    *grade = roster_grade(cell);
    if (*grade != GRADE_ANY || !cell[strspn(cell, "-")]) return true;
    g_autofree char *fix = suggest_fix(cell, grade_names);
    return report_error(reading->diagnostics, locate(reading, row, cell),
                        "'%s' is not a grade of puzzle; %s", cell, fix);
}

static bool add_pupil(const Reading *reading, const RosterRow *row, GArray *pupils) {
    Pupil pupil = {.line = row->index + 1};
    if (is_furniture(reading, row)) return true;
    if (!read_grade(reading, row, &pupil.grade)) return false;
    g_autofree char *name = name_of(row, &reading->columns);
    Location where = locate(reading, row, name);
    if (g_utf8_strlen(name, -1) > MAX_PUPIL_NAME_CHARACTERS)
        return report_error(reading->diagnostics, where,
                            "this name is longer than %d characters; give each pupil a row",
                            MAX_PUPIL_NAME_CHARACTERS);
    if (!*name && pupil.grade != GRADE_ANY)
        return report_error(reading->diagnostics, where,
                            "this row has a grade but no name; add the name, or delete the row");
    if (*name) {
        pupil.name = g_steal_pointer(&name);
        g_array_append_val(pupils, pupil);
    } else if (filled_cells(row) > 1 || !g_ascii_isdigit(row->cells[0][0])) {
        report_warning(reading->diagnostics, where, "this row has no name, so it gets no sheet");
    }
    return true;
}

/* Under the lone heading "Name", the comma in "Lovelace, Ada" parts no columns. */
static bool is_one_column(const Reading *reading) {
    return reading->header >= 0 && row_at(reading, reading->header)->count == 1 &&
           reading->columns.of[COLUMN_GRADE] < 0;
}

/* Returns the first row that may be a pupil's, or -1 if the names cannot be told. */
static int survey(Reading *reading, char separator) {
    if (reading->rows) g_array_unref(reading->rows);
    reading->rows = read_rows(reading->file, separator);
    if (!reading->rows->len) return 0;
    reading->header = find_header(reading);
    int first = reading->header >= 0 ? reading->header + 1 : count_titles(reading);
    const RosterRow *header = reading->header >= 0 ? row_at(reading, reading->header) : NULL;
    if (!roster_find_columns(header, row_at(reading, 0) + first, (int)reading->rows->len - first,
                             &reading->columns))
        return -1;
    return separator == ',' && is_one_column(reading) ? survey(reading, 0) : first;
}

static bool read_pupils(Reading *reading, GArray *pupils) {
    Location top = {reading->file->name, 1};
    int first = survey(reading, find_separator(reading->file));
    if (first < 0)
        return report_error(reading->diagnostics, locate(reading, row_at(reading, 0), ""),
                            "it is not clear which columns hold the names; give each pupil a row, "
                            "and add a first row with headings, such as Name, or First name and "
                            "Last name");
    if (first && reading->header < 0)
        report_note(
            reading->diagnostics, locate(reading, row_at(reading, 0), ""),
            "this row is taken for a title; if it is a pupil, put the heading Name above it");
    if (!first && count_lone_rows(reading))
        report_warning(reading->diagnostics, locate(reading, row_at(reading, 0), ""),
                       "this row has one cell and the others have more, but it is taken for a "
                       "pupil; if it is a title, delete it");
    bool good = true;
    for (int i = first; i < (int)reading->rows->len; i++)
        good &= add_pupil(reading, row_at(reading, i), pupils);
    if (pupils->len > MAX_PUPILS || reading->rows->len > MOST_ROWS)
        return report_error(
            reading->diagnostics, top,
            "the roster is too long: at most %d pupils can be had in one run; split "
            "it into several files",
            MAX_PUPILS);
    if (good && !pupils->len)
        return report_error(reading->diagnostics, top,
                            "the roster is empty: it has no names; put one pupil in each row");
    return good;
}

static void clear_pupil(void *pupil) {
    g_free(((Pupil *)pupil)->name);
}

GArray *roster_parse(const TextFile *file, Diagnostics *diagnostics) {
    g_autoptr(GArray) pupils = g_array_new(false, false, sizeof(Pupil));
    g_array_set_clear_func(pupils, clear_pupil);
    Reading reading = {file, diagnostics, .header = -1};
    bool good = read_pupils(&reading, pupils);
    g_array_unref(reading.rows);
    return good ? g_steal_pointer(&pupils) : NULL;
}
