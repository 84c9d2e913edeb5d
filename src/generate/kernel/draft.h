/* Moves the regions' borders until the ladder finishes at the wanted grade, and not below it. */
#pragma once

#include "generate/kernel/regions.h"
#include "generate/kernel/trail.h"

#include <glib.h>

typedef struct {
    Solver solver;
    Random *random;
    Set planted;
    int smallest, largest; /* a region, in cells */
    int borders, wanted_borders;
    Trail trails[3];
    Trail *trail, *below, *spare;
} Draft;

static inline void transfer(Board *board, Set cells, int from, int to) {
    board->cells[from] = minus(board->cells[from], cells);
    FOR_EACH_CELL (cell, cells) {
        board->units_at[cell] = units_minus(board->units_at[cell], one_unit(from));
        board_join(board, cell, REGIONS, to);
    }
}

static inline int sides_on(const Board *board, Set cells, Set other) {
    int sides = 0;
    FOR_EACH_CELL (cell, cells) sides += count(both(beside(board, cell), other));
    return sides;
}

static inline int added_borders(const Board *board, const Move *move) {
    return sides_on(board, move->cells, minus(board->cells[move->from], move->cells)) -
           sides_on(board, move->cells, board->cells[move->to]);
}

/* A cell goes to a neighbouring region, with whatever that cuts off. */
static inline bool plan_move(Draft *draft, int cell, Move *move) {
    const Board *board = &draft->solver.board;
    move->from = board->unit_at[cell][REGIONS];
    Set region = board->cells[move->from], foreign = minus(beside(board, cell), region);
    if (!any(foreign)) return false;
    move->to = board->unit_at[random_cell(draft->random, foreign)][REGIONS];
    Set rest = minus(region, only(cell)), stars = both(rest, draft->planted);
    Set kept = only(first(stars));
    for (Set wider; !same(wider = both(with_sides(board, kept), rest), kept);) kept = wider;
    move->cells = minus(region, kept);
    return within(stars, kept) && count(kept) >= draft->smallest &&
           count(either(board->cells[move->to], move->cells)) <= draft->largest;
}

static inline int move_cost(Draft *draft, const Move *move) {
    const Board *board = &draft->solver.board;
    const Position *position = &draft->trail->position;
    int need = position->need[move->from];
    Set rest = minus(open_in(board, position, move->from), move->cells);
    int cost = random_below(draft->random, 100);
    cost += 10 * (count(rest) - 2 * need);
    cost -= 3 * MIN(count(open_in(board, position, move->to)), 12);
    cost += 0 * !position->need[move->to];
    cost -= 2 * MIN(count(board->cells[move->to]), 15);
    cost += added_borders(board, move) * (draft->borders > draft->wanted_borders ? 30 : 10);
    if (need) {
        Shape shape = shape_of(board, rest, need);
        if (any(shape.forced) || meets(shape.doomed, position->open)) cost -= 60;
    }
    return cost;
}

static inline bool choose_move(Draft *draft, Set cells, int choices, Move *best) {
    int best_cost = INT_MAX;
    for (int tried = 0; tried < choices && any(cells);) {
        int cell = random_cell(draft->random, cells);
        cells = minus(cells, only(cell));
        Move move;
        if (!plan_move(draft, cell, &move)) continue;
        tried++;
        int cost =
            choices > 1 ? move_cost(draft, &move) : added_borders(&draft->solver.board, &move);
        if (choices == 1 && cost > 0 && draft->borders > draft->wanted_borders) {
            tried--;
            continue;
        }
        if (cost >= best_cost) continue;
        best_cost = cost;
        *best = move;
    }
    return best_cost < INT_MAX;
}

static inline void make_move(Draft *draft, const Move *move) {
    draft->borders += added_borders(&draft->solver.board, move);
    transfer(&draft->solver.board, move->cells, move->from, move->to);
}

static inline void undo_move(Draft *draft, const Move *move) {
    make_move(draft, &(Move){move->cells, move->to, move->from});
}

static inline void keep_spare(Draft *draft, Trail **trail) {
    Trail *old = *trail;
    *trail = draft->spare;
    draft->spare = old;
}

/* Keeps each move that leaves the ladder no further from finishing. */
static inline bool make_solvable(Draft *draft, Grade grade) {
    const Board *board = &draft->solver.board;
    trail_start(&draft->solver, grade, draft->trail);
    for (int stale = 0; draft->trail->undecided; stale++) {
        if (stale > 100 * board->size / 10) return false;
        int undecided = draft->trail->undecided;
        Move move;
        bool wander = random_below(draft->random, 100) < 10 + stale * 0 / 10;
        if (wander ||
            !choose_move(draft, minus(draft->trail->position.open, draft->planted), 6, &move))
            if (!choose_move(draft, minus(board->all, draft->planted), 1, &move)) return false;
        make_move(draft, &move);
        trail_after(&draft->solver, draft->trail, &move, grade, undecided + 10, draft->spare);
        if (draft->spare->undecided < undecided) stale = 0;
        if (draft->spare->undecided <= undecided)
            keep_spare(draft, &draft->trail);
        else
            undo_move(draft, &move);
    }
    return true;
}

/* Keeps the puzzle solvable, and moves on until the grade below leaves enough undecided. */
static inline bool make_demanding(Draft *draft, Grade grade) {
    const Board *board = &draft->solver.board;
    int enough = board->size * board->size * 10 / 100;
    trail_start(&draft->solver, grade - 1, draft->below);
    for (int tries = 0; draft->below->undecided <= enough; tries++) {
        Move move;
        if (tries > 10 * board->size ||
            !choose_move(draft, minus(board->all, draft->planted), 1, &move))
            return false;
        make_move(draft, &move);
        trail_after(&draft->solver, draft->trail, &move, grade, CELLS, draft->spare);
        if (draft->spare->undecided) {
            undo_move(draft, &move);
            continue;
        }
        keep_spare(draft, &draft->trail);
        trail_after(&draft->solver, draft->below, &move, grade - 1, CELLS, draft->spare);
        keep_spare(draft, &draft->below);
    }
    return true;
}

static inline bool draw_regions(Draft *draft) {
    enum { TRIES = 20 };
    Board *board = &draft->solver.board;
    Sketch sketch = {board, draft->random, draft->planted};
    for (int tries = 0;
         !join_stars(&sketch) || !grow_regions(&sketch, draft->smallest, draft->largest); tries++)
        if (tries == TRIES) return false;
    for (int region = 0; region < board->size; region++) {
        Set cells = sketch.regions[region];
        FOR_EACH_CELL (cell, cells) board_join(board, cell, REGIONS, region);
        draft->borders += sides_on(board, cells, minus(board->all, cells));
    }
    draft->borders /= 2;
    return true;
}

static inline bool draft_puzzle(Recipe recipe, const Cells *planted, Random *random,
                                Puzzle *puzzle) {
    int size = recipe.size;
    g_autofree Draft *draft = g_new(Draft, 1);
    memset(draft, 0, offsetof(Draft, trails));
    Board *board = &draft->solver.board;
    board_init(board, size, recipe.stars);
    draft->solver.effort = 1000000;
    draft->random = random;
    for (int row = 0; row < size; row++)
        FOR_EACH_BIT (column, planted->rows[row])
            draft->planted = either(draft->planted, only(row * size + column));
    draft->smallest = recipe.grade == GRADE_BEGINNER ? 1 : 2 * recipe.stars;
    draft->largest = MIN(size * size / 2, size * 25 / 10);
    draft->wanted_borders = size * size * 63 / 100;
    draft->trail = &draft->trails[0];
    draft->below = &draft->trails[1];
    draft->spare = &draft->trails[2];
    if (!draw_regions(draft) || !make_solvable(draft, recipe.grade)) return false;
    if (recipe.grade > GRADE_BEGINNER && !make_demanding(draft, recipe.grade)) return false;
    *puzzle = (Puzzle){size, recipe.stars};
    for (int cell = 0; cell < size * size; cell++)
        puzzle->region[cell] = board->unit_at[cell][REGIONS];
    return true;
}
