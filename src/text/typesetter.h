/* Fonts, and the size of text in them. A measure holds in every output format. */
#pragma once

#include "base/box.h"
#include "base/run.h"
#include "layout/layout.h"
#include "text/paragraph.h"

typedef struct Fonts Fonts;

/* Keeps Fontconfig from loading the machine's configuration, which takes time and changes no
 * output. It holds for the whole process, so only a front end calls it: once, before any thread. */
void fonts_skip_system_setup(void);

/* The bundled fonts, or those that [style] names; NULL after reporting a missing one. */
Fonts *fonts_open(const Layout *layout, const Run *run);
void fonts_free(Fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fonts, fonts_free)

/* For one thread at a time; any number may share the Fonts. */
typedef struct Typesetter Typesetter;

Typesetter *typesetter_new(Fonts *fonts);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

/* Measured from the paragraph's top left. Every line is `line_height` high, with its capitals
 * in the middle. */
typedef struct {
    double width, height; /* the widest line, and all lines together */
    double line_height;
    double baseline;   /* of the first line */
    double cap_height; /* of the style's own font */
    int line_count;
    bool splits_word; /* a word was too long for the width and had to be broken */
    bool right_to_left;
    Box ink;
    gunichar missing; /* the first character that no font has, or 0 */
} TextMetrics;

TextMetrics typesetter_measure(Typesetter *typesetter, const Paragraph *paragraph);

/* Lowers style.size, not below `least`, until the text fits without a broken word. */
bool typesetter_shrink_to_fit(Typesetter *typesetter, Paragraph *paragraph, double height,
                              double least);

/* Reports, as U+XXXX at its line, each character of the layout's texts that no font has. */
void typesetter_check_layout(Typesetter *typesetter, const Layout *layout,
                             Diagnostics *diagnostics);

/* The same for text from elsewhere, such as a roster or a text part's file. */
bool typesetter_check_text(Typesetter *typesetter, const char *text, Location where,
                           Diagnostics *diagnostics);
