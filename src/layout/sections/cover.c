#include "layout/sections/cover.h"

#include "base/limits.h"

#define AT(member) offsetof(CoverSettings, member)

static const char *const paper_names[] = {"white", "cream", NULL};

static const Key keys[] = {
    {"paper", VALUE_CHOICE, AT(paper), "white",
     "The paper inside, which sets the width of the spine.", .choices = CHOICES(paper_names)},
    {"spine", VALUE_LENGTH, AT(spine), NULL,
     "The width of the spine, where the printer publishes no formula.", 0, 360},
    {"blurb", VALUE_TEXT, AT(blurb), NULL, "The text on the back."},
    {"image", VALUE_PATH, AT(image), NULL, "A PNG picture for the front."},
    {0},
};

const Section cover_section = {"cover", "Writes a one-piece cover: back, spine and front.", keys,
                               sizeof(CoverSettings)};
