/* What is added to a book's plan once its pages are settled. */
#pragma once

#include "compose/planning.h"

/* The printer's rules for each [insert], and a note of what they leave out. */
void check_inserts(const Planning *planning, const Document *book);

/* Warns of English text that promises no guessing, in a book that needs a star put in on trial. */
void check_promises(const Planning *planning);

/* The printing cost and the least price, where the printer's tariff is known. */
void estimate_costs(const Layout *layout, int pages, Plan *plan);

/* The cover and the printer's rules for it. Reports what does not fit. NULL if it is left out. */
const Document *plan_cover(const Planning *planning, int page_count, Typesetter *typesetter);

/* The front cover alone, and an edition to download. */
void plan_shop(const Planning *planning, const Document *book, const Document *cover);
