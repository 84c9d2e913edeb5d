/* What stands on the cover. */
#include "words/words.h"

const Word cover_words[] = {
    {"cover_tagline", "Logic puzzles of stars and regions"},
    {"cover_badge_one", "PUZZLE"},
    {"cover_badge_many", "PUZZLES"},
    {"cover_large_print", "Large print"},
    {"cover_headline", "Can you place every star?"},
    {"cover_blurb", "No sums, no trivia, no words to know: just a grid, a pencil, and the moment "
                    "when one star shows you where the next must go. The rules take a minute to "
                    "learn, and the puzzles will keep you coming back for one more."},
    {"cover_contents", "{puzzles}: {grades}"},
    {"cover_size_one", "Grids of {size}"},
    {"cover_size_many", "Grids from {smallest} to {largest}"},
    {"cover_unique", "Exactly one answer to every puzzle"},
    {"cover_hints", "Hints for when you are stuck"},
    {"cover_answers", "All the answers included"},
    {0},
};
