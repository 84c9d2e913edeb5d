/* The list that an earlier run wrote, perhaps saved again by a spreadsheet since. */
#pragma once

#include "base/text_file.h"
#include "core/puzzle.h"

#define LIST_ENDING ".tsv"

typedef struct {
    GStrv cells;
    int line;                   /* from 1 */
    uint32_t date, answer_date; /* 0 if the row has none */
    Puzzle puzzle;              /* of size 0 if the row has none; of 0 stars if it does not say */
} DatedRow;

typedef struct {
    char *path;
    GPtrArray *headings;                 /* one for every cell of any row */
    GPtrArray *rows;                     /* of DatedRow, by date, with the undated ones last */
    int date_column, answer_date_column; /* -1 if there is none */
} DatedList;

/* NULL after reporting a file that cannot be read, or whose dates cannot be told. */
DatedList *dated_list_read(const char *path, Location asked_at, const Run *run);
/* The same without a message or a look at dates, for the list of a book or a class. */
DatedList *dated_list_glance(const char *path, const Run *run);
DatedList *dated_list_new(const char *path);
void dated_list_free(DatedList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DatedList, dated_list_free)

/* -1 if there is no such heading. Letter case does not matter. */
int dated_list_column(const DatedList *list, const char *heading);

/* "" for a column that the row lacks, and for -1. */
const char *dated_row_cell(const DatedRow *row, int column);

/* How many dated rows come before a date; also the index of the date's first row, if it has one. */
guint dated_list_before(const DatedList *list, uint32_t date);
