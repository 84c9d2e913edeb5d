/* The phrases from which a step's sentences are made. */
#pragma once

#include "words/digits.h"
#include "words/passage.h"

/* In these, `joint` is the key that joins the last two items: "list_and" or "list_or". */
const char *name_list(Passage *passage, const char *const *items, int count, const char *joint);
const char *name_cells(Passage *passage, const Cells *cells, const char *joint);
const char *name_units(Passage *passage, Units units, const char *joint);

const char *name_cell(Passage *passage, int row, int column);
