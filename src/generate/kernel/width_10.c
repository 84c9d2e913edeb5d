#define SET_WORDS 10
#include "generate/kernel/draft.h"

bool draft_in_10_words(Recipe recipe, const Cells *planted, Random *random, Puzzle *puzzle) {
    return draft_puzzle(recipe, planted, random, puzzle);
}
