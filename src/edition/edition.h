/* The puzzles of one build, in the order in which they are printed. Once gathered it never changes
 * and points into no layout, so that it outlives a change of design. */
#pragma once

#include "edition/copy.h"

typedef struct {
    char *seed;
    char *folder; /* where earlier sets of a class lie, or NULL */
    GPtrArray *copies;
    GPtrArray *earlier; /* under [daily]: copies before the range, wanted for their answers */
    GPtrArray *puzzles; /* those of all the copies */
} Edition;

Edition *edition_new(const char *seed);
/* Takes over a finished copy. */
void edition_add_copy(Edition *edition, Copy *copy);

/* NULL if the run has no issue on that date. */
const Copy *copy_of_date(const Edition *edition, uint32_t date);

const Edition *edition_ref(const Edition *edition);
void edition_unref(const Edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edition, edition_unref)
