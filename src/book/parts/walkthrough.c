#include "book/arrange.h"
#include "book/grid.h"
#include "book/parts/parts.h"
#include "book/scenes.h"

#include <math.h>

enum { LEAST_COLUMN_EMS = 10 };

typedef struct {
    Composer *composer;
    const Puzzle *puzzle;
    GArray *scenes;
    int across, most_rows; /* no limit if `most_rows` is 0 */
    double width, side;    /* of a column, and of its diagram */
} Strip;

/* A beginner's puzzle has too little to show, so the first easy one serves if there is one. */
static int default_index(const GPtrArray *puzzles) {
    for (guint i = 0; i < puzzles->len; i++) {
        const RatedPuzzle *rated = &((const BookPuzzle *)puzzles->pdata[i])->rated;
        if (rated->puzzle.size > ((const BookPuzzle *)puzzles->pdata[0])->rated.puzzle.size) break;
        if (rated->rating.grade > GRADE_BEGINNER && rated->rating.grade != GRADE_UNRATED)
            return (int)i;
    }
    return 0;
}

static const BookPuzzle *chosen_puzzle(const Composer *composer, const Part *part) {
    const GPtrArray *puzzles = composer->copy->puzzles;
    const BookPuzzle *first = puzzles->pdata[0];
    int index = part->walkthrough.puzzle ? part->walkthrough.puzzle - first->number
                                         : default_index(puzzles);
    const BookPuzzle *chosen =
        index >= 0 && index < (int)puzzles->len ? puzzles->pdata[index] : NULL;
    Location where = origin_where(part->origin, "puzzle");
    if (!chosen)
        report_error(composer->run->diagnostics, where,
                     "there is no puzzle %d; choose one from %d to %d", part->walkthrough.puzzle,
                     first->number, first->number + (int)puzzles->len - 1);
    else if (chosen->rated.rating.grade == GRADE_UNRATED)
        report_error(composer->run->diagnostics, where,
                     "puzzle %d is unrated, so its steps cannot be shown; set 'puzzle' to another",
                     chosen->number);
    else
        return chosen;
    return NULL;
}

/* The caption with its number in front, which `bold` marks. The caller frees its text. */
static Paragraph caption_of(const Strip *strip, guint index, Emphasis *bold) {
    const char *caption = g_array_index(strip->scenes, Scene, index).caption;
    char *text = g_strdup_printf("%u. %s", index + 1, caption);
    *bold = (Emphasis){0, (int)strcspn(text, " "), true};
    return (Paragraph){text, strip->composer->theme->caption, strip->width, bold, 1};
}

static double tallest_caption(const Strip *strip, guint first, guint count) {
    double tallest = 0;
    for (guint i = first; i < MIN(first + count, strip->scenes->len); i++) {
        Emphasis bold;
        Paragraph caption = caption_of(strip, i, &bold);
        tallest =
            MAX(tallest, typesetter_measure(strip->composer->theme->typesetter, &caption).height);
        g_free((char *)caption.text);
    }
    return tallest;
}

static void set_columns(Strip *strip, int across) {
    const Composer *composer = strip->composer;
    strip->across = across;
    strip->width = (composer->area.width - (across - 1) * composer->theme->gap) / across;
    strip->side = MIN(MIN(strip->width, composer->area.height / 2),
                      (strip->puzzle->size + 1) * 2.2 * composer->theme->caption.size);
}

/* False if the labels of neighbouring rows would run into each other. */
static bool diagrams_read(const Strip *strip) {
    const Theme *theme = strip->composer->theme;
    double frame = strip->side - grid_label_room(theme, strip->puzzle->size, strip->side);
    return frame / strip->puzzle->size >= theme->least_size;
}

static void choose_columns(Strip *strip) {
    const Theme *theme = strip->composer->theme;
    double least =
        MAX(LEAST_COLUMN_EMS * theme->caption.size,
            (strip->puzzle->size + 1.5) * MAX(1.15 * theme->least_size, theme->caption.size * 1.2));
    set_columns(strip,
                MAX(1, (int)((strip->composer->area.width + theme->gap) / (least + theme->gap))));
    double height = strip->composer->area.height;
    if (strip->across == 1) strip->side = MIN(MAX(strip->side, least), MIN(strip->width, height));

    /* Slightly smaller diagrams may let one more row stand on each page. */
    double caption = 1.4 * theme->gap + 3.5 * line_height(theme->caption);
    double tighter =
        (height + theme->gap) / ceil((height + theme->gap) / (strip->side + caption)) - caption;
    if (tighter >= 0.9 * least) strip->side = tighter;
}

static void follow_per_page(Strip *strip, PerPage per_page) {
    const Composer *composer = strip->composer;
    double gap = composer->theme->gap;
    ItemShape shape = {0, 5 * line_height(composer->theme->caption), gap, gap};
    Arrangement arrangement = arrange(per_page, composer->area.width, composer->area.height, shape);
    set_columns(strip, MAX(1, arrangement.across));
    strip->most_rows = MAX(1, arrangement.down);
    double captions = tallest_caption(strip, 0, strip->scenes->len);
    strip->side =
        MIN(strip->width, composer->area.height / strip->most_rows - captions - 1.5 * gap);
}

/* A single column's captions flow, so that even a very long one finds room. */
static void add_row(const Strip *strip, guint first) {
    Composer *composer = strip->composer;
    const Theme *theme = composer->theme;
    double below = strip->side + 0.4 * theme->gap;
    double height = below + tallest_caption(strip, first, strip->across);
    composer_space(composer, theme->gap);
    composer_need(composer, MIN(height, composer->area.height));
    Box row = composer_take(composer, strip->across == 1 ? below : height);
    for (guint i = first; i < MIN(first + strip->across, strip->scenes->len); i++) {
        Box column = reading_order(
            theme, row,
            (Box){row.x + (i - first) * (strip->width + theme->gap), row.y, strip->width});
        GridView view = {strip->puzzle, &g_array_index(strip->scenes, Scene, i).marks, true};
        place_grid(theme, composer->page, view, column.x, row.y, strip->side);
        Emphasis bold;
        Paragraph caption = caption_of(strip, i, &bold);
        if (strip->across == 1)
            composer_paragraph(composer, caption);
        else
            place_lines(theme, composer->page, &caption, 0, 0, column.x, row.y + below);
        g_free((char *)caption.text);
    }
}

static bool fit_strip(Strip *strip, const Part *part) {
    PerPage per_page = part->walkthrough.per_page;
    if (per_page.count)
        follow_per_page(strip, per_page);
    else
        choose_columns(strip);
    while (!per_page.count && strip->across > 1 &&
           strip->side + tallest_caption(strip, 0, strip->scenes->len) +
                   strip->composer->theme->gap >
               strip->composer->area.height)
        set_columns(strip, strip->across - 1);
    return diagrams_read(strip) ||
           report_error(strip->composer->run->diagnostics, origin_where(part->origin, "per_page"),
                        "the diagrams of a %dx%d walkthrough are too small to read here; %s",
                        strip->puzzle->size, strip->puzzle->size,
                        per_page.count ? "lower or remove 'per_page'"
                                       : "set 'puzzle' to a smaller one, or use a larger page");
}

void compose_walkthrough(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const BookPuzzle *puzzle = chosen_puzzle(composer, part);
    if (!puzzle) return;
    g_autofree char *heading =
        fill_blanks(part->walkthrough.heading ? part->walkthrough.heading
                                              : words_get(theme->words, "walkthrough_heading"),
                    "number", DIGITS(puzzle->number), NULL);
    composer_open_part(composer, heading);
    int stars = puzzle->rated.puzzle.stars;
    g_autofree char *goal =
        words_fill(theme->words, stars == 1 ? "rules_goal_one" : "rules_goal_many", "stars",
                   DIGITS(stars), NULL);
    g_autofree char *intro = g_strjoin(" ", goal, words_get(theme->words, "diagram_legend"),
                                       words_get(theme->words, "walkthrough_intro"), NULL);
    composer_text(composer, g_strstrip(intro), theme->body);

    g_autoptr(GArray) scenes = scenes_for(&puzzle->rated.puzzle, theme->words);
    Strip strip = {composer, &puzzle->rated.puzzle, scenes};
    if (!fit_strip(&strip, part)) return;
    int rows = 0;
    for (guint first = 0; first < scenes->len; first += strip.across) {
        const Page *before = composer->page;
        if (strip.most_rows && rows == strip.most_rows) composer_new_page(composer);
        add_row(&strip, first);
        rows = composer->page == before ? rows + 1 : 1;
    }
}
