/* What the player says and teaches: its words, the solved example, the tips and the techniques. */
#pragma once

#include "book/edition.h"

/* Appends those members of edition.js, a line each. */
void append_web_guide(GString *json, const Edition *edition);

/* Whether the player's own words are in a script that runs from the right. */
bool web_runs_right_to_left(const Words *words);
