#include "core/solve/exact/flow.h"

#include "core/solve/exact/units.h"

static uint64_t node_bit(int node) {
    return (uint64_t)1 << node;
}

static uint64_t with_bit(uint64_t set, int node, bool present) {
    return (set & ~node_bit(node)) | (uint64_t)present << node;
}

static void add_surplus(Flow *flow, int node, int amount) {
    flow->surplus[node] += amount;
    flow->sources = with_bit(flow->sources, node, flow->surplus[node] > 0);
    flow->sinks = with_bit(flow->sinks, node, flow->surplus[node] < 0);
}

static void set_arc(Flow *flow, int from, int to, bool present) {
    flow->arcs_from[from] = with_bit(flow->arcs_from[from], to, present);
    flow->arcs_to[to] = with_bit(flow->arcs_to[to], from, present);
}

static void set_share(Flow *flow, int line, int region, int share) {
    int change = share - flow->share[line][region];
    flow->share[line][region] = share;
    set_arc(flow, line, FIRST_REGION + region, share < flow->most[line][region]);
    set_arc(flow, FIRST_REGION + region, line, share > flow->least[line][region]);
    if (!change) return;
    add_surplus(flow, line, -change);
    add_surplus(flow, FIRST_REGION + region, change);
}

void flow_init(Flow *flow, const Trail *trail, int axis) {
    flow->axis = axis;
    for (int index = 0; index < trail->size; index++) {
        add_surplus(flow, index, trail->stars);
        add_surplus(flow, FIRST_REGION + index, -trail->stars);
        FOR_EACH_BIT (line, trail->region_lines[axis][index]) flow->regions_in[line] |= 1U << index;
        flow->open[index] = ~trail->open[axis][index];
    }
}

static void update_line(Flow *flow, const Trail *trail, int line) {
    uint32_t open = trail->open[flow->axis][line], starred = trail->starred[flow->axis][line];
    uint32_t changed = (open ^ flow->open[line]) | (starred ^ flow->starred[line]);
    if (!changed) return;
    flow->open[line] = open;
    flow->starred[line] = starred;
    for (changed &= (1U << trail->size) - 1; changed;) {
        int region = trail->region_of[cell_at(flow->axis, line, __builtin_ctz(changed))];
        uint32_t piece = trail->region_cells[flow->axis][region][line];
        int least = count_spaced(starred & piece);
        int most = least + count_spaced(spaced_out(open & piece));
        flow->least[line][region] = least;
        flow->most[line][region] = most;
        int share = flow->share[line][region];
        set_share(flow, line, region, share > most ? most : MAX(share, least));
        changed &= ~piece;
    }
}

static uint64_t neighbors(const uint64_t *arcs, uint64_t nodes) {
    uint64_t found = 0;
    FOR_EACH_BIT (node, nodes) found |= arcs[node];
    return found;
}

static uint64_t reach(const uint64_t *arcs, int start) {
    uint64_t reached = 0;
    for (uint64_t fresh = node_bit(start); fresh; fresh = neighbors(arcs, fresh) & ~reached)
        reached |= fresh;
    return reached;
}

/* Moves one star along a shortest path to a sink, if there is one. */
static bool augment(Flow *flow, int source) {
    uint64_t layers[NODE_LIMIT], reached = layers[0] = node_bit(source);
    int depth = 0;
    for (; !(layers[depth] & flow->sinks); depth++) {
        reached |= layers[depth + 1] = neighbors(flow->arcs_from, layers[depth]) & ~reached;
        if (!layers[depth + 1]) return false;
    }
    for (int to = __builtin_ctzll(layers[depth] & flow->sinks); depth--;) {
        int from = __builtin_ctzll(layers[depth] & flow->arcs_to[to]);
        int line = MIN(from, to), region = MAX(from, to) - FIRST_REGION;
        set_share(flow, line, region, flow->share[line][region] + (from == line ? 1 : -1));
        to = from;
    }
    return true;
}

/* Why no arc leaves a set of nodes: its lines have no more room outside its regions, and its
 * regions have only placed stars outside its lines. */
static Clause explain_closed(const Flow *flow, Trail *trail, uint64_t closed) {
    Clause reason = reason_begin(trail);
    uint32_t regions = closed >> FIRST_REGION;
    for (int line = 0; trail->level && line < trail->size; line++) {
        uint32_t inside = 0;
        FOR_EACH_BIT (region, regions & flow->regions_in[line])
            inside |= trail->region_cells[flow->axis][region][line];
        uint32_t stars = flow->starred[line];
        uint32_t cells = closed >> line & 1 ? ~inside & ~flow->open[line] & ~stars : inside & stars;
        reason_add(trail, reason, flow->axis, line, cells);
    }
    return reason;
}

/* An arc into a closed set lies on no cycle, so its piece keeps the share that it has. */
static void settle_arcs_into(const Flow *flow, Trail *trail, uint64_t closed) {
    int axis = flow->axis;
    Clause reason = 0;
    FOR_EACH_BIT (to, closed)
        FOR_EACH_BIT (from, flow->arcs_to[to] & ~closed) {
            int line = MIN(from, to), region = MAX(from, to) - FIRST_REGION;
            uint32_t piece = trail->region_cells[axis][region][line] & flow->open[line];
            if (from < to) {
                if (!reason) reason = explain_closed(flow, trail, closed);
                trail_dot(trail, axis, line, piece, reason);
                continue;
            }
            FOR_EACH_BIT (place, spaced_out(piece)) {
                SquareBlock block = {line, 3U << place, {piece & 3U << place, 0}};
                if (!block_decides(trail, axis, &block)) continue;
                if (!reason) reason = explain_closed(flow, trail, closed);
                block_holds_star(trail, axis, &block, reason);
            }
        }
}

bool flow_propagate(Flow *flow, Trail *trail) {
    uint64_t left = 0;
    for (int line = 0; line < trail->size; line++) {
        update_line(flow, trail, line);
        if (flow->open[line]) left |= node_bit(line);
    }
    while (flow->sources) {
        int source = __builtin_ctzll(flow->sources);
        if (augment(flow, source)) continue;
        trail->conflict = explain_closed(flow, trail, reach(flow->arcs_from, source));
        return false;
    }
    while (left && !trail_has_news(trail)) {
        int line = __builtin_ctzll(left);
        uint64_t ahead = reach(flow->arcs_from, line), behind = reach(flow->arcs_to, line);
        left &= ~(ahead & behind);
        if (behind & ~ahead) settle_arcs_into(flow, trail, ahead);
        if (ahead & ~behind && !trail_has_news(trail)) settle_arcs_into(flow, trail, ~behind);
    }
    return true;
}
