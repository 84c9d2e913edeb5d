#include "layout/levels.h"

#include "base/number.h"
#include "base/texts.h"
#include "exchange/roster/words.h"

enum { LONGEST_RANGE = 100 };

static bool read_range(const char *item, int *low, int *high) {
    return number_parse_range(item, low, high) && *low < *high && *high - *low < LONGEST_RANGE;
}

static void add_levels(GPtrArray *levels, const char *text) {
    g_auto(GStrv) items = g_strsplit_set(text ? text : "", ",;\n", -1);
    for (char **item = items; *item; item++) {
        g_autofree char *level = folded_text(*item);
        int low = 0, high = 0;
        if (!read_range(level, &low, &high))
            add_text_once(levels, level);
        else
            for (int i = 0; i <= high - low; i++) add_text_once(levels, DIGITS(low + i));
    }
}

GStrv layout_levels(const Layout *layout) {
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < layout->sections->len; i++)
        add_levels(levels, ((const Part *)layout->sections->pdata[i])->puzzles.levels);
    if (!levels->len) return NULL;
    g_ptr_array_add(levels, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&levels), false);
}

bool section_serves(const Part *section, const char *level) {
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);
    add_levels(levels, section->puzzles.levels);
    return !levels->len ||
           (level && g_ptr_array_find_with_equal_func(levels, level, g_str_equal, NULL));
}
