#include "exchange/list_writer.h"

#include "base/table.h"

void list_append_puzzle(GString *row, const char *id, const Puzzle *puzzle) {
    table_append_text(row, id);
    g_string_append_printf(row, "\t%d\t%d\t%s", puzzle->size, puzzle->stars,
                           puzzle_letters(puzzle).text);
}

static void append_marked(GString *row, int size, const Cells *cells, char mark) {
    g_string_append_c(row, '\t');
    for (int cell = 0; cells && cell < size * size; cell++)
        g_string_append_c(row, cells_has(cells, cell / size, cell % size) ? mark : '.');
}

void list_append_solution(GString *row, int size, const Cells *solution_or_null) {
    append_marked(row, size, solution_or_null, '*');
}

void list_append_rating(GString *row, Grade grade, int score, int steps) {
    g_string_append_printf(row, "\t%s\t%d\t%d", grade_name(grade), score, steps);
}

void list_append_motif(GString *row, const Puzzle *puzzle) {
    table_append_cell(row, puzzle->motif.name);
    const Motif *motif = &puzzle->motif;
    append_marked(row, puzzle->size, motif_is_set(motif) ? &motif->cells : NULL, '#');
}
