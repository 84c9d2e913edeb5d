/* What [daily] and [class] both ask of the rest of a layout. */
#pragma once

#include "layout/layout.h"

/* Reports each part that is not among `kinds` (a bit for each PartKind), and whatever else only a
 * bound book can have. `product` is for messages: "a newspaper panel". */
void refuse_book_matter(const Layout *layout, unsigned kinds, const char *product,
                        Diagnostics *diagnostics);
