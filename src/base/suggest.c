#include "base/suggest.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST = 48 };

static bool same(char a, char b) {
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* Letters added, dropped, changed or swapped. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= a_length; i++) cost[i][0] = i;
    for (int j = 0; j <= b_length; j++) cost[0][j] = j;
    for (int i = 1; i <= a_length; i++)
        for (int j = 1; j <= b_length; j++) {
            int least = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            least = MIN(least, cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                least = MIN(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = least;
        }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    size_t typed_length = strlen(suggestion->typed), length = strlen(name);
    if (typed_length > LONGEST || length > LONGEST) return;
    int distance = edit_distance(suggestion->typed, (int)typed_length, name, (int)length);
    size_t shorter = MIN(typed_length, length);
    bool starts_alike = shorter >= 3 && g_ascii_strncasecmp(suggestion->typed, name, shorter) == 0;
    bool close = starts_alike || distance <= (int)MAX(typed_length, length) / 3;
    if (close && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *suggest_name(const char *typed, const char *const *names) {
    Suggestion suggestion = {.typed = typed};
    for (; *names; names++) suggestion_offer(&suggestion, *names);
    return suggestion.best;
}

char *suggest_list(const char *const *names) {
    GString *list = g_string_new(NULL);
    for (int i = 0; names[i]; i++) {
        if (i > 0) g_string_append(list, names[i + 1] ? ", " : " or ");
        g_string_append(list, names[i]);
    }
    return g_string_free(list, FALSE);
}

char *suggest_fix(const char *typed, const char *const *names) {
    const char *best = suggest_name(typed, names);
    if (best) return g_strdup_printf("did you mean '%s'?", best);
    g_autofree char *list = suggest_list(names);
    return g_strdup_printf("use %s", list);
}
