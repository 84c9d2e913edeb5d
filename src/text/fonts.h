/* What a typesetter needs of the Fonts. */
#pragma once

#include "text/faces.h"
#include "text/shaper.h"

#include <pthread.h>

typedef enum { REACH_CHOSEN, REACH_INSTALLED, REACH_COUNT } Reach;

struct Fonts {
    char *language;
    bool is_typographic; /* the language's quotes and dashes replace the typed ones */
    char *signature;     /* equal for Fonts in which all text measures the same */
    Memo *memo;          /* of the run that opened them */
    GHashTable *folders; /* the faces in each folder of bundled fonts that has been read */
    FcFontSet *named[FONT_ROLE_COUNT], *usual[FONT_ROLE_COUNT];
    bool by_user[FONT_ROLE_COUNT];
    const FcPattern *plain[FONT_ROLE_COUNT];
    FcFontSet *chosen; /* each face in use, under a family name of its own */
    /* Upright and italic: a family list for Pango that starts with exactly that face. */
    char *families[FONT_ROLE_COUNT][WEIGHT_COUNT][2];

    pthread_mutex_t lock; /* for what follows, which loads on demand */
    FcFontSet *installed;
    FcConfig *configs[REACH_COUNT];
    GQueue idle_shapers;
};

/* The layout's fonts alone, or with every installed one behind them; the second loads slowly. */
FcConfig *fonts_config(Fonts *fonts, Reach reach);

/* A shaper is slow to load its fonts, so each is kept for the next typesetter. */
Shaper *fonts_borrow_shaper(Fonts *fonts);
void fonts_return_shaper(Fonts *fonts, Shaper *shaper);

const Fonts *typesetter_fonts(const Typesetter *typesetter);
