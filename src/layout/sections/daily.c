#include "layout/sections/daily.h"

#include "base/limits.h"

#define AT(member) offsetof(DailySettings, member)

static const Key keys[] = {
    {"from", VALUE_DATE, AT(from), NULL, "The first date to make: 2027-01-04, or today."},
    {"to", VALUE_DATE, AT(to), NULL, "The last date to make."},
    {"days", VALUE_WEEKDAYS, AT(days), "mon-sun",
     "The weekdays that have an issue: mon-sat, or a list."},
    {"skip", VALUE_DATES, AT(skip), NULL, "Dates without an issue."},
    {"width", VALUE_EXTENT, AT(width), "22p9", "The exact width of the panel."},
    {0},
};

const Section daily_section = {"daily",
                               "Repeats the parts as a dated panel for each issue of a newspaper.",
                               keys, sizeof(DailySettings)};
