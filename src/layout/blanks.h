/* The {blanks} in a user's text, such as {number} in "Puzzle {number}". */
#pragma once

#include "layout/ini.h"
#include "layout/key.h"
#include "words/grammar.h"

/* Reports each blank in `text`, the value of `key`, that does not also stand in `model`, or
 * that asks for a form that `grammar` lacks. `grammar` may be NULL. */
bool blanks_check(const Origin *origin, const char *key, const char *text, const char *model,
                  const Grammar *grammar, Diagnostics *diagnostics);

/* The same with the key's entry, which is NULL for a default. */
bool entry_blanks_check(const IniEntry *entry, const char *key, const char *text, const char *model,
                        const Grammar *grammar, Diagnostics *diagnostics);
