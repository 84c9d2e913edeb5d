#include "words/words.h"

#include "words/renaming.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const Word *word;
    char *replacement;
    char *reworded; /* the English, for another mark than a star */
    atomic_bool looked_up;
} WordState;

struct Words {
    GHashTable *by_key; /* a WordState for every built-in word */
    Language *language;
};

const WordTopic word_topics[] = {
    {"Pages of a book", book_words},
    {"The cover", cover_words},
    {"Pictures in the regions", picture_words},
    {"Rules, tips and hints", guide_words},
    {"The solver's steps", step_words},
    {"Newspapers", daily_words},
    {"Classes", class_words},
    {"The web edition", player_words},
    {0},
};

const Word *word_find(const char *key) {
    for (const WordTopic *topic = word_topics; topic->words; topic++)
        for (const Word *word = topic->words; word->key; word++)
            if (word->key[0] == key[0] && strcmp(word->key, key) == 0) return word;
    return NULL;
}

static void state_free(void *state) {
    g_free(((WordState *)state)->replacement);
    g_free(((WordState *)state)->reworded);
    g_free(state);
}

Words *words_new(void) {
    Words *words = g_new(Words, 1);
    words->language = language_new();
    words->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, state_free);
    for (const WordTopic *topic = word_topics; topic->words; topic++)
        for (const Word *word = topic->words; word->key; word++)
            g_hash_table_insert(words->by_key, (char *)word->key,
                                g_memdup2(&(WordState){word}, sizeof(WordState)));
    return words;
}

void words_free(Words *words) {
    g_hash_table_unref(words->by_key);
    language_free(words->language);
    g_free(words);
}

static WordState *state_of(const Words *words, const char *key) {
    WordState *state = g_hash_table_lookup(words->by_key, key);
    g_assert(state);
    return state;
}

void words_replace(Words *words, const char *key, const char *text) {
    WordState *state = state_of(words, key);
    g_free(state->replacement);
    state->replacement = g_strdup(text);
}

Language *words_language(const Words *words) {
    return words->language;
}

MarkNaming words_rename_stars(Words *words, const char *names) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, words->by_key);
    for (void *value; g_hash_table_iter_next(&each, NULL, &value);) {
        WordState *state = value;
        if (g_str_equal(state->word->key, STAR_THAT_IS_NO_MARK)) continue;
        state->reworded = rename_stars(names, state->word->text);
    }
    return language_rename_stars(words->language, names);
}

const char *words_replacement(const Words *words, const char *key) {
    return words ? state_of(words, key)->replacement : NULL;
}

const char *words_usual(const Words *words, const char *key) {
    const char *translation = g_hash_table_lookup(words->language->words, key);
    if (translation) return translation;
    const WordState *state = state_of(words, key);
    return state->reworded ? state->reworded : state->word->text;
}

const char *words_get(const Words *words, const char *key) {
    if (!words) return word_find(key)->text;
    WordState *state = state_of(words, key);
    if (!state->looked_up) state->looked_up = true; /* a store each time would slow threads */
    return state->replacement ? state->replacement : words_usual(words, key);
}

static bool has_letters_outside_blanks(const char *text) {
    for (bool in_blank = false; *text; text++) {
        if (*text == '{' || *text == '}') in_blank = *text == '{';
        if (!in_blank && g_ascii_isalpha(*text)) return true;
    }
    return false;
}

GPtrArray *words_untranslated(const Words *words) {
    GPtrArray *keys = g_ptr_array_new();
    for (const WordTopic *topic = word_topics; words && topic->words; topic++)
        for (const Word *word = topic->words; word->key; word++) {
            const WordState *state = state_of(words, word->key);
            if (state->looked_up && !state->replacement &&
                !g_hash_table_contains(words->language->words, word->key) &&
                has_letters_outside_blanks(word->text))
                g_ptr_array_add(keys, (char *)word->key);
        }
    return keys;
}

char *words_fill_text(const Words *words, const char *text, ...) {
    va_list pairs;
    va_start(pairs, text);
    char *filled = grammar_fill(words ? &words->language->grammar : NULL, text, pairs);
    va_end(pairs);
    return filled;
}

char *words_name_marks(const Words *words, const char *text) {
    if (!strstr(text, "{mark")) return g_strdup(text);
    return fill_blanks(text, "mark", words_get(words, "mark_one"), "marks",
                       words_get(words, "mark_many"), NULL);
}
