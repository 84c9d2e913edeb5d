/* One deduction that a person could make, with its reason. */
#pragma once

#include "puzzle/cells.h"
#include "puzzle/grade.h"

enum { MAX_TECHNIQUES = 24 };

typedef struct {
    const char *key; /* its column in `rate`, and the stem of its keys in [words] */
    Grade grade;
} Technique;

/* The ladder's rungs, easiest first. */
int technique_count(void);
const Technique *technique_at(int index);

/* Bit i is row, column or region i. */
typedef struct {
    uint32_t rows, columns, regions;
} Units;

typedef struct {
    int technique;
    Cells stars, dots; /* what it decides; all were undecided before */
    Cells reason;      /* the cells to shade */
    Units subject;     /* where to look: "rows 3 and 4" ... */
    Units object;      /* ... "take all their stars from regions B and F" */
} Step;
