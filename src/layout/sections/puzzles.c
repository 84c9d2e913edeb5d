#include "layout/sections/puzzles.h"

#include "base/limits.h"

#define AT(member) offsetof(PuzzlesSettings, member)

static const char *const order_names[] = {"rising", "mixed", NULL};

static const Key keys[] = {
    {"size", VALUE_BOARD, AT(size), "10", "The side of the board."},
    {"stars", VALUE_NUMBER, AT(stars), NULL,
     "Stars in each row, column and region. Without it the count suits the size.", 1, MAX_STARS},
    {"grade", VALUE_CHOICES, AT(grade), NULL,
     "One grade, or several to share the count. Without it puzzles are hard or easier.",
     .choices = CHOICES(grade_names)},
    {"score", VALUE_SCORES, AT(score), NULL,
     "Takes only puzzles whose score lies in a range, as in 40-60."},
    {"count", VALUE_NUMBER, AT(count), NULL,
     "How many puzzles. Without it: one page of them, one a day, or all of the source.", 1,
     MAX_BOOK_PUZZLES},
    {"order", VALUE_CHOICE, AT(order), NULL,
     "From easiest to hardest, or mixed as they come. Without it generated puzzles rise, and a "
     "source keeps its order.",
     .choices = CHOICES(order_names)},
    {"per_page", VALUE_PER_PAGE, AT(per_page), NULL,
     "How many go on a page: a number, or across x down as in 2x3."},
    {"source", VALUE_PATH, AT(source), NULL, "Prints the puzzles of a file instead of generating."},
    {"days", VALUE_WEEKDAYS, AT(days), "mon-sun",
     "Under [daily], the weekdays on which the section appears."},
    {0},
};

const Section puzzles_section = {"puzzles", "A run of puzzles, headed NAME.", keys,
                                 sizeof(PuzzlesSettings)};
