/* The wording of the web edition. */
#include "words/words.h"

const Word player_words[] = {
    {0},
};
