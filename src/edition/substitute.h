/* Finds `another` puzzle for a place: the same recipe, and a score that keeps the order. */
#pragma once

#include "edition/supply.h"
#include "layout/layout.h"

typedef struct {
    const char *seed;
    const Layout *layout;
    const Run *run;
    FingerprintSet *used;
} SubstituteSearch;

typedef struct {
    const Swap *swap;
    const Part *section;
    const RatedPuzzle *original;
    const RatedPuzzle *before, *after; /* its neighbors in the section, or NULL */
} Vacancy;

/* The choice rests on the original and the number of the try, and not on where it stands. */
bool find_substitute(const SubstituteSearch *search, const Vacancy *vacancy, RatedPuzzle *found);

/* Where the section has `order = score`. */
void warn_if_out_of_order(const Vacancy *vacancy, const RatedPuzzle *rated,
                          Diagnostics *diagnostics);
