#include "products/daily/week.h"

#include "base/date.h"
#include "layout/calendar.h"

enum { USUAL_SIZE = 10, USUAL_STARS = 2 }; /* of a setter's puzzles, which are not known yet */

/* Late in September, dates are at their longest. */
static uint32_t first_date(const DailySettings *daily) {
    GDate start = {0};
    g_date_set_dmy(&start, 22, G_DATE_SEPTEMBER, 2028);
    while (g_date_get_julian(&start) < daily->first_issue + DAYS_IN_A_WEEK)
        g_date_add_years(&start, 1);
    return g_date_get_julian(&start);
}

static void add_stand_ins(Copy *copy, const Layout *layout, const Part *part) {
    const PuzzlesSettings *section = &part->puzzles;
    DailySettings without_holidays = layout->daily;
    without_holidays.skip = NULL;
    RatedPuzzle rated = {.rating.grade = GRADE_MEDIUM};
    int size = rated.puzzle.size = section->size ? section->size : USUAL_SIZE;
    rated.puzzle.stars = section->stars ? section->stars : USUAL_STARS;
    for (int cell = 0; cell < size * size; cell++) rated.puzzle.region[cell] = cell / size;
    for (int i = 0; i < section->count; i++) {
        copy_add_puzzle(copy, layout, part, &rated, NULL);
        BookPuzzle *puzzle = copy->puzzles->pdata[copy->puzzles->len - 1];
        puzzle->answer_date = calendar_answer_date(&without_holidays, section, copy->date);
    }
}

Edition *ordinary_week(const Layout *layout) {
    Edition *week = edition_new(NULL);
    uint32_t first = first_date(&layout->daily);
    for (uint32_t date = first - DAYS_IN_A_WEEK; date < first + DAYS_IN_A_WEEK; date++) {
        if (!falls_on(date, layout->daily.days)) continue;
        Copy *copy = copy_new();
        copy->date = date;
        for (guint i = 0; i < layout->sections->len; i++) {
            const Part *part = layout->sections->pdata[i];
            if (falls_on(date, part->puzzles.days)) add_stand_ins(copy, layout, part);
        }
        for (guint i = 0; i < week->earlier->len; i++)
            add_puzzles_due(copy->answers, copy_at(week->earlier, i), date);
        for (guint i = 0; i < week->copies->len; i++)
            add_puzzles_due(copy->answers, copy_at(week->copies, i), date);
        g_ptr_array_add(date < first ? week->earlier : week->copies, copy);
    }
    return week;
}
