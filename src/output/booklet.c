/* Two pages to a side, in the order that reads right once the sheets are folded together. */
#include "output/pdf.h"

char *encode_booklet(const FileJob *job, GString *file) {
    PageSize size = job->document->size;
    g_autoptr(GString) drawn = g_string_new(NULL);
    g_auto(Canvas) canvas = pdf_begin(job, (PageSize){2 * size.width, size.height}, drawn);
    int padded = (job->last_page + 3) / 4 * 4;
    for (int side = 0; side < padded / 2 && !job_cancelled(job); side++) {
        int numbers[] = {side + 1, padded - side};
        for (int i = 0; i < 2; i++)
            if (numbers[i] <= job->last_page)
                pdf_place_page(&canvas, job_page(job, numbers[i]), numbers[i] % 2 * size.width, 0,
                               1);
        cairo_show_page(canvas.cr);
    }
    return pdf_complete(job, &canvas, drawn, PDF_FOLDED, file);
}
