/* The wording of worksheets and the teacher's keys. */
#include "words/words.h"

const Word class_words[] = {
    {0},
};
