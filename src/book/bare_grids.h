/* Each grid and each answer as a picture of its own, for people who set their own type. */
#pragma once

#include "book/edition.h"
#include "book/plan.h"

/* Whether the layout asks for them: [daily] does, and so does `images = puzzles`. */
bool bare_grids_wanted(const Layout *layout);

/* Call last, for any layout. Under `images = puzzles` it adds the bare grids, and takes the image
 * formats away from the documents of pages. */
void plan_bare_grids(const Edition *edition, Plan *plan);
