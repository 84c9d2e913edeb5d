#include "output/pdf.h"

#include "draw/draw.h"
#include "output/pdf_contents.h"
#include "output/pdf_pictures.h"

#include <cairo-pdf.h>

/* The sum of inks under PDF/X where the printer names none. Newsprint takes no more. */
static const double PDFX_MOST_INK = 2.4;

Canvas pdf_begin(const FileJob *job, PageSize size, GString *drawn) {
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_to_string, drawn, size.width, size.height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    Canvas canvas = job_canvas(job, surface);
    canvas.picture_surface = pdf_stand_in;
    return canvas;
}

Box pdf_trim_box(const Page *page) {
    const Document *document = page->document;
    return (Box){page->number % 2 ? document->bleed.inside : document->bleed.outside,
                 document->bleed.top, document->size.width, document->size.height};
}

PageSize pdf_sheet_size(const Document *document) {
    return (PageSize){document->size.width + document->bleed.inside + document->bleed.outside,
                      document->size.height + document->bleed.top + document->bleed.bottom};
}

void pdf_place_page(Canvas *canvas, const Page *page, double x, double y, double scale) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, y);
    cairo_scale(canvas->cr, scale, scale);
    cairo_rectangle(canvas->cr, 0, 0, page->document->size.width, page->document->size.height);
    cairo_clip(canvas->cr);
    draw_page(canvas, page);
    cairo_restore(canvas->cr);
}

static void add_bookmarks(const FileJob *job, cairo_surface_t *surface) {
    enum { DEEPEST = 7 };
    int parents[DEEPEST + 2] = {CAIRO_PDF_OUTLINE_ROOT}, open = 0;
    const GArray *bookmarks = job->document->bookmarks;
    for (guint i = 0; i < bookmarks->len; i++) {
        const Bookmark *bookmark = &g_array_index(bookmarks, Bookmark, i);
        int depth = MIN(MIN(bookmark->depth, open), DEEPEST);
        open = depth;
        if (bookmark->page < job->first_page || bookmark->page > job->last_page) continue;
        g_autofree char *target =
            g_strdup_printf("page=%d pos=[0 0]", bookmark->page - job->first_page + 1);
        parents[++open] =
            cairo_pdf_surface_add_outline(surface, parents[depth], bookmark->title, target, 0);
    }
}

char *encode_pdf(const FileJob *job, GString *file) {
    g_autoptr(GString) drawn = g_string_new(NULL);
    g_auto(Canvas) canvas = pdf_begin(job, pdf_sheet_size(job->document), drawn);
    if (job_is_pdfx(job) && canvas.most_ink == 0) canvas.most_ink = PDFX_MOST_INK;
    for (int number = job->first_page; number <= job->last_page && !job_cancelled(job); number++) {
        pdf_draw_page(job, &canvas, job_page(job, number));
        cairo_show_page(canvas.cr);
    }
    if (!job->document->for_print) add_bookmarks(job, cairo_get_target(canvas.cr));
    return pdf_complete(job, &canvas, drawn, PDF_PAGES, file);
}
