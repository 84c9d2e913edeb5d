#pragma once

#include "layout/layout.h"

/* Every setting and part of a layout as "section.key=value" lines, to compare and search. */
char *layout_dump(const Layout *layout);
