/* Shapes of solid color as plain data, so that they take the inks of any kind of output. */
#pragma once

#include "text/typesetter.h"

enum { DRAWING_SIDE = 1024, MOST_OPERANDS = 8 };

/* Each does what PostScript's operator does, with the same operands. */
typedef enum {
    PEN_SAVE,
    PEN_RESTORE,
    PEN_TRANSFORM,
    PEN_MOVE,
    PEN_LINE,
    PEN_CURVE,
    PEN_CLOSE,
    PEN_RECTANGLE,
    PEN_FORGET_PATH,
    PEN_FILL,
    PEN_FILL_EVEN_ODD,
    PEN_STROKE,
    PEN_CLIP,
    PEN_CLIP_EVEN_ODD,
    PEN_CLIP_RECTANGLE,
    PEN_GRAY,
    PEN_COLOR,
    PEN_WIDTH,
    PEN_CAP,
    PEN_JOIN,
    PEN_MITER,
    PEN_DASH,
    PEN_ACTION_COUNT,
} PenAction;

typedef struct {
    uint8_t action, operand_count;
    float operands[MOST_OPERANDS];
} PenStep;

/* Its origin is the bottom left of a square of DRAWING_SIDE, at whose top left the picture stands,
 * filling the width or the height. */
typedef struct {
    int step_count;
    PenStep steps[];
} Drawing;

/* Stands for the ink of whichever block shows the drawing. */
#define STAND_IN_INK ((Color){1, 2, 3})

/* Reads a page that Cairo wrote as PostScript, which is the one way to learn what it was given.
 * NULL if there is more on it than shapes of solid color. The caller frees it. */
Drawing *drawing_from_postscript(const char *postscript);

bool drawing_is_empty(const Drawing *drawing);
