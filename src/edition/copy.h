/* A copy of a publication and its numbered puzzles. */
#pragma once

#include "core/solve/rating.h"
#include "layout/layout.h"

typedef struct Copy Copy;

typedef struct {
    RatedPuzzle rated;
    char *id;
    uint64_t fingerprint;
    int section; /* its place among the layout's [puzzles] sections, from 0 */
    const Copy *copy;
    int number;
    int index;            /* among the edition's puzzles */
    char *title, *author; /* a guest's, or NULL */
    uint32_t answer_date; /* under [daily]: the issue that prints its answer */
    int draw; /* under [class]: which of the puzzles drawn for its place it is, from 1; or 0 */
} BookPuzzle;

/* One pass over the layout's parts: the book, one date's issue, or one pupil's sheet. */
struct Copy {
    int seat;      /* a sheet's place in the class list, from 1 */
    char *stem;    /* stands for it in file names: "2027-01-04", "007"; NULL for a book */
    uint32_t date; /* a Julian day under [daily], else 0 */
    char *pupil;   /* under [class]: the name, or NULL on an unnamed sheet */
    char *level;   /* under [class]: the one that chose its sections, or NULL */
    char *code;    /* under [class]: ties the sheet to its key */
    GPtrArray *puzzles;
    const Copy *answered; /* itself; under [daily] the previous issue, or NULL */
    GPtrArray *answers;   /* under [daily]: the earlier puzzles that are due now, oldest first */
};

/* A copy that answers itself, not yet in any edition. */
Copy *copy_new(void);
void copy_free(Copy *copy);

/* Appends a puzzle and numbers it. Without an `id` it gets its own code. */
void copy_add_puzzle(Copy *copy, const Layout *layout, const Part *part, const RatedPuzzle *rated,
                     const char *id);

static inline const Copy *copy_at(const GPtrArray *copies, guint index) {
    return copies->pdata[index];
}

/* Adds to `due` those of an issue's puzzles whose answers run on that date, and returns it. */
GPtrArray *add_puzzles_due(GPtrArray *due, const Copy *issue, uint32_t date);

static inline const Part *section_of(const Layout *layout, const BookPuzzle *puzzle) {
    return layout->sections->pdata[puzzle->section];
}

/* The rest take any array of BookPuzzle: a copy's, a section's or a whole edition's. */
static inline const BookPuzzle *puzzle_at(const GPtrArray *puzzles, guint index) {
    return puzzles->pdata[index];
}

/* Turned and mirrored copies count. */
bool puzzles_include(const GPtrArray *puzzles, const Puzzle *puzzle);

bool puzzles_have_motifs(const GPtrArray *puzzles);

/* Bit k is set if a puzzle takes k stars. */
unsigned puzzles_star_counts(const GPtrArray *puzzles);
int puzzles_fewest_stars(const GPtrArray *puzzles);

/* The star count that they all have; 0 if they differ. */
int puzzles_common_stars(const GPtrArray *puzzles);

/* The first that needs a what-if, or more than the ladder knows; or NULL. */
const BookPuzzle *puzzles_first_with_trial(const GPtrArray *puzzles);

int puzzles_smallest_size(const GPtrArray *puzzles);
int puzzles_largest_size(const GPtrArray *puzzles);
