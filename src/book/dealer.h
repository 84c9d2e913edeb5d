/* What a [puzzles] section gives to each copy of a repeated layout. */
#pragma once

#include "book/edition.h"
#include "solve/import.h"

/* One puzzle of one copy, on its way to being made. */
typedef struct {
    const Part *part;
    Order order; /* for a single puzzle */
    int twin;    /* how many earlier slots of the copy have the same recipe */
    const ImportedPuzzle *imported;
    RatedPuzzle rated;
    int draws;   /* how many puzzles have been tried for it */
    Grade grade; /* under [class]: the one that all pupils have in this place */
} Slot;

/* Appends the Slots of a generated section to those of a copy, easiest first. `grades` has a bit
 * for each; if they outnumber the puzzles they take turns, and `turn` says whose it is. */
void slots_add_section(GArray *slots, const Part *part, unsigned grades, uint32_t turn);

Copy *copy_from_slots(const Layout *layout, const GArray *slots);

/* Hands out the puzzles of `source` files in order, each once. */
typedef struct Dealer Dealer;

/* NULL after reporting a file that cannot be used. */
Dealer *dealer_new(const Layout *layout, const Run *run);
void dealer_free(Dealer *dealer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dealer, dealer_free)

/* The next one that suits the section, alive as long as the dealer; NULL when none is left. */
const ImportedPuzzle *dealer_next(Dealer *dealer, const Part *part);

/* The star count that all of a copy's puzzles have; 0 if they differ. */
int copy_common_stars(const Copy *copy);

/* The side of its largest board. */
int copy_largest_size(const Copy *copy);
