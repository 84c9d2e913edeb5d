#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *text;
} CopyrightSettings;

extern const Section copyright_section;
