#include "base/texts.h"

#include <string.h>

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
