/* What stands on the cover. */
#include "words/words.h"

const Word cover_words[] = {
    {"cover_count", "{count} puzzles"},
    {0},
};
