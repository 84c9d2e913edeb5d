/* One file to be made, and the kinds of file. */
#pragma once

#include "draw/canvas.h"
#include "output/publish.h"

typedef struct Job Job;

/* Appends the whole file. On failure it returns the library's reason, which the caller frees. */
typedef char *(*Encoder)(const Job *job, GByteArray *file);

struct Job {
    const Publication *publication;
    const Document *document;
    int first_page, last_page; /* from 1 */
    Encoder encode;
    char *name;
    char *mark;             /* to put near the start of a numbered file, or NULL; see stale.h */
    Typesetter *typesetter; /* of the thread that runs it */
};

typedef struct {
    const char *extension;
    bool holds_pages; /* all of a document in one file */
    Encoder encode;
} FileFormat;

/* Indexed by Format. The web edition is not made of pages, and has no row. */
extern const FileFormat file_formats[FORMAT_HTML];

char *encode_pdf(const Job *job, GByteArray *file);
char *encode_png(const Job *job, GByteArray *file);
char *encode_svg(const Job *job, GByteArray *file);
char *encode_eps(const Job *job, GByteArray *file);
char *encode_booklet(const Job *job, GByteArray *file);
char *encode_contact_sheet(const Job *job, GByteArray *file);

static inline const Layout *job_layout(const Job *job) {
    return job->publication->edition->layout;
}

static inline const Page *job_page(const Job *job, int number) {
    return g_ptr_array_index(job->document->pages, number - 1);
}

/* A canvas on a vector surface, which it takes over. */
Canvas job_canvas(const Job *job, cairo_surface_t *surface);

/* Completes the surface's output. Returns as an Encoder does. */
char *finish_canvas(Canvas *canvas);

/* Cairo's write callback for a GString. */
cairo_status_t append_to_string(void *string, const unsigned char *bytes, unsigned length);

static inline void append_text(GByteArray *file, const char *text, size_t length) {
    g_byte_array_append(file, (const guint8 *)text, (guint)length);
}

/* A length with a full stop whatever the locale, alive until the end of the enclosing block. */
#define DECIMAL(number) format_decimal((char[G_ASCII_DTOSTR_BUF_SIZE]){0}, number)
const char *format_decimal(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number);
