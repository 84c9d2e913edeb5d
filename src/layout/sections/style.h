#pragma once

#include "layout/key.h"

typedef enum { STAR_CLASSIC, STAR_ROUNDED, STAR_SHARP, STAR_SIX, STAR_CIRCLE } StarShape;

enum { LARGE_PRINT_SIZE = 18 };

typedef struct {
    Origin *origin;
    char *font;
    char *heading_font;
    double text_size;
    bool large_print;
    double cell_line;
    double region_line;
    double frame_line;
    StarShape star;
    bool tints;
    bool labels;
    bool time_line;
} StyleSettings;

extern const Section style_section;
