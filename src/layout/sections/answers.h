#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *heading;
    PerPage per_page;
} AnswersSettings;

extern const Section answers_section;
