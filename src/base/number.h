/* Numbers read strictly and written plainly, the same in every locale. */
#pragma once

#include <stdbool.h>

/* Nothing but digits, with any spaces around them. "010" is ten. A number too large for an int
 * gives INT_MAX, so that the caller's range check refuses it. */
bool number_parse(const char *text, int *value);

/* "40-60", also with a longer dash, ".." or "to"; a single number is both ends.
 * The ends come as written, so `low` may be the greater. */
bool number_parse_range(const char *text, int *low, int *high);

/* Each of these reads what starts at *text, after any spaces, and steps past it if it is there. */
bool number_scan(const char **text, int *value);
bool number_scan_decimal(const char **text, double *value); /* 8.5, 8,5, .5, 8 1/2, 8½ */
bool number_scan_dash(const char **text);                   /* what joins the ends of a range */
bool number_scan_times(const char **text);                  /* the sign in 6x9 */

/* Whether only spaces are left. */
bool number_scan_end(const char *text);

/* Rounded to at most `places` decimals, with a point and no trailing zeros: "8.5", "12".
 * Alive until the end of the enclosing block. */
#define DECIMAL(value, places) number_format((char[NUMBER_TEXT_SIZE]){0}, value, places)
enum { NUMBER_TEXT_SIZE = 40 };
const char *number_format(char buffer[NUMBER_TEXT_SIZE], double value, int places);
