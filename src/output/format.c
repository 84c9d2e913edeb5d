#include "output/format.h"

const FileFormat file_formats[FORMAT_HTML] = {
    [FORMAT_PDF] = {"pdf", true, encode_pdf},
    [FORMAT_PNG] = {"png", false, encode_png},
    [FORMAT_SVG] = {"svg", false, encode_svg},
    [FORMAT_EPS] = {"eps", false, encode_eps},
};

Canvas job_canvas(const FileJob *job, cairo_surface_t *surface) {
    Canvas canvas = canvas_for(job_layout(job), job->document, job->typesetter);
    canvas.cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return canvas;
}

char *finish_canvas(Canvas *canvas) {
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_status_t status = cairo_status(canvas->cr);
    cairo_surface_finish(surface);
    if (!status) status = cairo_surface_status(surface);
    return status ? g_strdup(cairo_status_to_string(status)) : NULL;
}

cairo_status_t append_to_string(void *string, const unsigned char *bytes, unsigned length) {
    g_string_append_len(string, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}
