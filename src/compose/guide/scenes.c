#include "compose/guide/scenes.h"

typedef struct {
    Narrator narrator;
    GArray *scenes;
    GString *merged_cells; /* of the last scene, if more last cells may join it */
    int merged_stars;
} Storyboard;

static void clear_scene(void *scene) {
    g_free(((Scene *)scene)->caption);
}

static GArray *scenes_new(void) {
    GArray *scenes = g_array_new(false, false, sizeof(Scene));
    g_array_set_clear_func(scenes, clear_scene);
    return scenes;
}

static GArray *with_answer(GArray *scenes, const Story *story, const Words *words) {
    Scene answer = {{.stars = story->stars}, g_strdup(words_get(words, "walkthrough_done"))};
    return g_array_append_val(scenes, answer);
}

static Scene *latest_scene(const Storyboard *board) {
    return &g_array_index(board->scenes, Scene, board->scenes->len - 1);
}

static void tell_step(Storyboard *board, const Story *story, const Step *step) {
    bool last_cells = step->technique == TECHNIQUE_LAST_CELLS;
    /* Stars that fall into place one after another share a diagram: more as the end nears. */
    int most_merged = 1 + cells_count(&story->stars) / 3;
    bool merges = last_cells && board->merged_stars > 0 && board->merged_stars < most_merged;
    if (!merges) {
        Scene scene = {story_marks(story), describe_step(&board->narrator, step)};
        g_array_append_val(board->scenes, scene);
        g_string_truncate(board->merged_cells, 0);
        board->merged_stars = 0;
    }
    if (!last_cells) return;
    g_autofree char *cells = describe_cells(&board->narrator, &step->stars);
    g_string_append_printf(board->merged_cells, merges ? ", %s" : "%s", cells);
    board->merged_stars += cells_count(&step->stars);
    if (!merges) return;
    Scene *scene = latest_scene(board);
    cells_add_all(&scene->marks.new_stars, &step->stars);
    scene->marks.shaded = scene->marks.new_stars;
    g_free(scene->caption);
    scene->caption = words_fill(board->narrator.words, "walkthrough_last_cells", "cells",
                                board->merged_cells->str, NULL);
}

GArray *scenes_for(const Puzzle *puzzle, const Words *words) {
    g_autoptr(GString) merged_cells = g_string_new(NULL);
    Storyboard board = {{puzzle, words, NAME_BY_SHADING}, scenes_new(), merged_cells};
    g_auto(Story) story = story_begin(puzzle);
    for (const Step *step; (step = story_next(&story));)
        if (step_is_bookkeeping(step))
            cells_add_all(&latest_scene(&board)->marks.new_dots, &step->dots);
        else
            tell_step(&board, &story, step);
    return with_answer(board.scenes, &story, words);
}

GArray *scenes_step_by_step(const Puzzle *puzzle, const Words *words) {
    const Narrator narrator = {puzzle, words, NAME_BY_SHADING};
    GArray *scenes = scenes_new();
    g_auto(Story) story = story_begin(puzzle);
    for (const Step *step; (step = story_next(&story));) {
        Scene scene = {story_marks(&story), describe_reason(&narrator, step)};
        g_array_append_val(scenes, scene);
    }
    return with_answer(scenes, &story, words);
}
