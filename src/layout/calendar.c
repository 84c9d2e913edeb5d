#include "layout/calendar.h"

#include "base/date.h"
#include <stdlib.h>

bool falls_on(uint32_t date, unsigned weekdays) {
    GDate day = date_to_gdate(date);
    return weekdays >> g_date_get_weekday(&day) & 1;
}

static bool is_skipped(const DailySettings *daily, uint32_t date) {
    const GArray *skip = daily->skip;
    return skip && skip->len && bsearch(&date, skip->data, skip->len, sizeof date, date_compare);
}

bool calendar_has_issue(const DailySettings *daily, uint32_t date) {
    return date >= daily->first_issue && falls_on(date, daily->days) && !is_skipped(daily, date);
}

uint32_t calendar_previous(const DailySettings *daily, uint32_t date) {
    while (daily->days && --date > 0 && date >= daily->first_issue)
        if (calendar_has_issue(daily, date)) return date;
    return 0;
}

uint32_t calendar_next(const DailySettings *daily, uint32_t date) {
    if (!daily->days) return 0;
    do date++;
    while (!calendar_has_issue(daily, date));
    return date;
}

int calendar_serial(const Layout *layout, uint32_t date) {
    const DailySettings *daily = &layout->daily;
    if (!daily->first_issue || date < daily->first_issue) return 0;
    uint32_t weeks = (date - daily->first_issue) / DAYS_IN_A_WEEK;
    int before = (int)weeks * __builtin_popcount(daily->days);
    for (uint32_t day = daily->first_issue + weeks * DAYS_IN_A_WEEK; day < date; day++)
        before += falls_on(day, daily->days);
    for (guint i = 0; daily->skip && i < daily->skip->len; i++) {
        uint32_t day = g_array_index(daily->skip, uint32_t, i);
        if (day >= date) break;
        before -= day >= daily->first_issue && falls_on(day, daily->days);
    }
    return layout->book.first_number + before;
}

/* The calendar of the issues that can print the section's answers. */
static DailySettings answering(const DailySettings *daily, const PuzzlesSettings *section) {
    DailySettings issues = *daily;
    if (section->answer == ANSWER_OWN_DAY) issues.days &= section->days;
    return issues;
}

uint32_t calendar_answer_date(const DailySettings *daily, const PuzzlesSettings *section,
                              uint32_t date) {
    DailySettings issues = answering(daily, section);
    return section->answer == ANSWER_SAME_DAY ? date : calendar_next(&issues, date);
}

uint32_t calendar_awaited(const DailySettings *daily, const PuzzlesSettings *section,
                          uint32_t date) {
    DailySettings issues = answering(daily, section);
    uint32_t last = section->answer == ANSWER_SAME_DAY ? 0 : calendar_previous(&issues, date);
    return last && falls_on(last, section->days) ? last : 0;
}
