#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *heading;
    int puzzle;
    PerPage per_page;
} WalkthroughSettings;

extern const Section walkthrough_section;
