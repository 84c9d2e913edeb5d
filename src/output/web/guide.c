#include "output/web/guide.h"

#include "book/example.h"
#include "output/web/json.h"
#include "puzzle/symmetry.h"
#include "solve/describe.h"

#define PLAYER_PREFIX "web_"

/* Those that the player shares with the printed pages, beside the grades. */
static const char *const shared_keys[] = {
    "puzzle",      "rules_heading", "rules_goal_one",     "rules_goal_many",
    "rules_touch", "rules_logic",   "techniques_heading", "tips_heading",
};

static void append_words(GString *json, const Words *words) {
    json_open(json_member(json, "words"), '{');
    for (Grade grade = GRADE_BEGINNER; grade <= GRADE_UNRATED; grade++)
        json_text(json_member(json, grade_name(grade)), words_get(words, grade_name(grade)));
    for (size_t i = 0; i < G_N_ELEMENTS(shared_keys); i++)
        json_text(json_member(json, shared_keys[i]), words_get(words, shared_keys[i]));
    for (const Word *word = player_words; word->key; word++)
        json_text(json_member(json, word->key + strlen(PLAYER_PREFIX)),
                  words_get(words, word->key));
    json_close(json, '}');
}

static bool is_in_edition(const Edition *edition, const Puzzle *puzzle) {
    for (guint i = 0; i < edition->puzzles->len; i++) {
        const Puzzle *other = &((const BookPuzzle *)edition->puzzles->pdata[i])->rated.puzzle;
        if (other->size == puzzle->size && puzzle_fingerprint(other) == puzzle_fingerprint(puzzle))
            return true;
    }
    return false;
}

/* For the fewest stars in the edition. It gives no puzzle away, unless nearly all are printed. */
static void append_example(GString *json, const Edition *edition) {
    enum { VARIANTS = 20 };
    int stars = edition->puzzles->len ? MAX_STARS : 1;
    for (guint i = 0; i < edition->puzzles->len; i++)
        stars = MIN(stars, ((const BookPuzzle *)edition->puzzles->pdata[i])->rated.puzzle.stars);
    RatedPuzzle example = example_puzzle(stars, 0);
    for (int variant = 1; variant < VARIANTS && is_in_edition(edition, &example.puzzle); variant++)
        example = example_puzzle(stars, variant);
    json_open(json_member(json, "example"), '{');
    json_number(json_member(json, "size"), example.puzzle.size);
    json_number(json_member(json, "stars"), stars);
    json_board(json, &example.puzzle, &example.solution);
    json_close(json, '}');
}

static void append_tips(GString *json, const Words *words) {
    json_open(json_member(json, "tips"), '[');
    for (const Word *word = guide_words; word->key; word++)
        if (g_str_has_prefix(word->key, "tip_") && *words_get(words, word->key))
            json_text(json, words_get(words, word->key));
    json_close(json, ']');
}

/* All of them, since the packs of earlier runs may need any. */
static void append_techniques(GString *json, const Words *words) {
    json_open(json_member(json, "techniques"), '[');
    for (int technique = 0; technique < technique_count(); technique++) {
        json_open(json, '{');
        json_text(json_member(json, "title"), technique_title(words, technique));
        json_text(json_member(json, "lesson"), technique_lesson(words, technique));
        json_close(json, '}');
    }
    json_close(json, ']');
}

void append_web_guide(GString *json, const Edition *edition) {
    const Words *words = edition->layout->words;
    append_words(json, words);
    append_example(g_string_append_c(json, '\n'), edition);
    append_tips(g_string_append_c(json, '\n'), words);
    append_techniques(g_string_append_c(json, '\n'), words);
    g_string_append_c(json, '\n');
}

bool web_runs_right_to_left(const Words *words) {
    static const char *const telling_keys[] = {"puzzle", "rules_touch", "web_hint"};
    const char *letter = "[\\p{Arabic}\\p{Hebrew}\\p{Nko}\\p{Syriac}\\p{Thaana}]";
    for (size_t i = 0; i < G_N_ELEMENTS(telling_keys); i++)
        if (g_regex_match_simple(letter, words_get(words, telling_keys[i]), 0, 0)) return true;
    return false;
}
