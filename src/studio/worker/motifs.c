#include "studio/worker/motifs.h"

#include "base/json.h"
#include "core/generate/zones.h"
#include "edition/motif_check.h"
#include "layout/motifs.h"
#include "studio/worker/packet.h"
#include "words/words.h"

static void add_cells(JsonArray *rows, const Cells *cells, int size) {
    for (int row = 0; row < size; row++) {
        char text[MAX_SIZE + 1] = {0};
        for (int column = 0; column < size; column++)
            text[column] = cells_has(cells, row, column) ? '#' : '.';
        json_array_add_string_element(rows, text);
    }
}

static void describe_bundled(JsonObject *picture, const char *name, const Run *run) {
    g_autofree char *key = picture_word_key(name);
    json_object_set_string_member(picture, "name", name);
    json_object_set_string_member(picture, "label", word_find(key) ? word_find(key)->text : name);
    JsonArray *drawings = json_start_array(picture, "drawings");
    g_autoptr(GArray) stencils = picture_stencils(name, NOWHERE, run);
    for (guint i = 0; stencils && i < stencils->len; i++) {
        const Stencil *stencil = &g_array_index(stencils, Stencil, i);
        add_cells(json_start_array(json_add_row(drawings), "rows"), &stencil->cells,
                  stencil->height);
    }
}

GBytes *bundled_motifs_json(const char *data_dir) {
    g_autoptr(Diagnostics) unheard = diagnostics_new();
    JsonObject *reply = json_object_new();
    JsonArray *pictures = json_start_array(reply, "pictures");
    g_auto(GStrv) sets = bundled_pictures(NULL, data_dir);
    for (char **set = sets; *set; set++) {
        g_auto(GStrv) names = bundled_pictures(*set, data_dir);
        for (char **name = names; *name; name++) {
            JsonObject *picture = json_add_row(pictures);
            json_object_set_string_member(picture, "set", *set);
            describe_bundled(picture, *name, &(Run){unheard, 1, data_dir});
        }
    }
    return json_bytes(reply);
}

void describe_motifs(JsonObject *field, const Part *part) {
    const PuzzlesSettings *puzzles = &part->puzzles;
    JsonObject *board = json_start_object(field, "board");
    json_object_set_int_member(board, "size", puzzles->size);
    json_object_set_int_member(board, "stars", puzzles->stars);
    json_object_set_int_member(board, "grades", puzzles->grade);
    JsonArray *drawings = json_start_array(field, "drawings");
    for (guint i = 0; part->motifs && puzzles->picture && puzzles->picture[i]; i++)
        add_cells(json_start_array(json_add_row(drawings), "rows"),
                  &motif_in_turn(part->motifs, i)->cells, puzzles->size);
}

GVariant *sketch_body(JsonObject *request) {
    int size = json_int_member(request, "size"), stars = json_int_member(request, "stars");
    unsigned grades = json_int_member(request, "grades");
    const char *cells = json_text_member(request, "cells", NULL);
    if (size < MIN_SIZE || size > MAX_SIZE || stars < 1 || stars > size / 4 || !cells ||
        strlen(cells) != (size_t)size * size || grades & ~available_grades(size, stars))
        return NULL;
    return g_variant_new_parsed("{'size': <%i>, 'stars': <%i>, 'grades': <%u>, 'cells': <%s>}",
                                size, stars, grades, cells);
}

static void describe_sample(JsonObject *reply, const RatedPuzzle *rated) {
    json_object_set_string_member(reply, "regions", puzzle_letters(&rated->puzzle).text);
    json_object_set_string_member(reply, "grade", grade_name(rated->rating.grade));
}

static void describe_fault(JsonObject *reply, Recipe recipe, const Diagnostics *diagnostics) {
    json_object_set_string_member(reply, "fault", diagnostics_get(diagnostics, 0)->message);
    Zones zones;
    Zone culprit;
    if (zones_of_motif(recipe.size, recipe.stars, &recipe.motif.cells, &zones, &culprit) !=
        ZONES_SOUND)
        add_cells(json_start_array(reply, "blamed"), &culprit.cells, recipe.size);
}

GVariant *sketch_task(GVariant *task, const Run *run) {
    Recipe recipe = {.grade = GRADE_ANY, .motif.name = UNNAMED_MOTIF};
    unsigned grades = 0;
    const char *cells = "";
    g_variant_lookup(task, "size", "i", &recipe.size);
    g_variant_lookup(task, "stars", "i", &recipe.stars);
    g_variant_lookup(task, "grades", "u", &grades);
    g_variant_lookup(task, "cells", "&s", &cells);
    for (int cell = 0; cells[cell]; cell++)
        if (cells[cell] != '.')
            cells_add(&recipe.motif.cells, cell / recipe.size, cell % recipe.size);
    g_autoptr(GArray) motifs = g_array_new(false, false, sizeof(Motif));
    g_array_append_val(motifs, recipe.motif);
    /* Every grade of the section is checked, and the easiest is shown. */
    if (grades) recipe.grade = (Grade)__builtin_ctz(grades);
    Order order = {recipe, .count = 1, .motifs = motifs};
    RatedPuzzle rated;
    JsonObject *reply = json_object_new();
    if (check_motifs(&order, grades, run) && puzzle_for_key("sample", "", &order, run, &rated))
        describe_sample(reply, &rated);
    else
        describe_fault(reply, recipe, run->diagnostics);
    g_autoptr(GBytes) json = json_bytes(reply);
    return bytes_body(json);
}
