#include "base/texts.h"

#include <string.h>

bool is_blank(gunichar character) {
    if (character < 0x80) return g_ascii_isspace(character);
    return g_unichar_isspace(character) || character == 0x200b || character == 0x2060 ||
           character == 0x200e || character == 0x200f;
}

const char *skip_blanks(const char *text) {
    while (is_blank(g_utf8_get_char(text))) text = g_utf8_next_char(text);
    return text;
}

char *trim_blanks(char *text) {
    const char *start = skip_blanks(text);
    char *end = text + strlen(text);
    while (end > start && is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return memmove(text, start, end - start + 1);
}

void add_text_once(GPtrArray *texts, const char *text) {
    if (*text && !g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, g_strdup(text));
}

const char *const *ended_texts(GPtrArray *texts) {
    g_ptr_array_add(texts, NULL);
    return (const char *const *)texts->pdata;
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void sort_texts(GPtrArray *texts) {
    g_ptr_array_sort(texts, by_bytes);
}

void append_wrapped(GString *out, const char *text, int indent, int width) {
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    long column = indent;
    for (char **word = words; *word; word++) {
        long length = g_utf8_strlen(*word, -1);
        if (column > indent && column + 1 + length > width) {
            g_string_append_printf(out, "\n%*s", indent, "");
            column = indent;
        }
        g_string_append_printf(out, "%s%s", column > indent ? " " : "", *word);
        column += length + (column > indent);
    }
    g_string_append_c(out, '\n');
}
