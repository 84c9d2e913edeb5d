/* Labels and headings of puzzle pages and the front of a book. */
#include "words/words.h"

const Word book_words[] = {
    {"beginner", "Beginner"},
    {"easy", "Easy"},
    {"medium", "Medium"},
    {"hard", "Hard"},
    {"expert", "Expert"},
    {"fiendish", "Fiendish"},
    {"unrated", "Unrated"},
    {"puzzle", "Puzzle {number}"},
    {0},
};
