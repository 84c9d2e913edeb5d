#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    uint32_t from;
    uint32_t to;
    unsigned days;
    GArray *skip;
    uint32_t first_issue;
    char *printed;
    Extent width;
    Extent height;
    int across;
    char *heading;
    char *date;
    char *label;
    char *rules;
    char *tip;
    char *credit;
} DailySettings;

extern const Section daily_section;
