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
