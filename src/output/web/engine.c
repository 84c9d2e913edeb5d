/* The engine as WebAssembly, carried in a script, and the boards that it offers. */
#include "output/web/pieces.h"

/* On these sides, both one star and two are offered. */
enum { FIRST_TWOFOLD_SIZE = 8, LAST_TWOFOLD_SIZE = 10 };

char *web_engine_script(const Run *run) {
    g_autofree char *path = g_build_filename(run->data_dir, "engine.wasm", NULL);
    g_autoptr(GString) module = g_string_new(NULL);
    if (files_read(NULL, path, SIZE_MAX, module) != 0) {
        report_warning(run->diagnostics, NOWHERE,
                       "this starpress was built without its engine for browsers, so the web "
                       "edition has no fresh puzzles, and Why? follows only the solver's own path; "
                       "run scripts/setup again, or install the .deb");
        return NULL;
    }
    g_autofree char *base64 = g_base64_encode((const guchar *)module->str, module->len);
    return web_script(WEB_PACK_FUNCTION, json_node_init_string(json_node_alloc(), base64));
}

static void append_board(JsonArray *boards, int size, int stars) {
    JsonObject *board = json_add_row(boards);
    json_object_set_int_member(board, "size", size);
    json_object_set_int_member(board, "stars", stars);
    JsonArray *grades = json_start_array(board, "grades");
    for (unsigned left = available_grades(size, stars); left; left &= left - 1)
        json_array_add_string_element(grades, grade_name((Grade)__builtin_ctz(left)));
}

static void set_step_words(JsonObject *json, const Words *words) {
    for (const Word *word = step_words; word->key; word++)
        if (!g_str_has_suffix(word->key, "_lesson") && !g_str_has_prefix(word->key, "brief_"))
            json_set_text(json, word->key, words_get(words, word->key));
}

void set_web_engine(JsonObject *edition, const Layout *layout, const char *script) {
    g_autofree char *check = web_check_of(script);
    g_autofree char *address = g_strconcat(WEB_ENGINE_FILE "?", check, NULL);
    json_set_text(edition, "engine", address);
    set_step_words(json_start_object(edition, "stepWords"), layout->words);
    if (!layout->output.fresh_puzzles) return;
    JsonArray *boards = json_start_array(edition, "boards");
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        bool twofold = size >= FIRST_TWOFOLD_SIZE && size <= LAST_TWOFOLD_SIZE;
        if (twofold) append_board(boards, size, 1);
        append_board(boards, size, twofold ? 2 : default_stars(size));
    }
}
