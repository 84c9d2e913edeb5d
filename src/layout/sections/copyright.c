#include "layout/sections/copyright.h"

#include "base/limits.h"

#define AT(member) offsetof(CopyrightSettings, member)

static const Key keys[] = {
    {"text", VALUE_TEXT, AT(text), NULL, "Replaces the usual notice."},
    {0},
};

const Section copyright_section = {"copyright", "The copyright page.", keys,
                                   sizeof(CopyrightSettings)};
