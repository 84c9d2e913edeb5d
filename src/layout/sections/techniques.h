#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *heading;
} TechniquesSettings;

extern const Section techniques_section;
