/* What the pieces of a cover share. Lengths run from the top left of the trimmed back. */
#pragma once

#include "compose/theme.h"
#include "products/book/cover/palette.h"

typedef struct {
    const Planning *planning;
    const Layout *layout;
    const CoverSettings *settings;
    const Theme *theme;
    const Puzzle *shown; /* on the front */
    Palette palette;
    Page *page;
    Diagnostics *diagnostics;

    int page_count;
    Box back, spine, front; /* trimmed; a hardcover's hinges lie between them */
    double bleed;           /* or a hardcover's wrap */
    const Picture *picture; /* NULL if [cover] names none */
    ImageUse picture_use;
    Box pictured;  /* what the picture fills; of no size if it is inset */
    Box barcode;   /* of no size on a cover too small for one */
    double unit;   /* sizes scale with it: a hundredth of the width of a 6x9 cover */
    double margin; /* from the trim and the folds to any text */
} CoverSheet;

/* The line of a key of [cover]. */
static inline Location cover_line(const CoverSheet *sheet, const char *key) {
    return origin_where(sheet->settings->origin, key);
}

const Puzzle *choose_shown(const CoverSheet *sheet);

/* The lines of the list on the back. [words] may have emptied some. */
GPtrArray *list_points(const Layout *layout, const GPtrArray *puzzles);

/* Gives the sheet its picture and that picture's place, or reports why it cannot be read. */
void load_image(CoverSheet *sheet);

/* Whether the picture lies under the spine and the back too. */
static inline bool picture_wraps(const CoverSheet *sheet) {
    return sheet->pictured.width && sheet->pictured.x < sheet->spine.x;
}

/* Fills the box, cutting off what overhangs it, and checks the resolution. */
void put_image(CoverSheet *sheet, const Picture *picture, Box box);

/* The same for the front or the whole sheet, with a warning if the picture's shape is unlike. */
void put_filling_image(CoverSheet *sheet);

/* Returns the box of the grid or inset picture, which has no size if a picture fills the front. */
Box place_front(CoverSheet *sheet);
void place_back(CoverSheet *sheet);
void place_spine(CoverSheet *sheet);

/* Draws the ISBN's bars, or leaves a white box for a printer that adds them. */
void place_barcode(CoverSheet *sheet);

/* Goes under all that is placed already, and keeps its stars clear of it. */
void place_backdrop(CoverSheet *sheet, Box art);

/* The printer's safe areas and the barcode's. To be called before the backdrop is placed. */
void check_cover_areas(CoverSheet *sheet);

/* Says what the maker of a finished cover must see to, since a picture cannot be measured. */
void note_unchecked_wrap(const CoverSheet *sheet);

enum { FRAME_PADDING = 6 }; /* in units, from the margin to the text within the frame design */

/* Text ends above this. It lies below the sheet if there is no frieze. */
double frieze_top(const CoverSheet *sheet);

/* These include the bleed, and the front its hinge. */
Box whole_sheet(const CoverSheet *sheet);
Box front_to_bleed(const CoverSheet *sheet);
