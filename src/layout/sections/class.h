#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    int pupils;
    char *roster;
} ClassSettings;

extern const Section class_section;
