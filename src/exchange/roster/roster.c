#include "exchange/roster/roster.h"

#include "base/suggest.h"
#include "base/texts.h"
#include "exchange/roster/census.h"
#include "exchange/roster/names.h"
#include "exchange/roster/non_pupils.h"
#include "exchange/roster/summary.h"
#include "exchange/roster/words.h"
#include "exchange/xlsx/workbook.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const RosterTable *table;
    const RosterChoice *choice;
    Diagnostics *diagnostics;
    RosterColumns columns;
    bool japanese;
} RosterReader;

static bool read_grade(const RosterReader *reader, const RosterRow *row, Grade *grade) {
    const char *cell = reader->columns.graded ? roster_cell(row, reader->columns.level) : "";
    *grade = roster_grade(cell);
    if (*grade != GRADE_ANY || says_nothing(cell)) return true;
    g_autofree char *fix = strpbrk(cell, "0123456789") && !reader->choice->level
                               ? g_strdup("leave school years and marks in this column, and put "
                                          "the puzzles' grades in another, headed Level")
                               : suggest_fix(cell, grade_names);
    return report_error(reader->diagnostics, roster_locate(reader->table->file, row, cell),
                        "'%s' is not a grade of puzzle; %s%s", cell, fix,
                        g_str_has_suffix(fix, "?")
                            ? ""
                            : "; for your school's own levels, set 'levels' under each [puzzles]; "
                              "to leave the column out, set level_column = none under [class]");
}

static bool add_pupil(const RosterReader *reader, const RosterRow *row, int seat, GArray *pupils) {
    Pupil pupil = {.line = row->index + 1, .seat = seat};
    if (!read_grade(reader, row, &pupil.grade)) return false;
    NameCells cells = roster_name_cells(row, &reader->columns);
    g_autofree char *name = join_name(row, cells, reader->japanese);
    Location where = roster_locate(reader->table->file, row, name);
    for (int i = 0; i < cells.count; i++)
        if (is_formula_error(row->cells[cells.columns[i]])) {
            report_warning(reader->diagnostics, where,
                           "a formula gave %s for this name, so the row gets no sheet; type the "
                           "name, or delete the row",
                           row->cells[cells.columns[i]]);
            return true;
        }
    if (g_utf8_strlen(name, -1) > MAX_PUPIL_NAME_CHARACTERS)
        return report_error(reader->diagnostics, where,
                            "this name is longer than %d characters; give each pupil a row",
                            MAX_PUPIL_NAME_CHARACTERS);
    if (!*name && pupil.grade != GRADE_ANY)
        return report_error(reader->diagnostics, where,
                            "this row has a grade but no name; add the name, or delete the row");
    if (*name) {
        const char *level = roster_cell(row, reader->columns.level);
        pupil.name = g_steal_pointer(&name);
        pupil.level = says_nothing(level) ? NULL : single_spaced(level);
        g_array_append_val(pupils, pupil);
    } else if (row->filled > 1 || !g_ascii_isdigit(row->cells[0][0])) {
        report_warning(reader->diagnostics, where, "this row has no name, so it gets no sheet");
    }
    return true;
}

/* Parts the titles and the body into the rows of pupils and the others. */
static void sort_rows(const RosterReader *reader, const GPtrArray *body, GPtrArray *kept,
                      GPtrArray *left_out) {
    for (int i = 0; i < reader->table->titles; i++)
        g_ptr_array_add(left_out, roster_row(reader->table->rows, i));
    bool left = false;
    for (guint i = 0; i < body->len; i++) {
        left = is_non_pupil(reader->table, &reader->columns, body->pdata[i], left && kept->len);
        g_ptr_array_add(left ? left_out : kept, body->pdata[i]);
    }
}

static void clear_pupil(void *pupil) {
    g_free(((Pupil *)pupil)->name);
    g_free(((Pupil *)pupil)->level);
}

static bool check_count(const RosterTable *table, guint pupils, Diagnostics *diagnostics) {
    Location top = {table->file->name, 1};
    if (pupils > MAX_PUPILS)
        return report_error(diagnostics, top,
                            "the roster is too long: at most %d pupils can be had in one run; "
                            "split it into several files",
                            MAX_PUPILS);
    return pupils ||
           report_error(diagnostics, top,
                        "the roster is empty: it has no names; put one pupil in each row");
}

static void read_pupils(RosterReader *reader, Roster *roster) {
    const RosterTable *table = reader->table;
    Diagnostics *diagnostics = reader->diagnostics;
    if (!table->rows->len || table->rows->len > MOST_ROSTER_ROWS) {
        check_count(table, table->rows->len, diagnostics);
        return;
    }
    g_autoptr(GPtrArray) body = roster_table_body(table);
    if (!find_name_columns(table, body, reader->choice, &reader->columns, diagnostics)) return;
    roster_table_warn(table, diagnostics);
    g_autoptr(GPtrArray) rows = g_ptr_array_new(), left_out = g_ptr_array_new();
    sort_rows(reader, body, rows, left_out);
    if (!find_level_column(table, rows, reader->choice, &reader->columns, diagnostics)) return;
    reader->japanese = names_are_japanese(rows, &reader->columns);

    g_autoptr(GArray) pupils = g_array_new(false, false, sizeof(Pupil));
    g_array_set_clear_func(pupils, clear_pupil);
    bool good = true;
    for (guint i = 0, next = 0; i < body->len; i++) {
        guint before = pupils->len;
        if (next < rows->len && rows->pdata[next] == body->pdata[i])
            good &= add_pupil(reader, rows->pdata[next++], roster->seats, pupils);
        roster->seats +=
            pupils->len > before || holds_seat(table, &reader->columns, body->pdata[i]);
    }
    if (!good || !check_count(table, pupils->len, diagnostics)) return;
    roster->summary = roster_summary(table, &reader->columns, rows, pupils, left_out);
    report_note(diagnostics, (Location){table->file->name}, "%s", roster->summary);
    roster->pupils = g_steal_pointer(&pupils);
}

/* They are read, as in a CSV of the sheet: a filter left on must not cost a pupil their sheet. */
static void warn_of_hidden_pupils(const char *name, const GArray *pupils, const GArray *hidden_rows,
                                  Diagnostics *diagnostics) {
    enum { MOST_NAMED = 10 };
    g_autoptr(GString) list = g_string_new(NULL);
    int count = 0;
    for (guint i = 0, h = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        while (h < hidden_rows->len && g_array_index(hidden_rows, int, h) < pupil->line) h++;
        if (h == hidden_rows->len || g_array_index(hidden_rows, int, h) != pupil->line) continue;
        if (count++ < MOST_NAMED)
            g_string_append_printf(list, "%s%d ('%s')", list->len ? ", " : "", pupil->line,
                                   pupil->name);
    }
    if (count > MOST_NAMED) g_string_append_printf(list, " and %d more", count - MOST_NAMED);
    if (count)
        report_warning(diagnostics, (Location){name},
                       "pupils in hidden rows get sheets too: row%s %s; to leave them out, delete "
                       "the rows, or copy the others into a new workbook",
                       plural(count), list->str);
}

Roster *roster_parse(const char *name, const void *bytes, size_t length, const RosterChoice *choice,
                     Diagnostics *diagnostics) {
    Roster *roster = g_new0(Roster, 1);
    bool workbook = may_be_workbook(bytes, length);
    g_autoptr(GArray) hidden_rows = g_array_new(false, false, sizeof(int));
    g_autoptr(TextFile) file = workbook
                                   ? workbook_read(name, bytes, length, hidden_rows, diagnostics)
                                   : text_file_decode(name, bytes, length, diagnostics);
    if (!file) return roster;
    g_auto(GStrv) named = chosen_headings(choice);
    g_auto(RosterTable) table = roster_table_read(file, workbook ? '\t' : 0, named);
    roster->headings = roster_headings(&table);
    read_pupils(&(RosterReader){&table, choice, diagnostics}, roster);
    if (roster->pupils) warn_of_hidden_pupils(name, roster->pupils, hidden_rows, diagnostics);
    return roster;
}

Roster *roster_read(const char *path, Location asked_at, const RosterChoice *choice,
                    const Run *run) {
    if (!files_check_reach(run->files, path, asked_at, run->diagnostics)) return g_new0(Roster, 1);
    g_autofree char *name = g_utf8_make_valid(path, -1);
    g_autoptr(GString) bytes = g_string_new(NULL);
    int error = files_read(run->files, path, MAX_WORKBOOK_BYTES, bytes);
    bool workbook = may_be_workbook(bytes->str, bytes->len);
    if (!error && (workbook || bytes->len <= MAX_LAYOUT_BYTES))
        return roster_parse(name, bytes->str, bytes->len, choice, run->diagnostics);
    if (workbook && error == EFBIG)
        report_error(run->diagnostics, asked_at,
                     "'%s' is larger than the limit of %d MB; copy the class list into a new "
                     "workbook, or save it as CSV",
                     name, MAX_WORKBOOK_BYTES >> 20);
    else
        report_unreadable_file(name, error ? error : EFBIG, MAX_LAYOUT_BYTES, asked_at, run);
    return g_new0(Roster, 1);
}

void roster_free(Roster *roster) {
    if (!roster) return;
    g_clear_pointer(&roster->pupils, g_array_unref);
    g_free(roster->summary);
    g_strfreev(roster->headings);
    g_free(roster);
}
