#include "layout/calendar.h"

#include <stdlib.h>

GDate calendar_day(uint32_t date) {
    GDate day = {0};
    g_date_set_julian(&day, date);
    return day;
}

bool falls_on(uint32_t date, unsigned weekdays) {
    GDate day = calendar_day(date);
    return weekdays >> g_date_get_weekday(&day) & 1;
}

static int compare_dates(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

bool calendar_skips(const DailySettings *daily, uint32_t date) {
    const GArray *skip = daily->skip;
    return skip && skip->len && bsearch(&date, skip->data, skip->len, sizeof date, compare_dates);
}

bool calendar_has_issue(const DailySettings *daily, uint32_t date) {
    return date >= daily->first_issue && falls_on(date, daily->days) &&
           !calendar_skips(daily, date);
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
