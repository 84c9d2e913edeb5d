#pragma once

#include "generate/supply.h"
#include "layout/key.h"

typedef enum { ORDER_RISING, ORDER_MIXED } PuzzleOrder;

typedef struct {
    Origin *origin;
    int size;
    int stars;
    unsigned grade;
    ScoreRange score;
    int count;
    PuzzleOrder order;
    PerPage per_page;
    char *source;
    unsigned days;
} PuzzlesSettings;

extern const Section puzzles_section;
