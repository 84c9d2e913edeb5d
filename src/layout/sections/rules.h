#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *heading;
} RulesSettings;

extern const Section rules_section;
