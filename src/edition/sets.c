#include "edition/sets.h"

#include "base/number.h"
#include "core/symmetry.h"
#include "exchange/dated_list.h"

enum { HIGHEST_SEAT = 1000000 };

GStrv set_lists(const Layout *layout, const char *folder, const Files *files) {
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_auto(GStrv) names = layout->classroom.set && folder ? files_list(files, folder) : NULL;
    for (char **name = names; name && *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (**name != '.' && g_str_has_suffix(path, LIST_ENDING) &&
            files_kind(files, path) == FILE_REGULAR)
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static void built_sheet_free(void *data) {
    BuiltSheet *sheet = data;
    g_free(sheet->pupil);
    g_free(sheet->level);
    g_array_unref(sheet->puzzles);
    g_free(sheet);
}

typedef struct {
    int pupil, code, number, level, seat, draw;
} Columns;

/* 0 unless the cell starts with one. */
static int number_under(const DatedRow *row, int column) {
    const char *cell = dated_row_cell(row, column);
    int number = 0;
    return number_scan(&cell, &number) ? number : 0;
}

static BuiltSheet *built_sheet_new(const DatedRow *row, Columns columns, int seat) {
    const char *pupil = dated_row_cell(row, columns.pupil);
    const char *level = dated_row_cell(row, columns.level);
    BuiltSheet *sheet = g_new(BuiltSheet, 1);
    *sheet = (BuiltSheet){g_str_equal(pupil, DIGITS(seat)) ? NULL : g_strdup(pupil),
                          *level ? g_strdup(level) : NULL, seat, number_under(row, columns.code),
                          g_array_new(false, false, sizeof(BuiltPuzzle))};
    return sheet;
}

static int compare_numbers(const void *a, const void *b) {
    return ((const BuiltPuzzle *)a)->number - ((const BuiltPuzzle *)b)->number;
}

static int compare_seats(const void *a, const void *b) {
    return (*(BuiltSheet *const *)a)->seat - (*(BuiltSheet *const *)b)->seat;
}

/* A spreadsheet may have sorted the rows. */
static void read_sheets(const DatedList *list, Columns columns, GPtrArray *sheets) {
    g_autoptr(GHashTable) by_seat = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < list->rows->len; i++) {
        const DatedRow *row = list->rows->pdata[i];
        int seat = number_under(row, columns.seat < 0 ? columns.code : columns.seat);
        if (!row->puzzle.size || seat < 1 || seat > HIGHEST_SEAT) continue;
        BuiltSheet *sheet = g_hash_table_lookup(by_seat, GINT_TO_POINTER(seat));
        if (!sheet) {
            g_ptr_array_add(sheets, sheet = built_sheet_new(row, columns, seat));
            g_hash_table_insert(by_seat, GINT_TO_POINTER(seat), sheet);
        }
        BuiltPuzzle puzzle = {puzzle_fingerprint(&row->puzzle), number_under(row, columns.number),
                              number_under(row, columns.draw)};
        g_array_append_val(sheet->puzzles, puzzle);
    }
    g_ptr_array_sort(sheets, compare_seats);
    for (guint i = 0; i < sheets->len; i++)
        g_array_sort(((BuiltSheet *)sheets->pdata[i])->puzzles, compare_numbers);
}

static void warn_of_lost_names(const DatedList *list, Columns columns, Diagnostics *diagnostics) {
    for (guint i = 0; i < list->rows->len; i++) {
        const DatedRow *row = list->rows->pdata[i];
        if (!row->puzzle.size || *dated_row_cell(row, columns.pupil)) continue;
        report_warning(diagnostics, (Location){list->path, row->line},
                       "this list no longer says under 'pupil' whose sheet this was, so sheets "
                       "may go to other pupils; if they were handed out, keep their earlier key");
        return;
    }
}

/* False if it has none. */
static bool read_puzzles(const DatedList *list, GArray *met) {
    guint before = met->len;
    for (guint i = 0; i < list->rows->len; i++) {
        const DatedRow *row = list->rows->pdata[i];
        if (!row->puzzle.size) continue;
        uint64_t fingerprint = puzzle_fingerprint(&row->puzzle);
        g_array_append_val(met, fingerprint);
    }
    return met->len > before;
}

/* Books' lists and rosters may lie in the folder too, and are passed over. */
static void read_list(SetHistory *history, const Layout *layout, const char *path, const Run *run) {
    g_autoptr(DatedList) list = dated_list_glance(path, run);
    if (!list) list = dated_list_new(path);
    Columns columns = {dated_list_column(list, "pupil"),  dated_list_column(list, "code"),
                       dated_list_column(list, "number"), dated_list_column(list, "level"),
                       dated_list_column(list, "seat"),   dated_list_column(list, "draw")};
    g_autofree char *name = g_path_get_basename(path);
    name[strlen(name) - strlen(LIST_ENDING)] = '\0';
    g_autofree char *key =
        g_strdup_printf("%.*s-answers.pdf", (int)(strlen(path) - strlen(LIST_ENDING)), path);
    if (g_str_equal(name, layout->name)) {
        warn_of_lost_names(list, columns, run->diagnostics);
        read_sheets(list, columns, history->sheets);
        return;
    }
    if ((columns.pupil >= 0 || files_exists(run->files, key)) && !read_puzzles(list, history->met))
        report_warning(run->diagnostics, (Location){path},
                       "the puzzles of this earlier set cannot be read, so they may come again; "
                       "build that set again, or move this list away");
}

SetHistory *set_history_read(const Layout *layout, const char *folder, const Run *run) {
    SetHistory *history = g_new(SetHistory, 1);
    *history = (SetHistory){g_ptr_array_new_with_free_func(built_sheet_free),
                            g_array_new(false, false, sizeof(uint64_t))};
    g_auto(GStrv) paths = set_lists(layout, folder, run->files);
    for (char **path = paths; *path; path++) read_list(history, layout, *path, run);
    return history;
}

void set_history_free(SetHistory *history) {
    g_ptr_array_unref(history->sheets);
    g_array_unref(history->met);
    g_free(history);
}
