/* A user's PDF as Cairo writes it: upright, with its fonts embedded, its colors in RGB, and
 * nothing but what is drawn. So its pages can take a book's inks as the book's own do. */
#pragma once

#include "plan/picture.h"

#include <qpdf/qpdf-c.h>

typedef struct {
    qpdf_data pdf;
    size_t bytes;
    char *complaint; /* about something that could not be read, or NULL */
} PdfCopy;

/* NULL after a fault, which is told in words to follow the file's name. */
PdfCopy *pdf_copy_open(const Picture *file, const Run *run, char **fault);
void pdf_copy_free(PdfCopy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfCopy, pdf_copy_free)

/* Whether a page, from 1, must be set as pixels: for transparency where there may be none, or for
 * colors that cannot be restated where they must be. */
bool pdf_copy_needs_pixels(const PdfCopy *copy, int page, bool for_print, bool in_gray);

/* The pictures and forms that a page draws, at any depth, as a GArray of qpdf_oh. */
GArray *pdf_copy_objects(const PdfCopy *copy, qpdf_oh page);

/* A dictionary's or stream's entry; a null object if either is missing. */
qpdf_oh pdf_entry(qpdf_data pdf, qpdf_oh holder, const char *key);
bool pdf_entry_is(qpdf_data pdf, qpdf_oh holder, const char *key, const char *name);
