#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
} TitleSettings;

extern const Section title_section;
