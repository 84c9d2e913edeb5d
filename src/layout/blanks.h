/* The {blanks} in a user's text, such as {number} in "Puzzle {number}". */
#pragma once

#include "layout/key.h"

/* Reports each blank in `text`, the value of `key`, that does not also stand in `model`. */
bool blanks_check(const Origin *origin, const char *key, const char *text, const char *model,
                  Diagnostics *diagnostics);
