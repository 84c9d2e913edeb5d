/* Holds a [daily] run against the issues that were built before it. */
#pragma once

#include "products/product.h"

/* False after reporting that the first panel would answer a puzzle that readers did not get.
 * Warns of withdrawn and unanswered issues, of files that the run makes wrong, and of repeats. */
bool check_history(const History *history);

/* Its share that names those files. */
void warn_of_outdated(const History *history);
