/* Pupils' worksheets and their parts, and the teacher's keys. */
#pragma once

#include "compose/composer.h"
#include "products/measures.h"

typedef enum {
    RULES_PICTURED, /* each under a picture of it */
    RULES_BRIEF,    /* in a few lines beside one solved example */
    RULES_BARE,     /* those lines alone */
} RulesForm;

/* How far the sheets give way to a small page. All have the same, so that none stands out. */
typedef struct {
    RulesForm rules;
    double least_cell; /* rather than go below this, the puzzles take another page */
} SheetFit;

static inline bool is_cut(const Layout *layout) {
    return layout->classroom.per_sheet > 1;
}

Theme sheet_theme(const Planning *planning, Typesetter *typesetter);

/* Reports what can be known of the sheets of so many pupils without their puzzles. */
void precheck_sheets(const Theme *theme, const Planning *planning, int pupils);

/* NULL after a fault. */
Document *plan_sheets(const Theme *theme, const Planning *planning);

/* The title, with the lines for name and date. */
void compose_sheet_head(Composer *composer);

typedef struct {
    const Part *part;
    const RatedPuzzle *example;
    RulesForm form;
} SheetRules;

/* The SheetRules in a child's words. */
void compose_sheet_rules(Composer *composer, const void *data);

/* The [puzzles] sections from parts[first] up to just before parts[end], on one page if they fit,
 * and then if they can with `reserved` left for what follows. No grade is printed, so a pupil's own
 * grade does not show. */
void compose_sheet_puzzles(Composer *composer, int first, int end, SheetFit fit, double reserved);

/* The code, at the foot of a page of the current copy, in `box`. */
void place_sheet_foot(const Composer *composer, Page *page, int pages, Box box);

/* Adds a page for the back of a card's `front`, with the answers to the puzzles there. */
Page *compose_card_back(Composer *composer, const Page *front);

/* Every pupil's answers. */
void compose_keys(Composer *composer, const Part *part);

/* "Star Battle · week 2", or the text alone outside a set. */
char *with_set_name(const Layout *layout, const char *text);
