/* A Location as a stretch of its line, so that a piece of text never parts from its place. */
#pragma once

#include "base/diagnostics.h"

static inline const char *span_begin(Location span) {
    return span.source + span.start;
}

static inline const char *span_end(Location span) {
    return span_begin(span) + span.length;
}

/* Another stretch of the same line, without the spaces at its ends. */
Location span_between(Location line, const char *begin, const char *end);

/* The caller frees these. */
char *span_text(Location span);

/* For a name or number: each run of spaces as one plain space, and full-width letters as ASCII. */
char *span_plain_text(Location span);

/* For printing: tabs and no-break spaces become plain, except where French punctuation has them. */
char *span_printed_text(Location span);

/* Whether the first character is a space of any kind. */
bool starts_blank(const char *text);

/* Whether nothing but spaces and a comment is left. */
bool only_comment_left(const char *text);

/* Narrows the span to what stands between quotation marks, if all of it does, apart from a
 * comment after them. */
bool span_unquote(Location *span);

/* A name as the tables spell it: "Per-Page" gives "per_page". The caller frees it. */
char *canonical_name(const char *typed);

/* The start of a text, short enough for a message. Alive until the end of the enclosing block. */
#define EXCERPT(text) excerpt((char[EXCERPT_SIZE]){0}, text)
enum { EXCERPT_SIZE = 80 };
const char *excerpt(char buffer[EXCERPT_SIZE], const char *text);
