#include "output/list.h"

#include "base/date.h"
#include "base/table.h"
#include "compose/phrases.h"
#include "exchange/dated_list.h"
#include "exchange/list_writer.h"

char *list_path(const Publication *publication) {
    g_autofree char *name = g_strconcat(publication->layout->name, LIST_ENDING, NULL);
    return g_build_filename(publication->delivery->folder, name, NULL);
}

/* A dated list outlives a run that leaves the bare grids out. */
static bool describes_grids(const Publication *publication) {
    return product_of(publication->layout)->dated ||
           placement_of(publication->plan, puzzle_at(publication->edition->puzzles, 0))->grid;
}

char *list_headings(const Publication *publication) {
    const Product *product = product_of(publication->layout);
    return g_strconcat(
        LIST_COMMON_COLUMNS "\tnumber\tpage\tanswer_page", product->columns,
        describes_grids(publication) ? "\timage\tdescription\tanswer_description" : "",
        product->last_columns ? product->last_columns : "",
        puzzles_have_motifs(publication->edition->puzzles) ? LIST_MOTIF_COLUMNS : "", NULL);
}

static void append_page(GString *row, int page) {
    table_append_cell(row, page ? DIGITS(page) : "");
}

/* Each row's region letters, or with `stars` the columns that hold one. */
static char *describe_rows(const Words *words, const Puzzle *puzzle, const Cells *stars) {
    GString *rows = g_string_new(NULL);
    for (int row = 0; row < puzzle->size; row++) {
        g_autoptr(GString) cells = g_string_new(NULL);
        for (int column = 0; column < puzzle->size; column++)
            if (!stars)
                g_string_append_printf(cells, column ? " %c" : "%c",
                                       'A' + puzzle_region(puzzle, row, column));
            else if (cells_has(stars, row, column))
                g_string_append_printf(cells, cells->len ? ", %d" : "%d", column + 1);
        g_autofree char *sentence = words_fill(words, "board_description_row", "row",
                                               DIGITS(row + 1), "cells", cells->str, NULL);
        g_string_append_printf(rows, row ? " %s" : "%s", sentence);
    }
    return g_string_free(rows, false);
}

static void append_description(GString *row, const Words *words, const Puzzle *puzzle,
                               const Cells *stars) {
    g_autofree char *rows = describe_rows(words, puzzle, stars);
    g_autofree char *rule = phrase_star_rule(words, puzzle->stars);
    g_autofree char *text =
        words_fill(words, stars ? "answer_description" : "board_description", "size",
                   DIGITS(puzzle->size), "star_rule", rule, "rows", rows, NULL);
    table_append_cell(row, text);
}

static void append_puzzle(GString *row, const Publication *publication, const BookPuzzle *puzzle) {
    const Layout *layout = publication->layout;
    const Product *product = product_of(layout);
    const Placement *placement = placement_of(publication->plan, puzzle);
    const RatedPuzzle *rated = &puzzle->rated;
    list_append_puzzle(row, puzzle->id, &rated->puzzle);
    list_append_solution(row, rated->puzzle.size, &rated->solution);
    list_append_rating(row, rated->rating.grade, rated->rating.score, rated->rating.steps);
    table_append_cell(row, DIGITS(puzzle->number));
    append_page(row, placement->page);
    append_page(row, placement->answer_page);
    if (product->append_cells) product->append_cells(row, layout, puzzle);
    if (describes_grids(publication)) {
        g_autofree char *image =
            placement->grid ? document_stem(placement->grid, layout->name) : NULL;
        table_append_cell(row, image ? image : "");
        append_description(row, layout->words, &rated->puzzle, NULL);
        append_description(row, layout->words, &rated->puzzle, &rated->solution);
    }
    if (product->append_last_cells) product->append_last_cells(row, layout, puzzle);
}

/* The new list in the making. Columns that someone added to the earlier one come after ours. */
typedef struct {
    const Publication *publication;
    GString *text;
    const DatedList *earlier;
    GArray *columns; /* of int: where the earlier list has each column, or -1 */
    guint own_count; /* how many of them are ours */
    bool has_motifs;
    guint next; /* the first earlier row that is not yet dealt with */
} Merge;

static void append_headings(Merge *merge) {
    g_autofree char *usual = list_headings(merge->publication);
    /* A plain puzzle must not inherit the picture of the row that it replaces. */
    bool is_in_usual = g_str_has_suffix(usual, LIST_MOTIF_COLUMNS);
    merge->has_motifs = is_in_usual || dated_list_column(merge->earlier, "picture_cells") >= 0;
    g_autofree char *line =
        g_strconcat(usual, merge->has_motifs && !is_in_usual ? LIST_MOTIF_COLUMNS : "", NULL);
    g_auto(GStrv) own = g_strsplit(line, "\t", 0);
    g_string_append(merge->text, line);
    const GPtrArray *headings = merge->earlier->headings;
    g_autofree bool *taken = g_new0(bool, headings->len + 1);
    for (; own[merge->own_count]; merge->own_count++) {
        int column = dated_list_column(merge->earlier, own[merge->own_count]);
        g_array_append_val(merge->columns, column);
        if (column >= 0) taken[column] = true;
    }
    for (int column = 0; column < (int)headings->len; column++) {
        if (taken[column]) continue;
        g_array_append_val(merge->columns, column);
        table_append_cell(merge->text, headings->pdata[column]);
    }
    g_string_append_c(merge->text, '\n');
}

/* Ends a row with an earlier row's cells from `first` on; dates go back to year-month-day. */
static void append_earlier_cells(Merge *merge, const DatedRow *row, guint first) {
    const DatedList *list = merge->earlier;
    for (guint i = first; i < merge->columns->len; i++) {
        int column = g_array_index(merge->columns, int, i);
        uint32_t date = !row || column < 0                   ? 0
                        : column == list->date_column        ? row->date
                        : column == list->answer_date_column ? row->answer_date
                                                             : 0;
        if (i) g_string_append_c(merge->text, '\t');
        if (row)
            table_append_text(merge->text, date ? ISO_DATE(date) : dated_row_cell(row, column));
    }
    g_string_append_c(merge->text, '\n');
}

static void keep_earlier_rows(Merge *merge, guint end) {
    for (; merge->next < end; merge->next++)
        append_earlier_cells(merge, merge->earlier->rows->pdata[merge->next], 0);
}

static void append_copy(Merge *merge, const Copy *copy) {
    keep_earlier_rows(merge, dated_list_before(merge->earlier, copy->date));
    guint end = dated_list_before(merge->earlier, copy->date + 1);
    for (int index = 0; index < (int)copy->puzzles->len; index++) {
        const BookPuzzle *puzzle = puzzle_at(copy->puzzles, index);
        append_puzzle(merge->text, merge->publication, puzzle);
        if (merge->has_motifs) list_append_motif(merge->text, &puzzle->rated.puzzle);
        const DatedRow *replaced =
            merge->next < end ? merge->earlier->rows->pdata[merge->next++] : NULL;
        append_earlier_cells(merge, replaced, merge->own_count);
    }
    merge->next = end;
}

static bool has_puzzles(const DatedList *list) {
    for (guint i = 0; i < list->rows->len; i++)
        if (((const DatedRow *)list->rows->pdata[i])->puzzle.size) return true;
    return false;
}

/* Nothing is built on such a list, so one that cannot be read is no obstacle. */
static DatedList *read_list_to_replace(const char *path, const Run *run) {
    g_autoptr(DatedList) list = dated_list_glance(path, run);
    if (list && (!list->rows->len || has_puzzles(list))) return g_steal_pointer(&list);
    report_warning(run->diagnostics, (Location){path},
                   "this build replaces this list, whose puzzles cannot be read, so they may "
                   "change; if they are in print, keep a copy of the earlier files");
    return dated_list_new(path);
}

DatedList *read_earlier_list(const Publication *publication) {
    const Run *run = publication->run;
    g_autofree char *path = list_path(publication);
    if (files_kind(run->files, path) != FILE_REGULAR) return dated_list_new(path);
    return product_of(publication->layout)->dated ? dated_list_read(path, NOWHERE, run)
                                                  : read_list_to_replace(path, run);
}

bool write_list(const Publication *publication, const DatedList *earlier, Staging *staging) {
    const GPtrArray *copies = publication->edition->copies;
    g_autofree char *name = g_strconcat(publication->layout->name, LIST_ENDING, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(int));
    g_autoptr(DatedList) none = dated_list_new(name);
    if (!product_of(publication->layout)->dated) earlier = none;
    Merge merge = {publication, text, earlier, columns};
    append_headings(&merge);
    for (guint i = 0; i < copies->len; i++) append_copy(&merge, copies->pdata[i]);
    keep_earlier_rows(&merge, earlier->rows->len);
    return staging_write(staging, name, text->str, text->len);
}
