#include "layout/sections/title.h"

static const Key keys[] = {
    {0},
};

const Section title_section = {"title", "The title page.", keys};
