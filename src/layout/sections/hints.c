#include "layout/sections/hints.h"

#include "base/limits.h"

#define AT(member) offsetof(HintsSettings, member)

static const Key keys[] = {
    {"heading", VALUE_TEXT, AT(heading), NULL, "Replaces the usual heading."},
    {"per_page", VALUE_PER_PAGE, AT(per_page), NULL,
     "How many go on a page: a number, or across x down as in 2x3."},
    {0},
};

const Section hints_section = {"hints", "Hints for each puzzle, apart from the answers.", keys,
                               sizeof(HintsSettings)};
