/* A bookplate: "This book belongs to", over a line for a name. */
#include "compose/parts/parts.h"
#include "compose/ruled.h"

enum { PLATE_STARS = 3, MOST_PLATE_EMS = 26 };

/* Of the height that is left over, above the plate: a little over the middle looks centered. */
static const double SHARE_ABOVE = 0.4;

/* On a small page, at least so many of each go across or down it. */
static const double PADDINGS_ACROSS = 10, NAME_ROOMS_DOWN = 5, HEADINGS_DOWN = 4;

/* Of a heading's size, of the plate's padding, and of the pitch of ruled lines. */
static const double WORDS_SIZE = 0.8, STAR_SIZE = 0.55, NAME_ROOM = 1.6;

void compose_owner(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const char *heading = own_or_word(part->owner.heading, theme->words, "owner_heading");
    composer_start_part(composer);
    composer_bare_page(composer, false);
    composer_run_heading(composer, NULL);
    composer_label(composer, "%s", heading);

    Box room = composer_room(composer);
    double width = MIN(room.width, MOST_PLATE_EMS * theme->body.size);
    double padding = MIN(2 * theme->gap, MIN(width, room.height) / PADDINGS_ACROSS);
    double star = STAR_SIZE * padding, inner = width - 2 * padding;
    double line = MIN(NAME_ROOM * ruled_pitch(theme), room.height / NAME_ROOMS_DOWN);
    TextStyle style = aligned(theme_scaled(theme, theme->heading, WORDS_SIZE), ALIGN_CENTER);
    style = fitted_style(theme, heading, style, inner, room.height / HEADINGS_DOWN);
    double words = measure_height(theme, heading, style, inner);
    Box plate = {room.x + (room.width - width) / 2, 0, width, 3 * padding + star + words + line};
    if (plate.height > room.height) {
        report_error(composer->run->diagnostics, origin_where(part->origin, "heading"),
                     "these words do not fit on the page; shorten them");
        return;
    }
    plate.y = room.y + SHARE_ABOVE * (room.height - plate.height);

    Page *page = composer->page;
    RectBlock outline = {.stroke = 2 * theme->rule, .radius = padding / 3};
    page_add(page, (Block){BLOCK_RECT, plate, theme->accent, .rect = outline});
    double x = plate.x + padding, y = plate.y + padding;
    place_stars(theme, page, PLATE_STARS, star, x + (inner - stars_width(PLATE_STARS, star)) / 2,
                y);
    y += star + padding / 2;
    y += place_text(theme, page, heading, style, x, y, inner);
    place_rule(theme, page, x, y + line, inner);
    composer_end_page(composer);
}
