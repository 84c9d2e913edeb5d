#include "base/limits.h"
#include "layout/layout.h"
#include "layout/motifs.h"

#define AT(member) offsetof(PuzzlesSettings, member)

static const char *const order_names[] = {"rising", "mixed", "score", NULL};
static const char *const opening_names[] = {"heading", "page", "none", "continue", NULL};

const char *const answer_time_names[] = {"next issue", "own day", "same day", NULL};

static const ChoiceLabel answer_labels[] = {{"next issue", "In the next issue"},
                                            {"own day", "On this section’s next day"},
                                            {"same day", "The same day, on another page"},
                                            {0}};
static const ChoiceLabel order_labels[] = {
    {"rising", "Grade by grade"}, {"score", "Lowest score first"}, {0}};
static const ChoiceLabel opening_labels[] = {{"heading", "A heading"},
                                             {"page", "A page of its own"},
                                             {"none", "A new page only"},
                                             {"continue", "Runs on from the section before"},
                                             {0}};

static bool usual_stars(G_GNUC_UNUSED const Layout *layout, const void *settings, void *member) {
    const PuzzlesSettings *puzzles = settings;
    if (puzzles->source) return false;
    *(int *)member = default_stars(puzzles->size);
    return true;
}

static bool usual_count(const Layout *layout, const void *settings, void *member) {
    const PuzzlesSettings *puzzles = settings;
    int count = layout->product->default_count(layout, settings);
    g_auto(GStrv) texts = letters_split(puzzles->letters);
    guint motifs = g_strv_length(texts) + (puzzles->picture ? g_strv_length(puzzles->picture) : 0);
    if (layout->product->bit == FOR_BOOK && !puzzles->source) count = MAX(count, (int)motifs);
    return (*(int *)member = count) > 0;
}

static bool usual_order(G_GNUC_UNUSED const Layout *layout, const void *settings, void *member) {
    const PuzzlesSettings *puzzles = settings;
    *(PuzzleOrder *)member = ORDER_RISING;
    return !puzzles->source;
}

static bool usual_per_page(const Layout *layout, const void *settings, void *member) {
    const PuzzlesSettings *puzzles = settings;
    *(PerPage *)member = (PerPage){puzzles_per_page(layout, puzzles->size)};
    return !puzzles->source;
}

/* Its name would give a pupil's level away. */
static bool usual_opening(G_GNUC_UNUSED const Layout *layout, const void *settings, void *member) {
    const PuzzlesSettings *puzzles = settings;
    if (!puzzles->levels || !*puzzles->levels) return false;
    *(Opening *)member = OPENING_NONE;
    return true;
}

static unsigned offered_stars(G_GNUC_UNUSED const Layout *layout, const void *settings) {
    const PuzzlesSettings *puzzles = settings;
    unsigned counts = 0;
    for (int stars = 1; stars <= MAX_STARS; stars++)
        if (puzzles->source || stars_fit(puzzles->size, stars)) counts |= 1U << stars;
    return counts;
}

static unsigned offered_grades(G_GNUC_UNUSED const Layout *layout, const void *settings) {
    const PuzzlesSettings *puzzles = settings;
    if (puzzles->source) return (1U << GRADE_COUNT) - 1;
    return stars_fit(puzzles->size, puzzles->stars)
               ? available_grades(puzzles->size, puzzles->stars)
               : 0;
}

static const Key keys[] = {
    {"size", "Board size", VALUE_BOARD, AT(size), "10", "The side of the board.",
     .everyday = FOR_ALL, .picks = true},
    {"stars", "Stars in each row", VALUE_NUMBER, AT(stars), NULL,
     "Stars in each row, column and region. Without it the count suits the size.", 1, MAX_STARS,
     .everyday = FOR_ALL, .picks = true, .usual = usual_stars, .offered = offered_stars},
    {"grade", "Difficulty", VALUE_CHOICES, AT(grade), NULL,
     "One grade, or several to share the count.", .choices = CHOICES(grade_names),
     .everyday = FOR_ALL, .picks = true, .phrase = "hard or easier", .offered = offered_grades},
    {"score", "Range of scores", VALUE_SCORES, AT(score), NULL,
     "Takes only puzzles whose score lies in a range, as in 40-60.", .picks = true},
    {"count", "Number of puzzles", VALUE_NUMBER, AT(count), NULL,
     "How many puzzles. Without it: one page of them or one of each picture, one a day, or all of "
     "the source.",
     1, MAX_BOOK_PUZZLES, .everyday = FOR_BOOK | FOR_CLASS, .picks = true,
     .phrase = "all of the source", .usual = usual_count},
    {"order", "Order", VALUE_CHOICE, AT(order), NULL,
     "Rising grade by grade, mixed as they come, or by score alone, which then never falls. "
     "Without it generated puzzles rise, and a source keeps its order.",
     .choices = CHOICES(order_names), .products = FOR_BOOK, .picks = true,
     .phrase = "as in the source", .usual = usual_order, .choice_labels = order_labels},
    {"per_page", "Puzzles on a page", VALUE_PER_PAGE, AT(per_page), NULL,
     "How many go on a page: a number, or across x down as in 2x3.",
     .products = FOR_BOOK | FOR_CLASS, .everyday = FOR_BOOK | FOR_CLASS,
     .phrase = "as many as suit the page", .usual = usual_per_page, .usual_for = FOR_BOOK,
     .is_left_open = true,
     .misplaced = {"a panel holds all of its day's puzzles, so use 'count' here and 'across' under "
                   "[daily]"}},
    {"picture", "Picture in the regions", VALUE_MOTIFS, AT(picture), NULL,
     "Pictures for the regions to outline, taken in turn: bundled ones, sets of them, or text "
     "files.",
     .everyday = FOR_ALL, .picks = true, .file = HOLDS_TEXT},
    {"letters", "Letters in the regions", VALUE_NAME, AT(letters), NULL,
     "Letters or digits for the regions to outline, as in 40. Several, with commas, are taken in "
     "turn. In a class set, {initial} is each pupil's.",
     .everyday = FOR_CLASS, .picks = true},
    {"source", "File of your own puzzles", VALUE_PATH, AT(source), NULL,
     "Prints the puzzles of a file instead of generating.", .picks = true, .file = HOLDS_PUZZLES},
    {"days", "Days of the week", VALUE_WEEKDAYS, AT(days), "mon-sun",
     "The weekdays on which the section appears.", .products = FOR_DAILY, .everyday = FOR_DAILY,
     .picks = true, .misplaced = {"add a [daily] section, or remove this line"}},
    {"answer", "When the answer runs", VALUE_CHOICE, AT(answer), "next issue",
     "The answer runs in the next issue, on the section's own next day, or "
     "the same day as a piece for another page.",
     .choices = CHOICES(answer_time_names), .choice_labels = answer_labels, .products = FOR_DAILY,
     .everyday = FOR_DAILY, .picks = true,
     .misplaced = {"add a [daily] section, or remove this line"}},
    {"levels", "For these levels", VALUE_NAME, AT(levels), NULL,
     "The levels in the list of names that get the section, as in 1, 2 or support, core. "
     "Its heading is then not printed.",
     .products = FOR_CLASS, .everyday = FOR_CLASS, .picks = true, .phrase = "everyone",
     .misplaced = {"add a [class] section, or remove this line"}},
    {"opening", "Opens with", VALUE_CHOICE, AT(opening), "heading",
     "How the section opens: with a heading above its first puzzles, on a right-hand page of its "
     "own, or with none; or it can continue the section before, on its page and in the contents.",
     .choices = CHOICES(opening_names), .products = FOR_BOOK | FOR_CLASS,
     .choice_labels = opening_labels, .usual = usual_opening, .usual_for = FOR_CLASS},
    {"text", "Words under the heading", VALUE_TEXT, AT(text), NULL,
     "A few words under the heading.", .products = FOR_BOOK | FOR_CLASS, .is_long = true,
     .misplaced = {"use a [text] section, or 'tip' under [daily]"}},
    {0},
};

int puzzles_per_page(const Layout *layout, int size) {
    static const PerPage choices[] = {{6, 2, 3}, {6, 3, 2}, {4, 2, 2}, {2, 1, 2}, {2, 2, 1}};
    const StyleSettings *style = &layout->style;
    double line = MAX(style->text_size, MAX(style->least_text, 10));
    double captions = (4 + style->time_line + 2 * (layout->book.url != NULL)) * line;
    Margins margins = page_margins(&layout->page, 0);
    double width = layout->page.size.width - margins.inside - margins.outside;
    double height = layout->page.size.height - margins.top - margins.bottom - 4 * line;
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        PerPage choice = choices[i];
        double side = MIN((width + line) / choice.across - line,
                          height / choice.down - line - (choice.across > 1 ? captions : 0));
        if (side - style->labels * line >= style->puzzle_cell * MAX(size, 6)) return choice.count;
    }
    return 1;
}

static void check_opening(const PuzzlesSettings *puzzles, const Layout *layout,
                          Diagnostics *diagnostics) {
    const Part *before = NULL;
    for (guint i = 0; puzzles->opening == OPENING_CONTINUE && i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        if (part->origin == puzzles->origin && !(before && before->kind == PART_PUZZLES))
            report_error(diagnostics, origin_where(puzzles->origin, "opening"),
                         "no puzzles come just before this section for it to continue; move it "
                         "after another [puzzles] section, or choose another opening");
        before = part;
    }
}

static void finish(void *settings, Layout *layout, Diagnostics *diagnostics) {
    const PuzzlesSettings *puzzles = settings;
    const Origin *origin = puzzles->origin;
    check_opening(puzzles, layout, diagnostics);
    if (puzzles->source && (puzzles->picture || puzzles->letters))
        report_error(diagnostics, origin_where(origin, puzzles->picture ? "picture" : "letters"),
                     "the puzzles of 'source' are already made, and keep any pictures that they "
                     "have; remove one of the two lines");
    if (puzzles->source) return;
    Location board = origin_where(origin, origin_has(origin, "stars") ? "stars" : "size");
    if (origin_faulty(origin, "size") || origin_faulty(origin, "stars")) return;
    if (!recipe_check_board(puzzles->size, puzzles->stars, board, diagnostics)) return;
    for (Grade grade = 0; (int)grade < GRADE_COUNT; grade++)
        if (puzzles->grade >> grade & 1)
            recipe_check_grade((Recipe){puzzles->size, puzzles->stars, grade},
                               origin_where(origin, "grade"), diagnostics);
}

const Section puzzles_section = {"puzzles", "Puzzles", "A run of puzzles, headed NAME.", keys,
                                 finish};
