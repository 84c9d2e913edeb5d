/* Counting regions that lie partly inside a band of neighboring lines. */
#pragma once

#include "core/solve/kernel/counting.h"

typedef struct {
    int kind, from, to;
    int need;
    uint32_t present, partial; /* the regions in it, and those of them that reach outside */
} LineBand;

static inline Set side_of(const Board *board, const LineBand *band, int side, Set cells) {
    Set lines = band_cells(board, band->kind, band->from, band->to);
    return side == INSIDE ? both(cells, lines) : minus(cells, lines);
}

/* Kept out of line, so that the usual look-up is small enough to go inline. */
__attribute__((noinline)) static int measure_room(const Board *board, const LineBand *band,
                                                  int side, const RegionView *view) {
    return view->need == 1 ? 1
                           : capacity(board, side_of(board, band, side, view->cells), view->need);
}

/* How many of a partial region's stars fit on one side of the band. */
static inline int room_on_side(Solver *solver, const LineBand *band, int side, int region) {
    RegionView *view = solver->views[region];
    uint32_t shared = view->span[band->kind] & band_mask(band->from, band->to);
    int from = __builtin_ctz(shared), to = 32 - __builtin_clz(shared);
    uint32_t *known = &view->known[band->kind][side][from];
    uint8_t *room = &view->room[band->kind][side][from][to];
    if (!(*known >> to & 1)) {
        *known |= 1U << to;
        *room = measure_room(&solver->board, band, side, view);
    }
    return *room;
}

/* The regions that must put stars in the band. */
static inline uint32_t intruders(Solver *solver, const LineBand *band) {
    uint32_t regions = band->present & ~band->partial;
    FOR_EACH_BIT (region, band->partial)
        if (room_on_side(solver, band, OUTSIDE, region) < solver->views[region]->need)
            regions |= 1U << region;
    return regions;
}

static inline Finding share_finding(const LineBand *band, int side) {
    return (Finding){side == INSIDE ? TECHNIQUE_SHORTFALL : TECHNIQUE_OVERFLOW,
                     .subject = units_of_kind(band->kind, band_mask(band->from, band->to)),
                     .cost = (band->to - band->from) * SIDE + count_bits(band->partial)};
}

static inline bool find_used_up(Solver *solver, const LineBand *band, Finding *finding) {
    uint32_t regions = intruders(solver, band);
    FOR_EACH_BIT (region, band->present & ~regions)
        finding->dots = either(finding->dots, solver->views[region]->cells);
    finding->dots = side_of(&solver->board, band, INSIDE, finding->dots);
    finding->object = units_of_kind(REGIONS, regions);
    finding->effect = EFFECT_USES_UP;
    finding->bound = band->need;
    return any(finding->dots);
}

/* One side has room for just `slack` stars more than it needs, so each region nearly fills its own
 * room there. */
static inline bool offer_shares(Solver *solver, const Position *position, const LineBand *band,
                                int side, int slack, Scan *scan) {
    Finding finding = share_finding(band, side);
    if (side == OUTSIDE && !slack && find_used_up(solver, band, &finding))
        return offer(scan, &finding);
    FOR_EACH_BIT (region, band->partial) {
        const RegionView *view = solver->views[region];
        finding.least = room_on_side(solver, band, side, region) - slack;
        if (finding.least <= 0) continue;
        finding.group = side_of(&solver->board, band, side, view->cells);
        if (!find_effect(solver, position, &finding)) continue;
        uint32_t counted = side == INSIDE ? band->present : intruders(solver, band);
        finding.focus = one_unit(region);
        finding.object = units_of_kind(REGIONS, counted & ~(1U << region));
        finding.bound = band->need - (side == INSIDE ? finding.least : view->need - finding.least);
        return offer(scan, &finding);
    }
    return false;
}

static inline bool count_shares(Solver *solver, const Position *position, const LineBand *band,
                                Scan *scan) {
    /* With more slack than this, next to nothing follows. */
    enum { MOST_SLACK = 1 };
    int whole = need_of(position, REGIONS, band->present & ~band->partial);
    int slack[] = {whole - band->need,
                   band->need - whole - need_of(position, REGIONS, band->partial)};
    for (int side = INSIDE; side <= OUTSIDE; side++) {
        for (uint32_t rest = band->partial; rest && slack[side] <= MOST_SLACK; rest &= rest - 1)
            slack[side] += room_on_side(solver, band, side, __builtin_ctz(rest));
        if (slack[side] > MOST_SLACK) continue;
        if (slack[side] < 0) {
            Finding finding = share_finding(band, side);
            return offer_breach(scan, finding.technique, finding.subject,
                                side == INSIDE ? BREACH_UNDERSUPPLY : BREACH_TOO_MANY);
        }
        if (offer_shares(solver, position, band, side, slack[side], scan)) return true;
    }
    return false;
}

/* A wider band at the edge says no more than the lines that it leaves. */
static inline bool scan_shares(Solver *solver, const Position *position, const Crossings *axis,
                               Scan *scan) {
    int size = solver->board.size;
    const int8_t *needs = position->need + unit_number(axis->kind, 0);
    uint32_t before = 0, after[SIDE + 1];
    after[size] = 0;
    for (int line = size - 1; line >= 0; line--)
        after[line] = after[line + 1] | axis->present[line];
    FOR_EACH_BIT (from, axis->lines) {
        LineBand band = {axis->kind, from};
        for (band.to = band.from + 1; band.to <= size && band.to - band.from <= size / 2;
             band.to++) {
            if (!needs[band.to - 1]) continue;
            band.need += needs[band.to - 1];
            band.present |= axis->present[band.to - 1];
            band.partial = band.present & (before | after[band.to]);
            if (band.partial && count_shares(solver, position, &band, scan)) return true;
        }
        before |= axis->present[from];
    }
    return false;
}
