/* Fills a slot of fixed width and height, in one way for all the days that share it. */
#pragma once

#include "products/daily/shape.h"

/* The type may grow to fill a slot: one theme for each size, from the usual one up. */
enum { TYPE_STEPS = 4 };
static const double TYPE_STEP_GROWTH = 0.125;

static inline double type_step_factor(int step) {
    return 1 + TYPE_STEP_GROWTH * step;
}

typedef struct {
    PanelShape shape; /* its side is 0 if nothing fits */
    PanelBoxes boxes;
    int type_step;
} SlotPlan;

/* The days all have as many puzzles. */
SlotPlan slot_plan(const Panel *days, int count, const Theme themes[TYPE_STEPS], double height);

/* Gives a day, in the plan's type, the largest answers that fit. False if it needs another plan. */
bool slot_take(SlotPlan *plan, const Panel *day);
