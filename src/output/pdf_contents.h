/* What is on a PDF's pages: Cairo's drawing, and over it the plain grids, in the right inks. */
#pragma once

#include "output/pdf.h"

/* Cairo's share of one of the job's pages: all but the grids that pdf_set_contents adds. */
void pdf_draw_page(const FileJob *job, Canvas *canvas, const Page *page);

/* Rewrites every page's drawing, on all threads. False after a fault. */
bool pdf_set_contents(qpdf_data pdf, const FileJob *job, PdfUse use, double most_ink);

/* Compresses the bytes at once, so that a long book is never all in memory as text. */
bool pdf_set_stream(qpdf_data pdf, qpdf_oh stream, const void *bytes, size_t length);
