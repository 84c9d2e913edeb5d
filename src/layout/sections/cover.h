#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    int paper;
    double spine;
    char *blurb;
    char *image;
} CoverSettings;

extern const Section cover_section;
