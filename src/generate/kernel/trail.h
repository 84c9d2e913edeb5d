/* The ladder's deductions on a layout, kept so that a border move need not start them afresh.
 * Every deduction agrees with the planted stars, so what it rests on is just a set of cells. */
#pragma once

#include "generate/kernel/widths.h"
#include "solve/kernel/what_if.h"

/* Starless cells that pass from one region to another. */
typedef struct {
    Set cells;
    int from, to;
} Move;

typedef struct {
    Set rests_on; /* cells that must be decided first */
    Set decides;
    Set anchored;     /* cells that must stay in their regions */
    uint32_t regions; /* if one of these grows, its new cells must be decided first too */
    bool stars;
} Deduction;

enum { TRAIL_LENGTH = CELLS };

typedef struct {
    Position position; /* where the ladder stops */
    int undecided;
    int length;
    Deduction deductions[TRAIL_LENGTH];
} Trail;

static inline Deduction to_deduction(const Board *board, const Position *position,
                                     const Finding *finding) {
    Deduction deduction = {.decides = either(finding->stars, finding->dots),
                           .stars = any(finding->stars)};
    UnitSet others = units_either(finding->object, units_either(finding->focus, finding->filled));
    deduction.regions = kind_mask(units_either(finding->subject, others), REGIONS);
    Set seen = finding->breach ? finding->group : cells_seen(board, finding);
    deduction.rests_on = minus(seen, position->open);
    if (finding->breach) {
        deduction.anchored = both(seen, position->open);
        for (int region = 0; region < board->size; region++)
            deduction.regions |= (uint32_t)within(board->cells[region], seen) << region;
    } else if (kind_mask(others, REGIONS)) {
        deduction.anchored = both(seen, position->open);
    }
    return deduction;
}

/* Deductions from before a move, which are taken as soon as what they rest on is decided. */
typedef struct {
    int length;
    Deduction deductions[TRAIL_LENGTH];
} Backlog;

static inline void take_backlog(const Board *board, Backlog *backlog, Trail *trail) {
    Position *position = &trail->position;
    Set open = position->open;
    int waiting = 0;
    for (int i = 0; i < backlog->length; i++) {
        const Deduction *deduction = &backlog->deductions[i];
        Set news = both(deduction->decides, open);
        if (!any(news)) continue;
        if (meets(deduction->rests_on, open)) {
            backlog->deductions[waiting++] = *deduction;
            continue;
        }
        trail->deductions[trail->length++] = *deduction;
        open = minus(open, deduction->stars ? count_stars(board, position, news) : news);
    }
    backlog->length = waiting;
    if (!same(open, position->open)) close_cells(board, position, minus(position->open, open));
}

/* Climbs as far as `top` allows. Past the easy techniques it gives up if more than `hopeless` cells
 * are undecided. */
static inline void trail_extend(Solver *solver, Backlog *backlog, Grade top, int hopeless,
                                Trail *trail) {
    Position *position = &trail->position;
    Scan scan;
    for (;;) {
        take_backlog(&solver->board, backlog, trail);
        trail->undecided = count(position->open);
        Grade reach = trail->undecided > hopeless && top > GRADE_EASY ? GRADE_EASY : top;
        if (!trail->undecided || !scan_ladder(solver, position, reach, false, &scan)) return;
        trail->deductions[trail->length++] = to_deduction(&solver->board, position, &scan.best);
        take_stride(&solver->board, position, scan.best.stars, scan.best.dots);
    }
}

static inline void trail_start(Solver *solver, Grade top, Trail *trail) {
    Backlog none;
    none.length = trail->length = 0;
    trail->position = position_start(&solver->board);
    trail_extend(solver, &none, top, CELLS, trail);
}

/* The trail on the board as it is after `move`. */
static inline void trail_after(Solver *solver, const Trail *before, const Move *move, Grade top,
                               int hopeless, Trail *after) {
    Backlog backlog;
    backlog.length = after->length = 0;
    for (int i = 0; i < before->length; i++) {
        Deduction deduction = before->deductions[i];
        if (meets(deduction.anchored, move->cells)) continue;
        if (deduction.regions >> move->to & 1)
            deduction.rests_on = either(deduction.rests_on, move->cells);
        backlog.deductions[backlog.length++] = deduction;
    }
    after->position = position_start(&solver->board);
    trail_extend(solver, &backlog, top, hopeless, after);
}
