#include "draw/draw.h"
#include "output/format.h"

#include <cairo-ps.h>
#include <math.h>

enum { MOST_TITLE_BYTES = 240 }; /* a line of PostScript has at most 255 */

/* Not g_str_has_prefix, which would measure all the rest of the file at every line. */
static bool begins(const char *line, const char *comment) {
    return strncmp(line, comment, strlen(comment)) == 0;
}

/* As a PostScript string, since the file holds only ASCII. A long one loses its end. */
static void append_title(GString *out, const char *title) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        size_t before = text->len;
        for (const char *byte = at; byte < g_utf8_next_char(at); byte++) {
            bool plain = g_ascii_isprint(*byte) && !strchr("()\\", *byte);
            g_string_append_printf(text, plain ? "%c" : "\\%03o", (guchar)*byte);
        }
        if (text->len <= MOST_TITLE_BYTES) continue;
        g_string_truncate(text, before);
        break;
    }
    g_string_append_printf(out, "%%%%Title: (%s)\n", text->str);
}

/* Cairo's boxes hug the ink, and its date is the clock's. */
static void append_line(GString *out, const FileJob *job, const char *line, size_t length) {
    PageSize size = job->document->size;
    int width = (int)ceil(size.width - 1e-6), height = (int)ceil(size.height - 1e-6);
    if (begins(line, "%%BoundingBox:")) {
        g_string_append_printf(out, "%%%%BoundingBox: 0 0 %d %d\n%%%%HiResBoundingBox: 0 0 %s %s\n",
                               width, height, COORDINATE(size.width), COORDINATE(size.height));
    } else if (begins(line, "%%PageBoundingBox:")) {
        g_string_append_printf(out, "%%%%PageBoundingBox: 0 0 %d %d\n", width, height);
    } else if (begins(line, "%%Creator:")) {
        g_string_append_printf(out, "%%%%Creator: %s\n", job->mark ? job->mark : "starpress");
        const char *title =
            job->document->title ? job->document->title : job_layout(job)->book.title;
        g_autofree char *valid = g_utf8_make_valid(title && *title ? title : job->name, -1);
        append_title(out, valid);
    } else if (!begins(line, "%%CreationDate:")) {
        g_string_append_len(out, line, (gssize)length);
    }
}

char *encode_eps(const FileJob *job, GString *file) {
    PageSize size = job->document->size;
    g_autoptr(GString) drawn = g_string_new(NULL);
    cairo_surface_t *surface = cairo_ps_surface_create_for_stream(
        append_to_string, drawn, ceil(size.width), ceil(size.height));
    cairo_ps_surface_set_eps(surface, true);
    g_auto(Canvas) canvas = job_canvas(job, surface);
    canvas.outlines_text = true; /* which no desk can replace with another font */
    cairo_translate(canvas.cr, 0, ceil(size.height) - size.height); /* it stands on its foot */
    draw_page(&canvas, job_page(job, job->first_page));
    char *fault = finish_canvas(&canvas);
    if (fault) return fault;

    for (const char *line = drawn->str, *end = line + drawn->len; line < end;) {
        const char *stop = memchr(line, '\n', end - line);
        size_t length = stop ? stop + 1 - line : end - line;
        append_line(file, job, line, length);
        line += length;
    }
    return NULL;
}
