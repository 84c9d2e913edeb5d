/* What a book's own words promise its reader, held against its puzzles. */
#include "layout/outline.h"
#include "products/book/finish.h"

static bool promises_no_guessing(const char *text) {
    return g_regex_match_simple(
        "\\b(no|not|none|never|without)\\b[^.!?]{0,30}\\b(guess|trial.and.error)", text,
        G_REGEX_CASELESS, 0);
}

void check_promises(const Planning *planning) {
    const BookPuzzle *puzzle = puzzles_first_with_trial(planning->edition->puzzles);
    LayoutSection at;
    for (int i = 0; puzzle && layout_section_at(planning->layout, i, &at); i++)
        for (const Key *key = at.section->keys; key->name; key++) {
            if (key->kind != VALUE_TEXT) continue;
            const char *text = G_STRUCT_MEMBER(char *, at.settings, key->offset);
            if (text && promises_no_guessing(text))
                report_warning(
                    planning->run->diagnostics, origin_where(*(Origin **)at.settings, key->name),
                    "this promises no guessing, but puzzle %d is %s, so a solver must try a "
                    "star and see whether it breaks a rule; reword this, or keep to grades up to "
                    "hard",
                    puzzle->number, grade_name(puzzle->rated.rating.grade));
        }
}
