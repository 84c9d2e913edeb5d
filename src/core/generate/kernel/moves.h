/* A draft in progress, the moves that shift its borders, and how one move is preferred. */
#pragma once

#include "core/generate/kernel/regions.h"
#include "core/generate/kernel/trace.h"

#include <limits.h>

typedef struct {
    Solver solver;
    Style style;
    Random *random;
    ZoneSets zones;
    Effort *effort;
    Set starless;
    Set gifts;   /* the one-cell regions, which stay so */
    Set tried;   /* cells not worth moving until the ladder stops somewhere else */
    int borders; /* as in Style */
    Trace *trace, *next;
    Trace traces[2];
} Draft;

static inline int sides_on(const Board *board, Set cells, Set other) {
    int sides = 0;
    FOR_EACH_CELL (cell, cells) sides += count(both(beside(board, cell), other));
    return sides;
}

static inline int added_borders(const Board *board, const Move *move) {
    return sides_on(board, move->cells, minus(board->cells[move->from], move->cells)) -
           sides_on(board, move->cells, board->cells[move->to]);
}

/* Where a region's outline turns, away from the edge of the board. */
static inline int corners(const Board *board, Set cells) {
    int size = board->size;
    Set inner = both(board->lines_before[ROWS][size - 1], board->lines_before[COLUMNS][size - 1]);
    Set steps = differing(cells, earlier(cells, 1));
    return count(both(differing(steps, earlier(steps, size)), inner));
}

static inline int added_corners(const Board *board, const Move *move) {
    Set from = board->cells[move->from], to = board->cells[move->to];
    return corners(board, minus(from, move->cells)) - corners(board, from) +
           corners(board, either(to, move->cells)) - corners(board, to);
}

/* A starless cell goes to a neighboring region, with whatever that cuts off. */
static inline bool plan_move(Draft *draft, int cell, Move *move) {
    const Board *board = &draft->solver.board;
    move->from = board->unit_at[cell][REGIONS];
    Set region = board->cells[move->from];
    Set foreign = minus(beside(board, cell), either(region, draft->gifts));
    foreign = both(foreign, zone_at(&draft->zones, cell));
    if (!any(foreign)) return false;
    move->to = board->unit_at[random_cell(draft->random, foreign)][REGIONS];
    Set rest = minus(region, only(cell)), stars = minus(rest, draft->starless);
    Set kept = only(first(stars));
    for (Set wider; !same(wider = both(with_sides(board, kept), rest), kept);) kept = wider;
    move->cells = minus(region, kept);
    return within(stars, kept) && count(kept) >= draft->style.smallest &&
           count(either(board->cells[move->to], move->cells)) <= draft->style.largest;
}

static inline void shift_border(Draft *draft, const Move *move) {
    Board *board = &draft->solver.board;
    draft->borders += added_borders(board, move);
    board->cells[move->from] = minus(board->cells[move->from], move->cells);
    FOR_EACH_CELL (cell, move->cells) {
        board->units_at[cell] = units_minus(board->units_at[cell], one_unit(move->from));
        board_join(board, cell, REGIONS, move->to);
    }
}

/* Makes a move on trial; `next` is its trace. See trace_extend for `hopeless`. */
static inline void try_move(Draft *draft, const Move *move, int hopeless) {
    draft->effort->moves++;
    shift_border(draft, move);
    trace_after(&draft->solver, draft->trace, move, draft->style.recipe.grade, hopeless,
                draft->next);
}

static inline bool keep_move_if(Draft *draft, const Move *move, bool keep) {
    if (keep) {
        Trace *old = draft->trace;
        draft->trace = draft->next;
        draft->next = old;
    } else {
        shift_border(draft, &(Move){move->cells, move->to, move->from});
    }
    return keep;
}

/* Lower is better. The weights were found by timing, and by comparing with published shapes. */
typedef int MoveCost(Draft *draft, const Move *move);

/* Straight borders, and as many of them as the style asks for. */
static inline int looks_cost(Draft *draft, const Move *move) {
    enum { CORNER = 15, BORDER_TOO_MANY = 30, BORDER_TOO_FEW = -50 };
    const Board *board = &draft->solver.board;
    int per_border = draft->borders > draft->style.borders ? BORDER_TOO_MANY : BORDER_TOO_FEW;
    return CORNER * added_corners(board, move) + per_border * added_borders(board, move);
}

/* Shrinks a nearly decided region, best of all so far that its shape gives a step, in favor of a
 * roomy one that no deduction rests on. */
static inline int easing_cost(Draft *draft, const Move *move) {
    enum { LEFT_OPEN = 12, TAKER_OPEN = -5, TAKER_CELL = -3, ROOMY = 16, LARGE = 20 };
    enum { TAKER_IN_USE = 70, CUTS_OFF = 17, GIVES_STEP = -53 };
    const Board *board = &draft->solver.board;
    const Position *position = &draft->trace->position;
    int8_t need = position->need[move->from];
    Set rest = minus(open_in(board, position, move->from), move->cells);
    const GroupShape *shape = recall_shape(&draft->solver, rest, need);
    int taker_open = count(open_in(board, position, move->to));
    int taker_cells = count(board->cells[move->to]);
    return looks_cost(draft, move) + LEFT_OPEN * (count(rest) - 2 * need) +
           TAKER_OPEN * MIN(taker_open, ROOMY) + TAKER_CELL * MIN(taker_cells, LARGE) +
           TAKER_IN_USE * (int)(draft->trace->regions >> move->to & 1) +
           CUTS_OFF * (count(move->cells) > 1) +
           GIVES_STEP * (any(shape->forced) || meets(shape->doomed, position->open));
}

/* Small regions are what makes a puzzle easy, so they grow at the cost of large ones. */
static inline int hardening_cost(Draft *draft, const Move *move) {
    enum { TAKER_CELL = 8, GIVER_CELL = -6, SMALL = 10 };
    const Board *board = &draft->solver.board;
    int taker = count(board->cells[move->to]), giver = count(board->cells[move->from]);
    return looks_cost(draft, move) + TAKER_CELL * MIN(taker, SMALL) +
           GIVER_CELL * MIN(giver, SMALL);
}

/* The best of a few random moves of `cells`, with some luck thrown in. */
static inline bool choose_move(Draft *draft, Set cells, MoveCost *cost_of, Move *best) {
    enum { CHOICES = 3, LUCK = 100 };
    int best_cost = INT_MAX;
    for (int choices = 0; choices < CHOICES && any(cells);) {
        int cell = random_cell(draft->random, cells);
        cells = minus(cells, only(cell));
        Move move;
        if (!plan_move(draft, cell, &move)) {
            draft->tried = either(draft->tried, only(cell));
            continue;
        }
        choices++;
        int cost = cost_of(draft, &move);
        cost += random_below(draft->random, LUCK);
        if (cost >= best_cost) continue;
        best_cost = cost;
        *best = move;
    }
    return best_cost < INT_MAX;
}
