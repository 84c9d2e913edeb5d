#include "layout/sections/text.h"

#include "base/limits.h"

#define AT(member) offsetof(TextSettings, member)

static const Key keys[] = {
    {"text", VALUE_TEXT, AT(text), NULL, "The text itself."},
    {"file", VALUE_PATH, AT(file), NULL, "A file that holds the text."},
    {"image", VALUE_PATH, AT(image), NULL, "A PNG picture."},
    {0},
};

const Section text_section = {"text", "Pages of your own text, headed NAME.", keys,
                              sizeof(TextSettings)};
