/* A book in another language is told which of its printed words are still the English ones. */
#pragma once

#include "book/plan.h"
#include "layout/layout.h"

void note_untranslated(const Layout *layout, const Plan *plan, Diagnostics *diagnostics);
