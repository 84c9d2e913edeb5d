#include "layout/sections/cover.h"

#include "layout/layout.h"

#define AT(member) offsetof(CoverSettings, member)

static const char *const design_names[] = {"stars", "tiles", "band", "plain", "frame", NULL};
static const char *const image_use_names[] = {"inset", "behind", "alone", "backdrop", "wrap", NULL};

static const ChoiceLabel image_use_labels[] = {{"inset", "In place of the grid"},
                                               {"behind", "Behind the title"},
                                               {"alone", "Alone on the front"},
                                               {"backdrop", "Behind the title, grid and badge"},
                                               {"wrap", "The whole cover, with its own lettering"},
                                               {0}};

static bool usual_accent(G_GNUC_UNUSED const Layout *layout, const void *settings, void *member) {
    const CoverSettings *cover = settings;
    static const Color gold = {255, 198, 64}, navy = {20, 36, 78};
    *(Color *)member = color_is_dark(cover->color) ? gold : navy;
    return true;
}

static bool usual_blurb(const Layout *layout, G_GNUC_UNUSED const void *settings, void *member) {
    return usual_word(layout, "cover_blurb", member);
}

static bool usual_barcode(const Layout *layout, G_GNUC_UNUSED const void *settings, void *member) {
    const Printer *printer = &printers[layout->page.printer];
    *(bool *)member = printer->for_print && !printer->cover.adds_barcode;
    return true;
}

static const Key keys[] = {
    {"paper", "Paper inside", VALUE_CHOICE, AT(paper), "white",
     "The paper inside, which sets the width of the spine.", .choices = CHOICES(paper_names)},
    {"spine", "Width of the spine", VALUE_LENGTH, AT(spine), NULL,
     "The width of the spine, where the printer publishes no formula.", 0, 360,
     .phrase = "by the printer's formula"},
    {"spine_text", "Title on the spine", VALUE_SWITCH, AT(spine_text), NULL,
     "Whether the spine shows the title and author.", .phrase = "where the printer allows"},
    {"blurb", "Text on the back", VALUE_TEXT, AT(blurb), NULL,
     "Replaces the usual text on the back.", .everyday = FOR_BOOK, .is_long = true,
     .usual = usual_blurb, .is_left_open = true},
    {"details", "Contents and rules on the back", VALUE_SWITCH, AT(details), "yes",
     "Whether the back has a headline, a list of what is inside, and the rules with an example."},
    {"design", "Design", VALUE_CHOICE, AT(design), "stars",
     "What lies behind the title and the grid.", .choices = CHOICES(design_names), .is_look = true,
     .everyday = FOR_BOOK},
    {"color", "Main color", VALUE_COLOR, AT(color), "navy", "The main color.", .is_look = true,
     .everyday = FOR_BOOK},
    {"accent", "Second color", VALUE_COLOR, AT(accent), NULL,
     "The color of the stars and the badge. Without it: gold, or navy on a light cover.",
     .is_look = true, .usual = usual_accent},
    {"puzzle", "Puzzle on the front", VALUE_NUMBER, AT(puzzle), NULL,
     "The number of the puzzle whose empty grid is on the front.", 1, 9999999,
     .phrase = "one is chosen"},
    {"image", "Picture on the front", VALUE_PATH, AT(image), NULL,
     "A PNG, JPEG or SVG picture for the front.", .file = HOLDS_PICTURE, .everyday = FOR_BOOK},
    {"image_use", "Place of the picture", VALUE_CHOICE, AT(image_use), NULL,
     "Whether the picture stands in place of the grid, fills the front behind the title, fills "
     "it alone, lies behind all that the cover usually has, or is the whole cover.",
     .choices = CHOICES(image_use_names),
     .phrase = "behind if it has the front's shape, else in the grid's place",
     .choice_labels = image_use_labels, .everyday = FOR_BOOK},
    {"barcode", "Draw the ISBN barcode", VALUE_SWITCH, AT(barcode), NULL,
     "Whether the back has the barcode of the ISBN on the copyright page. Without it: if the "
     "printer adds none.",
     .usual = usual_barcode},
    {0},
};

static void finish(void *settings, G_GNUC_UNUSED Layout *layout, Diagnostics *diagnostics) {
    const CoverSettings *cover = settings;
    const Origin *origin = cover->origin;
    if (origin_has(origin, "image_use") && !cover->image && !origin_faulty(origin, "image"))
        report_warning(diagnostics, origin_where(origin, "image_use"),
                       "image_use has no effect without an image; name one, or remove this line");
}

const Section cover_section = {"cover",
                               "Cover",
                               "Writes a one-piece cover: back, spine and front.",
                               keys,
                               finish,
                               FOR_BOOK,
                               {.is_refused = true}};
