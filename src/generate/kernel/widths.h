/* The generator's entry points, one for each width of bit set. */
#pragma once

#include "base/random.h"
#include "generate/generator.h"

/* Draws regions round planted stars, and moves their borders until the ladder seems to need just
 * the recipe's grade. False if these stars gave nothing within the budget. */
typedef bool DraftKernel(Recipe recipe, const Cells *planted, Random *random, Puzzle *puzzle);
DraftKernel draft_in_1_word, draft_in_2_words, draft_in_4_words, draft_in_10_words;
