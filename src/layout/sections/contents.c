#include "layout/sections/contents.h"

#define AT(member) offsetof(ContentsSettings, member)

static const Key keys[] = {
    {"heading", VALUE_TEXT, AT(heading), NULL, "Replaces the usual heading."},
    {0},
};

const Section contents_section = {"contents", "The table of contents.", keys};
