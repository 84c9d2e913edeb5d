#define SET_WORDS 1
#include "generate/kernel/draft.h"

bool draft_in_1_word(Recipe recipe, const Cells *planted, Random *random, Puzzle *puzzle) {
    return draft_puzzle(recipe, planted, random, puzzle);
}
