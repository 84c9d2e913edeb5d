/* Dates in a publication's own words. */
#pragma once

#include "words/words.h"

#include <stdint.h>

#define DATE_BLANKS "{weekday} {day} {month} {month_number} {year}"

const char *weekday_word(const Words *words, GDateWeekday weekday);

/* A text with its DATE_BLANKS filled from a Julian day, and any other blanks left as they are. */
char *fill_date(const Words *words, const char *text, uint32_t date);
