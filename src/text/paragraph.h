/* Text as plain data. It is never parsed as markup, so users' text stays text. */
#pragma once

#include "layout/key.h"

#include <glib.h>
#include <stdbool.h>

typedef enum { FONT_BODY, FONT_HEADING, FONT_CAPTION, FONT_ROLE_COUNT } FontRole;
typedef enum { WEIGHT_REGULAR, WEIGHT_SEMIBOLD, WEIGHT_BOLD, WEIGHT_BLACK, WEIGHT_COUNT } Weight;

/* START and END follow the text's own direction; LEFT and RIGHT do not. */
typedef enum { ALIGN_START, ALIGN_CENTER, ALIGN_END, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct {
    FontRole font;
    double size; /* in points */
    Weight weight;
    bool italic;
    double tracking; /* extra space between letters, in ems */
    double leading;  /* from baseline to baseline, in ems; 0 for USUAL_LEADING */
    Align align;
    bool capitals;
    Color color;
} TextStyle;

#define USUAL_LEADING 1.2

static inline double line_height(TextStyle style) {
    return style.size * (style.leading > 0 ? style.leading : USUAL_LEADING);
}

typedef struct {
    int start, end; /* in bytes */
    bool bold, italic;
} Emphasis;

typedef struct {
    const char *text;
    TextStyle style;
    double width; /* wraps and aligns within it; 0 for one line of its natural width */
    const Emphasis *emphases;
    int emphasis_count;
} Paragraph;
