/* Finding real faces: bundled, installed, or in a file that the user names. */
#pragma once

#include "base/run.h"
#include "text/paragraph.h"

#include <fontconfig/fontconfig.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcFontSet, FcFontSetDestroy)

/* In each of these sets, the first face is the one for plain text. NULL after an error. */
FcFontSet *faces_of_file(const char *path, Location where, const Run *run);
FcFontSet *faces_of_family(const FcFontSet *among, const char *family); /* NULL if unknown */

/* Those in a folder whose file names begin with `prefix`, in the order of those names. */
FcFontSet *faces_in_folder(const Files *files, const char *folder, const char *prefix);

/* This machine's faces that can be embedded as outlines. Slow. */
FcFontSet *faces_installed(void);

/* The family's face that comes nearest to a style. */
FcPattern *faces_choose(const FcFontSet *family, Weight weight, bool italic);

/* Warns if the face's license forbids what a PDF does with it, or if it is a variable font. */
void face_check_embedding(const FcPattern *face, Location where, Diagnostics *diagnostics);

const char *face_family(const FcPattern *face);
const char *face_file(const FcPattern *face);
int face_index(const FcPattern *face); /* within its file */
bool face_has_char(const FcPattern *face, gunichar character);
