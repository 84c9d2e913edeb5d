/* Counting whole regions against whole lines. */
#pragma once

#include "core/solve/kernel/finding.h"

/* Which regions meet which lines of one kind, among those that still need stars. */
typedef struct {
    int kind;
    uint32_t regions, lines;
    uint32_t span[SIDE];    /* of each region */
    uint32_t present[SIDE]; /* the regions in each line */
} Crossings;

static inline void refresh_view(const Board *board, RegionView *view, Set cells, int need) {
    if (view->need == need && same(view->cells, cells)) return;
    UnitSet reached = {0};
    FOR_EACH_CELL (cell, cells) reached = units_either(reached, board->units_at[cell]);
    view->cells = cells;
    view->need = need;
    for (int kind = ROWS; kind <= COLUMNS; kind++) view->span[kind] = kind_mask(reached, kind);
    memset(view->known, 0, sizeof view->known);
}

static inline void find_crossings(Solver *solver, const Position *position, Crossings axes[2]) {
    for (int i = 0; i < 2; i++) axes[i] = (Crossings){ROWS + i};
    for (int region = 0; region < solver->board.size; region++) {
        if (!position->need[region]) continue;
        Set cells = open_in(&solver->board, position, region);
        RegionView *view = solver->views[region] =
            solver->memory ? &solver->memory->views[region][hash(cells, 0) >> (64 - LONG_VIEW_BITS)]
                           : &solver->own_views[region];
        refresh_view(&solver->board, view, cells, position->need[region]);
        for (Crossings *axis = axes; axis < axes + 2; axis++) {
            axis->regions |= 1U << region;
            axis->lines |= axis->span[region] = view->span[axis->kind];
            FOR_EACH_BIT (line, axis->span[region]) axis->present[line] |= 1U << region;
        }
    }
}

static inline int need_of(const Position *position, int kind, uint32_t mask) {
    return need_of_units(position, units_of_kind(kind, mask));
}

static inline uint32_t union_of(const uint32_t *masks, uint32_t which) {
    uint32_t all = 0;
    FOR_EACH_BIT (i, which) all |= masks[i];
    return all;
}

/* The subject lies in the object, and both need the same number of stars. */
static inline bool offer_count(const Board *board, const Position *position,
                               TechniqueIndex technique, UnitSet subject, UnitSet object,
                               Scan *scan) {
    Set cells = both(position->open, cells_of_units(board, subject));
    Set dots = minus(both(position->open, cells_of_units(board, object)), cells);
    return any(dots) &&
           offer(scan, &(Finding){technique, .dots = dots, .subject = subject, .object = object,
                                  .cost = units_count(units_either(subject, object)) * MAX_CELLS +
                                          count(cells)});
}

static inline bool count_few_lines(const Board *board, const Position *position,
                                   const Crossings *axis, uint32_t band, Scan *scan) {
    UnitSet lines = units_of_kind(axis->kind, band);
    uint32_t present = union_of(axis->present, band), inside = 0;
    int need = need_of_units(position, lines), supply = 0, demand = 0;
    FOR_EACH_BIT (region, present) {
        uint32_t is_inside = !(axis->span[region] & ~band);
        inside |= is_inside << region;
        supply += position->need[region];
        demand += is_inside ? position->need[region] : 0;
    }
    if (demand > need)
        return offer_breach(scan, TECHNIQUE_REGIONS_IN_LINES, lines, BREACH_TOO_MANY);
    if (supply < need)
        return offer_breach(scan, TECHNIQUE_LINES_IN_REGIONS, lines, BREACH_UNDERSUPPLY);
    if (inside == present) return false;
    if (demand == need)
        return offer_count(board, position, TECHNIQUE_REGIONS_IN_LINES,
                           units_of_kind(REGIONS, inside), lines, scan);
    return supply == need && offer_count(board, position, TECHNIQUE_LINES_IN_REGIONS, lines,
                                         units_of_kind(REGIONS, present), scan);
}

static inline bool scan_few_lines(const Board *board, const Position *position,
                                  const Crossings *axis, Scan *scan) {
    FOR_EACH_BIT (line, axis->lines)
        if (count_few_lines(board, position, axis, 1U << line, scan)) return true;
    FOR_EACH_BIT (line, axis->lines & axis->lines >> 1)
        if (count_few_lines(board, position, axis, 3U << line, scan)) return true;
    return false;
}

/* A sharing of the regions' stars among the lines, ignoring shapes. A set of regions exactly fills
 * the lines that it reaches if no other region has a share in those, so one sharing shows every
 * such set, whether or not its lines are neighbors. */
typedef struct {
    const Crossings *axis;
    uint8_t share[SIDE][SIDE]; /* by line and region */
    uint32_t sharers[SIDE];    /* of each line */
    int8_t vacant[SIDE];
    uint32_t unfilled, tried; /* lines */
} Sharing;

static inline void change_share(Sharing *sharing, int line, int region, int by) {
    sharing->share[line][region] += by;
    sharing->sharers[line] &= ~(1U << region);
    sharing->sharers[line] |= (uint32_t)(sharing->share[line][region] > 0) << region;
}

/* Finds a line for one more star of a region, moving other regions' stars if need be. */
static inline bool share_star(Sharing *sharing, int region) {
    uint32_t lines = sharing->axis->span[region] & ~sharing->tried;
    if (lines & sharing->unfilled) {
        int line = __builtin_ctz(lines & sharing->unfilled);
        if (!--sharing->vacant[line]) sharing->unfilled &= ~(1U << line);
        change_share(sharing, line, region, 1);
        return true;
    }
    sharing->tried |= lines;
    FOR_EACH_BIT (line, lines)
        for (uint32_t others = sharing->sharers[line]; others; others &= others - 1) {
            int other = __builtin_ctz(others);
            if (!share_star(sharing, other)) continue;
            change_share(sharing, line, other, -1);
            change_share(sharing, line, region, 1);
            return true;
        }
    return false;
}

/* On failure, `tried` holds lines into which the regions force too many stars. */
static inline bool share_all(const Position *position, const Crossings *axis, Sharing *sharing) {
    *sharing = (Sharing){axis, .unfilled = axis->lines};
    memcpy(sharing->vacant, position->need + unit_number(axis->kind, 0), sizeof sharing->vacant);
    FOR_EACH_BIT (region, axis->regions)
        for (int star = 0; star < position->need[region]; star++) {
            sharing->tried = 0;
            if (!share_star(sharing, region)) return false;
        }
    return true;
}

/* For each region, the smallest set that includes it and exactly fills the lines it reaches. */
static inline void close_groups(const Sharing *sharing, uint32_t groups[SIDE]) {
    const Crossings *axis = sharing->axis;
    FOR_EACH_BIT (region, axis->regions)
        groups[region] = union_of(sharing->sharers, axis->span[region]);
    FOR_EACH_BIT (via, axis->regions)
        for (int region = 0; region < SIDE; region++)
            groups[region] |= groups[region] >> via & 1 ? groups[via] : 0;
}

static inline bool scan_many_lines(const Board *board, const Position *position,
                                   const Crossings *axis, Scan *scan) {
    Sharing sharing;
    if (!share_all(position, axis, &sharing))
        return offer_breach(scan, TECHNIQUE_REGIONS_IN_MANY_LINES,
                            units_of_kind(axis->kind, sharing.tried), BREACH_TOO_MANY);
    uint32_t groups[SIDE] = {0}, seen = 0;
    close_groups(&sharing, groups);
    FOR_EACH_BIT (region, axis->regions) {
        if (seen >> region & 1) continue;
        uint32_t dependants = 0, their_lines = 0;
        for (int other = 0; other < board->size; other++)
            dependants |= (groups[other] >> region & 1) << other;
        for (int line = 0; line < board->size; line++)
            their_lines |= (uint32_t) !!(sharing.sharers[line] & dependants) << line;
        seen |= dependants & groups[region];
        if (dependants == groups[region] && dependants == axis->regions) return false;
        UnitSet reached = units_of_kind(axis->kind, union_of(axis->span, groups[region]));
        if (offer_count(board, position, TECHNIQUE_REGIONS_IN_MANY_LINES,
                        units_of_kind(REGIONS, groups[region]), reached, scan) ||
            offer_count(board, position, TECHNIQUE_MANY_LINES_IN_REGIONS,
                        units_of_kind(axis->kind, their_lines), units_of_kind(REGIONS, dependants),
                        scan))
            return true;
    }
    return false;
}
