#include "draw/draw.h"
#include "output/format.h"

#include <cairo-svg.h>

static void append_head(GByteArray *file, const FileJob *job) {
    const Document *document = job->document;
    PageSize size = document->size;
    double scale = document->pixel_width ? document->pixel_width / size.width : 1;
    const char *unit = document->pixel_width ? "px" : "pt";
    g_autoptr(GString) head = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    if (job->mark) g_string_append_printf(head, "<!-- %s -->\n", job->mark);
    g_string_append_printf(head,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                           "xmlns:xlink=\"http://www.w3.org/1999/xlink\" version=\"1.1\" "
                           "width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\">",
                           COORDINATE(size.width * scale), unit, COORDINATE(size.height * scale),
                           unit, COORDINATE(size.width), COORDINATE(size.height));
    if (document->title) {
        g_autofree char *title = g_markup_printf_escaped("\n<title>%s</title>", document->title);
        g_string_append(head, title);
    }
    append_text(file, head->str, head->len);
}

/* The length of "image" in `id="image7"` or `#image7`, given the text from the quote or sign. */
static size_t surface_prefix(const char *at) {
    static const char *const prefixes[] = {"surface", "image", "source-"};
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        size_t length = strlen(prefixes[i]);
        if (strncmp(at + 1, prefixes[i], length) == 0 && g_ascii_isdigit(at[1 + length]))
            return length;
    }
    return 0;
}

/* Cairo names surfaces by a count across the process, which differs from run to run. */
static void append_renumbered(GByteArray *file, const char *body) {
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (const char *at = body; (at = strpbrk(at, "\"#")); at++) {
        size_t prefix = surface_prefix(at);
        if (!prefix) continue;
        append_text(file, body, at + 1 + prefix - body);
        char *end = NULL;
        void *id = GUINT_TO_POINTER(g_ascii_strtoull(at + 1 + prefix, &end, 10));
        guint index = seen->len;
        if (!g_ptr_array_find(seen, id, &index)) g_ptr_array_add(seen, id);
        const char *digits = DIGITS((int)index);
        append_text(file, digits, strlen(digits));
        body = end;
    }
    append_text(file, body, strlen(body));
}

char *encode_svg(const FileJob *job, GByteArray *file) {
    PageSize size = job->document->size;
    g_autoptr(GString) drawn = g_string_new(NULL);
    g_auto(Canvas) canvas = job_canvas(
        job, cairo_svg_surface_create_for_stream(append_to_string, drawn, size.width, size.height));
    if (!job_layout(job)->output.transparent)
        draw_block(&canvas, &(Block){BLOCK_RECT, {0, 0, size.width, size.height}, gray(0)});
    draw_page(&canvas, job_page(job, job->first_page));
    char *fault = finish_canvas(&canvas);
    if (fault) return fault;
    append_head(file, job);
    append_renumbered(file, strchr(strstr(drawn->str, "<svg"), '>') + 1);
    return NULL;
}
