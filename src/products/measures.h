/* Measures that more than one product uses. */
#pragma once

#include "plan/plan.h"

/* In ems, of the title on a cover, a panel or a sheet. */
static const double HEADLINE_LEADING = 1.1;

/* A proof's paper fits both Letter and A4, and a hairline of this weight frames what it shows. */
static const PageSize PROOF_PAPER = {595, 792};
static const double PROOF_HAIRLINE = 0.4;
