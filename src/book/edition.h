/* The puzzles of one build, in the order in which they are printed. */
#pragma once

#include "base/run.h"
#include "generate/supply.h"
#include "layout/layout.h"
#include "solve/rating.h"

typedef struct Copy Copy;

typedef struct {
    RatedPuzzle rated;
    char *id;
    uint64_t fingerprint;
    const Part *part; /* its [puzzles] section */
    const Copy *copy;
    int number;
    int page, answer_page; /* set by the planner; 0 if not printed */
} BookPuzzle;

/* One pass over the layout's parts: the book, one date's issue, or one pupil's sheet. */
struct Copy {
    uint32_t date; /* a Julian day under [daily], else 0 */
    char *pupil;   /* under [class]: the name, or NULL on an unnamed sheet */
    char *code;    /* under [class]: ties the sheet to its key */
    GPtrArray *puzzles;
    const Copy *answered; /* whose answers it prints: itself, the previous issue, or NULL */
};

typedef struct {
    const Layout *layout;
    const char *seed;
    GPtrArray *copies;
    Copy *before_first; /* under [daily]: the issue before the range, wanted for its answers */
    GPtrArray *puzzles; /* those of all the copies */
} Edition;

/* Generates or imports every puzzle. `seed` is the layout's or a drawn one. NULL on failure. */
Edition *edition_gather(const Layout *layout, const char *seed, const Run *run);
void edition_free(Edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edition, edition_free)

/* A copy that answers itself, not yet in any edition. */
Copy *copy_new(void);
void copy_free(Copy *copy);

/* Appends a puzzle and numbers it. Without an `id` it gets its own code. */
BookPuzzle *copy_add_puzzle(Copy *copy, const Layout *layout, const Part *part,
                            const RatedPuzzle *rated, const char *id);

/* Turned and mirrored copies count. */
bool copy_has_puzzle(const Copy *copy, const Puzzle *puzzle);

/* The star count that all of a copy's puzzles have; 0 if they differ. */
int copy_common_stars(const Copy *copy);

/* The side of its largest board. */
int copy_largest_size(const Copy *copy);

/* Takes over a finished copy. */
void edition_add_copy(Edition *edition, Copy *copy);

/* The uint64_t fingerprints of the puzzles in [book] exclude; NULL if a file cannot be read. */
GArray *excluded_fingerprints(const Layout *layout, const Run *run);

/* What a [puzzles] section asks for, before order_share gives it a grade. */
Order section_order(const Part *part);
