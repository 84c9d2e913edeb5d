#include "compose/grid.h"
#include "compose/guide/example.h"
#include "compose/parts/parts.h"
#include "compose/phrases.h"

/* In lines of body text: an example's side, its cells, and the space between grids. */
static const double LEAST_SIDE = 6, MOST_SIDE = 14, LEAST_CELL = 0.6, BETWEEN_GRIDS = 1.6;

static const double MOST_SQUEEZE = 0.8; /* of its least side, to stay on the page of the rules */

static char *goal_text(const Words *words, unsigned counts) {
    int most = g_bit_nth_msf(counts, -1);
    if (counts == 1U << most) return phrase_goal(words, most);
    g_autoptr(GString) others = g_string_new(NULL);
    for (int stars = 1; stars < most; stars++)
        if (counts >> stars & 1) g_string_append_printf(others, others->len ? ", %d" : "%d", stars);
    g_autofree char *list =
        words_fill(words, "rules_either", "first", others->str, "last", DIGITS(most), NULL);
    return words_fill(words, "rules_goal_mixed", "counts", list, NULL);
}

/* The examples, each a puzzle beside its answer, in rows of `across`. */
typedef struct {
    int count, across;
    double side;
} ExampleRows;

static char *example_name(const Words *words, int stars) {
    return words_fill(words, stars == 1 ? "rules_example_one" : "rules_example_many", "stars",
                      DIGITS(stars), NULL);
}

/* What a row of examples takes below its grids. */
static double caption_room(const Theme *theme, double side) {
    g_autofree char *name = example_name(theme->words, MAX_STARS);
    const char *answer = words_get(theme->words, "rules_answer");
    return GRID_CAPTION_GAP * theme->gap + MAX(measure_height(theme, name, theme->caption, side),
                                               measure_height(theme, answer, theme->caption, side));
}

static ExampleRows examples_in(const Theme *theme, Box room, int count, int across) {
    double between = BETWEEN_GRIDS * theme->gap;
    double wide = (room.width + between) / (2 * across) - between;
    double row = room.height * across / count - theme->gap;
    double side = MIN(MIN(wide, row), MOST_SIDE * theme->gap);
    for (int round = 0; round < 2 && side > theme->gap; round++)
        side = MIN(side, row - caption_room(theme, side));
    return (ExampleRows){count, across, side};
}

static double least_side(const Theme *theme, unsigned counts) {
    return theme->gap * MAX(LEAST_SIDE, LEAST_CELL * example_size(__builtin_ctz(counts)));
}

/* For the two lowest star counts. One example on the page of the rules is better than a second
 * that is too small, or on a page of its own. */
static ExampleRows choose_examples(Composer *composer, unsigned counts) {
    const Theme *theme = composer->theme;
    Box room = composer_room(composer);
    ExampleRows stacked = examples_in(theme, room, 2, 1), abreast = examples_in(theme, room, 2, 2);
    ExampleRows two = abreast.side > stacked.side ? abreast : stacked;
    unsigned others = counts & (counts - 1);
    if (others && two.side >= least_side(theme, others)) return two;
    ExampleRows one = examples_in(theme, room, 1, 1);
    ExampleRows overleaf = examples_in(theme, composer_text_area(composer, 1), 1, 1);
    return one.side >= MOST_SQUEEZE * MIN(least_side(theme, counts), overleaf.side) ? one
                                                                                    : overleaf;
}

/* `pair` is the place of both grids within `row`. */
static void place_example(Composer *composer, int stars, Box row, Box pair) {
    const Theme *theme = composer->theme;
    RatedPuzzle chosen = example_apart_from(composer->copy->puzzles, stars, composer->run);
    const RatedPuzzle *example = document_keep(composer->document, &chosen, sizeof chosen);
    g_autofree char *name = example_name(theme->words, stars);
    double side = pair.height;
    for (int solved = 0; solved < 2; solved++) {
        Box box =
            reading_order(theme, row, (Box){pair.x + solved * (pair.width - side), row.y, side});
        Marks marks = {.stars = example->solution};
        place_grid(theme, composer->page, (GridView){&example->puzzle, solved ? &marks : NULL},
                   box.x, box.y, side);
        box.y = box.y + side + GRID_CAPTION_GAP * theme->gap;
        composer_put(composer, solved ? words_get(theme->words, "rules_answer") : name,
                     aligned(theme->caption, ALIGN_CENTER), box);
    }
}

static void add_examples(Composer *composer, unsigned counts) {
    const Theme *theme = composer->theme;
    ExampleRows examples = choose_examples(composer, counts);
    double side = examples.side, between = BETWEEN_GRIDS * theme->gap, pitch = 2 * (side + between);
    Box row = {0};
    for (int i = 0; i < examples.count; i++, counts &= counts - 1) {
        int column = i % examples.across;
        if (column == 0) {
            composer_space(composer, theme->gap);
            row = composer_take(composer, side + caption_room(theme, side));
        }
        double x = row.x + (row.width - examples.across * pitch + between) / 2;
        place_example(composer, __builtin_ctz(counts), row,
                      (Box){x + column * pitch, row.y, pitch - between, side});
    }
}

void compose_rules(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const Words *words = theme->words;
    unsigned counts = puzzles_star_counts(composer->copy->puzzles);
    composer_open_part(composer, own_or_word(part->rules.heading, words, "rules_heading"));
    g_autofree char *goal = goal_text(words, counts);
    composer_text(composer, words_get(words, "rules_intro"), theme->body);
    composer_list_item(composer, "1.", (Paragraph){goal, theme->body});
    composer_list_item(composer, "2.", (Paragraph){words_get(words, "rules_touch"), theme->body});
    g_autofree char *promise = phrase_promise(words, composer->copy->puzzles);
    composer_text(composer, promise, theme->body);
    add_examples(composer, counts);
}
