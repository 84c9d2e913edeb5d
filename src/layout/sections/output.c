#include "layout/sections/output.h"

#include "base/limits.h"

#define AT(member) offsetof(OutputSettings, member)

static const char *const format_names[] = {"pdf", "png", "svg", "eps", "html", NULL};
static const char *const color_names[] = {"gray", "mono", "rgb", NULL};
static const char *const image_names[] = {"pages", "puzzles", NULL};

static const Key keys[] = {
    {"formats", VALUE_CHOICES, AT(formats), "pdf", "The kinds of file, parted by commas.",
     .choices = CHOICES(format_names)},
    {"dpi", VALUE_NUMBER, AT(dpi), "300", "The resolution of PNG files.", 18, MAX_DPI},
    {"color", VALUE_CHOICE, AT(color), "gray", "Shades of gray, pure black and white, or colour.",
     .choices = CHOICES(color_names)},
    {"transparent", VALUE_SWITCH, AT(transparent), "no",
     "Leaves the background of PNG and SVG files clear."},
    {"images", VALUE_CHOICE, AT(images), "pages",
     "Whether image files show whole pages, or each bare grid and answer.",
     .choices = CHOICES(image_names)},
    {"image_width", VALUE_EXTENT, AT(image_width), NULL,
     "The exact width of each bare grid under images = puzzles. Without it the width suits the "
     "board."},
    {"booklet", VALUE_SWITCH, AT(booklet), "no",
     "Also writes folded, two-sided sheets for an office printer."},
    {0},
};

const Section output_section = {"output", "Which files are written.", keys};
