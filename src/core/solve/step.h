/* One deduction that a person could make, with its reason. */
#pragma once

#include "core/cells.h"
#include "core/grade.h"

/* The ladder's rungs, easiest first. A unit is a row, column or region; a line is a row or column.
 * Only undecided cells count: a region "lies in" a line once its other cells are decided.
 * Unless a rung says otherwise, a step's `reason` is the undecided cells of its `subject`, and
 * `needed` is how many stars the subject still lacks. */
typedef enum {
    /* Dots round one star, which is the reason. No subject. */
    TECHNIQUE_TOUCHING,
    /* The subject, one unit, has all its stars, which are the reason. Dots in the rest of it. */
    TECHNIQUE_FULL_UNIT,
    /* The subject, one unit, has only as many cells left as it needs. They are stars. */
    TECHNIQUE_LAST_CELLS,
    /* The subject, one region, lies in the object, one line, which needs just as many stars.
     * Dots in the rest of the line. */
    TECHNIQUE_REGION_IN_LINE,
    /* The subject, one line, lies in the object, one region, which needs just as many stars.
     * Dots in the rest of the region. */
    TECHNIQUE_LINE_IN_REGION,

    /* Stars in the cells that every way of filling the subject, one unit, uses. */
    TECHNIQUE_EVERY_WAY,
    /* Dots where a star, in or beside the subject, one unit, would touch so many of its cells that
     * its stars no longer fit. */
    TECHNIQUE_CROWDING,
    /* As crowding, but the star would also complete one or more units of the object, and so empty
     * the cells that those share with the subject. */
    TECHNIQUE_BLOCKING,

    /* The subject, some regions, lies in the object, one line or two neighboring ones, which needs
     * just as many stars. Dots in the rest of the lines. */
    TECHNIQUE_REGIONS_IN_LINES,
    /* The subject, one line or two neighboring ones, lies in the object, some regions, which need
     * just as many stars. Dots in the rest of the regions. */
    TECHNIQUE_LINES_IN_REGIONS,
    /* The subject, two neighboring lines, is covered by `needed` 2x2 blocks, so each block holds
     * one star. The `group` is the cells of one block where that star can be; see Effect. */
    TECHNIQUE_BLOCKS,

    /* The two counts above, over three or more lines, or lines that are not neighbors. */
    TECHNIQUE_REGIONS_IN_MANY_LINES,
    TECHNIQUE_MANY_LINES_IN_REGIONS,
    /* The subject is one or more neighboring lines. The object, every region in them but the
     * `focus`, can put at most `bound` stars there (with no object, 0). So the `group`, the focus's
     * cells inside the lines, holds at least `least` = needed - bound; see Effect. */
    TECHNIQUE_SHORTFALL,
    /* The subject is one or more neighboring lines. The object, some regions, must put at least
     * `bound` stars there (with no object, 0), which leaves at most needed - bound for the `focus`.
     * So the `group`, the focus's cells outside the lines, holds at least `least`; see Effect.
     * With EFFECT_USES_UP there is no focus and no group. */
    TECHNIQUE_OVERFLOW,

    /* A star in the one cell of `dots` would force the stars of the `chain`, perhaps none, each
     * being the only way left for its unit; and then the subject would break: see Breach.
     * The reason is the subject's undecided cells, before anything is supposed. */
    TECHNIQUE_SHORT_WHAT_IF,
    /* The same, but any easier technique may be used on the way. The chain lists only the stars;
     * `depth` counts all the deductions. */
    TECHNIQUE_LONG_WHAT_IF,

    TECHNIQUE_COUNT
} TechniqueIndex;

enum { MAX_CHAIN = MAX_SIZE * MAX_STARS, MAX_ROUTE = 12 };

typedef struct {
    const char *key; /* its column in `rate`, and the stem of its keys in [words] */
    Grade grade;
} Technique;

const Technique *technique_at(int index);

/* Bit i is row, column or region i. */
typedef struct {
    uint32_t rows, columns, regions;
} Units;

static inline int count_units(Units units) {
    return __builtin_popcount(units.rows) + __builtin_popcount(units.columns) +
           __builtin_popcount(units.regions);
}

/* What follows from knowing that a step's `group` holds at least `least` stars. */
typedef enum {
    EFFECT_NONE,   /* the technique has no group */
    EFFECT_STARS,  /* stars in the cells that every way of placing them uses */
    EFFECT_CROWDS, /* dots where a star would leave them no room */
    EFFECT_FILLS,  /* they are all that the unit `filled` needs: dots in the rest of it */
    EFFECT_GAPS,   /* blocks, no group: dots in cells of the lines that no such set of stars uses */
    EFFECT_USES_UP, /* overflow, bound = needed: dots in the lines' cells of all other regions */
} Effect;

/* How the subject of a what-if breaks. */
typedef enum {
    BREACH_NONE,
    BREACH_NO_ROOM,     /* one unit, or two neighboring lines, cannot fit its stars */
    BREACH_TOO_MANY,    /* one unit has too many stars, or the regions force too many into lines */
    BREACH_UNDERSUPPLY, /* the regions cannot give these lines enough stars */
} Breach;

typedef struct {
    int row, column;
    Units unit; /* the subject of the deduction that forces it */
} ForcedStar;

typedef struct {
    int technique;
    Cells stars, dots; /* what it decides, never both; all were undecided before */
    Cells reason;      /* the cells to shade */
    Units subject;     /* where to look: "rows 3 and 4" ... */
    Units object;      /* ... "take all their stars from regions B and F" */
    int needed;

    /* Blocks, shortfall and overflow. */
    Effect effect;
    Cells group;
    int least, bound;
    Units focus, filled; /* one unit each, or none */

    /* What-ifs. Deductions that the breach does not rest on are left out. */
    Breach breach;
    int depth;
    int chain_length;
    ForcedStar chain[MAX_CHAIN];
    Cells settled;          /* what those deductions decide, either way */
    Units route[MAX_ROUTE]; /* the subjects of the first deductions, up to `depth` of them */
} Step;
