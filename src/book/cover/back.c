/* The back: a headline, the blurb, what is inside, and the rules beside a solved example. */
#include "book/cover/pieces.h"
#include "book/place.h"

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
    style.leading = 1.35;
    return style;
}

static void add_space(Column *column, double units) {
    column->box.y += units * column->scale * column->sheet->unit;
}

static void add_headline(Column *column) {
    CoverSheet *sheet = column->sheet;
    TextStyle style = cover_style(sheet, 6.6 * column->scale, WEIGHT_BLACK);
    Box box = {column->box.x, column->box.y, column->box.width, 2 * line_height(style)};
    column->box.y += put_display(sheet, words_get(sheet->layout->words, "cover_headline"), style,
                                 sheet->palette.highlight, box);
    add_space(column, 3.5);
}

/* An empty line parts paragraphs; other line ends are where the writer's window ended. */
static void add_blurb(Column *column) {
    CoverSheet *sheet = column->sheet;
    const char *blurb = sheet->settings->blurb;
    g_auto(GStrv) paragraphs =
        g_strsplit(blurb ? blurb : words_get(sheet->layout->words, "cover_blurb"), "\n\n", -1);
    TextStyle style = column_style(column, 3.15, WEIGHT_REGULAR);
    for (int i = 0; paragraphs[i]; i++) {
        if (i > 0) add_space(column, 2);
        const char *text = g_strstrip(g_strdelimit(paragraphs[i], "\n", ' '));
        column->box.y += put_text(sheet, text, style, sheet->palette.on_ground, column->box);
    }
}

/* A line with a star before it. */
static void add_point(Column *column, const char *text, TextStyle style, Color color, Color star) {
    CoverSheet *sheet = column->sheet;
    Box box = column->box;
    double indent = 1.5 * style.size;
    Box marker = reading_order(sheet->theme, box, (Box){box.x, box.y, 0.85 * style.size});
    Box words = reading_order(sheet->theme, box, (Box){box.x + indent, box.y, box.width - indent});
    put_star(sheet, marker.x + marker.width / 2, box.y + line_height(style) / 2, marker.width,
             star);
    column->box.y += put_text(sheet, text, aligned(style, start_side(sheet->theme)), color, words);
}

static void add_points(Column *column) {
    const CoverSheet *sheet = column->sheet;
    TextStyle style = column_style(column, 3.15, WEIGHT_SEMIBOLD);
    add_space(column, 3);
    for (guint i = 0; i < sheet->facts->points->len; i++) {
        add_space(column, 0.7);
        add_point(column, g_ptr_array_index(sheet->facts->points, i), style,
                  sheet->palette.on_ground, sheet->palette.highlight);
    }
}

static void add_rules(Column *column, int stars) {
    CoverSheet *sheet = column->sheet;
    const Words *words = sheet->layout->words;
    g_autofree char *goal = words_fill(words, stars == 1 ? "rules_goal_one" : "rules_goal_many",
                                       "stars", DIGITS(stars), NULL);
    const char *const lines[] = {words_get(words, "rules_heading"), goal,
                                 words_get(words, "rules_touch")};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        TextStyle style = i == 0 ? column_style(column, 3.6, WEIGHT_BLACK)
                                 : column_style(column, 2.8, WEIGHT_REGULAR);
        style.leading = 1.25;
        if (i > 0) add_space(column, 1.3);
        column->box.y += put_text(sheet, lines[i], style, sheet->palette.ink, column->box);
    }
}

static void add_example(Column *column, const RatedPuzzle *example) {
    CoverSheet *sheet = column->sheet;
    add_space(column, 5.5);
    double pad = 3 * column->scale * sheet->unit, side = 29 * column->scale * sheet->unit;
    Box card = column->box;
    Box beside = {card.x + side + 2.3 * pad, card.y, card.width - side - 3.3 * pad};
    Column rules = {sheet, reading_order(sheet->theme, card, beside), column->scale};

    guint start = group_start(sheet);
    add_rules(&rules, example->puzzle.stars);
    card.height = MAX(side, rules.box.y - card.y) + 2 * pad;
    group_move_down(sheet, start, (box_bottom(card) - rules.box.y) / 2);
    Box grid = {card.x + pad, card.y + (card.height - side) / 2, side, side};
    put_grid(sheet, &example->puzzle, &example->solution, reading_order(sheet->theme, card, grid));

    guint under = group_start(sheet);
    put_rect(sheet, card, 1.6 * sheet->unit, sheet->palette.paper);
    group_sink(sheet, under, start);
    column->box.y += card.height;
}

/* Leaves nothing behind unless it all fits. */
static bool try_to_fill(CoverSheet *sheet, Box room, Fullness fullness, double scale,
                        const RatedPuzzle *example) {
    guint start = group_start(sheet);
    Column column = {sheet, room, scale};
    if (sheet->settings->details) add_headline(&column);
    add_blurb(&column);
    if (fullness.has_points) add_points(&column);
    if (fullness.has_example) add_example(&column, example);
    double spare = box_bottom(room) - column.box.y;
    if (spare < 0)
        group_remove(sheet, start);
    else
        group_move_down(sheet, start, 0.45 * spare);
    return spare >= 0;
}

/* The title and author again, in the corner that the barcode leaves. */
static void put_signature(CoverSheet *sheet, Box safe) {
    const BookSettings *book = &sheet->layout->book;
    Box corner = {safe.x, sheet->barcode.y, sheet->barcode.x - safe.x - 5 * sheet->unit};
    corner.height = box_bottom(safe) - corner.y;
    if (corner.width < 20 * sheet->unit) return;
    TextStyle title = aligned(cover_style(sheet, 3.8, WEIGHT_BLACK), ALIGN_LEFT);
    TextStyle author = aligned(cover_style(sheet, 2.9, WEIGHT_REGULAR), ALIGN_LEFT);
    guint start = group_start(sheet);
    double height = put_text(sheet, book->title, title, sheet->palette.on_ground, corner);
    height += put_text(sheet, book->author, author, sheet->palette.on_ground,
                       (Box){corner.x, corner.y + height, corner.width});
    if (height > corner.height)
        group_remove(sheet, start);
    else
        group_move_down(sheet, start, corner.height - height);
}

static bool fill_room(CoverSheet *sheet, Box room) {
    enum { MOST_EXAMPLE_STARS = 2 }; /* more would need a grid too fine for its place */
    RatedPuzzle example;
    int stars = sheet->facts->shown->stars;
    bool details = sheet->settings->details;
    bool has_example =
        details && stars <= MOST_EXAMPLE_STARS && facts_example(sheet->edition, stars, &example);
    for (size_t i = 0; i < G_N_ELEMENTS(fullnesses); i++) {
        Fullness fullness = fullnesses[i];
        if ((fullness.has_example && !has_example) || (fullness.has_points && !details)) continue;
        for (int percent = 105; percent >= 100 * fullness.least_scale; percent -= 5)
            if (try_to_fill(sheet, room, fullness, percent / 100.0, &example)) return true;
    }
    return false;
}

void place_back(CoverSheet *sheet) {
    Box safe = box_grown(sheet->back, -sheet->margin), room = safe;
    room.width = MIN(safe.width - 4 * sheet->unit, 105 * sheet->unit);
    room.x += (safe.width - room.width) / 2;
    if (sheet->barcode.width) {
        room.height = sheet->barcode.y - 4 * sheet->unit - room.y;
        put_signature(sheet, (Box){room.x, safe.y, room.width, safe.height});
    }
    if (!fill_room(sheet, room))
        report_error(sheet->diagnostics, origin_where(sheet->settings->origin, "blurb"),
                     "the blurb does not fit on the back of the cover, even in the smallest type; "
                     "write a shorter one, or use a larger page");
}
