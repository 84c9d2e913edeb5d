#include "layout/recipe.h"

#include "base/suggest.h"
#include "base/texts.h"
#include "core/lettering.h"
#include "layout/motifs.h"

char *list_grades(unsigned grades) {
    const char *names[GRADE_COUNT + 1] = {0};
    for (int i = 0; grades; grades &= grades - 1) names[i++] = grade_name(__builtin_ctz(grades));
    return suggest_list(names);
}

/* "the picture 'heart'", "the letter A" or "the letters 40". */
static char *motif_describe(const Motif *motif) {
    if (g_str_equal(motif->name, UNNAMED_MOTIF)) return g_strdup("this picture");
    if (!motif_is_lettering(motif)) return g_strdup_printf("the picture '%s'", motif->name);
    bool is_number = !motif->name[strspn(motif->name, "0123456789")];
    return g_strdup_printf("the %s %s",
                           is_number        ? "number"
                           : motif->name[1] ? "letters"
                                            : "letter",
                           motif->name);
}

char *recipe_describe(Recipe recipe) {
    g_autofree char *motif = motif_is_set(&recipe.motif) ? motif_describe(&recipe.motif) : NULL;
    bool graded = recipe.grade != GRADE_ANY;
    return g_strdup_printf("%s%s%dx%d puzzles with %d star%s%s%s",
                           graded ? grade_name(recipe.grade) : "", graded ? " " : "", recipe.size,
                           recipe.size, recipe.stars, plural(recipe.stars), motif ? " and " : "",
                           motif ? motif : "");
}

bool recipe_check_board(int size, int stars, Location where, Diagnostics *diagnostics) {
    if (size < MIN_SIZE || size > MAX_SIZE)
        return report_error(diagnostics, where, "there is no %dx%d board; use a size from %d to %d",
                            size, size, MIN_SIZE, MAX_SIZE);
    if (!stars_fit(size, stars))
        return report_error(diagnostics, where,
                            "%d stars in each row do not fit a board of %dx%d, which holds at most "
                            "%d; use fewer stars, or a size of %d or more",
                            stars, size, size, size / 4, 4 * stars);
    if (board_has_two_answers(size, stars))
        report(diagnostics, stars > 1 ? SEVERITY_WARNING : SEVERITY_NOTE, where,
               "%d star%s fit a board of %dx%d in only two ways, so all these puzzles share two "
               "answers; a size of %d has many more",
               stars, stars == 1 ? " a row can" : "s a row", size, size, size + 1);
    return true;
}

bool recipe_check_grade(Recipe recipe, Location where, Diagnostics *diagnostics) {
    unsigned available = available_grades(recipe.size, recipe.stars);
    if (recipe.grade == GRADE_ANY ? available != 0 : available >> recipe.grade & 1) return true;
    g_autofree char *wanted = recipe_describe(recipe);
    g_autofree char *instead = list_grades(available);
    return report_error(diagnostics, where, "%s cannot be made; this board offers %s", wanted,
                        instead);
}
