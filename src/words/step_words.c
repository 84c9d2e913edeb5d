/* Names of techniques, and the sentences that tell a solver's steps. */
#include "words/words.h"

const Word step_words[] = {
    {0},
};
