/* A part's heading, in each of the styles that a theme can choose. */
#include "compose/ledger.h"

static const double BANNER_PADDING = 0.32, DIVIDER_HEIGHT = 0.8; /* in ems of the heading */
static const double BAR_ROW = 2.5;                               /* in heights of the bar */

/* In lines of body text. */
static const double AFTER_HEADING = 0.8, LEAST_PART_ON_SHEET = 6;

/* The detail shares the heading's line if there is room. Says whether there is. */
static bool place_beside(Composer *composer, const char *detail, TextMetrics heading, Box room,
                         Color color) {
    const Theme *theme = composer->theme;
    TextStyle style = aligned(theme->caption, heading.right_to_left ? ALIGN_LEFT : ALIGN_RIGHT);
    style.color = color;
    double width = heading.width + theme->gap + measure_width(theme, detail, style);
    if (heading.line_count > 1 || width > room.width) return false;
    composer_put_beside(composer, detail, style, room, heading);
    return true;
}

static void set_line(Composer *composer, const char *heading, const char *detail, TextStyle style) {
    const Theme *theme = composer->theme;
    Box room = composer_room(composer);
    if (detail && style.align != ALIGN_CENTER)
        place_beside(composer, detail, measure_text(theme, heading, style, room.width), room,
                     gray(1));
    composer_text(composer, heading, style);
    composer_space(composer, theme->heading_gap - PARAGRAPH_SPACE * line_height(style));
}

static void set_ruled(Composer *composer, const char *heading, const char *detail,
                      TextStyle style) {
    set_line(composer, heading, detail, style);
    place_accent(composer->theme, composer->page, composer_take(composer, composer->theme->rule));
}

static void set_centered(Composer *composer, const char *heading, const char *detail,
                         TextStyle style) {
    const Theme *theme = composer->theme;
    Box room = composer_room(composer);
    style.align = ALIGN_CENTER;
    if (measure_text(theme, heading, style, room.width).line_count == 2) {
        double width = evened_width(theme, heading, style, room.width);
        Box even = {room.x + (room.width - width) / 2, room.y, width};
        composer->y += theme->heading_gap + composer_put(composer, heading, style, even);
    } else {
        set_line(composer, heading, NULL, style);
    }
    composer_divider(composer, DIVIDER_HEIGHT * style.size, ALIGN_CENTER);
    if (!detail) return;
    composer_space(composer, theme->heading_gap);
    composer_text(composer, detail, aligned(theme->caption, ALIGN_CENTER));
    composer_space(composer, -theme->gap / 2);
}

static void set_bar(Composer *composer, const char *heading, const char *detail, TextStyle style) {
    const Theme *theme = composer->theme;
    Box row = composer_take(composer, BAR_ROW * ACCENT_BAR_HEIGHT * style.size);
    Box bar = {row.x, row.y, MIN(row.width, ACCENT_BAR_WIDTH * style.size),
               ACCENT_BAR_HEIGHT * style.size};
    place_accent(theme, composer->page, reading_order(theme, row, bar));
    set_line(composer, heading, detail, style);
    composer_space(composer, -theme->heading_gap);
}

static void set_banner(Composer *composer, const char *heading, const char *detail,
                       TextStyle style) {
    const Theme *theme = composer->theme;
    double padding = BANNER_PADDING * style.size,
           width = composer_room(composer).width - 4 * padding;
    style = fitted_style(theme, heading, style, width, 2 * line_height(style));
    TextMetrics metrics = measure_text(theme, heading, style, width);
    Box banner = composer_take(composer, metrics.height + 2 * padding);
    page_add(composer->page, (Block){BLOCK_RECT, banner, style.color,
                                     .rect = {.radius = theme->style->rounded ? 2 * padding : 0}});
    Box room = {banner.x + 2 * padding, banner.y + padding, width};
    style.color = gray(0);
    if (!detail || !place_beside(composer, detail, metrics, room, style.color))
        style.align = ALIGN_CENTER;
    composer_put(composer, heading, style, room);
}

static void (*const setters[])(Composer *, const char *, const char *, TextStyle) = {
    [HEADINGS_RULED] = set_ruled,       [HEADINGS_FLUSH] = set_ruled,
    [HEADINGS_CENTERED] = set_centered, [HEADINGS_BAR] = set_bar,
    [HEADINGS_BANNER] = set_banner,
};

void composer_heading(Composer *composer, const char *heading, const char *detail) {
    const Theme *theme = composer->theme;
    if (composer->setup.sheet) {
        composer_subheading(composer, heading, 0);
        return;
    }
    TextStyle style = fitted_style(theme, heading, theme->heading, composer_room(composer).width,
                                   2 * line_height(theme->heading));
    current_note(composer)->opens = true;
    composer_label(composer, "%s", heading);
    composer->y += style.size / 8; /* clear of the margin, for accents on capitals */
    setters[theme->style->headings](composer, heading, detail, style);
    composer_space(composer, AFTER_HEADING * theme->gap);
}

void composer_open_part(Composer *composer, const char *heading) {
    composer_start_part(composer);
    if (composer->setup.sheet)
        composer_need(composer, LEAST_PART_ON_SHEET * composer->theme->gap);
    else
        composer_bare_page(composer, true);
    composer_enter(composer, heading, 0);
    composer_heading(composer, heading, NULL);
}
