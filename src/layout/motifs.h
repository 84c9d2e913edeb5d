/* From the names of pictures, and texts to draw, to motifs on a board. A bundled picture is a file
 * in a folder of layouts/pictures, and each such folder is a set. */
#pragma once

#include "base/text_file.h"
#include "core/motif.h"

/* Under [class], it stands for each pupil's initial. Its Motif has this name and no cells. */
#define INITIAL_BLANK "{initial}"

/* The name of a drawing that is still in hand. */
#define UNNAMED_MOTIF "?"

/* The word that names a bundled picture: picture_candy_cane. */
char *picture_word_key(const char *name);

/* The sets' names; with a `set`, its pictures'. Both are sorted. */
GStrv bundled_pictures(const char *set, const char *data_dir);

/* The Stencils of a bundled picture or of the user's file; NULL after reporting a fault. */
GArray *picture_stencils(const char *name, Location where, const Run *run);

/* Names as the `picture` key takes them, with sets spelled out and paths starting from the current
 * folder. NULL after reporting a fault. */
GStrv picture_names_read(const char *text, const Run *run);

/* "N, O, E, L" as its items, in capitals. Never NULL; `text` may be. */
GStrv letters_split(const char *text);

typedef struct {
    int size;
    char **pictures;     /* or NULL */
    const char *letters; /* or NULL */
    bool has_pupils;
    Location pictures_at, letters_at;
} MotifRequest;

/* The pictures' Motifs and then the letters'. NULL if there are none, or after reporting a fault.
 */
GArray *motifs_for_board(const MotifRequest *request, const Run *run);

static inline const Motif *motif_in_turn(const GArray *motifs, guint turn) {
    return &g_array_index(motifs, Motif, turn % motifs->len);
}
