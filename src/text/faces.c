#include "text/faces.h"

#include <fontconfig/fcfreetype.h>
#include <stdlib.h>
#include <string.h>

#define EVERY_FACE (~0U)

static int number_of(const FcPattern *face, const char *property, int otherwise) {
    int value = 0;
    return FcPatternGetInteger(face, property, 0, &value) == FcResultMatch ? value : otherwise;
}

static bool flag_of(const FcPattern *face, const char *property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(face, property, 0, &value) == FcResultMatch && value;
}

static const char *text_of(const FcPattern *face, const char *property) {
    FcChar8 *value = NULL;
    return FcPatternGetString(face, property, 0, &value) == FcResultMatch ? (char *)value : "";
}

static int weight_of(const FcPattern *face) {
    return number_of(face, FC_WEIGHT, FC_WEIGHT_REGULAR);
}

static int width_of(const FcPattern *face) {
    return number_of(face, FC_WIDTH, FC_WIDTH_NORMAL);
}

static bool is_italic(const FcPattern *face) {
    return number_of(face, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN;
}

const char *face_family(const FcPattern *face) {
    return text_of(face, FC_FAMILY);
}

const char *face_file(const FcPattern *face) {
    return text_of(face, FC_FILE);
}

int face_index(const FcPattern *face) {
    return number_of(face, FC_INDEX, 0);
}

bool face_has_char(const FcPattern *face, gunichar character) {
    FcCharSet *characters = NULL;
    return FcPatternGetCharSet(face, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

/* Of several permissions in a font's fsType, the most generous holds. */
static const char *what_is_forbidden(FT_UShort type) {
    bool permitted = type & (FT_FSTYPE_PREVIEW_AND_PRINT_EMBEDDING | FT_FSTYPE_EDITABLE_EMBEDDING);
    if (type & FT_FSTYPE_RESTRICTED_LICENSE_EMBEDDING && !permitted) return "it";
    if (type & FT_FSTYPE_BITMAP_EMBEDDING_ONLY) return "its outlines";
    return type & FT_FSTYPE_NO_SUBSETTING ? "only the letters used" : NULL;
}

void face_check_embedding(const FcPattern *face, Location where, Diagnostics *diagnostics) {
    FT_Library library = NULL;
    FT_Face opened = NULL;
    if (FT_Init_FreeType(&library)) return;
    if (!FT_New_Face(library, face_file(face), face_index(face), &opened)) {
        const char *forbidden = what_is_forbidden(FT_Get_FSType_Flags(opened));
        if (forbidden)
            report_warning(diagnostics, where,
                           "the font '%s' forbids embedding %s, which a PDF does, so a printer may "
                           "refuse the file; check the font's license, or choose another font",
                           face_family(face), forbidden);
        if (FT_HAS_MULTIPLE_MASTERS(opened))
            report_warning(diagnostics, where,
                           "'%s' is a variable font, whose overlapping outlines can misprint; use "
                           "its static files, which have one weight each",
                           face_family(face));
    }
    FT_Done_FreeType(library);
}

static bool has_font_extension(const char *path) {
    static const char *const extensions[] = {".ttf", ".otf", ".ttc", ".otc", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(extensions, extension);
}

/* Color fonts become pictures in a PDF, and Pango cannot shape web fonts. A variable font
 * counts through its named instances. */
static bool is_printable(const FcPattern *face) {
    return flag_of(face, FC_OUTLINE) && !flag_of(face, FC_COLOR) && !flag_of(face, FC_VARIABLE) &&
           has_font_extension(face_file(face));
}

static void add_printable(FcFontSet *faces, const FcFontSet *more) {
    for (int i = 0; more && i < more->nfont; i++)
        if (is_printable(more->fonts[i])) FcFontSetAdd(faces, FcPatternDuplicate(more->fonts[i]));
}

static void add_file(FcFontSet *faces, const Files *files, const char *path) {
    g_autoptr(FcFontSet) found = FcFontSetCreate();
    /* Unlike FcFileScan, this applies none of the process's rules. */
    if (files_kind(files, path) == FILE_REGULAR)
        FcFreeTypeQueryAll((const FcChar8 *)path, EVERY_FACE, NULL, NULL, found);
    add_printable(faces, found);
}

static int compare_faces(const void *a, const void *b) {
    const FcPattern *first = *(FcPattern *const *)a, *second = *(FcPattern *const *)b;
    int order = strcmp(face_file(first), face_file(second));
    return order ? order : face_index(first) - face_index(second);
}

/* Ties go to the earlier face, which must not depend on the order of a folder. */
static FcFontSet *sorted(FcFontSet *faces) {
    if (faces->nfont) qsort(faces->fonts, faces->nfont, sizeof(FcPattern *), compare_faces);
    return faces;
}

FcFontSet *faces_in_folder(const Files *files, const char *folder, const char *prefix) {
    FcFontSet *faces = FcFontSetCreate();
    g_auto(GStrv) names = files_list(files, folder);
    for (char **name = names; *name; name++) {
        if (g_ascii_strncasecmp(*name, prefix, strlen(prefix)) || !has_font_extension(*name))
            continue;
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        add_file(faces, files, path);
    }
    return sorted(faces);
}

FcFontSet *faces_installed(void) {
    FcFontSet *faces = FcFontSetCreate();
    FcConfig *system = FcInitLoadConfigAndFonts();
    if (!system) return faces;
    add_printable(faces, FcConfigGetFonts(system, FcSetSystem));
    FcConfigDestroy(system);
    return sorted(faces);
}

static FcPattern *nearest(const FcFontSet *faces, int width, int weight, bool italic) {
    FcPattern *best = NULL;
    int least = G_MAXINT;
    for (int i = 0; i < faces->nfont; i++) {
        FcPattern *face = faces->fonts[i];
        int distance = 10000 * abs(width_of(face) - width) + 1000 * (is_italic(face) != italic) +
                       2 * abs(weight_of(face) - weight) + (weight_of(face) < weight);
        if (distance < least) {
            least = distance;
            best = face;
        }
    }
    return best;
}

FcPattern *faces_choose(const FcFontSet *family, Weight weight, bool italic) {
    static const int weights[] = {0, FC_WEIGHT_SEMIBOLD, FC_WEIGHT_BOLD, FC_WEIGHT_BLACK};
    const FcPattern *plain = family->fonts[0];
    return nearest(family, width_of(plain), MAX(weights[weight], weight_of(plain)),
                   italic || is_italic(plain));
}

static FcPattern *plainest(const FcFontSet *faces) {
    return nearest(faces, FC_WIDTH_NORMAL, FC_WEIGHT_REGULAR, false);
}

static bool is_named(const FcPattern *face, const char *property, const char *name) {
    FcChar8 *own = NULL;
    for (int i = 0; FcPatternGetString(face, property, i, &own) == FcResultMatch; i++)
        if (FcStrCmpIgnoreCase(own, (const FcChar8 *)name) == 0) return true;
    return false;
}

static void add_named(FcFontSet *faces, const FcFontSet *among, const char *property,
                      const char *name) {
    for (int i = 0; i < among->nfont; i++)
        if (is_named(among->fonts[i], property, name))
            FcFontSetAdd(faces, FcPatternDuplicate(among->fonts[i]));
}

static FcFontSet *with_relatives(const FcPattern *plain, const FcFontSet *among) {
    FcFontSet *family = FcFontSetCreate();
    FcFontSetAdd(family, FcPatternDuplicate(plain));
    add_named(family, among, FC_FAMILY, face_family(plain));
    return family;
}

/* Font menus also offer single faces, such as "Noto Serif Bold". */
FcFontSet *faces_of_family(const FcFontSet *among, const char *family) {
    g_autoptr(FcFontSet) named = FcFontSetCreate();
    add_named(named, among, FC_FAMILY, family);
    if (!named->nfont) add_named(named, among, FC_FULLNAME, family);
    return named->nfont ? with_relatives(plainest(named), among) : NULL;
}

/* The files of one family begin alike, as arial.ttf and arialbd.ttf do. */
FcFontSet *faces_of_file(const char *path, Location where, const Run *run) {
    if (!files_check_reach(run->files, path, where, run->diagnostics)) return NULL;
    g_autoptr(FcFontSet) own = FcFontSetCreate();
    add_file(own, run->files, path);
    if (!own->nfont) {
        if (files_exists(run->files, path))
            report_error(run->diagnostics, where,
                         "'%s' is not a font that can be printed; use a .ttf or .otf file, and "
                         "not a web font or one in color",
                         path);
        else
            report_error(run->diagnostics, where,
                         "there is no font file '%s'; check its name and folder", path);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *prefix = g_strndup(name, MIN(4, strcspn(name, "-_. ")));
    g_autoptr(FcFontSet) beside = faces_in_folder(run->files, folder, prefix);
    return with_relatives(plainest(own), beside);
}
