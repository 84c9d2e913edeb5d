#include "output/format.h"

#define AS_ROW(constant, name, ending, kind) {ending, kind, encode_##name},
const FileFormat file_formats[FORMAT_HTML] = {EACH_PAGE_FORMAT(AS_ROW)};

GBytes *encode_file(const FileJob *job) {
    g_autoptr(GString) file = g_string_new(NULL);
    g_autofree char *fault = job->encode(job, file);
    if (job_cancelled(job)) return NULL;
    if (!fault) return g_string_free_to_bytes(g_steal_pointer(&file));
    report_failure(job->publication->run->diagnostics, NOWHERE, "cannot draw '%s': %s", job->name,
                   fault);
    return NULL;
}

Canvas job_bare_canvas(const FileJob *job) {
    return canvas_for(job_layout(job), job->document, job->typesetter, job->publication->pictures,
                      job->publication->run);
}

Canvas job_canvas(const FileJob *job, cairo_surface_t *surface) {
    Canvas canvas = job_bare_canvas(job);
    canvas.cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return canvas;
}

char *finish_canvas(Canvas *canvas) {
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_status_t status = cairo_status(canvas->cr);
    cairo_surface_finish(surface);
    if (canvas->fault) return g_steal_pointer(&canvas->fault);
    if (!status) status = cairo_surface_status(surface);
    return status ? g_strdup(cairo_status_to_string(status)) : NULL;
}

cairo_status_t append_to_string(void *string, const unsigned char *bytes, unsigned length) {
    g_string_append_len(string, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}
