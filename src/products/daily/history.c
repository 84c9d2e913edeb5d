#include "products/daily/history.h"

#include "base/date.h"
#include "core/symmetry.h"
#include "edition/recall.h"
#include "edition/repeats.h"
#include "layout/calendar.h"
#include "layout/file_names.h"
#include "products/daily/listed.h"

static Location last_line(ListedIssue issue) {
    return (Location){issue.list->path, issue.rows[issue.count - 1]->line};
}

/* The listed issue that shows that a date had none; or no issue. */
static ListedIssue passing_over(const DatedList *list, uint32_t date) {
    ListedIssue before = listed_before(list, date), week = listed_on(list, date - DAYS_IN_A_WEEK);
    if (listed_on(list, date).count) return (ListedIssue){list};
    if (listed_next_date(before) > date) return before;
    for (guint i = 0; i < week.count; i++)
        if (week.rows[i]->answer_date > date) return week;
    return (ListedIssue){list};
}

/* Whether `copy` may print an answer of `earlier`, which lies before the range. */
static bool check_answered(const History *history, const Copy *copy, const Copy *earlier) {
    const DatedList *list = history->list;
    Diagnostics *diagnostics = history->diagnostics;
    bool is_previous = earlier == copy->answered;
    ListedIssue last = listed_before(list, history->layout->daily.from);
    if (is_previous && last.count && last.date > earlier->date)
        return report_error(diagnostics, last_line(last),
                            "the panel of %s would answer the puzzle of %s, but this list shows an "
                            "issue in between, on %s; correct 'days' or 'skip', or delete that "
                            "date's rows here if it did not appear",
                            ISO_DATE(copy->date), ISO_DATE(earlier->date), ISO_DATE(last.date));
    ListedIssue passing = passing_over(list, earlier->date),
                listed = listed_on(list, earlier->date);
    if (passing.count)
        return report_error(diagnostics, last_line(passing),
                            "the panel of %s would answer the puzzle of %s, but that day had no "
                            "issue when this list was made; put it back under 'skip', or %s%s",
                            ISO_DATE(copy->date), ISO_DATE(earlier->date),
                            is_previous ? "start the range with it"
                                        : "if that weekday is new, add --set daily.printed=",
                            is_previous ? "" : list->path);
    return !lists_other_puzzles(listed, earlier) ||
           report_error(diagnostics, last_line(listed),
                        "the panel of %s would print a wrong answer: on %s this list has another "
                        "puzzle than the layout now gives; if that one goes to press, add --set "
                        "daily.printed=%s, and if you are only trying things out, delete this "
                        "list or choose another folder with -o",
                        ISO_DATE(copy->date), ISO_DATE(earlier->date), list->path);
}

static bool check_answers(const History *history) {
    const GPtrArray *copies = history->edition->copies;
    for (guint i = 0; i < copies->len; i++) {
        const Copy *copy = copies->pdata[i];
        for (guint j = 0; j < copy->answers->len; j++) {
            const Copy *earlier = puzzle_at(copy->answers, j)->copy;
            if (earlier->date < history->layout->daily.from &&
                !check_answered(history, copy, earlier))
                return false;
        }
    }
    return true;
}

static bool was_answered(const History *history, const DatedRow *row) {
    for (ListedIssue issue = listed_after(history->list, row->date);
         issue.count && issue.date < history->layout->daily.from;
         issue = listed_after(history->list, issue.date))
        if (listed_answers_row(issue, row)) return true;
    return false;
}

/* Readers were told when an answer would run, and a section's `answer` has changed since. */
static void warn_of_broken_promises(const History *history) {
    const DatedList *list = history->list;
    if (!copy_at(history->edition->copies, 0)->answered) return;
    uint32_t warned = 0;
    for (guint i = 0, end = dated_list_before(list, history->layout->daily.from); i < end; i++) {
        const DatedRow *row = list->rows->pdata[i];
        if (row->answer_date < history->layout->daily.from || !row->puzzle.size ||
            row->date == warned)
            continue;
        const Copy *due = copy_of_date(history->edition, row->answer_date);
        if (!due || puzzles_have_row(due->answers, row) ||
            issue_is_withdrawn(history->layout, row->date) || was_answered(history, row))
            continue;
        warned = row->date;
        report_warning(history->diagnostics, (Location){list->path, row->line},
                       "the answer to this puzzle of %s was to run on %s, but that panel does not "
                       "print it; to have it there, set printed = %s under [daily]",
                       ISO_DATE(row->date), ISO_DATE(due->date), list->path);
    }
}

/* A holiday that was taken out of `skip` after it had passed moves every later number. */
static void warn_of_other_serial(const History *history) {
    const Layout *layout = history->layout;
    ListedIssue last = listed_before(history->list, layout->daily.from);
    const char *listed = listed_cell(last, "serial");
    if (!*listed || !layout->daily.counts_issues) return;
    int serial = calendar_serial(layout, last.date);
    if (serial && !g_str_equal(listed, DIGITS(serial)))
        report_warning(
            history->diagnostics, listed_place(last),
            "the issue of %s was number %s, but now counts as %d, so the numbers jump; "
            "keep past holidays under 'skip', and after a change of 'days' correct first_number",
            ISO_DATE(last.date), listed, serial);
}

/* A panel names the date of an answer that skips some issues. */
static void warn_of_promised_holidays(const History *history) {
    const DatedList *list = history->list;
    const DailySettings *daily = &history->layout->daily;
    for (guint i = 0, end = dated_list_before(list, daily->from); i < end; i++) {
        const DatedRow *row = list->rows->pdata[i];
        uint32_t due = row->answer_date;
        if (!is_in_range(daily, due) || calendar_has_issue(daily, due)) continue;
        bool was_named = listed_answer_time(list, row) == ANSWER_OWN_DAY &&
                         due > calendar_next(daily, row->date);
        if (!was_named || issue_is_withdrawn(history->layout, row->date)) continue;
        report_warning(
            history->diagnostics, (Location){list->path, row->line},
            "the panel of %s says that its answer appears on %s, which has no issue now; "
            "if that panel has not gone to press, build it again",
            ISO_DATE(row->date), ISO_DATE(due));
        return;
    }
}

/* Under `names`, a file may be another layout's, or an earlier date's if they lack the year. */
static void warn_of_taken_names(const History *history) {
    const Layout *layout = history->layout;
    if (!origin_has(layout->output.origin, "names")) return;
    g_autoptr(GHashTable) dates = g_hash_table_new(g_str_hash, g_str_equal);
    for (ListedIssue issue = listed_after(history->list, 0); issue.count;
         issue = listed_after(history->list, issue.date))
        g_hash_table_insert(dates, (char *)listed_cell(issue, "file"),
                            GUINT_TO_POINTER(issue.date));
    g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < history->replaced_files->len; i++) {
        const char *name = history->replaced_files->pdata[i];
        g_hash_table_add(present, g_strndup(name, strrchr(name, '.') - name));
    }
    Location where = origin_where(layout->output.origin, "names");
    for (guint i = 0; i < history->edition->copies->len; i++) {
        const Copy *copy = history->edition->copies->pdata[i];
        g_autofree char *stem = issue_file_stem(layout, copy->date);
        uint32_t owner = GPOINTER_TO_UINT(g_hash_table_lookup(dates, stem));
        if (!g_hash_table_contains(present, stem) || copy_of_date(history->edition, owner))
            continue;
        if (owner)
            report_warning(
                history->diagnostics, where,
                "the files of %s take the name '%s' from those of %s, and replace them; to "
                "keep both, put the whole date in the name",
                ISO_DATE(copy->date), stem, ISO_DATE(owner));
        else
            report_warning(
                history->diagnostics, where,
                "this build replaces '%s', which is not in this layout's list; if it is another "
                "paper's, give each paper a folder of its own with -o",
                stem);
        return;
    }
}

/* A `first_issue` that was moved on leaves the issue before it without an answer. */
static void warn_of_unanswered(const History *history) {
    const Copy *first = history->edition->copies->pdata[0];
    ListedIssue last =
        nearest_standing(history->layout, listed_before(history->list, first->date), listed_before);
    if (first->answered || !last.count || last.rows[0]->answer_date == last.date) return;
    ListedIssue rebuilt = listed_on(history->list, first->date);
    bool known = rebuilt.count && g_strcmp0(listed_previous_ids(rebuilt), "") == 0;
    if (known || last.rows[0]->answer_date > history->layout->daily.to) return;
    report_warning(history->diagnostics, listed_place(last),
                   "no panel answers the puzzle of %s, since first_issue is %s; to print its "
                   "answer there, set printed = %s under [daily]",
                   ISO_DATE(last.date), ISO_DATE(first->date), history->list->path);
}

/* A new paper would print the answer to a puzzle that its readers never saw. */
static void note_unseen_puzzle(const History *history) {
    const Layout *layout = history->layout;
    const Copy *first = history->edition->copies->pdata[0];
    if (!layout->is_users || !first->answered || history->list->rows->len ||
        origin_has(layout->daily.origin, "first_issue") || layout->daily.printed)
        return;
    report_note(history->diagnostics, origin_where(layout->daily.origin, "from"),
                "the first panel prints the answer to the puzzle of %s; if none ran on that day, "
                "set first_issue = %s",
                ISO_DATE(first->answered->date), ISO_DATE(first->date));
}

static void warn_of_listed_repeats(const History *history) {
    const Layout *layout = history->layout;
    const DatedList *list = history->list;
    g_autofree uint64_t *fingerprints = g_new(uint64_t, list->rows->len);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < list->rows->len; i++) {
        DatedRow *row = list->rows->pdata[i];
        if (!row->date || !row->puzzle.size || is_in_range(&layout->daily, row->date)) continue;
        fingerprints[i] = puzzle_fingerprint(&row->puzzle);
        g_hash_table_insert(listed, &fingerprints[i], row);
    }
    int repeats = 0;
    for (guint i = 0; i < history->edition->puzzles->len; i++) {
        const BookPuzzle *puzzle = history->edition->puzzles->pdata[i];
        const DatedRow *row = g_hash_table_lookup(listed, &puzzle->fingerprint);
        if (row)
            warn_of_repeat(layout, puzzle, ISO_DATE(row->date), repeats++, history->diagnostics);
    }
}

bool check_history(const History *history) {
    const Layout *layout = history->layout;
    if (layout->book.answers && !check_answers(history)) return false;
    warn_of_outdated(history);
    if (layout->book.answers) {
        note_unseen_puzzle(history);
        warn_of_unanswered(history);
        warn_of_broken_promises(history);
        warn_of_promised_holidays(history);
    }
    warn_of_other_serial(history);
    warn_of_taken_names(history);
    warn_of_listed_repeats(history);
    return true;
}
