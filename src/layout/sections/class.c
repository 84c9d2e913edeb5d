#include "layout/sections/class.h"

#include "base/limits.h"

#define AT(member) offsetof(ClassSettings, member)

static const Key keys[] = {
    {"pupils", VALUE_NUMBER, AT(pupils), NULL, "How many sheets to make, without names.", 1,
     MAX_PUPILS},
    {"roster", VALUE_PATH, AT(roster), NULL, "A spreadsheet's list of names."},
    {0},
};

const Section class_section = {"class", "Repeats the parts for each pupil.", keys,
                               sizeof(ClassSettings)};
