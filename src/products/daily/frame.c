#include "products/daily/frame.h"

#include "compose/artwork.h"
#include "plan/picture.h"

enum { DARK_BELOW = 128, LEAST_CONTRAST = 90 };
static const double USUAL_MARGIN = 0.06; /* of the shorter side, on a background */

static const double HEAD_RULE = 0.25;      /* in ems */
static const double ABOVE_FOOT_RULE = 0.8; /* in the panel's spaces */

/* In points: just clear of the edge, which a picture's last row of pixels may fall short of. */
static const double BELOW_FOOT_RULE = 0.75;

/* Body text: its size in points, and how many of its ems a panel measures. */
static const double LEAST_TEXT = 7, ONE_COLUMN_TEXT = 7.25, THREE_COLUMN_TEXT = 9;
enum { FEED_EMS = 33, LEAST_HEIGHT_EMS = 20 };

bool frame_has_background(const Layout *layout) {
    return lightness(layout->daily.background) < 255;
}

double frame_margin(const Layout *layout, double width) {
    const DailySettings *daily = &layout->daily;
    double whole = extent_points(daily->width), height = extent_points(daily->height);
    double margin = extent_points(daily->margin);
    if (!margin && frame_has_background(layout))
        margin = USUAL_MARGIN * (height ? MIN(whole, height) : whole);
    return width < whole ? margin * width / whole : margin;
}

/* A framed picture in pixels is mostly seen shrunk, in a feed on a phone. */
static bool is_for_a_feed(const Layout *layout) {
    return layout->daily.width.pixels && frame_margin(layout, 1) > 0;
}

QrSize frame_qr_size(const Theme *theme) {
    QrSize least = qr_least_size(theme->layout);
    double factor = is_for_a_feed(theme->layout) ? MAX(1, theme->body.size / THREE_COLUMN_TEXT) : 1;
    return (QrSize){factor * least.side, factor * least.quiet};
}

/* Past three columns the whole design grows in proportion, as for a screen. */
double frame_text_size(const Layout *layout, double width, double height) {
    double growth = (THREE_COLUMN_TEXT - ONE_COLUMN_TEXT) *
                    (MIN(width, THREE_COLUMNS) - ONE_COLUMN) / (THREE_COLUMNS - ONE_COLUMN);
    double size = MAX(ONE_COLUMN_TEXT + growth, THREE_COLUMN_TEXT * width / THREE_COLUMNS);
    if (is_for_a_feed(layout)) size = MAX(size, width / FEED_EMS);
    if (height) size = MIN(size, height / LEAST_HEIGHT_EMS);
    return in_quarter_points(MAX(LEAST_TEXT, size));
}

Theme frame_theme(const Planning *planning, Typesetter *typesetter, double text_size) {
    Theme theme = theme_make(planning, typesetter, text_size);
    if (!frame_has_background(planning->layout)) return theme;
    int ground = lightness(planning->layout->daily.background);
    Color *colors[] = {&theme.color,         &theme.accent,           &theme.title.color,
                       &theme.heading.color, &theme.subheading.color, &theme.body.color,
                       &theme.label.color,   &theme.caption.color,    &theme.note.color};
    for (size_t i = 0; i < G_N_ELEMENTS(colors); i++) {
        int lighter = lightness(*colors[i]) - ground;
        if ((ground < DARK_BELOW ? lighter : -lighter) < LEAST_CONTRAST)
            *colors[i] = gray(ground >= DARK_BELOW);
    }
    return theme;
}

/* A background sets the panel apart without them. */
static bool has_rules(const Panel *panel) {
    return (panel->text.heading || panel->text.date) && !frame_has_background(panel->theme->layout);
}

double frame_head(const Panel *panel) {
    return has_rules(panel) && panel->text.heading ? HEAD_RULE * panel->theme->body.size : 0;
}

double frame_foot(const Panel *panel) {
    return has_rules(panel) ? ABOVE_FOOT_RULE * panel_space(panel) + panel->theme->rule : 0;
}

void frame_page(const Panel *panel, Page *page, double height) {
    const Theme *theme = panel->theme;
    Document *document = page->document;
    double margin = (document->size.width - panel->width) / 2, head = frame_head(panel);
    double whole = head + height + frame_foot(panel);
    page_shift(page, 0, margin, margin + head);
    if (head)
        page_add(page, (Block){BLOCK_RECT, {margin, margin, panel->width, head}, theme->accent});
    if (has_rules(panel))
        place_rule(theme, page, margin, margin + whole - theme->rule - BELOW_FOOT_RULE,
                   panel->width);
    document->size.height = whole + 2 * margin;
    if (!frame_has_background(theme->layout)) return;
    for (guint i = 0; i < page->blocks->len; i++) {
        Block *block = &g_array_index(page->blocks, Block, i);
        if (block->kind != BLOCK_PICTURE) continue;
        Picture *own = document_keep(document, block->picture, sizeof *own);
        own->ground = &theme->layout->daily.background;
        block->picture = own;
    }
    Box all = {0, 0, document->size.width, document->size.height};
    Block ground = {BLOCK_RECT, box_grown(all, 1), theme->layout->daily.background};
    g_array_prepend_val(page->blocks, ground);
}
