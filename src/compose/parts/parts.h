/* The parts of a book. Each that layout/sections/parts.h lists has a file in this folder. */
#pragma once

#include "compose/composer.h"

/* On a page, unless the layout asks for more. */
enum { MOST_USUAL_ANSWERS = 12 };

/* Of the line on a title page or a section's own page that sums up its puzzles, in captions. */
static const double SUMMARY_SIZE = 1.15;

/* A message gives the most that fits less this, in points, so that it fits as it is rounded. */
static const double ADVICE_ROUNDING = 0.04;

/* Sets a part of the current copy at the cursor. A book may be composed more than once, until its
 * margins suit its page count. Faults go to composer->run->diagnostics. */
void compose_part(Composer *composer, const Part *part);

/* Reports what can be known about a part without its puzzles. */
void precheck_part(Composer *composer, const Part *part);

#define AS_COMPOSER(kind, name, Settings, role)                                                    \
    void compose_##name(Composer *composer, const Part *part);
PARTS(AS_COMPOSER)
#undef AS_COMPOSER

void precheck_text(Composer *composer, const Part *part);
void precheck_insert(Composer *composer, const Part *part);
void precheck_puzzles(Composer *composer, const Part *part);
void precheck_grids(Composer *composer, const Part *part);
void precheck_answers(Composer *composer, const Part *part);

/* What [grids] needs on a sheet to stay in one piece. */
double grids_least_height(const Composer *composer, const Part *part);

/* The paragraph that explains the marks in a diagram and the names of its cells. */
void compose_legend(Composer *composer);

/* After a paragraph: a key to some marks, as in compose/guide/key.h. */
void compose_key(Composer *composer, unsigned key);

/* A paragraph of small text that starts with its `head` in bold. */
void compose_hint_line(Composer *composer, const char *head, const char *text);

/* [hints] with style = steps. */
void compose_hint_steps(Composer *composer, const Part *part);

/* Flows a user's text, with its headings, lists and emphasis, from the cursor. */
void compose_prose(Composer *composer, const char *text, TextStyle style, Location where);
