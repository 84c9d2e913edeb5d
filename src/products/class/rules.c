/* Pupils may not grasp rules from words alone, so each rule stands under a picture of it. */
#include "compose/grid.h"
#include "compose/phrases.h"
#include "products/class/sheet.h"

/* In ems of body text: the rules under their pictures, */
static const double LEAST_RULE_WIDTH = 6.5, PICTURE_SIDE = 6, RULE_LEADING = 1.15;
static const double AFTER_HEADING = 0.5, RULE_PADDING = 0.45, AFTER_TIP = 0.2;
static const double FRAME_PADDING = 0.9, FRAME_RADIUS = 0.7;
/* and those beside one example. */
static const double BRIEF_PADDING = 0.6, EXAMPLE_SIDE = 4.6, LEAST_BRIEF_WIDTH = 8;
static const double BRIEF_LEADING = 1.2;

/* In paddings. */
static const double TOP_PADDING = 0.7, BOTTOM_PADDING = 0.4, BESIDE_EXAMPLE = 1.4;

static const double AFTER_BRIEF = 0.6; /* in the theme's gaps */

/* In points. The pictures grow with the type only up to the first. */
static const double LARGEST_EM = 13, LEAST_PICTURE_CELL = 9, LEAST_EXAMPLE_CELL = 7;

enum { ROW, COLUMN, REGION, TOUCH, RULE_COUNT };

static const char *const rule_words[RULE_COUNT][2] = {
    {"sheet_row_one", "sheet_row_many"},
    {"sheet_column_one", "sheet_column_many"},
    {"sheet_region_one", "sheet_region_many"},
    {"sheet_touch", "sheet_touch"},
};

/* A region that no one could take for a row or a column, and that is not too large. */
static Cells telling_region(const Puzzle *puzzle) {
    Cells best = {0};
    int best_merit = G_MININT;
    for (int region = 0; region < puzzle->size; region++) {
        Cells cells = puzzle_region_cells(puzzle, region);
        uint32_t columns = 0;
        int rows = 0;
        for (int row = 0; row < puzzle->size; row++) {
            columns |= cells.rows[row];
            rows += cells.rows[row] != 0;
        }
        int merit = 4 * MIN(rows, __builtin_popcount(columns)) - cells_count(&cells);
        if (merit > best_merit) best = cells;
        best_merit = MAX(best_merit, merit);
    }
    return best;
}

/* The cells around the star that is nearest to the middle. */
static Cells ring_of_star(const RatedPuzzle *example) {
    int size = example->puzzle.size, best = 0, least = G_MAXINT;
    for (int cell = 0; cell < size * size; cell++) {
        int down = 2 * (cell / size) + 1 - size, across = 2 * (cell % size) + 1 - size;
        int distance = down * down + across * across;
        if (!cells_has(&example->solution, cell / size, cell % size) || distance >= least) continue;
        best = cell;
        least = distance;
    }
    Cells ring = {0};
    for (int cell = 0; cell < size * size; cell++)
        if (cell != best && ABS(cell / size - best / size) <= 1 &&
            ABS(cell % size - best % size) <= 1)
            cells_add(&ring, cell / size, cell % size);
    return ring;
}

static Marks marks_for(const RatedPuzzle *example, int rule) {
    Marks marks = {.stars = example->solution};
    int size = example->puzzle.size;
    for (int i = 0; i < size; i++) {
        if (rule == ROW) cells_add(&marks.shaded, 1, i);
        if (rule == COLUMN) cells_add(&marks.shaded, i, size - 2);
    }
    if (rule == REGION) marks.shaded = telling_region(&example->puzzle);
    if (rule == TOUCH) marks.dots = marks.shaded = ring_of_star(example);
    return marks;
}

typedef struct {
    char *rules[RULE_COUNT];
    int across;
    double width, side; /* of one rule's column, and of its picture */
    double text_height; /* of the longest rule */
    TextStyle style;
} RuleStrip;

static RuleStrip make_strip(const Theme *theme, const Puzzle *example, double width) {
    double em = theme->body.size;
    RuleStrip strip = {.across = RULE_COUNT, .style = aligned(theme->body, ALIGN_CENTER)};
    strip.style.leading = RULE_LEADING;
    while (strip.across > 1 && width < strip.across * LEAST_RULE_WIDTH * em) strip.across /= 2;
    strip.width = width / strip.across;
    strip.side = MIN(strip.width - em,
                     MAX(PICTURE_SIDE * MIN(em, LARGEST_EM), example->size * LEAST_PICTURE_CELL));
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        strip.rules[rule] = words_fill(theme->words, rule_words[rule][example->stars > 1], "stars",
                                       DIGITS(example->stars), NULL);
        double height = measure_height(theme, strip.rules[rule], strip.style, strip.width - em / 2);
        strip.text_height = MAX(strip.text_height, height);
    }
    return strip;
}

static double strip_pitch(const Theme *theme, const RuleStrip *strip) {
    return strip->side + strip->text_height + 2 * RULE_PADDING * theme->body.size;
}

static void place_strip(Composer *composer, const RuleStrip *strip, const RatedPuzzle *example,
                        Box box) {
    const Theme *theme = composer->theme;
    double em = theme->body.size;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        int row = rule / strip->across;
        Box slot = reading_order(theme, box,
                                 (Box){box.x + rule % strip->across * strip->width,
                                       box.y + row * strip_pitch(theme, strip), strip->width});
        Marks marks = marks_for(example, rule);
        place_grid(theme, composer->page, (GridView){&example->puzzle, &marks},
                   slot.x + (slot.width - strip->side) / 2, slot.y, strip->side);
        double width = evened_width(theme, strip->rules[rule], strip->style, slot.width - em / 2);
        place_text(theme, composer->page, strip->rules[rule], strip->style,
                   slot.x + (slot.width - width) / 2, slot.y + strip->side + RULE_PADDING * em,
                   width);
    }
}

/* The heading, with the word on the example beside it or under it. Without a page it is measured.
 */
static double set_heading(const Theme *theme, Page *page, const char *heading, Box box) {
    const char *about = words_get(theme->words, "sheet_example");
    TextStyle style = aligned(theme->subheading, start_side(theme));
    TextMetrics first = measure_text(theme, heading, style, box.width);
    TextMetrics second = measure_text(theme, about, theme->caption, box.width);
    bool shares = first.line_count == 1 && first.width + theme->gap + second.width <= box.width;
    place_in(theme, page, heading, style, box);
    box.y += shares ? first.baseline - second.baseline : first.height;
    place_in(theme, page, about,
             aligned(theme->caption, shares ? end_side(theme) : start_side(theme)), box);
    return first.height + (shares ? 0 : second.height) + AFTER_HEADING * theme->body.size;
}

static void place_frame(const Theme *theme, Page *page, Box box) {
    page_add(page, (Block){BLOCK_RECT, box, theme->accent,
                           .rect = {2 * theme->rule, FRAME_RADIUS * theme->body.size}});
}

/* Returns its height, as the next does. */
static double compose_pictured(Composer *composer, const Part *part, const RatedPuzzle *example) {
    const Theme *theme = composer->theme;
    double em = theme->body.size, padding = FRAME_PADDING * em;
    double width = composer_room(composer).width - 2 * padding;
    const char *heading = own_or_word(part->rules.heading, theme->words, "rules_heading");
    const GPtrArray *puzzles = composer->copy->puzzles;
    g_autofree char *tip = puzzles_common_stars(puzzles)
                               ? phrase_honestly(theme->words, "sheet_tip", puzzles)
                               : g_strdup(words_get(theme->words, "sheet_mixed"));
    TextStyle tip_style = aligned(theme->caption, ALIGN_CENTER);
    tip_style.weight = WEIGHT_SEMIBOLD;

    RuleStrip strip = make_strip(theme, &example->puzzle, width);
    double head = set_heading(theme, NULL, heading, (Box){.width = width});
    int rows = RULE_COUNT / strip.across;
    double pictures = rows * strip_pitch(theme, &strip);
    double foot = *tip ? measure_height(theme, tip, tip_style, width) + AFTER_TIP * em : 0;
    Box box = composer_take(composer, TOP_PADDING * padding + head + pictures + foot +
                                          BOTTOM_PADDING * padding);
    Box inner = {box.x + padding, box.y + TOP_PADDING * padding, width};
    place_frame(theme, composer->page, box);
    inner.y += set_heading(theme, composer->page, heading, inner);
    place_strip(composer, &strip, example, inner);
    double tip_width = evened_width(theme, tip, tip_style, width);
    place_text(theme, composer->page, tip, tip_style, inner.x + (width - tip_width) / 2,
               inner.y + pictures, tip_width);
    for (int rule = 0; rule < RULE_COUNT; rule++) g_free(strip.rules[rule]);
    return box.height;
}

static char *brief_rules(const Composer *composer, const RatedPuzzle *example) {
    const Words *words = composer->theme->words;
    int stars = example->puzzle.stars;
    g_autofree char *goal = words_fill(words, stars > 1 ? "sheet_rules_many" : "sheet_rules_one",
                                       "stars", DIGITS(stars), NULL);
    bool mixed = !puzzles_common_stars(composer->copy->puzzles);
    return g_strjoin(" ", goal, words_get(words, "sheet_touch"),
                     mixed ? words_get(words, "sheet_mixed") : NULL, NULL);
}

/* Only a heading of the user's own is worth its line here. */
static double compose_brief(Composer *composer, const Part *part, const RatedPuzzle *example,
                            bool with_example) {
    const Theme *theme = composer->theme;
    double em = theme->body.size, padding = with_example ? BRIEF_PADDING * em : 0;
    double side = with_example ? MAX(EXAMPLE_SIDE * MIN(em, LARGEST_EM),
                                     example->puzzle.size * LEAST_EXAMPLE_CELL)
                               : 0;
    double indent = side + BESIDE_EXAMPLE * padding;
    double width = composer_room(composer).width - 2 * padding - indent;
    g_autofree char *text = brief_rules(composer, example);
    const char *heading = part->rules.heading;
    TextStyle style = aligned(theme->body, start_side(theme));
    TextStyle bold = aligned(theme->label, start_side(theme));
    style.leading = BRIEF_LEADING;
    if (width < LEAST_BRIEF_WIDTH * em && with_example)
        return compose_brief(composer, part, example, false);
    double head = heading && *heading ? measure_height(theme, heading, bold, width) : 0;
    double height = head + measure_height(theme, text, style, width);
    Box box = composer_take(composer, MAX(side, height) + 2 * padding);
    Box inner = box_shrunk(box, padding);
    Box words = reading_order(
        theme, box, (Box){inner.x + indent, inner.y + (inner.height - height) / 2, width});
    if (head) place_text(theme, composer->page, heading, bold, words.x, words.y, width);
    place_text(theme, composer->page, text, style, words.x, words.y + head, width);
    if (!with_example) return box.height;
    Box grid = reading_order(theme, box, (Box){inner.x, inner.y + (inner.height - side) / 2, side});
    place_answer(theme, composer->page, &example->puzzle, &example->solution, grid.x, grid.y, side);
    place_frame(theme, composer->page, box);
    return box.height;
}

void compose_sheet_rules(Composer *composer, const void *data) {
    const SheetRules *rules = data;
    bool pictured = rules->form == RULES_PICTURED;
    double height =
        pictured ? compose_pictured(composer, rules->part, rules->example)
                 : compose_brief(composer, rules->part, rules->example, rules->form == RULES_BRIEF);
    composer_space(composer, (pictured ? 1 : AFTER_BRIEF) * composer->theme->gap);
    if (height > composer->area.height)
        report_error(composer->run->diagnostics, origin_where(rules->part->origin, NULL),
                     "the rules do not fit on a page; use a larger page or smaller type");
}
