/* Variable 1 + i says that cell i is a star. Each unit has a sequential counter. */
#include "sat.h"

#include <ccadical.h>

enum { SATISFIABLE = 10 };

typedef struct {
    CCaDiCaL *solver;
    int truth; /* a variable that stands for true, and is never shown to the solver */
    int last_variable;
} Formula;

static void add_clause(const Formula *formula, int a, int b, int c) {
    const int literals[] = {a, b, c};
    if (a == formula->truth || b == formula->truth || c == formula->truth) return;
    for (int i = 0; i < 3; i++)
        if (literals[i] != -formula->truth) ccadical_add(formula->solver, literals[i]);
    ccadical_add(formula->solver, 0);
}

/* reached[n] says that at least n of the cells so far are stars. */
static void add_exactly(Formula *formula, const int *cells, int count, int stars) {
    int never = -formula->truth, reached[MAX_STARS + 1] = {formula->truth};
    for (int n = 1; n <= stars; n++) reached[n] = never;
    for (int i = 0; i < count; i++) {
        add_clause(formula, -reached[stars], -cells[i], never);
        for (int n = i < stars ? i + 1 : stars; n > 0; n--) {
            int now = ++formula->last_variable;
            add_clause(formula, -reached[n], now, never);
            add_clause(formula, -reached[n - 1], -cells[i], now);
            add_clause(formula, -now, reached[n], cells[i]);
            add_clause(formula, -now, reached[n - 1], never);
            reached[n] = now;
        }
    }
    add_clause(formula, reached[stars], never, never);
}

static void add_units(Formula *formula, const Puzzle *puzzle) {
    int size = puzzle->size;
    for (int kind = 0; kind < 3; kind++)
        for (int unit = 0; unit < size; unit++) {
            int cells[MAX_CELLS], count = 0;
            for (int cell = 0; cell < size * size; cell++) {
                const int units[] = {cell / size, cell % size, puzzle->region[cell]};
                if (units[kind] == unit) cells[count++] = 1 + cell;
            }
            add_exactly(formula, cells, count, puzzle->stars);
        }
}

static void add_neighbors(const Formula *formula, int size) {
    static const int offsets[][2] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    for (int cell = 0; cell < size * size; cell++)
        for (int i = 0; i < 4; i++) {
            int row = cell / size + offsets[i][0], column = cell % size + offsets[i][1];
            if (row < size && column >= 0 && column < size)
                add_clause(formula, -(1 + cell), -(1 + row * size + column), -formula->truth);
        }
}

static void forbid_solution(CCaDiCaL *solver, int cells) {
    int stars[MAX_CELLS], count = 0;
    for (int cell = 1; cell <= cells; cell++)
        if (ccadical_val(solver, cell) > 0) stars[count++] = cell;
    for (int i = 0; i < count; i++) ccadical_add(solver, -stars[i]);
    ccadical_add(solver, 0);
}

int sat_count_solutions(const Puzzle *puzzle) {
    int cells = puzzle->size * puzzle->size, count = 0;
    Formula formula = {ccadical_init(), INT32_MAX, cells};
    ccadical_set_option(formula.solver, "quiet", 1);
    add_neighbors(&formula, puzzle->size);
    add_units(&formula, puzzle);
    while (ccadical_solve(formula.solver) == SATISFIABLE && ++count < 2)
        forbid_solution(formula.solver, cells);
    ccadical_release(formula.solver);
    return count;
}
