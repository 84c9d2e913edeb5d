#include "draw/draw.h"
#include "draw/picture.h"
#include "output/format.h"

#include <cairo-svg.h>

enum { ID_PREFIX_DIGITS = 10 };

static void append_head(GString *file, const FileJob *job) {
    const Document *document = job->document;
    PageSize size = document->size;
    double scale = document->pixel_width ? document->pixel_width / size.width : 1;
    const char *unit = document->pixel_width ? "px" : "pt";
    g_string_append(file, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    if (job->mark) g_string_append_printf(file, "<!-- %s -->\n", job->mark);
    g_string_append_printf(file,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                           "xmlns:xlink=\"http://www.w3.org/1999/xlink\" version=\"1.1\" "
                           "width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\">",
                           COORDINATE(size.width * scale), unit, COORDINATE(size.height * scale),
                           unit, COORDINATE(size.width), COORDINATE(size.height));
    if (document->title) {
        g_autofree char *title = g_markup_printf_escaped("\n<title>%s</title>", document->title);
        g_string_append(file, title);
    }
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
static void append_renumbered(GString *out, const char *body) {
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (const char *at = body; (at = strpbrk(at, "\"#")); at++) {
        size_t prefix = surface_prefix(at);
        if (!prefix) continue;
        g_string_append_len(out, body, at + 1 + prefix - body);
        char *end = NULL;
        void *id = GUINT_TO_POINTER(g_ascii_strtoull(at + 1 + prefix, &end, 10));
        guint index = seen->len;
        if (!g_ptr_array_find(seen, id, &index)) g_ptr_array_add(seen, id);
        g_string_append(out, DIGITS((int)index));
        body = end;
    }
    g_string_append(out, body);
}

/* Files that are inlined in one web page share its ids, so each marks its own with a digest. */
static void append_with_own_ids(GString *file, const char *name, const GString *drawing) {
    g_autofree char *digest = g_compute_hmac_for_string(G_CHECKSUM_SHA1, (const guchar *)name,
                                                        strlen(name), drawing->str, -1);
    g_autofree char *prefix = g_strdup_printf("s%.*s-", ID_PREFIX_DIGITS, digest);
    const char *rest = drawing->str;
    for (const char *at = rest; (at = strpbrk(at, "# ")); at++) {
        const char *id = *at == '#' ? at + 1 : NULL;
        if (strncmp(at, " id=\"", strlen(" id=\"")) == 0) id = at + strlen(" id=\"");
        if (!id) continue;
        g_string_append_len(file, rest, id - rest);
        g_string_append(file, prefix);
        rest = id;
    }
    g_string_append(file, rest);
}

static GBytes *pack_png(const uint32_t *pixels, PixelSize size) {
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (uint8_t *)pixels, CAIRO_FORMAT_RGB24, size.width, size.height, 4 * size.width);
    g_autoptr(GString) png = g_string_new(NULL);
    if (cairo_surface_write_to_png_stream(surface, append_to_string, png)) return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&png));
}

/* Without its PNG at hand, Cairo would compress a picture again for every file. */
static cairo_surface_t *pixels_with_png(Canvas *canvas, const Rendition *rendition) {
    g_autoptr(cairo_surface_t) surface = picture_pixels(canvas, rendition);
    if (!surface) return NULL;
    GBytes *png =
        picture_store_get(canvas->store, rendition, pack_png, canvas->run, &canvas->fault);
    if (!png) return NULL;
    if (cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_PNG, g_bytes_get_data(png, NULL),
                                    g_bytes_get_size(png), (cairo_destroy_func_t)g_bytes_unref,
                                    png))
        g_bytes_unref(png);
    return g_steal_pointer(&surface);
}

char *encode_svg(const FileJob *job, GString *file) {
    PageSize size = job->document->size;
    g_autoptr(GString) drawn = g_string_new(NULL);
    g_auto(Canvas) canvas = job_canvas(
        job, cairo_svg_surface_create_for_stream(append_to_string, drawn, size.width, size.height));
    canvas.picture_surface = pixels_with_png;
    if (!job_layout(job)->output.transparent)
        draw_block(&canvas, &(Block){BLOCK_RECT, {0, 0, size.width, size.height}, gray(0)});
    draw_page(&canvas, job_page(job, job->first_page));
    char *fault = finish_canvas(&canvas);
    if (fault) return fault;
    append_head(file, job);
    g_autoptr(GString) drawing = g_string_sized_new(drawn->len);
    append_renumbered(drawing, strchr(strstr(drawn->str, "<svg"), '>') + 1);
    append_with_own_ids(file, job->name, drawing);
    return NULL;
}
