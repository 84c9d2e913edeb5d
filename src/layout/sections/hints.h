#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *heading;
    PerPage per_page;
} HintsSettings;

extern const Section hints_section;
