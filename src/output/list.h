/* NAME.tsv, the list of what was printed. A [daily] list is merged by date with the earlier one. */
#pragma once

#include "output/publish.h"

/* The headings of the layout's list, parted by tabs. */
char *list_headings(const Layout *layout);

bool write_list(const Publication *publication);
