/* What a layout asks of its puzzles, whatever its product. */
#pragma once

#include "edition/supply.h"
#include "exchange/roster/roster.h"
#include "layout/layout.h"

/* The uint64_t fingerprints of the puzzles in [book] exclude; NULL if a file cannot be read. */
GArray *excluded_fingerprints(const Layout *layout, const Run *run);

/* What a [puzzles] section asks for, before order_share gives it a grade. */
Order section_order(const Part *part);

/* Whether each section's motifs allow its grades. */
bool check_section_motifs(const Layout *layout, const Run *run);

/* What [class] roster holds. Never NULL: after a fault it has no `pupils`. */
Roster *class_roster(const Layout *layout, const Run *run);

/* The same as if the sections named these levels. */
Roster *class_roster_with_levels(const Layout *layout, GStrv levels, const Run *run);
