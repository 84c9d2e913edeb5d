#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    uint32_t from;
    uint32_t to;
    unsigned days;
    GArray *skip;
    Extent width;
} DailySettings;

extern const Section daily_section;
