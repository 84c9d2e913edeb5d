/* Messages about the boards and grades that a user asks for. */
#pragma once

#include "base/diagnostics.h"
#include "core/generate/generator.h"

/* For messages: "easy or medium". `grades` has a bit for each. */
char *list_grades(unsigned grades);

/* For messages: "hard 10x10 puzzles with 2 stars". */
char *recipe_describe(Recipe recipe);

/* Reports why a board or grade cannot be had, naming what can; warns of a two-answer board. */
bool recipe_check_board(int size, int stars, Location where, Diagnostics *diagnostics);
bool recipe_check_grade(Recipe recipe, Location where, Diagnostics *diagnostics);
