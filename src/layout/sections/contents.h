#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *heading;
} ContentsSettings;

extern const Section contents_section;
