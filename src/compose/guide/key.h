/* The key to the marks in some diagrams: a cell with each mark, beside what it means. */
#pragma once

#include "compose/theme.h"

/* A set of these is an unsigned. */
enum {
    KEY_SHADED = 1 << 0,
    KEY_STAR = 1 << 1,
    KEY_DOT = 1 << 2,
    KEY_NEW_STAR = 1 << 3,
    KEY_NEW_DOT = 1 << 4,
    KEY_LOOP = 1 << 5,
    KEY_ELSEWHERE = 1 << 6,
    KEY_SUPPOSED = 1 << 7,
    KEY_FORCED = 1 << 8,
    KEY_RULED_OUT = 1 << 9,
    KEY_COMMON = KEY_LOOP - 1, /* those that the word diagram_legend explains */
};

typedef struct {
    const char *word;
    Marks sample; /* on a board of one cell */
} KeyEntry;

/* That of the lowest bit of `key`. */
const KeyEntry *key_first_entry(unsigned key);

unsigned key_for(const Marks *marks);

/* Entries run on in lines of this width. The height includes a space above; 0 for no entries. */
double key_height(const Theme *theme, unsigned key, double width);
double place_key(const Theme *theme, Page *page, unsigned key, Box room); /* at its top */
