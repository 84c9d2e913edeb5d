#include "plan/picture.h"

#include "base/length.h"
#include "plan/poppler.h"
#include "plan/reducer.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <unistd.h>

enum { TELLING_BYTES = 256 }; /* enough of a file's start to tell its kind */

enum { LEAST_SHARP_DPI = 150 }; /* where no printer asks for more */

static const double PIXEL_ROUNDING = 0.01;

#define KIND_NAMES "PNG, JPEG or SVG"

static const PictureKind *const kinds[] = {&png_picture, &jpeg_picture, &svg_picture, &pdf_picture};

FILE *picture_open(const Picture *picture, const Run *run) {
    int descriptor = files_open(run->files, picture->path);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (!file && descriptor >= 0) close(descriptor);
    return file;
}

static char *say_unreadable(const char *path) {
    return g_strdup_printf("cannot read the picture '%s': %s; check its name and folder", path,
                           g_strerror(errno));
}

static Color ground_of(const Picture *picture) {
    return picture->ground ? *picture->ground : gray(0);
}

char *picture_name(const Picture *picture) {
    Color ground = ground_of(picture);
    return g_strdup_printf("%dx%d+%d+%d on %d,%d,%d of page %d of %" PRId64 " %" PRId64 " %s",
                           picture->width, picture->height, picture->left, picture->top, ground.red,
                           ground.green, ground.blue, picture->page, picture->stamp.size,
                           picture->stamp.changed, picture->path);
}

char *picture_fault(const Picture *picture, char *words) {
    const char *noun = picture->kind == &pdf_picture ? "file" : "picture";
    char *fault = words ? g_strdup_printf("the %s '%s' %s", noun, picture->path, words) : NULL;
    g_free(words);
    return fault;
}

/* Like the next two, it returns NULL or a message, which the caller frees. */
static char *read_kind(Picture *picture, FileUse use, FILE *file) {
    char start[TELLING_BYTES];
    size_t length = fread(start, 1, sizeof start, file);
    if (ferror(file) || fseek(file, 0, SEEK_SET)) return say_unreadable(picture->path);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GRegex) signature = g_regex_new(kinds[i]->signature, G_REGEX_RAW, 0, NULL);
        picture->kind = kinds[i];
        if (g_regex_match_full(signature, start, (gssize)length, 0, 0, NULL, NULL)) return NULL;
    }
    picture->kind = NULL;
    if (use == HOLDS_INSERT)
        return g_strdup_printf("'%s' is not a PDF, " KIND_NAMES
                               " file; export it as a PDF from the program that made it",
                               picture->path);
    return g_strdup_printf(
        "'%s' is not a " KIND_NAMES " picture; save it as one in a picture editor", picture->path);
}

static PixelSize scalable_size(PageSize paper) {
    double scale = MAX_IMAGE_SIDE / MAX(paper.width, paper.height);
    return (PixelSize){MAX(1, lround(scale * paper.width)), MAX(1, lround(scale * paper.height))};
}

static char *read_header(Picture *picture, FileUse use, PictureFacts *facts, const Run *run) {
    const char *path = picture->path;
    FileKind kind = files_kind(run->files, path);
    if (kind == FILE_FOLDER || kind == FILE_SPECIAL)
        return g_strdup_printf("'%s' is not a file; name a " KIND_NAMES " picture", path);
    errno = ENOENT;
    g_autoptr(FILE) file = kind == FILE_MISSING ? NULL : picture_open(picture, run);
    if (!file) return say_unreadable(path);
    picture->stamp = platform_file_stamp(path);
    if (picture->stamp.size > MAX_PICTURE_FILE_BYTES)
        return g_strdup_printf("the picture '%s' is larger than %d MB; use a smaller one", path,
                               MAX_PICTURE_FILE_BYTES >> 20);
    char *fault = read_kind(picture, use, file);
    if (fault) return fault;
    if (picture->kind == &pdf_picture && use == HOLDS_INSERT) return NULL;
    if (picture->kind == &pdf_picture)
        return g_strdup_printf(
            "the file '%s' is a PDF, which only [insert] takes; save it as a " KIND_NAMES
            " picture",
            path);
    if ((fault = picture_fault(picture, picture->kind->read(file, NULL, facts)))) return fault;
    picture->paper = facts->paper;
    picture->trim = (Box){0, 0, facts->paper.width, facts->paper.height};
    picture->orientation = facts->orientation;
    picture->whole = picture->kind->scalable ? scalable_size(facts->paper)
                                             : oriented_size(facts->orientation, facts->size);
    int width = picture->width = picture->whole.width;
    int height = picture->height = picture->whole.height;
    if (picture->kind->scalable ||
        (MAX(width, height) <= MAX_IMAGE_SIDE && (int64_t)width * height <= MAX_IMAGE_PIXELS))
        return NULL;
    return g_strdup_printf("the picture '%s' has %d x %d pixels, and the most is %d a side and %d "
                           "million in all; scale it down",
                           path, width, height, MAX_IMAGE_SIDE, MAX_IMAGE_PIXELS / 1000000);
}

/* The same part of the picture, in the rows and columns of its file. */
static Picture as_stored(Picture picture) {
    if (picture.orientation.mirrored)
        picture.left = picture.whole.width - picture.left - picture.width;
    if (picture.orientation.upside_down)
        picture.top = picture.whole.height - picture.top - picture.height;
    if (!picture.orientation.transposed) return picture;
    Picture stored = picture;
    stored.whole = oriented_size(picture.orientation, picture.whole);
    stored.left = picture.top;
    stored.top = picture.left;
    stored.width = picture.height;
    stored.height = picture.width;
    return stored;
}

typedef struct {
    const Picture *picture;
    const Run *run;
    Reducer *reducer; /* NULL to keep nothing */
} PictureReading;

static bool take_row(void *data, int y, const uint8_t *row) {
    const PictureReading *reading = data;
    const Picture *picture = reading->picture;
    if (reading->reducer && y >= picture->top && y < picture->top + picture->height)
        reducer_add_row(reading->reducer, row + 4 * (size_t)picture->left);
    return !run_cancelled(reading->run);
}

static char *read_pixels(const Picture *picture, Reducer *reducer, Color ink, const Run *run) {
    g_autoptr(FILE) file = picture_open(picture, run);
    if (!file) return say_unreadable(picture->path);
    RowSink sink = {picture->whole, take_row, &(PictureReading){picture, run, reducer}, ink,
                    picture->page};
    return picture_fault(picture, picture->kind->read(file, &sink, &(PictureFacts){0}));
}

/* The caller frees the drawing among the facts, even after a fault. */
static bool open_picture(Picture *picture, FileUse use, PictureFacts *facts, bool to_the_end,
                         Location where, const Run *run) {
    if (!files_check_reach(run->files, picture->path, where, run->diagnostics)) return false;
    g_autofree char *fault = read_header(picture, use, facts, run);
    Picture stored = as_stored(*picture);
    if (!fault && to_the_end && !picture->kind->scalable)
        fault = read_pixels(&stored, NULL, gray(1), run);
    return !fault || report_error(run->diagnostics, where, "%s", fault);
}

static const Picture *load(Document *document, const char *path, FileUse use, Location asked_at,
                           const Run *run) {
    Picture *kept = g_hash_table_lookup(document->pictures, path);
    if (kept && kept->kind != &pdf_picture) return kept;
    Picture picture = {.path = path};
    PictureFacts facts = {0};
    bool opened = open_picture(&picture, use, &facts, false, asked_at, run);
    if (facts.drawing) g_ptr_array_add(document->storage, facts.drawing);
    if (!opened) return NULL;
    picture.drawing = facts.drawing;
    picture.path = document_keep_text(document, path);
    kept = document_keep(document, &picture, sizeof picture);
    g_hash_table_insert(document->pictures, g_strdup(path), kept);
    return kept;
}

const Picture *picture_load(Document *document, const char *path, Location asked_at,
                            const Run *run) {
    return load(document, path, HOLDS_PICTURE, asked_at, run);
}

const Picture *picture_load_pages(Document *document, const char *path, int *count,
                                  Location asked_at, const Run *run) {
    const Picture *file = load(document, path, HOLDS_INSERT, asked_at, run);
    *count = file != NULL;
    if (!file || file->kind != &pdf_picture) return file;
    char *words = NULL;
    g_autoptr(GArray) sheets = pdf_sheets(file, run, &words);
    g_autofree char *fault = picture_fault(file, words);
    *count = sheets ? (int)sheets->len : 0;
    if (!sheets) {
        report_error(run->diagnostics, asked_at, "%s", fault);
        return NULL;
    }
    Picture *pages = g_new(Picture, sheets->len);
    g_ptr_array_add(document->storage, pages);
    for (int i = 0; i < *count; i++) {
        PdfSheet sheet = g_array_index(sheets, PdfSheet, i);
        PixelSize size = scalable_size(sheet.paper);
        pages[i] = (Picture){file->kind,           file->path,
                             file->stamp,          size,
                             .width = size.width,  .height = size.height,
                             .paper = sheet.paper, .trim = sheet.trim,
                             .page = i + 1};
    }
    return pages;
}

const Picture *picture_middle(Document *document, const Picture *picture, int width, int height) {
    Picture middle = *picture;
    middle.left += (picture->width - width) / 2;
    middle.top += (picture->height - height) / 2;
    middle.width = width;
    middle.height = height;
    return document_keep(document, &middle, sizeof middle);
}

char *picture_fix_for_dpi(Box box, int dpi) {
    return g_strdup_printf("use one of at least %d x %d pixels",
                           (int)ceil(box.width / POINTS_PER_INCH * dpi - PIXEL_ROUNDING),
                           (int)ceil(box.height / POINTS_PER_INCH * dpi - PIXEL_ROUNDING));
}

double picture_sharp_width(const Picture *picture, int least_dpi) {
    return POINTS_PER_INCH * picture->width / MAX(least_dpi, LEAST_SHARP_DPI);
}

static bool check_picture(const char *path, FileUse use, bool to_the_end, Location where,
                          const Run *run) {
    PictureFacts facts = {0};
    bool sound = open_picture(&(Picture){.path = path}, use, &facts, to_the_end, where, run);
    if (sound && facts.caveat)
        report_warning(run->diagnostics, where, "the picture '%s' %s", path, facts.caveat);
    g_free(facts.drawing);
    return sound;
}

void pictures_check(const Layout *layout, bool to_the_end, const Run *run) {
    g_autoptr(GHashTable) sound = g_hash_table_new(g_str_hash, g_str_equal);
    LayoutSection found;
    for (int i = 0; layout_section_at(layout, i, &found) && !run_cancelled(run); i++) {
        for (const Key *key = found.section->keys; key->name; key++) {
            if (key->file != HOLDS_PICTURE && key->file != HOLDS_INSERT) continue;
            if (key->bundled) continue; /* see ornaments_open */
            char *path = G_STRUCT_MEMBER(char *, found.settings, key->offset);
            if (path && !g_hash_table_contains(sound, path) &&
                check_picture(path, key->file, to_the_end, origin_where(found.origin, key->name),
                              run))
                g_hash_table_add(sound, path);
        }
    }
}

/* A scalable picture as it is when its shown part has just so many pixels. */
static Picture scaled_to(Picture picture, PixelSize size) {
    double across = (double)size.width / picture.width, down = (double)size.height / picture.height;
    picture.left = (int)lround(picture.left * across);
    picture.top = (int)lround(picture.top * down);
    picture.width = size.width;
    picture.height = size.height;
    picture.whole =
        (PixelSize){MAX(picture.left + size.width, lround(picture.whole.width * across)),
                    MAX(picture.top + size.height, lround(picture.whole.height * down))};
    return picture;
}

uint32_t *picture_read(const Picture *picture, PixelSize size, Color ink, const Run *run,
                       char **fault) {
    g_autofree uint32_t *pixels = g_try_new(uint32_t, (size_t)size.width * size.height);
    if (pixels) {
        Picture source = picture->kind->scalable ? scaled_to(*picture, size) : as_stored(*picture);
        g_autoptr(Reducer) reducer =
            reducer_new((PixelSize){source.width, source.height},
                        oriented_size(picture->orientation, size), ground_of(picture), pixels);
        *fault = read_pixels(&source, reducer, ink, run);
        if (!*fault && run_cancelled(run)) *fault = g_strdup("cancelled");
        if (*fault) return NULL;
        pixels = oriented_pixels(picture->orientation, pixels, size);
    }
    if (!pixels)
        *fault = picture_fault(picture, g_strdup("needs more memory than there is; scale it down"));
    return g_steal_pointer(&pixels);
}
