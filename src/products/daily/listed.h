/* The issues in the list of earlier runs. */
#pragma once

#include "edition/edition.h"
#include "exchange/dated_list.h"

typedef struct {
    const DatedList *list;
    const DatedRow *const *rows;
    guint count; /* 0 if there is no such issue */
    uint32_t date;
} ListedIssue;

ListedIssue listed_on(const DatedList *list, uint32_t date);
ListedIssue listed_before(const DatedList *list, uint32_t date);
ListedIssue listed_after(const DatedList *list, uint32_t date);

Location listed_place(ListedIssue issue);

/* What its panel answers; NULL if the list has lost that column. */
const char *listed_previous_ids(ListedIssue issue);

/* A cell of its first row; "" if the list has no such column. */
const char *listed_cell(ListedIssue issue, const char *heading);

/* The date of the issue after it when it was built; 0 if its rows do not tell. */
uint32_t listed_next_date(ListedIssue issue);

/* Whether the issue's panel prints the answer of an earlier row. */
bool listed_answers_row(ListedIssue issue, const DatedRow *row);

/* Whether one of the puzzles is the row's. */
bool puzzles_have_row(const GPtrArray *puzzles, const DatedRow *row);

/* Whether the first one's panel answers any puzzle of the second. */
bool listed_answers(ListedIssue issue, ListedIssue earlier);

/* The rows of a day may have been sorted, so their order does not count. */
bool lists_other_puzzles(ListedIssue issue, const Copy *copy);

/* Parted by spaces. */
char *puzzle_ids(const GPtrArray *puzzles);

static inline bool is_in_range(const DailySettings *daily, uint32_t date) {
    return date >= daily->from && date <= daily->to;
}

/* Skipped, or within the range and not among its `days`, which may have been others before. */
bool issue_is_withdrawn(const Layout *layout, uint32_t date);

/* The issue itself, or if it is withdrawn the first that `step` leads to and that is not. */
ListedIssue nearest_standing(const Layout *layout, ListedIssue issue,
                             ListedIssue step(const DatedList *, uint32_t));
