/* The theme's border and ornaments on a composer's pages. */
#include "compose/ledger.h"

/* In lines of body text, which counts as no larger than LARGEST_UNIT. */
static const double CORNER_SIDE = 2.7, BORDER_PADDING = 1, BORDER_RADIUS = 1.1, LARGEST_UNIT = 17;

/* In points: how far in a double border's second line runs, a dot's width, and the least line. */
static const double SECOND_LINE = 3.2, DOT = 2.4, LEAST_LINE = 1;

static const double PLAIN_DIVIDER_WIDTH = 4; /* in heights of its row */

/* Of the page's height. */
static const double MOST_FRIEZE = 0.2;

static double unit_of(const Theme *theme) {
    return MIN(theme->gap, LARGEST_UNIT);
}

double border_room(const Composer *composer) {
    const Theme *theme = composer->theme;
    if (!composer->setup.bordered) return 0;
    if (theme->art[ART_CORNER]) return CORNER_SIDE / 2 * unit_of(theme);
    return theme->style->border ? BORDER_PADDING * unit_of(theme) : 0;
}

static void place_outline(const Theme *theme, Page *page, Box box, double inset, double stroke) {
    double radius = theme->style->rounded ? BORDER_RADIUS * unit_of(theme) - inset : 0;
    page_add(page, (Block){BLOCK_RECT, box_shrunk(box, inset), theme->accent,
                           .rect = {stroke, radius, theme->style->border == BORDER_DOTTED}});
}

void border_place(const Composer *composer, Page *page) {
    const Theme *theme = composer->theme;
    double room = border_room(composer), side = 2 * room;
    if (!room) return;
    Box box = box_grown(composer_margin_box(composer, page->number), room);
    BorderStyle border = theme->style->border;
    if (border)
        place_outline(theme, page, box, 0,
                      border == BORDER_DOTTED ? DOT : MAX(theme->rule, LEAST_LINE));
    if (border == BORDER_DOUBLE) place_outline(theme, page, box, SECOND_LINE, theme->rule);
    place_corners(theme, page, box, side, theme->accent);
}

void composer_divider(Composer *composer, double height, Align align) {
    const Theme *theme = composer->theme;
    Box row = composer_take(composer, height);
    if (theme->art[ART_DIVIDER]) {
        place_art(theme, composer->page, ART_DIVIDER, row, align);
        return;
    }
    double width = MIN(row.width, PLAIN_DIVIDER_WIDTH * height);
    Box rule = {row.x, row.y + height / 2, width, MAX(theme->rule, LEAST_LINE)};
    if (align == ALIGN_CENTER) rule.x += (row.width - rule.width) / 2;
    place_accent(theme, composer->page, reading_order(theme, row, rule));
}

void composer_frieze(Composer *composer) {
    const Picture *frieze = composer->theme->art[ART_FRIEZE];
    if (!frieze) return;
    if (!composer->theme->style->border)
        current_note(composer)->border = false; /* loose corners would crowd it */
    Box *area = &composer->area;
    double height = MIN(area->width / picture_shape(frieze), MOST_FRIEZE * area->height);
    place_art(composer->theme, composer->page, ART_FRIEZE,
              (Box){area->x, box_bottom(*area) - height, area->width, height}, ALIGN_CENTER);
    area->height -= height + composer->theme->gap / 2;
}
