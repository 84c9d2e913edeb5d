#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *holder;
    char *year;
    char *publisher;
    char *isbn;
    char *text;
} CopyrightSettings;

extern const Section copyright_section;
