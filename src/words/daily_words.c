/* Dates and the wording of a newspaper panel. */
#include "words/words.h"

const Word daily_words[] = {
    {0},
};
