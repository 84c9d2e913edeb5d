/* A PDF is drawn by Cairo, then completed by libqpdf with what Cairo cannot write. */
#pragma once

#include "output/format.h"

#include <qpdf/qpdf-c.h>

typedef enum {
    PDF_PAGES,  /* the job's pages one for one, with their boxes or links */
    PDF_FOLDED, /* two-sided sheets */
    PDF_PROOF,
} PdfUse;

/* Of a job whose pages are written one for one. */
static inline bool job_is_pdfx(const FileJob *job) {
    return job_layout(job)->output.pdfx && job->document->for_print;
}

/* `value` is in PDF's own syntax. */
static inline void pdf_set(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *value) {
    qpdf_oh_replace_key(pdf, dictionary, key, qpdf_oh_parse(pdf, value));
}

/* End each page with cairo_show_page. `drawn` must outlive the canvas. */
Canvas pdf_begin(const FileJob *job, PageSize size, GString *drawn);

/* Returns as an Encoder does. */
char *pdf_complete(const FileJob *job, Canvas *canvas, const GString *drawn, PdfUse use,
                   GString *file);

/* Where the trimmed page lies on the sheet that has its bleed. */
Box pdf_trim_box(const Page *page);
PageSize pdf_sheet_size(const Document *document);

/* Draws a page, cut to its trim, at the given place and scale. */
void pdf_place_page(Canvas *canvas, const Page *page, double x, double y, double scale);

/* SOURCE_DATE_EPOCH, or -1 if it is not set. False if it is not a number of seconds. */
bool pdf_source_date(int64_t *seconds);
