#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *text;
    char *file;
    char *image;
} TextSettings;

extern const Section text_section;
