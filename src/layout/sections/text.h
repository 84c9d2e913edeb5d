#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *text;
    char *file;
    char *image;
    double image_width;
    bool right_page;
} TextSettings;

extern const Section text_section;
