#include "exchange/roster/census.h"

#include "base/suggest.h"
#include "exchange/roster/words.h"

#include <string.h>

enum { ROWS_FOR_A_PATTERN = 6 };

static const char sexes[] = " m f w x d male female boy girl ";

Grade roster_grade(const char *cell) {
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        if (g_ascii_strcasecmp(cell, grade_names[grade]) == 0) return (Grade)grade;
    return GRADE_ANY;
}

bool roster_means_grade(const char *cell) {
    /* Only a slip in lower case: Hardy and Howard are names. */
    return roster_grade(cell) != GRADE_ANY ||
           (g_ascii_islower(*cell) && strlen(cell) > 4 && suggest_name(cell, grade_names));
}

bool says_nothing(const char *cell) {
    return !cell[strspn(cell, "-")] || is_among(cell, " – — n/a N/A NULL ");
}

Census take_census(const GPtrArray *rows, int column) {
    Census census = {(int)rows->len};
    for (guint i = 0; i < rows->len; i++) {
        const char *cell = roster_cell(rows->pdata[i], column);
        if (!*cell) continue;
        g_autofree char *lower = g_ascii_strdown(cell, -1);
        bool lettered =
            has_character(cell, g_unichar_isalpha) && (!strchr(cell, '@') || strstr(cell, " <"));
        bool name = lettered && !has_character(cell, g_unichar_isdigit);
        census.filled++;
        census.dashes += says_nothing(cell);
        census.grades += roster_means_grade(cell);
        census.names += name;
        census.words += name && strlen(cell) > 3;
        census.sexes += is_among(lower, sexes);
        census.like_first += strcmp(cell, roster_cell(rows->pdata[0], column)) == 0;
    }
    return census;
}

int widest_row(const GPtrArray *rows) {
    int widest = 0;
    for (guint i = 0; i < rows->len; i++)
        widest = MAX(widest, ((const RosterRow *)rows->pdata[i])->width);
    return widest;
}

bool mostly_grades(Census census) {
    return census.grades > 0 && 2 * census.grades >= census.filled;
}

bool mostly_names(Census census) {
    bool patterned = census.sexes == census.filled && census.rows > 2;
    patterned |= census.like_first == census.rows && census.rows >= ROWS_FOR_A_PATTERN;
    return 2 * census.names > census.filled && !patterned;
}
