#include "products/daily/listed.h"

#include "edition/recall.h"
#include "layout/calendar.h"

ListedIssue listed_on(const DatedList *list, uint32_t date) {
    guint first = dated_list_before(list, date), count = dated_list_before(list, date + 1) - first;
    return (ListedIssue){list, count ? (const DatedRow *const *)&list->rows->pdata[first] : NULL,
                         count, date};
}

static ListedIssue issue_of_row(const DatedList *list, guint index) {
    const DatedRow *row = index < list->rows->len ? list->rows->pdata[index] : NULL;
    return row && row->date ? listed_on(list, row->date) : (ListedIssue){list};
}

ListedIssue listed_before(const DatedList *list, uint32_t date) {
    guint before = dated_list_before(list, date);
    return before ? issue_of_row(list, before - 1) : (ListedIssue){list};
}

ListedIssue listed_after(const DatedList *list, uint32_t date) {
    return issue_of_row(list, dated_list_before(list, date + 1));
}

Location listed_place(ListedIssue issue) {
    return (Location){issue.list->path, issue.rows[0]->line};
}

const char *listed_previous_ids(ListedIssue issue) {
    int column = dated_list_column(issue.list, "previous_ids");
    return column < 0 ? NULL : dated_row_cell(issue.rows[0], column);
}

const char *listed_cell(ListedIssue issue, const char *heading) {
    return issue.count ? dated_row_cell(issue.rows[0], dated_list_column(issue.list, heading)) : "";
}

uint32_t listed_next_date(ListedIssue issue) {
    for (guint i = issue.count; i-- > 0;)
        if (listed_answer_time(issue.list, issue.rows[i]) == ANSWER_NEXT_ISSUE)
            return issue.rows[i]->answer_date;
    return 0;
}

bool listed_answers_row(ListedIssue issue, const DatedRow *row) {
    const char *ids = listed_previous_ids(issue);
    if (!ids) return row->answer_date == issue.date;
    return strstr(ids, dated_row_cell(row, dated_list_column(issue.list, "id")));
}

bool listed_answers(ListedIssue issue, ListedIssue earlier) {
    for (guint i = 0; i < earlier.count; i++)
        if (listed_answers_row(issue, earlier.rows[i])) return true;
    return false;
}

bool puzzles_have_row(const GPtrArray *puzzles, const DatedRow *row) {
    const Puzzle *listed = &row->puzzle;
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = &puzzle_at(puzzles, i)->rated.puzzle;
        if (puzzle->size == listed->size &&
            memcmp(puzzle->region, listed->region,
                   sizeof *puzzle->region * puzzle->size * puzzle->size) == 0)
            return !listed->stars || listed->stars == puzzle->stars;
    }
    return false;
}

bool lists_other_puzzles(ListedIssue issue, const Copy *copy) {
    guint listed = 0, matched = 0;
    for (guint i = 0; i < issue.count; i++) {
        listed += issue.rows[i]->puzzle.size != 0;
        matched += puzzles_have_row(copy->puzzles, issue.rows[i]);
    }
    return listed && (matched < listed || listed != copy->puzzles->len);
}

char *puzzle_ids(const GPtrArray *puzzles) {
    GString *ids = g_string_new(NULL);
    for (guint i = 0; i < puzzles->len; i++)
        g_string_append_printf(ids, i ? " %s" : "%s", puzzle_at(puzzles, i)->id);
    return g_string_free(ids, false);
}

ListedIssue nearest_standing(const Layout *layout, ListedIssue issue,
                             ListedIssue step(const DatedList *, uint32_t)) {
    while (issue.count && issue_is_withdrawn(layout, issue.date))
        issue = step(issue.list, issue.date);
    return issue;
}

bool issue_is_withdrawn(const Layout *layout, uint32_t date) {
    const DailySettings *daily = &layout->daily;
    if (calendar_has_issue(daily, date)) return false;
    return is_in_range(daily, date) || (date >= daily->first_issue && falls_on(date, daily->days));
}
