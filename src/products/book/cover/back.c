/* The back: a headline, the blurb, what is inside, and the rules beside a solved example. */
#include "compose/guide/example.h"
#include "compose/phrases.h"
#include "compose/place.h"
#include "layout/prose.h"
#include "products/book/cover/pieces.h"

/* In the sheet's units, which the column scales to fill the back. */
static const double HEADLINE_SIZE = 6.6, HEADING_SIZE = 4.2, TEXT_SIZE = 3.15;
static const double AFTER_HEADLINE = 3.5, BEFORE_PARAGRAPH = 2, BEFORE_ITEM = 0.7;
static const double BEFORE_POINTS = 3, BEFORE_EXAMPLE = 5.5, EXAMPLE_SIDE = 29, CARD_PADDING = 3;
static const double RULES_HEADING_SIZE = 3.6, RULES_SIZE = 2.8, BEFORE_RULE = 1.3;

/* In the sheet's units, at any scale. */
static const double WIDEST_COLUMN = 105, COLUMN_CLEARANCE = 4, CARD_RADIUS = 1.6;

/* In ems. */
static const double TEXT_LEADING = 1.35, RULES_LEADING = 1.25;
static const double NUMBER_INDENT = 1.9, BULLET_INDENT = 1.5, BULLET_SIZE = 0.85;

static const double RULES_INDENT = 2.3; /* past the example's side, in the card's paddings */

/* The column's scales, in percent. A blurb that stands alone may be larger. */
enum { LARGEST_SCALE = 105, LARGEST_BLURB_SCALE = 130, SCALE_STEP = 5 };

/* What the back holds, and how large. A long blurb pushes out the example, then the list. */
typedef struct {
    bool has_example, has_points;
    double least_scale;
} Fullness;

static const Fullness fullnesses[] = {{true, true, 0.85}, {false, true, 0.8}, {false, false, 0.45}};

typedef struct {
    CoverSheet *sheet;
    Box box; /* its top moves down as things are placed */
    double scale;
} Column;

static TextStyle column_style(const Column *column, double units, Weight weight) {
    TextStyle style = cover_style(column->sheet, units * column->scale, weight);
    style.leading = TEXT_LEADING;
    return style;
}

static double scaled(const Column *column, double units) {
    return units * column->scale * column->sheet->unit;
}

static void add_space(Column *column, double units) {
    column->box.y += scaled(column, units);
}

static void add_headline(Column *column) {
    CoverSheet *sheet = column->sheet;
    TextStyle style = cover_style(sheet, HEADLINE_SIZE * column->scale, WEIGHT_BLACK);
    Box box = {column->box.x, column->box.y, column->box.width, 2 * line_height(style)};
    column->box.y += put_display(sheet, words_get(sheet->layout->words, "cover_headline"), style,
                                 sheet->palette.highlight, box);
    add_space(column, AFTER_HEADLINE);
}

static void add_paragraph(Column *column, Paragraph paragraph, Box box, Color color) {
    paragraph.width = box.width;
    column->box.y += put_paragraph(column->sheet, &paragraph, color, box.x, box.y);
}

/* A line with a star before it, or with its number if it has one. */
static void add_item(Column *column, Paragraph paragraph, const char *number) {
    CoverSheet *sheet = column->sheet;
    Box box = column->box;
    TextStyle style = paragraph.style = aligned(paragraph.style, start_side(sheet->theme));
    double indent = (number ? NUMBER_INDENT : BULLET_INDENT) * style.size;
    Box marker = reading_order(sheet->theme, box,
                               (Box){box.x, box.y, number ? indent : BULLET_SIZE * style.size});
    if (number)
        put_text(sheet, number, style, sheet->palette.highlight, marker);
    else
        put_star(sheet, marker.x + marker.width / 2, box.y + line_height(style) / 2, marker.width,
                 sheet->palette.highlight);
    Box words = reading_order(sheet->theme, box, (Box){box.x + indent, box.y, box.width - indent});
    add_paragraph(column, paragraph, words, sheet->palette.on_ground);
}

static void add_prose(Column *column, const ProseBlock *block) {
    const Palette *palette = &column->sheet->palette;
    g_autofree Emphasis *emphases = prose_emphases(block, false);
    bool is_heading = block->kind == PROSE_HEADING;
    TextStyle style = is_heading ? column_style(column, HEADING_SIZE, WEIGHT_BLACK)
                                 : column_style(column, TEXT_SIZE, WEIGHT_REGULAR);
    Paragraph paragraph = {block->text, style, 0, emphases, (int)block->spans->len};
    if (block->kind == PROSE_ITEM)
        add_item(column, paragraph, g_ascii_isdigit(*block->marker) ? block->marker : NULL);
    else
        add_paragraph(column, paragraph, column->box,
                      is_heading ? palette->highlight : palette->on_ground);
}

static void add_blurb(Column *column, const GArray *blurb) {
    for (guint i = 0; i < blurb->len && column->box.y < column->sheet->back.height; i++) {
        const ProseBlock *block = &g_array_index(blurb, ProseBlock, i);
        if (i > 0) add_space(column, block->kind == PROSE_ITEM ? BEFORE_ITEM : BEFORE_PARAGRAPH);
        add_prose(column, block);
    }
}

static void add_points(Column *column) {
    const CoverSheet *sheet = column->sheet;
    TextStyle style = column_style(column, TEXT_SIZE, WEIGHT_SEMIBOLD);
    g_autoptr(GPtrArray) points = list_points(sheet->layout, sheet->planning->edition->puzzles);
    add_space(column, BEFORE_POINTS);
    for (guint i = 0; i < points->len; i++) {
        const char *text = points->pdata[i];
        if (!*text) continue;
        add_space(column, BEFORE_ITEM);
        add_item(column, (Paragraph){text, style}, NULL);
    }
}

static void add_rules(Column *column, int stars) {
    CoverSheet *sheet = column->sheet;
    const Words *words = sheet->layout->words;
    g_autofree char *goal = phrase_goal(words, stars);
    const char *const lines[] = {words_get(words, "rules_heading"), goal,
                                 words_get(words, "rules_touch")};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        TextStyle style = i == 0 ? column_style(column, RULES_HEADING_SIZE, WEIGHT_BLACK)
                                 : column_style(column, RULES_SIZE, WEIGHT_REGULAR);
        style.leading = RULES_LEADING;
        if (i > 0) add_space(column, BEFORE_RULE);
        column->box.y += put_text(sheet, lines[i], style, sheet->palette.ink, column->box);
    }
}

static void add_example(Column *column, const RatedPuzzle *example) {
    CoverSheet *sheet = column->sheet;
    add_space(column, BEFORE_EXAMPLE);
    double pad = scaled(column, CARD_PADDING), side = scaled(column, EXAMPLE_SIDE);
    Box card = column->box;
    Box beside = {card.x + side + RULES_INDENT * pad, card.y,
                  card.width - side - (RULES_INDENT + 1) * pad};
    Column rules = {sheet, reading_order(sheet->theme, card, beside), column->scale};

    guint start = group_start(sheet);
    add_rules(&rules, example->puzzle.stars);
    card.height = MAX(side, rules.box.y - card.y) + 2 * pad;
    group_move_down(sheet, start, (box_bottom(card) - rules.box.y) / 2);
    Box grid = {card.x + pad, card.y + (card.height - side) / 2, side, side};
    put_grid(sheet, &example->puzzle, &example->solution, reading_order(sheet->theme, card, grid));

    guint under = group_start(sheet);
    put_rect(sheet, card, CARD_RADIUS * sheet->unit, sheet->palette.paper);
    group_sink(sheet, under, start);
    column->box.y += card.height;
}

/* Leaves nothing behind unless it all fits. */
static bool try_to_fill(CoverSheet *sheet, Box room, Fullness fullness, double scale,
                        const GArray *blurb, const RatedPuzzle *example) {
    guint start = group_start(sheet);
    Column column = {sheet, room, scale};
    if (sheet->settings->details) add_headline(&column);
    add_blurb(&column, blurb);
    if (fullness.has_points) add_points(&column);
    if (fullness.has_example) add_example(&column, example);
    double spare = box_bottom(room) - column.box.y;
    if (spare < 0)
        group_remove(sheet, start);
    else
        group_move_down(sheet, start, SPARE_ON_TOP * spare);
    return spare >= 0;
}

/* The title and author again, in the corner that the barcode leaves. */
static void put_signature(CoverSheet *sheet, Box safe) {
    static const double TITLE_SIZE = 3.8, AUTHOR_SIZE = 2.9, GAP = 5, LEAST_WIDTH = 20; /* units */
    const BookSettings *book = &sheet->layout->book;
    Box corner = {safe.x, sheet->barcode.y, sheet->barcode.x - safe.x - GAP * sheet->unit};
    corner.height = box_bottom(safe) - corner.y;
    if (corner.width < LEAST_WIDTH * sheet->unit) return;
    TextStyle title = aligned(cover_style(sheet, TITLE_SIZE, WEIGHT_BLACK), ALIGN_LEFT);
    TextStyle author = aligned(cover_style(sheet, AUTHOR_SIZE, WEIGHT_REGULAR), ALIGN_LEFT);
    guint start = group_start(sheet);
    double height = put_text(sheet, book->title, title, sheet->palette.on_ground, corner);
    height += put_text(sheet, book->author, author, sheet->palette.on_ground,
                       (Box){corner.x, corner.y + height, corner.width});
    if (height > corner.height)
        group_remove(sheet, start);
    else
        group_move_down(sheet, start, corner.height - height);
}

static bool fill_room(CoverSheet *sheet, Box room, const GArray *blurb) {
    enum { MOST_EXAMPLE_STARS = 2 }; /* more would need a grid too fine for its place */
    RatedPuzzle example = {0};
    int stars = sheet->shown->stars;
    bool details = sheet->settings->details;
    bool has_example = details && stars <= MOST_EXAMPLE_STARS;
    if (has_example)
        example =
            example_apart_from(sheet->planning->edition->puzzles, stars, sheet->planning->run);
    for (size_t i = 0; i < G_N_ELEMENTS(fullnesses); i++) {
        Fullness fullness = fullnesses[i];
        if ((fullness.has_example && !has_example) || (fullness.has_points && !details)) continue;
        for (int percent = details ? LARGEST_SCALE : LARGEST_BLURB_SCALE;
             percent >= 100 * fullness.least_scale; percent -= SCALE_STEP)
            if (try_to_fill(sheet, room, fullness, percent / 100.0, blurb, &example)) return true;
    }
    return false;
}

static GArray *read_blurb(CoverSheet *sheet) {
    GArray *blurb =
        prose_parse(own_or_word(sheet->settings->blurb, sheet->layout->words, "cover_blurb"));
    for (guint i = blurb->len; i-- > 0;) {
        const ProseBlock *block = &g_array_index(blurb, ProseBlock, i);
        if (block->kind != PROSE_IMAGE && strlen(block->text) <= MAX_LINE_BYTES) continue;
        report_error(sheet->diagnostics, cover_line(sheet, "blurb"), "%s",
                     block->kind == PROSE_IMAGE
                         ? "a blurb cannot hold a picture; remove its {image} line"
                         : "the blurb is far too long for a cover; write a shorter one");
        g_array_remove_index(blurb, i);
    }
    return blurb;
}

void place_back(CoverSheet *sheet) {
    Box safe = box_shrunk(sheet->back, sheet->margin);
    safe.height = MIN(safe.height, frieze_top(sheet) - safe.y);
    Box room = safe;
    room.width = MIN(safe.width - COLUMN_CLEARANCE * sheet->unit, WIDEST_COLUMN * sheet->unit);
    room.x += (safe.width - room.width) / 2;
    if (sheet->barcode.width) {
        room.height = MIN(room.height, sheet->barcode.y - COLUMN_CLEARANCE * sheet->unit - room.y);
        if (!picture_wraps(sheet))
            put_signature(sheet, (Box){room.x, safe.y, room.width, safe.height});
    }
    if (picture_wraps(sheet)) room = box_shrunk(room, PANEL_PADDING * sheet->unit);
    guint start = group_start(sheet);
    g_autoptr(GArray) blurb = read_blurb(sheet);
    if (!fill_room(sheet, room, blurb))
        report_error(sheet->diagnostics, cover_line(sheet, "blurb"),
                     "the blurb does not fit on the back of the cover, even in the smallest type; "
                     "write a shorter one, or use a larger page");
    if (picture_wraps(sheet)) group_underlay(sheet, start, group_bounds(sheet, start));
}
