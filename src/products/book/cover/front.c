/* The front: the title, the grid or a picture, the grades and the author. */
#include "compose/phrases.h"
#include "compose/place.h"
#include "products/book/cover/pieces.h"
#include "products/measures.h"

/* In the sheet's units. */
static const double TITLE_SIZE = 19, SUBTITLE_SIZE = 4.8, VOLUME_SIZE = 4.4, GRADES_SIZE = 5,
                    AUTHOR_SIZE = 5.4, BADGE_SIZE = 6.2;
static const double BEFORE_SUBTITLE = 2, BEFORE_VOLUME = 1.2, BEFORE_AUTHOR = 2.4;
static const double UPRIGHT_GAP = 4, SIDEWAYS_GAP = 8, MAT_BORDER = 1.6, LEAST_ART = 20;

/* In ems. */
static const double CLOSEST_LEADING = 0.92, ACCENT_CLEARANCE = 0.06, TITLE_TRACKING = -0.012;
static const double LARGEST_SUBTITLE = 0.72, BADGE_HEIGHT = 1.55, BADGE_TRACKING = 0.03;

/* Shares of the room: the most height that the titles take, and the margins at either side. */
static const double UPRIGHT_TITLES = 0.35, SIDEWAYS_TITLES = 0.68, TITLES_ON_PICTURE = 0.28;
static const double SUBTITLE_SHARE = 0.24; /* of the titles' height */
static const double SUBTITLE_MARGIN = 0.04, ART_MARGIN = 0.04, AUTHOR_PANEL_MARGIN = 0.15;

/* Wider than this for its height, a front sets the text beside the grid. */
static const double WIDE_FRONT = 1.15;

/* As close as lines can stand without an accent touching a descender. */
static double close_leading(const CoverSheet *sheet, const char *text, TextStyle style) {
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    return MAX(CLOSEST_LEADING, measure_text(sheet->theme, line, style, 0).ink.height / style.size +
                                    ACCENT_CLEARANCE);
}

static double last_text_size(const CoverSheet *sheet) {
    const GArray *blocks = sheet->page->blocks;
    return g_array_index(blocks, Block, blocks->len - 1).text.paragraph.style.size;
}

/* Each of these stacks its lines from box.y, within box.height, and returns their height. */
static double put_title_pair(CoverSheet *sheet, Box box, bool with_tagline) {
    const BookSettings *book = &sheet->layout->book;
    const char *subtitle = book->subtitle;
    if (!subtitle && with_tagline) subtitle = words_get(sheet->layout->words, "cover_tagline");
    TextStyle title = cover_style(sheet, TITLE_SIZE, WEIGHT_BLACK);
    title.leading = title.capitals ? HEADLINE_LEADING : close_leading(sheet, book->title, title);
    if (!title.capitals) title.tracking = TITLE_TRACKING;
    double subtitle_room = subtitle && *subtitle ? SUBTITLE_SHARE * box.height : 0;
    double height = put_display(sheet, book->title, title, sheet->palette.on_ground,
                                (Box){box.x, box.y, box.width, box.height - subtitle_room});
    if (!subtitle_room) return height;
    /* A title that had to shrink still leads. */
    double units = height
                       ? MIN(SUBTITLE_SIZE, LARGEST_SUBTITLE * last_text_size(sheet) / sheet->unit)
                       : SUBTITLE_SIZE;
    TextStyle style = cover_style(sheet, units, WEIGHT_SEMIBOLD);
    height += BEFORE_SUBTITLE * sheet->unit;
    double indent = title_align(sheet->theme) == ALIGN_CENTER ? SUBTITLE_MARGIN * box.width : 0;
    return height + put_display(sheet, subtitle, style, sheet->palette.highlight,
                                (Box){box.x + indent, box.y + height, box.width - 2 * indent,
                                      box.height - height});
}

static double put_titles(CoverSheet *sheet, Box box, bool with_tagline) {
    g_autofree char *volume = phrase_volume(sheet->layout);
    TextStyle style = cover_style(sheet, VOLUME_SIZE, WEIGHT_BOLD);
    double gap = BEFORE_VOLUME * sheet->unit, line = line_height(style);
    if (!volume) return put_title_pair(sheet, box, with_tagline);
    box.height -= gap + line;
    double height = put_title_pair(sheet, box, with_tagline) + gap;
    return height + put_display(sheet, volume, style, sheet->palette.on_ground,
                                (Box){box.x, box.y + height, box.width, line});
}

/* Gives the lines placed since `start` a panel, if a picture lies behind them. */
static void shield(CoverSheet *sheet, guint start) {
    if (sheet->pictured.width) group_underlay(sheet, start, group_bounds(sheet, start));
}

/* The grades between two stars. */
static double put_grades(CoverSheet *sheet, Box box) {
    static const double STAR_SIZE = 0.8, STAR_DISTANCE = 1.3; /* in ems; to its middle, in stars */
    const char *large = sheet->layout->style.large_print
                            ? words_get(sheet->layout->words, "cover_large_print")
                            : "";
    g_autofree char *grades =
        phrase_grades(sheet->layout->words, sheet->planning->edition->puzzles);
    g_autofree char *text = g_strconcat(large, *large && *grades ? PHRASE_JOINT : "", grades, NULL);
    if (!*text) return 0;
    TextStyle style = cover_style(sheet, GRADES_SIZE, WEIGHT_BOLD);
    box.height = line_height(style);
    if (title_align(sheet->theme) != ALIGN_CENTER)
        return put_display(sheet, text, style, sheet->palette.highlight, box);
    double star = STAR_SIZE * style.size, middle = box.x + box.width / 2;
    Box room = {box.x + 2 * star, box.y, box.width - 4 * star, line_height(style)};
    double height = put_display(sheet, text, style, sheet->palette.highlight, room);
    double reach =
        MIN(measure_width(sheet->theme, text, style), room.width) / 2 + STAR_DISTANCE * star;
    for (int side = -1; side <= 1; side += 2)
        put_star(sheet, middle + side * reach, box.y + height / 2, star, sheet->palette.highlight);
    return height;
}

static double put_author(CoverSheet *sheet, Box box) {
    static const double MOST_LINES = 1.7;
    TextStyle style = cover_style(sheet, AUTHOR_SIZE, WEIGHT_SEMIBOLD);
    box.height = MOST_LINES * line_height(style);
    return put_display(sheet, sheet->layout->book.author, style, sheet->palette.on_ground, box);
}

static double put_credits(CoverSheet *sheet, Box box) {
    double height = put_grades(sheet, box);
    if (!sheet->layout->book.author) return height;
    height += BEFORE_AUTHOR * sheet->unit;
    return height + put_author(sheet, (Box){box.x, box.y + height, box.width});
}

/* Soft shapes and a shadow would jar beside a frame or flush lines. */
static bool is_crisp(const CoverSheet *sheet) {
    return sheet->settings->design == DESIGN_FRAME || title_align(sheet->theme) != ALIGN_CENTER;
}

static double badge_height(const CoverSheet *sheet) {
    return BADGE_HEIGHT * cover_style(sheet, BADGE_SIZE, WEIGHT_BLACK).size;
}

/* The count of puzzles on a label that hangs from the mat, clear of the art. */
static void put_badge(CoverSheet *sheet, Box room) {
    const Palette *palette = &sheet->palette;
    int count = (int)sheet->planning->edition->puzzles->len;
    const char *noun =
        words_get(sheet->layout->words, count == 1 ? "cover_badge_one" : "cover_badge_many");
    g_autofree char *text = g_strstrip(g_strjoin(" ", DIGITS(count), noun, NULL));
    TextStyle style = cover_style(sheet, BADGE_SIZE, WEIGHT_BLACK);
    style.tracking = sheet->theme->right_to_left ? 0 : MAX(style.tracking, BADGE_TRACKING);
    double width = MIN(measure_width(sheet->theme, text, style) + 1, room.width - room.height);
    Box words = {room.x + (room.width - width) / 2, room.y, width, line_height(style)};
    if (title_align(sheet->theme) == ALIGN_LEFT) words.x = room.x + room.height / 2;
    put_rect(sheet, (Box){words.x - room.height / 2, room.y, width + room.height, room.height},
             is_crisp(sheet) ? 0 : room.height / 2, palette->accent);
    guint start = group_start(sheet);
    double height = put_display(sheet, text, style, palette->on_accent, words);
    group_move_down(sheet, start, (room.height - height) / 2);
}

static Box put_mat(CoverSheet *sheet, Box art, double border) {
    static const double ROUNDED_RADIUS = 2.4, SHADOW_DROP = 0.7; /* in borders */
    static const double SHADOW_DARKNESS = 0.35;
    Box mat = box_grown(art, border), shadow = mat;
    shadow.y += SHADOW_DROP * border;
    double radius =
        is_crisp(sheet) ? 0 : (sheet->theme->style->rounded ? ROUNDED_RADIUS : 1) * border;
    if (radius)
        put_rect(sheet, shadow, radius, color_mix(sheet->palette.ground, gray(1), SHADOW_DARKNESS));
    put_rect(sheet, mat, radius, sheet->palette.paper);
    return mat;
}

/* The largest mat of the art's shape that fits the room, with the art on it. */
static Box put_art(CoverSheet *sheet, const Picture *picture, Box room) {
    double border = MAT_BORDER * sheet->unit;
    room.height -= badge_height(sheet) - border;
    double shape = picture ? picture_shape(picture) : 1;
    double width = MIN(room.width - 2 * border, (room.height - 2 * border) * shape);
    if (MIN(room.width, room.height) < LEAST_ART * sheet->unit) {
        report_error(sheet->diagnostics, origin_where(sheet->layout->book.origin, "title"),
                     "the title, subtitle and author fill the front of the cover; shorten them, or "
                     "use a larger page");
        return (Box){0};
    }
    Box art = {room.x + (room.width - width) / 2, room.y + (room.height - width / shape) / 2, width,
               width / shape};
    bool is_flush = title_align(sheet->theme) == ALIGN_LEFT;
    if (is_flush) art.x = room.x + border;
    Box mat = put_mat(sheet, art, border);
    if (picture)
        put_image(sheet, picture, art);
    else
        put_grid(sheet, sheet->shown, NULL, art);
    put_badge(sheet, (Box){room.x, box_bottom(art) + border / (is_flush ? 1 : 2), room.width,
                           badge_height(sheet)});
    return mat;
}

static Box stack_upright(CoverSheet *sheet, const Picture *picture, Box safe) {
    static const double SPARE_ABOVE_ART = 0.72; /* with that above the titles */
    double gap = (UPRIGHT_GAP + (sheet->pictured.width ? PANEL_PADDING : 0)) * sheet->unit;
    guint credits = group_start(sheet);
    double foot = put_credits(sheet, safe);
    group_move_down(sheet, credits, safe.height - foot);
    shield(sheet, credits);

    guint titles = group_start(sheet);
    double head =
        put_titles(sheet, (Box){safe.x, safe.y, safe.width, UPRIGHT_TITLES * safe.height}, true);
    double room = safe.height - head - foot - 2 * gap, widest = (1 - 2 * ART_MARGIN) * safe.width;
    double shape = picture ? (double)picture->height / picture->width : 1;
    double spare = MAX(0, room - widest * shape - badge_height(sheet));
    group_move_down(sheet, titles, SPARE_ON_TOP * spare);
    shield(sheet, titles);
    Box art = {safe.x + (safe.width - widest) / 2, safe.y + head + gap + SPARE_ABOVE_ART * spare,
               widest, room - spare};
    if (title_align(sheet->theme) == ALIGN_LEFT) art.x = safe.x;
    return put_art(sheet, picture, art);
}

static Box stack_sideways(CoverSheet *sheet, const Picture *picture, Box safe) {
    static const double ART_INSET = 0.3; /* in gaps */
    double gap = SIDEWAYS_GAP * sheet->unit, art_height = (1 - 2 * ART_MARGIN) * safe.height;
    double side = MIN(art_height, safe.width / 2);
    Box column = {safe.x, safe.y, safe.width - side - (1 + ART_INSET) * gap,
                  SIDEWAYS_TITLES * safe.height};
    guint start = group_start(sheet);
    double height = put_titles(sheet, column, true) + gap;
    height += put_credits(sheet, (Box){column.x, column.y + height, column.width});
    group_move_down(sheet, start, (safe.height - height) / 2);
    shield(sheet, start);
    Box art = {box_right(safe) - side - ART_INSET * gap, safe.y + ART_MARGIN * safe.height, side,
               art_height};
    return put_art(sheet, picture, art);
}

/* Text over an unknown picture stands on panels, so that it can always be read. */
static void letter_picture(CoverSheet *sheet, Box safe) {
    Box text = box_shrunk(safe, PANEL_PADDING * sheet->unit);
    guint start = group_start(sheet);
    double height = put_titles(
        sheet, (Box){text.x, text.y, text.width, TITLES_ON_PICTURE * text.height}, false);
    group_underlay(sheet, start, (Box){text.x, text.y, text.width, height});

    start = group_start(sheet);
    Box foot = {text.x + AUTHOR_PANEL_MARGIN * text.width, text.y,
                (1 - 2 * AUTHOR_PANEL_MARGIN) * text.width};
    foot.height = put_author(sheet, foot);
    group_underlay(sheet, start, foot);
    group_move_down(sheet, start, text.height - foot.height);
}

Box place_front(CoverSheet *sheet) {
    Box safe = box_shrunk(sheet->front, sheet->margin);
    if (sheet->settings->design == DESIGN_FRAME)
        safe = box_shrunk(safe, FRAME_PADDING * sheet->unit);
    safe.height = MIN(safe.height, frieze_top(sheet) - safe.y);
    ImageUse use = sheet->picture_use;
    if (use == IMAGE_BEHIND) letter_picture(sheet, safe);
    if (use != IMAGE_INSET && use != IMAGE_BACKDROP) return (Box){0};
    const Picture *inset = use == IMAGE_INSET ? sheet->picture : NULL;
    if (!inset && sheet->picture) safe = box_shrunk(safe, PANEL_PADDING * sheet->unit);
    return sheet->front.width > WIDE_FRONT * sheet->front.height
               ? stack_sideways(sheet, inset, safe)
               : stack_upright(sheet, inset, safe);
}
