/* Blank grids on which to make a puzzle: one for its answer, and one to hand to a friend. */
#include "compose/grid.h"
#include "compose/parts/parts.h"

static const double LEAST_SHARE = 1.3; /* of puzzle_cell: drawing borders takes more room */
static const double LARGEST_CELL = 20 * POINTS_PER_MM;
static const double MOST_SQUEEZE = 0.8; /* of their least side, to stay on the page of the steps */
static const double AFTER_STEPS = 0.7, STEPS_CLOSER = 0.25; /* in lines of body text */

static const char *const steps[] = {"grids_step_stars", "grids_step_shapes", "grids_step_copy",
                                    "grids_step_test"};

static double caption_room(const Theme *theme) {
    return line_height(theme->label) + theme->heading_gap;
}

static double widest_side(const Composer *composer, int size) {
    return MIN((composer->area.width - 2 * composer->theme->gap) / 2, size * LARGEST_CELL);
}

static double least_side(const Composer *composer, int size) {
    return MIN(widest_side(composer, size),
               size * LEAST_SHARE * composer->theme->style->puzzle_cell);
}

static void compose_steps(Composer *composer, const void *data) {
    const Part *part = data;
    const Theme *theme = composer->theme;
    composer_open_part(composer, own_or_word(part->grids.heading, theme->words, "grids_heading"));
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *marker = g_strdup_printf("%zu.", i + 1);
        composer_list_item(composer, marker,
                           (Paragraph){words_get(theme->words, steps[i]), theme->body});
        composer_space(composer, -STEPS_CLOSER * theme->gap);
    }
    composer_space(composer, AFTER_STEPS * theme->gap);
}

double grids_least_height(const Composer *composer, const Part *part) {
    return composer_measure(composer, compose_steps, part) + caption_room(composer->theme) +
           least_side(composer, part->grids.size);
}

static void place_blank_grid(Composer *composer, int size, const char *word, Box box) {
    Theme theme = *composer->theme;
    StyleSettings untinted = *theme.style;
    untinted.tints = false;
    theme.style = &untinted;
    const Puzzle *blank = document_keep(composer->document, &(Puzzle){size, 1}, sizeof *blank);
    place_fitted(&theme, composer->page, words_get(theme.words, word),
                 aligned(theme.label, start_side(&theme)),
                 (Box){box.x, box.y, box.width, line_height(theme.label)});
    place_grid(&theme, composer->page, (GridView){blank}, box.x, box.y + caption_room(&theme),
               box.width);
}

void precheck_grids(Composer *composer, const Part *part) {
    int size = part->grids.size;
    double high = composer->area.height - caption_room(composer->theme);
    if (MIN(widest_side(composer, size), high) < size * LEAST_PUZZLE_CELL)
        report_error(composer->run->diagnostics, origin_where(part->origin, "size"),
                     "two %d×%d grids side by side would be too small to draw in; use a smaller "
                     "size or a larger page",
                     size, size);
}

void compose_grids(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    int size = part->grids.size;
    precheck_grids(composer, part);
    if (composer->setup.sheet) composer_need(composer, grids_least_height(composer, part));
    compose_steps(composer, part);
    composer_need(composer, caption_room(theme) + MOST_SQUEEZE * least_side(composer, size));
    double side =
        MIN(widest_side(composer, size), composer_room(composer).height - caption_room(theme));
    Box row = composer_take(composer, caption_room(theme) + side);
    double middle = row.x + row.width / 2, spare = row.width / 2 - side;
    double apart = MAX(theme->gap, spare / 2);
    place_blank_grid(composer, size, "grids_answer",
                     reading_order(theme, row, (Box){middle - apart - side, row.y, side}));
    place_blank_grid(composer, size, "grids_puzzle",
                     reading_order(theme, row, (Box){middle + apart, row.y, side}));
    place_dashes(theme, composer->page, (Box){middle, row.y, 0, row.height});
    composer_space(composer, theme->gap);
}
