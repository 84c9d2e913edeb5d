/* One file to be made, and the kinds of file. */
#pragma once

#include "base/number.h"
#include "draw/canvas.h"
#include "layout/formats.h"
#include "output/publish.h"

typedef struct FileJob FileJob;

/* Appends the whole file. On failure it returns the library's reason, which the caller frees. */
typedef char *(*Encoder)(const FileJob *job, GString *file);

struct FileJob {
    const Publication *publication;
    const Document *document;
    int first_page, last_page; /* from 1 */
    Encoder encode;
    char *name;
    char *mark;             /* to put near the start of a numbered file, or NULL; see stale.h */
    Typesetter *typesetter; /* of the thread that runs it */
    int pixel_width;        /* of an image, if it is not to have the layout's own size */
};

/* NULL after reporting why it could not be drawn. */
GBytes *encode_file(const FileJob *job);

typedef struct {
    const char *extension;
    FormatKind kind;
    Encoder encode;
} FileFormat;

/* Indexed by Format. The web edition is not made of pages, and has no row. */
extern const FileFormat file_formats[FORMAT_HTML];

#define AS_DECLARATION(constant, name, ending, kind)                                               \
    char *encode_##name(const FileJob *job, GString *file);
EACH_PAGE_FORMAT(AS_DECLARATION)
#undef AS_DECLARATION
char *encode_booklet(const FileJob *job, GString *file);
char *encode_contact_sheet(const FileJob *job, GString *file);

static inline const Layout *job_layout(const FileJob *job) {
    return job->publication->layout;
}

/* Asked between pages and bands. What has been drawn is then thrown away. */
static inline bool job_cancelled(const FileJob *job) {
    return run_cancelled(job->publication->run);
}

static inline const Page *job_page(const FileJob *job, int number) {
    return g_ptr_array_index(job->document->pages, number - 1);
}

/* A canvas that has no `cr` yet. */
Canvas job_bare_canvas(const FileJob *job);

/* A canvas on a vector surface, which it takes over. */
Canvas job_canvas(const FileJob *job, cairo_surface_t *surface);

/* Completes the surface's output. Returns as an Encoder does. */
char *finish_canvas(Canvas *canvas);

/* Cairo's write callback for a GString. */
cairo_status_t append_to_string(void *string, const unsigned char *bytes, unsigned length);

/* A length as the files state it: to a ten-thousandth of a point. */
#define COORDINATE(length) DECIMAL(length, 4)
