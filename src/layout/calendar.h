/* Which dates have an issue. Dates are Julian days, as GDate counts them. */
#pragma once

#include "layout/sections/daily.h"

bool falls_on(uint32_t date, unsigned weekdays);
bool calendar_has_issue(const DailySettings *daily, uint32_t date);

/* The nearest issue before or after a date, whatever `from` and `to` say; 0 if there is none. */
uint32_t calendar_previous(const DailySettings *daily, uint32_t date);
uint32_t calendar_next(const DailySettings *daily, uint32_t date);
