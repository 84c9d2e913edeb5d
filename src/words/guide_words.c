/* The rules, tips, hints and walkthroughs. */
#include "words/words.h"

const Word guide_words[] = {
    {"rules_heading", "How to Play"},
    {"rules_goal_one", "Put one star in every row, every column and every outlined region."},
    {"rules_goal_many", "Put {stars} stars in every row, every column and every outlined region."},
    {"rules_touch", "Stars never touch each other, not even at a corner."},
    {"rules_logic", "Every puzzle has exactly one answer, and you can reach it without guessing."},
    {"techniques_heading", "Techniques"},
    {"tips_heading", "Where to Start"},
    {"tip_small_regions",
     "Begin with the smallest regions: they have the fewest ways to hold their stars."},
    {"tip_dots", "Put a dot in every cell that cannot hold a star. Most stars are found by ruling "
                 "out the rest."},
    {"tip_edges", "Look along the edges, where a few regions often fill whole rows or columns."},
    {"tip_stuck",
     "When you are stuck, look again near your last mark. It has often changed a neighbour."},
    {0},
};
