/* NAME.tsv, the list of what was printed. A [daily] list is merged by date with the earlier one. */
#pragma once

#include "output/publish.h"

bool write_list(const Publication *publication);
