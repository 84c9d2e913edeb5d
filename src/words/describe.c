#include "core/support.h"
#include "words/describe_names.h"

#include <string.h>

/* More dots than this are not listed, where the reason has already shown which they are. */
enum { MAX_LISTED = 6 };

#define SAY(passage, ...) passage_say(passage, PHRASE(passage, __VA_ARGS__))

static const char *all_of(Passage *passage, const Cells *cells) {
    return name_cells(passage, cells, "list_and");
}

static const char *any_of(Passage *passage, const Cells *cells) {
    return name_cells(passage, cells, "list_or");
}

static const char *named(Passage *passage, Units units) {
    return name_units(passage, units, "list_and");
}

static const char *subject(Passage *passage, const Step *step) {
    if (count_units(step->subject)) return named(passage, step->subject);
    return PHRASE(passage, "name_star", "cell", all_of(passage, &step->reason));
}

static const char *missing(Passage *passage, const Step *step) {
    const char *key = step->needed == 1 ? "its_missing_star" : "its_missing_stars";
    if (count_units(step->subject) > 1) key = "their_missing_stars";
    return PHRASE(passage, key, "count", DIGITS(step->needed));
}

static const char *more(Passage *passage, int count) {
    return PHRASE(passage, count == 1 ? "more_star" : "more_stars", "count", DIGITS(count));
}

/* Adds a sentence that may speak of the step's {subject} and its {missing} stars. */
#define SAY_OF(passage, step, ...)                                                                 \
    SAY(passage, __VA_ARGS__, "subject", subject(passage, step), "missing", missing(passage, step))

/* For cells that the sentence before has named. */
static void conclude_there(Passage *passage, const Step *step) {
    static const char *const keys[2][2] = {{"step_dot_there", "step_dots_there"},
                                           {"step_star_there", "step_stars_there"}};
    int stars = cells_count(&step->stars);
    SAY(passage, keys[stars > 0][stars + cells_count(&step->dots) > 1]);
}

static void conclude_dots(Passage *passage, const Step *step, const char *key_for_many) {
    int count = cells_count(&step->dots);
    if (count > MAX_LISTED)
        SAY(passage, key_for_many, "count", DIGITS(count));
    else
        SAY(passage, count == 1 ? "step_dot_in" : "step_dots_in", "cells",
            all_of(passage, &step->dots));
}

static void tell_touching(Passage *passage, const Step *step, const char *key) {
    SAY(passage, key, "subject", subject(passage, step));
    conclude_dots(passage, step, "step_dots_around");
}

static void tell_full_unit(Passage *passage, const Step *step, const char *key) {
    int stars = passage->narrator->puzzle->stars;
    if (stars == 1) key = "step_full_unit_one";
    SAY_OF(passage, step, passage->is_brief ? "brief_full_unit" : key, "count", DIGITS(stars));
    conclude_dots(passage, step, "step_dots_in_rest");
}

static void tell_stars(Passage *passage, const Step *step, const char *key) {
    SAY_OF(passage, step, key, "cells", all_of(passage, &step->stars));
    conclude_there(passage, step);
}

static void tell_count(Passage *passage, const Step *step, const char *key) {
    SAY_OF(passage, step, key, "object", named(passage, step->object));
    conclude_dots(passage, step, "step_dots_in_rest");
}

static void tell_crowding(Passage *passage, const Step *step, const char *key) {
    SAY_OF(passage, step, step->needed == 1 ? "step_crowding_one" : key, "cells",
           any_of(passage, &step->dots));
    conclude_there(passage, step);
}

/* Those of the units in which every one of the cells lies. */
static Units units_holding(const Puzzle *puzzle, Units units, const Cells *cells) {
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++) {
            if (!cells_has(cells, row, column)) continue;
            units.rows &= 1U << row;
            units.columns &= 1U << column;
            units.regions &= 1U << puzzle_region(puzzle, row, column);
        }
    return units;
}

static void tell_blocking(Passage *passage, const Step *step, const char *key) {
    Units shared = units_holding(passage->narrator->puzzle, step->object, &step->dots);
    const char *joint = count_units(shared) == count_units(step->object) ? "list_and" : "list_or";
    SAY_OF(passage, step, key, "cells", any_of(passage, &step->dots), "object",
           name_units(passage, step->object, joint));
    conclude_there(passage, step);
}

/* What follows once the step's group is known to hold some stars. */
static void tell_effect(Passage *passage, const Step *step) {
    if (step->effect == EFFECT_FILLS) {
        SAY(passage, "step_then_full", "object", named(passage, step->filled));
        conclude_dots(passage, step, "step_dots_in_rest");
        return;
    }
    if (step->effect != EFFECT_STARS)
        SAY(passage, "step_then_crowding", "cells", any_of(passage, &step->dots));
    else if (!cells_equal(&step->stars, &step->group))
        SAY(passage, "step_then_every_way", "cells", all_of(passage, &step->stars));
    else if (step->technique != TECHNIQUE_BLOCKS)
        SAY(passage, "step_then_only", "cells", all_of(passage, &step->stars));
    conclude_there(passage, step);
}

static void tell_blocks(Passage *passage, const Step *step, const char *key) {
    SAY_OF(passage, step, key, "count", DIGITS(step->needed));
    if (step->effect == EFFECT_GAPS) {
        SAY(passage, "step_blocks_gaps", "cells", any_of(passage, &step->dots));
        conclude_there(passage, step);
        return;
    }
    SAY(passage, "step_blocks_star", "cells", any_of(passage, &step->group));
    tell_effect(passage, step);
}

static void tell_shortfall(Passage *passage, const Step *step, const char *key) {
    SAY_OF(passage, step, step->bound ? key : "step_shortfall_alone", "region",
           named(passage, step->focus), "most", DIGITS(step->bound), "least", DIGITS(step->least));
    tell_effect(passage, step);
}

static void tell_overflow(Passage *passage, const Step *step, const char *key) {
    bool uses_up = step->effect == EFFECT_USES_UP;
    if (passage->is_brief) key = "brief_overflow";
    if (!step->bound) key = "step_overflow_alone";
    if (uses_up) key = "step_overflow_full";
    SAY_OF(passage, step, key, "object", named(passage, step->object), "region",
           named(passage, step->focus), "more",
           more(passage, step->bound ? step->bound : step->needed), "most",
           DIGITS(step->needed - step->bound), "least", DIGITS(step->least));
    if (uses_up)
        conclude_dots(passage, step, "step_dots_in_rest");
    else
        tell_effect(passage, step);
}

static const char *forced_star(Passage *passage, const ForcedStar *star, bool with_unit) {
    const char *cell = name_cell(passage, star->row, star->column);
    if (!with_unit) return cell;
    bool is_own_region = star->unit.regions && passage->narrator->naming != NAME_BY_LETTERS;
    return PHRASE(passage, "name_forced_star", "cell", cell, "unit",
                  is_own_region ? PHRASE(passage, "name_own_region") : named(passage, star->unit));
}

static void tell_chain(Passage *passage, const Step *step, bool is_short) {
    static const char *const keys[2][2] = {{"step_leads_to_one", "step_leads_to_many"},
                                           {"step_forces_one", "step_forces_many"}};
    const char *chain[MAX_CHAIN];
    for (int i = 0; i < step->chain_length; i++)
        chain[i] = forced_star(passage, &step->chain[i], is_short);
    SAY(passage, keys[is_short][step->chain_length > 1], "cells",
        name_list(passage, chain, step->chain_length, "list_and"));
}

/* Where each deduction of a long what-if is to be found. */
static void tell_route(Passage *passage, const Step *step) {
    const char *route = named(passage, step->route[0]);
    for (int i = 1; i < MIN(step->depth, MAX_ROUTE); i++)
        if (memcmp(&step->route[i], &step->route[i - 1], sizeof(Units)) != 0)
            route = PHRASE(passage, "list_then", "first", route, "last",
                           named(passage, step->route[i]));
    SAY(passage, "step_solve_on", "route", route);
    if (step->depth > MAX_ROUTE) SAY(passage, "step_keep_going");
}

static void tell_what_if(Passage *passage, const Step *step, const char *key) {
    static const char *const breach_keys[] = {[BREACH_NO_ROOM] = "step_no_room",
                                              [BREACH_TOO_MANY] = "step_too_many",
                                              [BREACH_UNDERSUPPLY] = "step_too_few"};
    static const char *const brief_keys[] = {[BREACH_NO_ROOM] = "brief_no_room",
                                             [BREACH_TOO_MANY] = "brief_too_many",
                                             [BREACH_UNDERSUPPLY] = "brief_too_few"};
    bool is_short = step->technique == TECHNIQUE_SHORT_WHAT_IF;
    if (passage->is_brief) key = brief_keys[step->breach];
    SAY(passage, key, "cell", all_of(passage, &step->dots), "subject", subject(passage, step));
    if (!is_short && step->depth) tell_route(passage, step);
    if (step->chain_length) tell_chain(passage, step, is_short);
    SAY(passage, breach_keys[step->breach], "subject", subject(passage, step));
    conclude_dots(passage, step, "step_dots_in_rest");
}

static const struct {
    void (*tell)(Passage *passage, const Step *step, const char *key);
    const char *key; /* of its usual opening sentence */
} tellers[TECHNIQUE_COUNT] = {
    [TECHNIQUE_TOUCHING] = {tell_touching, "step_touching"},
    [TECHNIQUE_FULL_UNIT] = {tell_full_unit, "step_full_unit_many"},
    [TECHNIQUE_LAST_CELLS] = {tell_stars, "step_last_cells"},
    [TECHNIQUE_REGION_IN_LINE] = {tell_count, "step_regions_in_lines"},
    [TECHNIQUE_LINE_IN_REGION] = {tell_count, "step_lines_in_regions"},
    [TECHNIQUE_EVERY_WAY] = {tell_stars, "step_every_way"},
    [TECHNIQUE_CROWDING] = {tell_crowding, "step_crowding_many"},
    [TECHNIQUE_BLOCKING] = {tell_blocking, "step_blocking"},
    [TECHNIQUE_REGIONS_IN_LINES] = {tell_count, "step_regions_in_lines"},
    [TECHNIQUE_LINES_IN_REGIONS] = {tell_count, "step_lines_in_regions"},
    [TECHNIQUE_BLOCKS] = {tell_blocks, "step_blocks"},
    [TECHNIQUE_REGIONS_IN_MANY_LINES] = {tell_count, "step_regions_in_lines"},
    [TECHNIQUE_MANY_LINES_IN_REGIONS] = {tell_count, "step_lines_in_regions"},
    [TECHNIQUE_SHORTFALL] = {tell_shortfall, "step_shortfall"},
    [TECHNIQUE_OVERFLOW] = {tell_overflow, "step_overflow"},
    [TECHNIQUE_SHORT_WHAT_IF] = {tell_what_if, "step_suppose"},
    [TECHNIQUE_LONG_WHAT_IF] = {tell_what_if, "step_suppose"},
};

static char *tell(const Narrator *narrator, const Step *step, bool is_brief) {
    Passage passage = passage_begin(narrator, step->subject.regions);
    passage.is_brief = is_brief;
    tellers[step->technique].tell(&passage, step, tellers[step->technique].key);
    return passage_end(&passage);
}

char *describe_step(const Narrator *narrator, const Step *step) {
    return tell(narrator, step, false);
}

/* A count of stars does not show by itself why cells are decided, so its sentence goes on. */
char *describe_reason(const Narrator *narrator, const Step *step) {
    char *reason = tell(narrator, step, true);
    if (step->effect == EFFECT_NONE || step->effect == EFFECT_USES_UP) return reason;
    char *stop = strrchr(reason, '.');
    if (stop && !stop[1]) *stop = '\0';
    Passage passage = passage_begin(narrator, step->subject.regions);
    if (step->effect == EFFECT_FILLS)
        SAY(&passage, "brief_then_full", "reason", reason, "object", named(&passage, step->filled));
    else if (step->effect == EFFECT_STARS)
        SAY(&passage, "brief_then_stars", "reason", reason, "cells",
            all_of(&passage, &step->stars));
    else
        SAY(&passage, "brief_then_dots", "reason", reason, "cells", all_of(&passage, &step->dots));
    free(reason);
    return passage_end(&passage);
}

char *describe_where_to_look(const Narrator *narrator, const Step *step) {
    Passage passage = passage_begin(narrator, 0);
    SAY(&passage, "step_look", "subject", subject(&passage, step));
    return passage_end(&passage);
}
