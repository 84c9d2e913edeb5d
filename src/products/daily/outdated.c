/* Dated files always stay, so a run names those that it makes wrong. */
#include "products/daily/history.h"

#include "base/date.h"
#include "layout/calendar.h"
#include "layout/file_names.h"
#include "products/daily/listed.h"

#define ENDINGS ANY_PAGE_ENDING "$"

/* How many issues back a panel's answers are looked for. */
enum { LONGEST_WAIT = 4 * DAYS_IN_A_WEEK };

typedef enum { PANELS = 1, GRIDS = 2 } DatedFiles; /* an answer for another page counts as a grid */

static guint files_before(const GPtrArray *names, const char *start) {
    guint low = 0, high = names->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (strcmp(names->pdata[middle], start) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void append_files(GString *named, const GPtrArray *names, const char *stem, unsigned kinds) {
    for (guint i = files_before(names, stem);
         i < names->len && g_str_has_prefix(names->pdata[i], stem); i++) {
        const char *name = names->pdata[i], *tail = name + strlen(stem);
        if ((kinds & PANELS && g_regex_match_simple("^" ENDINGS, tail, G_REGEX_RAW, 0)) ||
            (kinds & GRIDS && g_regex_match_simple("^-(puzzle|answer|solution)(-[0-9]+)?" ENDINGS,
                                                   tail, G_REGEX_RAW, 0)))
            g_string_append_printf(named, named->len ? ", %s" : " (%s", name);
    }
}

/* " (a.eps, a.pdf)": those of a date that this run leaves as they are, under any name that they
 * may have had; "" if there are none. */
static char *name_files(const History *history, uint32_t date, unsigned kinds) {
    g_autofree char *usual = g_strconcat(history->layout->name, "-", ISO_DATE(date), NULL);
    g_autofree char *now = issue_file_stem(history->layout, date);
    const char *listed = listed_cell(listed_on(history->list, date), "file");
    GString *named = g_string_new(NULL);
    append_files(named, history->kept_files, usual, kinds);
    if (!g_str_equal(now, usual)) append_files(named, history->kept_files, now, kinds);
    if (*listed && !g_str_equal(listed, usual) && !g_str_equal(listed, now))
        append_files(named, history->kept_files, listed, kinds);
    if (named->len) g_string_append_c(named, ')');
    return g_string_free(named, false);
}

/* In another order, the puzzles' bare grids change names. */
static bool has_other_puzzles(ListedIssue issue, const Copy *copy) {
    int images = dated_list_column(issue.list, "image");
    for (guint i = 0; i < issue.count; i++)
        if (g_str_has_suffix(dated_row_cell(issue.rows[i], images), "-puzzle") &&
            issue.rows[i]->puzzle.stars &&
            !puzzles_equal(&issue.rows[i]->puzzle, &puzzle_at(copy->puzzles, 0)->rated.puzzle))
            return true;
    return lists_other_puzzles(issue, copy);
}

/* Imported ids may repeat, so the listed puzzles count too. */
static bool has_other_answers(ListedIssue issue, const GPtrArray *answers) {
    const char *listed = listed_previous_ids(issue);
    g_autofree char *ids = puzzle_ids(answers);
    for (guint i = 0; i < answers->len; i++) {
        const Copy *answered = puzzle_at(answers, i)->copy;
        if (lists_other_puzzles(listed_on(issue.list, answered->date), answered)) return true;
    }
    return listed && !g_str_equal(listed, ids);
}

/* Formats that the layout no longer asks for, and grids past the date's last. False if
 * the date shows what it did before. */
static bool warn_of_rebuilt(const History *history, const Copy *copy) {
    ListedIssue issue = listed_on(history->list, copy->date);
    bool changed = !issue.count || has_other_puzzles(issue, copy);
    if (!changed && !(history->layout->book.answers && has_other_answers(issue, copy->answers)))
        return false;
    g_autofree char *files = name_files(history, copy->date, changed ? PANELS | GRIDS : PANELS);
    if (*files)
        report_warning(history->diagnostics, NOWHERE,
                       "earlier files of %s%s are not made again, and %s; delete them, or if only "
                       "their format is left out, add it under [output]",
                       ISO_DATE(copy->date), files,
                       !issue.count ? "may show other puzzles"
                       : changed    ? "show puzzles or answers that are no longer its own"
                                    : "print a wrong answer");
    return true;
}

/* False if no files of that date stay under a name that `names` no longer gives. */
static bool warn_of_renamed(const History *history, const Copy *copy) {
    const Layout *layout = history->layout;
    g_autofree char *usual = g_strconcat(layout->name, "-", copy->stem, NULL);
    g_autofree char *now = issue_file_stem(layout, copy->date);
    const char *listed = listed_cell(listed_on(history->list, copy->date), "file");
    const char *before = *listed ? listed : usual;
    g_autoptr(GString) files = g_string_new(NULL);
    if (!g_str_equal(before, now)) append_files(files, history->kept_files, before, PANELS | GRIDS);
    if (files->len)
        report_warning(
            history->diagnostics, origin_where(layout->output.origin, "names"),
            "issues that were built before now get other names, starting with %s; their "
            "earlier files stay%s), so delete those, or a desk may get each puzzle twice",
            copy->stem, files->str);
    return files->len;
}

/* Whether the issues around it were built without it. */
static bool was_withdrawn_before(const History *history, ListedIssue issue) {
    ListedIssue before = nearest_standing(history->layout, issue, listed_before);
    ListedIssue after = nearest_standing(history->layout, issue, listed_after);
    if (listed_next_date(before) > issue.date) return true;
    if (!after.count) return false;
    ListedIssue last = listed_before(history->list, after.date);
    return listed_next_date(last) == after.date && !listed_answers(after, last);
}

static void warn_of_withdrawn(const History *history, ListedIssue issue) {
    bool known = was_withdrawn_before(history, issue);
    if (known && !is_in_range(&history->layout->daily, issue.date)) return;
    g_autofree char *files = name_files(history, issue.date, PANELS | GRIDS);
    const char *online =
        history->web_is_left ? ", yet stays in the web edition until that is built again"
        : history->layout->output.formats & 1U << FORMAT_HTML ? ", and leaves the web edition"
                                                              : "";
    report(history->diagnostics, known ? SEVERITY_NOTE : SEVERITY_WARNING, listed_place(issue),
           "%s was built before but has no issue now%s; its rows and files%s are kept, so delete "
           "them if they are not to appear",
           ISO_DATE(issue.date), online, files);
}

static bool waits_for_own_day(const Part *part) {
    return part->kind == PART_PUZZLES && part->puzzles.answer == ANSWER_OWN_DAY;
}

/* Whether the issue's panel fails to answer the copy's puzzles that are due on its date. */
static bool misses_answers(const History *history, ListedIssue issue, const Copy *copy) {
    g_autoptr(GPtrArray) due = add_puzzles_due(g_ptr_array_new(), copy, issue.date);
    if (!due->len) return false;
    /* The panel may then answer another issue as well. */
    if (layout_any_part(history->layout, waits_for_own_day) && listed_previous_ids(issue)) {
        g_autofree char *ids = puzzle_ids(due);
        return !strstr(listed_previous_ids(issue), ids) ||
               lists_other_puzzles(listed_on(issue.list, copy->date), copy);
    }
    return has_other_answers(issue, due);
}

/* The copy of this run that the issue's panel should answer and does not; or NULL. */
static const Copy *missed_copy(const History *history, ListedIssue issue) {
    const Layout *layout = history->layout;
    for (guint i = 0; i < layout->sections->len; i++) {
        const Part *part = layout->sections->pdata[i];
        uint32_t date = calendar_awaited(&layout->daily, &part->puzzles, issue.date);
        const Copy *copy = copy_of_date(history->edition, date);
        if (copy && misses_answers(history, issue, copy)) return copy;
    }
    return NULL;
}

static bool promises_answer_on(ListedIssue earlier, uint32_t date) {
    for (guint i = 0; i < earlier.count; i++)
        if (earlier.rows[i]->answer_date == date) return true;
    return false;
}

/* The date of a listed issue that the panel answers, but which is withdrawn or changed; or 0. */
static uint32_t answered_in_vain(const History *history, ListedIssue issue) {
    ListedIssue before = issue;
    for (int back = 0;
         back < LONGEST_WAIT && (before = listed_before(history->list, before.date)).count;
         back++) {
        if ((back && !promises_answer_on(before, issue.date)) || !listed_answers(issue, before))
            continue;
        const Copy *copy = copy_of_date(history->edition, before.date);
        if (copy ? lists_other_puzzles(before, copy)
                 : issue_is_withdrawn(history->layout, before.date))
            return before.date;
    }
    return 0;
}

/* A panel outside the range stays as it was built, with the answer that was right then. */
static void warn_of_standing(const History *history, ListedIssue issue) {
    const Copy *copy = missed_copy(history, issue);
    uint32_t date = copy ? copy->date : answered_in_vain(history, issue);
    if (!date) return;
    g_autofree char *files = name_files(history, issue.date, PANELS);
    report_warning(history->diagnostics, listed_place(issue),
                   "the panel of %s, built before, does not answer %s puzzle of %s; build it "
                   "again too%s",
                   ISO_DATE(issue.date),
                   copy_of_date(history->edition, date) ? "this run's"
                                                        : "the issue before it but the",
                   ISO_DATE(date), files);
}

void warn_of_outdated(const History *history) {
    const Layout *layout = history->layout;
    const GPtrArray *copies = history->edition->copies;
    bool renamed = false;
    for (guint i = 0; i < copies->len; i++)
        if (!warn_of_rebuilt(history, copies->pdata[i]) && !renamed)
            renamed = warn_of_renamed(history, copies->pdata[i]);
    for (ListedIssue issue = listed_after(history->list, 0); issue.count;
         issue = listed_after(history->list, issue.date))
        if (issue_is_withdrawn(layout, issue.date))
            warn_of_withdrawn(history, issue);
        else if (layout->book.answers && !is_in_range(&layout->daily, issue.date))
            warn_of_standing(history, issue);
}
