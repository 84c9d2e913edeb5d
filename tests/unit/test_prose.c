#include "layout/prose.h"

#include <string.h>

/* The blocks as one line: kinds and markers in front, spans in <i>, <b> or <bi> brackets. */
static char *spelled(const char *text) {
    static const char *const fronts[] = {
        [PROSE_PARAGRAPH] = "", [PROSE_HEADING] = "H:", [PROSE_ITEM] = "", [PROSE_IMAGE] = "P:"};
    g_autoptr(GArray) blocks = prose_parse(text);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const ProseBlock *block = &g_array_index(blocks, ProseBlock, i);
        g_string_append_printf(out, "%s%s", i ? "|" : "", fronts[block->kind]);
        if (block->marker) g_string_append_printf(out, "[%s]", block->marker);
        int at = 0;
        for (guint j = 0; j < block->spans->len; j++) {
            ProseSpan span = g_array_index(block->spans, ProseSpan, j);
            g_string_append_printf(out, "%.*s<%s%s %.*s>", span.start - at, block->text + at,
                                   span.bold ? "b" : "", span.italic ? "i" : "",
                                   span.end - span.start, block->text + span.start);
            at = span.end;
        }
        g_string_append(out, block->text + at);
    }
    return g_string_free(out, false);
}

static void test_marks(void) {
    static const char *const cases[][2] = {
        {"", ""},
        {"one\n  two\n\n\nthree\n", "one two|three"},
        {"one\\\ntwo", "one\ntwo"},
        {"# Head\ntext\n## Next", "H:Head|text|H:Next"},
        {"#3 is a number", "#3 is a number"},
        {"See:\n- a\n  b\n* c\n• d", "See:|[•]a b|[•]c|[•]d"},
        {"Do:\n1. a\n2) b", "Do:|[1.]a|[2)]b"},
        {"up to puzzle\n12. Then rest", "up to puzzle 12. Then rest"},
        {"a *b* **c** ***d*** _e_.", "a <i b> <b c> <bi d> <i e>."},
        {"**a *b* c**", "<b a ><bi b><b  c>"},
        {"*über\nalles*!", "<i über alles>!"},
        {"这是*星*星", "这是<i 星>星"},
        {"2*3*4, a_b_c, 2 * 3 * 4, *open, ____", "2*3*4, a_b_c, 2 * 3 * 4, *open, ____"},
        {"\\*a\\* C:\\new", "*a* C:\\new"},
        {"\\- a", "- a"},
        {"<b>&amp; %s", "<b>&amp; %s"},
        {"a\n{image}\nb", "a|P:{image}|b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *result = spelled(cases[i][0]);
        g_assert_cmpstr(result, ==, cases[i][1]);
    }
}

static void test_word_processor_lines(void) {
    g_autofree char *sentence = g_strnfill(130, 'a');
    g_autofree char *text = g_strconcat(sentence, ".\nNext.", NULL);
    g_autoptr(GArray) blocks = prose_parse(text);
    g_assert_cmpint(blocks->len, ==, 2);
    g_assert_cmpint(g_array_index(blocks, ProseBlock, 1).line, ==, 1);
}

static char *letters_of(const char *text) {
    GString *letters = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_islower(g_utf8_get_char(text)))
            g_string_append_unichar(letters, g_utf8_get_char(text));
    return g_string_free(letters, false);
}

static void test_no_letter_is_lost(void) {
    static const char *const pieces[] = {"*",  "**", "_",   "\\", " ", "\n",  "\n\n",
                                         "# ", "- ", "1. ", "a",  "é", "word"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < 20; i++)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(GArray) blocks = prose_parse(text->str);
        g_autoptr(GString) joined = g_string_new(NULL);
        for (guint i = 0; i < blocks->len; i++)
            g_string_append(joined, g_array_index(blocks, ProseBlock, i).text);
        g_autofree char *before = letters_of(text->str), *after = letters_of(joined->str);
        g_assert_cmpstr(before, ==, after);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prose/marks", test_marks);
    g_test_add_func("/prose/word-processor-lines", test_word_processor_lines);
    g_test_add_func("/prose/no-letter-is-lost", test_no_letter_is_lost);
    return g_test_run();
}
