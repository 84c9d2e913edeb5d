/* What the player says and teaches: its words, the solved example, the tips and the techniques. */
#include "compose/guide/example.h"
#include "compose/guide/key.h"
#include "compose/guide/lessons.h"
#include "compose/phrases.h"
#include "output/web/pieces.h"
#include "words/describe.h"

#define PLAYER_PREFIX "web_"

/* Those that the player shares with the printed pages, beside the grades. */
static const char *const shared_keys[] = {
    "puzzle",      "rules_heading",      "rules_goal_one", "rules_goal_many",
    "rules_touch", "techniques_heading", "tips_heading",   "diagram_legend",
};

static void set_words(JsonObject *json, const Words *words, const GPtrArray *puzzles) {
    g_autofree char *promise = phrase_promise(words, puzzles);
    json_set_text(json, "rules_logic", promise);
    for (Grade grade = GRADE_BEGINNER; grade <= GRADE_UNRATED; grade++)
        json_set_text(json, grade_name(grade), words_get(words, grade_name(grade)));
    for (size_t i = 0; i < G_N_ELEMENTS(shared_keys); i++)
        json_set_text(json, shared_keys[i], words_get(words, shared_keys[i]));
    for (const Word *word = player_words; word->key; word++)
        json_set_text(json, word->key + strlen(PLAYER_PREFIX), words_get(words, word->key));
}

static void set_texts(JsonObject *json, const char *name, GStrv texts) {
    JsonArray *array = json_start_array(json, name);
    for (; texts && *texts; texts++) json_array_add_string_element(array, *texts);
}

static void set_grammar(JsonObject *json, const Language *language) {
    json_set_text(json, "language", language->code);
    set_texts(json, "several", language->grammar.several);
    JsonArray *forms = json_start_array(json, "forms");
    for (guint i = 0; i < language->grammar.forms->len; i++) {
        const Form *form = language->grammar.forms->pdata[i];
        JsonObject *object = json_add_row(forms);
        json_set_text(object, "name", form->name);
        set_texts(object, "after", form->after);
        set_texts(object, "changes", form->changes);
    }
}

static void set_small_board(JsonObject *json, const Puzzle *puzzle) {
    json_object_set_int_member(json, "size", puzzle->size);
    json_object_set_int_member(json, "stars", puzzle->stars);
    json_set_regions(json, puzzle);
}

/* For the fewest stars in the edition. It gives no puzzle away, unless nearly all are printed. */
static void set_example(JsonObject *json, const Edition *edition, const Run *run) {
    RatedPuzzle example =
        example_apart_from(edition->puzzles, puzzles_fewest_stars(edition->puzzles), run);
    set_small_board(json, &example.puzzle);
    json_set_cells(json, "answer", &example.solution, example.puzzle.size);
}

static void set_marks(JsonObject *json, const Marks *marks, int size) {
    JsonObject *drawn = json_start_object(json, "marks");
    const struct {
        const char *name;
        const Cells *cells;
    } sets[] = {
        {"stars", &marks->stars},        {"dots", &marks->dots},
        {"newStars", &marks->new_stars}, {"newDots", &marks->new_dots},
        {"shaded", &marks->shaded},      {"striped", &marks->striped},
        {"loop", &marks->loops[0]},      {"otherLoop", &marks->loops[1]},
        {"supposed", &marks->supposed},  {"ruledOut", &marks->ruled_out},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        json_set_cells(drawn, sets[i].name, sets[i].cells, size);
    JsonArray *forced = json_start_array(drawn, "forced");
    for (int i = 0; i < marks->forced_count; i++)
        json_array_add_int_element(forced, marks->forced[i]);
}

static void set_key(JsonObject *json, unsigned key, const Words *words) {
    JsonArray *entries = json_start_array(json, "key");
    for (; key; key &= key - 1) {
        const KeyEntry *entry = key_first_entry(key);
        JsonObject *object = json_add_row(entries);
        json_set_text(object, "text", words_get(words, entry->word));
        set_marks(object, &entry->sample, 1);
    }
}

static void set_diagram(JsonObject *json, const Lesson *lesson, const Words *words) {
    g_autofree char *caption = lesson_caption(lesson, words);
    json_object_set_int_member(json, "technique", lesson->step.technique);
    json_set_text(json, "title", technique_title(words, lesson->step.technique));
    json_set_text(json, "lesson", technique_lesson(words, lesson->step.technique));
    json_set_text(json, "caption", caption);
    set_small_board(json, &lesson->puzzle);
    set_marks(json, &lesson->marks, lesson->puzzle.size);
    set_key(json, key_for(&lesson->marks) & ~KEY_COMMON, words);
}

void set_web_guide(JsonObject *json, const Publication *publication, const WebFolder *earlier) {
    const Words *words = publication->layout->words;
    set_words(json_start_object(json, "words"), words, publication->edition->puzzles);
    set_grammar(json_start_object(json, "grammar"), words_language(words));
    set_example(json_start_object(json, "example"), publication->edition, publication->run);

    g_autoptr(GPtrArray) texts = list_tips(words);
    JsonArray *tips = json_start_array(json, "tips");
    for (guint i = 0; i < texts->len; i++) json_array_add_string_element(tips, texts->pdata[i]);

    g_autofree Lesson *lessons = find_lessons(publication->edition->puzzles, publication->run);
    JsonArray *diagrams = json_start_array(json, "diagrams");
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (lessons[technique].needed)
            set_diagram(json_add_row(diagrams), &lessons[technique], words);
        else if (earlier->diagrams[technique])
            json_array_add_object_element(diagrams, json_object_ref(earlier->diagrams[technique]));
}

bool web_runs_right_to_left(const Words *words) {
    static const char *const telling_keys[] = {"puzzle", "rules_touch", "web_hint"};
    const char *letter = "[\\p{Arabic}\\p{Hebrew}\\p{Nko}\\p{Syriac}\\p{Thaana}]";
    for (size_t i = 0; i < G_N_ELEMENTS(telling_keys); i++)
        if (g_regex_match_simple(letter, words_get(words, telling_keys[i]), 0, 0)) return true;
    return false;
}
