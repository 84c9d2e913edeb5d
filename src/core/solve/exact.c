/* Guesses stars, follows up each guess, and learns a clause from each dead end. */
#include "core/solve/exact.h"

#include "core/solve/exact/clauses.h"
#include "core/solve/exact/flow.h"
#include "core/solve/exact/learned.h"
#include "core/solve/exact/units.h"

enum {
    STEPS_PER_SOLUTION = 2,
    CONFLICTS_PER_RESTART = 300,
    FIRST_CLAUSE_LIMIT = 2000,
    CLAUSE_LIMIT_GROWTH = 200,
    LAST_CLAUSE_LIMIT = 10000,
    FIRST_BUMP = 1 << 20,
};

typedef struct {
    Trail trail;
    Clauses clauses;
    Flow flows[AXES];
    uint64_t activity[CELL_LIMIT]; /* high for the cells of recent conflicts */
    uint64_t bump;
    /* Solutions have been counted under the guesses up to this level, so only a finished branch
     * may undo them. */
    int floor;
    int conflicts; /* since the last restart */
    int clause_limit;
    Search result;
} ExactSolver;

/* Applies the rules, cheapest first, until none adds anything. False means a conflict. */
static bool propagate(ExactSolver *solver) {
    Trail *trail = &solver->trail;
    do {
        while (trail_has_news(trail)) {
            Literal literal = trail->literals[trail->propagated++];
            if (literal & 1 && !units_follow_star(trail, literal / 2)) return false;
            if (solver->clauses.count && !clauses_propagate(&solver->clauses, trail, literal ^ 1))
                return false;
        }
        if (!units_count_blocks(trail)) return false;
        for (int axis = 0; axis < AXES && !trail_has_news(trail); axis++)
            if (!flow_propagate(&solver->flows[axis], trail)) return false;
    } while (trail_has_news(trail));
    return true;
}

/* Leaves the finished branch at this level for its sibling; false if the search is over. */
static bool next_branch(ExactSolver *solver, int level) {
    Trail *trail = &solver->trail;
    if (!level) return false;
    Literal guess = trail->literals[trail->levels[level - 1].trail_length];
    solver->floor = level - 1;
    trail_undo_to(trail, solver->floor);
    trail_assign(trail, guess ^ 1, 0);
    return true;
}

static void bump_activity(ExactSolver *solver, const LearnedClause *learned) {
    for (int i = 0; i < learned->involved_count; i++)
        solver->activity[learned->involved[i]] += solver->bump;
    solver->bump += solver->bump / 32;
    if (solver->bump >> 50 == 0) return;
    solver->bump >>= 30;
    for (int cell = 0; cell < CELL_LIMIT; cell++) solver->activity[cell] >>= 30;
}

static bool resolve_conflict(ExactSolver *solver) {
    Trail *trail = &solver->trail;
    int level = conflict_level(trail);
    if (level <= solver->floor) return next_branch(solver, level);
    LearnedClause learned;
    learn_from_conflict(&learned, trail, level);
    bump_activity(solver, &learned);
    trail_undo_to(trail, MAX(learned.level, solver->floor));
    Clause clause = 0;
    if (learned.length > 1)
        clause =
            clauses_add(&solver->clauses, trail, learned.literals, learned.length, learned.glue);
    trail_assign(trail, learned.literals[0], clause);
    solver->conflicts++;
    return true;
}

static bool record_solution(ExactSolver *solver) {
    Search *result = &solver->result;
    if (result->count < 2)
        memcpy(&result->solutions[result->count], solver->trail.starred[ROWS], sizeof(Cells));
    result->count++;
    return next_branch(solver, solver->trail.level);
}

static int most_active_cell(const ExactSolver *solver) {
    int best = 0;
    uint64_t most = 0;
    for (int row = 0; row < solver->trail.size; row++)
        FOR_EACH_BIT (column, solver->trail.open[ROWS][row]) {
            int cell = cell_at(ROWS, row, column);
            best = solver->activity[cell] >= most ? cell : best;
            most = MAX(most, solver->activity[cell]);
        }
    return best;
}

static void restart(ExactSolver *solver) {
    trail_undo_to(&solver->trail, solver->floor);
    solver->conflicts = 0;
    if (solver->clauses.count < solver->clause_limit) return;
    clauses_reduce(&solver->clauses, &solver->trail);
    solver->clause_limit = MIN(solver->clause_limit + CLAUSE_LIMIT_GROWTH, LAST_CLAUSE_LIMIT);
}

static bool guess(ExactSolver *solver, int64_t budget) {
    Search *result = &solver->result;
    result->out_of_steps = result->steps - STEPS_PER_SOLUTION * MAX(result->count - 2, 0) >= budget;
    if (result->out_of_steps) return false;
    if (solver->conflicts >= CONFLICTS_PER_RESTART) restart(solver);
    result->steps++;
    trail_guess(&solver->trail, star_at(most_active_cell(solver)));
    return true;
}

static bool advance(ExactSolver *solver, int64_t budget) {
    if (!propagate(solver)) return resolve_conflict(solver);
    if (solver->trail.length < solver->trail.size * solver->trail.size)
        return guess(solver, budget);
    return record_solution(solver);
}

/* Until conflicts say otherwise, small regions are the best place to guess. */
static void favor_small_regions(ExactSolver *solver, const Puzzle *puzzle) {
    int area[MAX_SIZE];
    puzzle_region_sizes(puzzle, area);
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++)
            solver->activity[cell_at(ROWS, row, column)] =
                16 * FIRST_BUMP / area[puzzle_region(puzzle, row, column)];
}

Search exact_search(const Puzzle *puzzle, int count_to, int64_t budget,
                    const atomic_bool *cancelled) {
    ExactSolver *solver = allocated(calloc(1, sizeof *solver));
    Trail *trail = &solver->trail;
    trail_init(trail, puzzle);
    clauses_init(&solver->clauses, trail);
    for (int axis = 0; axis < AXES; axis++) flow_init(&solver->flows[axis], trail, axis);
    solver->bump = FIRST_BUMP;
    solver->clause_limit = FIRST_CLAUSE_LIMIT;
    favor_small_regions(solver, puzzle);
    while (solver->result.count < count_to && advance(solver, budget))
        if (is_cancelled(cancelled)) budget = 0;
    clauses_clear(&solver->clauses, trail);
    Search result = solver->result;
    free(solver);
    return result;
}

int64_t exact_proof_budget(int size) {
    return size <= 10 ? 200000 : 500000;
}

/* Steps take longer on large boards. */
int64_t exact_import_budget(int size) {
    return size <= 14 ? 2000000 : 1000000;
}
