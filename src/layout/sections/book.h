#pragma once

#include "layout/key.h"

typedef struct {
    Origin *origin;
    char *title;
    char *subtitle;
    char *author;
    char *seed;
    GStrv exclude;
    char *url;
    char *language;
    int first_number;
    bool answers;
} BookSettings;

extern const Section book_section;
