#include "book/example.h"
#include "book/grid.h"
#include "book/parts/parts.h"

enum { MOST_EXAMPLES = 2 };

/* Bit k is set if a puzzle of the copy takes k stars. */
static unsigned star_counts(const Copy *copy) {
    unsigned counts = 0;
    for (guint i = 0; i < copy->puzzles->len; i++)
        counts |= 1U << ((const BookPuzzle *)copy->puzzles->pdata[i])->rated.puzzle.stars;
    return counts;
}

static char *goal_text(const Words *words, unsigned counts) {
    int most = g_bit_nth_msf(counts, -1);
    if (counts == 1U << most)
        return words_fill(words, most == 1 ? "rules_goal_one" : "rules_goal_many", "stars",
                          DIGITS(most), NULL);
    g_autoptr(GString) others = g_string_new(NULL);
    for (int stars = 1; stars < most; stars++)
        if (counts >> stars & 1) g_string_append_printf(others, others->len ? ", %d" : "%d", stars);
    g_autofree char *list =
        words_fill(words, "rules_either", "first", others->str, "last", DIGITS(most), NULL);
    return words_fill(words, "rules_goal_mixed", "counts", list, NULL);
}

static bool is_all_rated(const Copy *copy) {
    for (guint i = 0; i < copy->puzzles->len; i++)
        if (((const BookPuzzle *)copy->puzzles->pdata[i])->rated.rating.grade == GRADE_UNRATED)
            return false;
    return true;
}

static const RatedPuzzle *unspoiling_example(Composer *composer, int stars) {
    RatedPuzzle example;
    int variant = 0;
    do example = example_puzzle(stars, variant++);
    while (copy_has_puzzle(composer->copy, &example.puzzle) && variant < 100);
    return document_keep(composer->document, &example, sizeof example);
}

static void add_example(Composer *composer, int stars, double side) {
    const Theme *theme = composer->theme;
    const RatedPuzzle *example = unspoiling_example(composer, stars);
    g_autofree char *name =
        words_fill(theme->words, stars == 1 ? "rules_example_one" : "rules_example_many", "stars",
                   DIGITS(stars), NULL);
    const char *captions[] = {name, words_get(theme->words, "rules_answer")};
    TextStyle style = aligned(theme->caption, ALIGN_CENTER);
    double between = 1.6 * theme->gap, below = 0.4 * theme->gap, caption_height = 0;
    for (int i = 0; i < 2; i++)
        caption_height = MAX(caption_height, measure_text(theme, captions[i], style, side).height);

    composer_space(composer, theme->gap);
    Box row = composer_take(composer, side + below + caption_height);
    for (int i = 0; i < 2; i++) {
        double x = row.x + row.width / 2 + (i ? between / 2 : -between / 2 - side);
        Box box = reading_order(theme, row, (Box){x, row.y, side, side});
        Marks solved = {.stars = example->solution};
        place_grid(theme, composer->page, (GridView){&example->puzzle, i ? &solved : NULL}, box.x,
                   box.y, side);
        place_text(theme, composer->page, captions[i], style, box.x, box.y + side + below, side);
    }
}

/* As large as the width allows, but smaller if that keeps them on the page of the rules. */
static double example_side(Composer *composer, int examples) {
    const Theme *theme = composer->theme;
    double extra = 1.4 * theme->gap + 2 * line_height(theme->caption);
    double widest = MIN(MIN((composer->area.width - 1.6 * theme->gap) / 2, 12 * theme->gap),
                        composer->area.height - extra);
    double fitting = composer_room(composer).height / examples - extra;
    return fitting > 0.6 * widest ? MIN(fitting, widest) : widest;
}

void compose_rules(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const Words *words = theme->words;
    unsigned counts = star_counts(composer->copy);
    composer_open_part(composer, part->rules.heading ? part->rules.heading
                                                     : words_get(words, "rules_heading"));
    g_autofree char *goal = goal_text(words, counts);
    composer_text(composer, words_get(words, "rules_intro"), theme->body);
    composer_list_item(composer, "1.", (Paragraph){goal, theme->body});
    composer_list_item(composer, "2.", (Paragraph){words_get(words, "rules_touch"), theme->body});
    composer_text(composer,
                  words_get(words, is_all_rated(composer->copy) ? "rules_logic" : "rules_unique"),
                  theme->body);

    int examples = MIN(__builtin_popcount(counts), MOST_EXAMPLES);
    double side = example_side(composer, examples);
    for (; examples > 0; examples--, counts &= counts - 1)
        add_example(composer, __builtin_ctz(counts), side);
}
