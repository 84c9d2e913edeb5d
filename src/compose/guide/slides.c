#include "compose/guide/slides.h"

#include "compose/grid.h"
#include "compose/guide/key.h"
#include "compose/guide/scenes.h"
#include "compose/phrases.h"

static const double MOST_GRID_SHARE = 0.56; /* of the width */
static const double SENTENCE_SCALE = 1.4;   /* of body text */
static const double GUTTER = 1.5;           /* in its lines */

static double grid_side(Box area) {
    return MIN(area.height, MOST_GRID_SHARE * area.width);
}

/* The grid stands in the same place on every slide, so that only its marks seem to change. */
static void add_slide(Composer *composer, const char *heading, const Puzzle *puzzle,
                      const Scene *scene) {
    const Theme *theme = composer->theme;
    composer_bare_page(composer, true);
    Box area = composer_room(composer);
    double side = grid_side(area), gutter = GUTTER * theme->gap;
    Box grid = reading_order(theme, area, (Box){area.x, area.y + (area.height - side) / 2, side});
    Box frame = place_grid(theme, composer->page, (GridView){puzzle, &scene->marks, true}, grid.x,
                           grid.y, side);
    Box text = reading_order(theme, area,
                             (Box){area.x + side + gutter, frame.y, area.width - side - gutter,
                                   2 * line_height(theme->label)});
    text.y += place_fitted(theme, composer->page, heading, theme->label, text) + theme->heading_gap;
    place_accent(theme, composer->page, (Box){text.x, text.y, text.width, theme->rule});
    text.y += theme->gap;

    unsigned key = key_for(&scene->marks) & ~KEY_STAR;
    double key_top = frame.y + frame.height - key_height(theme, key, text.width);
    TextStyle style = theme_scaled(theme, theme->body, SENTENCE_SCALE);
    style.leading = USUAL_LEADING;
    text.height = MAX(line_height(style), key_top - text.y);
    /* The sentence matters more, on a page too small for both. */
    if (text.y + place_fitted(theme, composer->page, scene->caption, style, text) <= key_top)
        place_key(theme, composer->page, key, (Box){text.x, key_top, text.width});
    composer_end_page(composer);
}

bool compose_slides(Composer *composer, const char *heading, const Puzzle *puzzle) {
    const Theme *theme = composer->theme;
    if (!grid_labels_read(theme, puzzle->size, grid_side(composer_text_area(composer, 1))))
        return false;
    composer_start_part(composer);
    if (!composer_at_top(composer)) composer_new_page(composer);
    composer_enter(composer, heading, 0);
    g_autofree char *goal = phrase_goal(theme->words, puzzle->stars);
    add_slide(composer, heading, puzzle, &(Scene){.caption = goal});
    g_autoptr(GArray) scenes = scenes_step_by_step(puzzle, theme->words);
    for (guint i = 0; i < scenes->len; i++) {
        composer_new_page(composer);
        add_slide(composer, heading, puzzle, &g_array_index(scenes, Scene, i));
    }
    return true;
}
