/* librsvg is given a file's bytes and never its address, so it opens nothing that the file names.
 */
#include "base/length.h"
#include "base/library.h"
#include "base/limits.h"
#include "plan/picture_kind.h"

#include <cairo-ps.h>
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#define LINK_PATTERN                                                                               \
    "<(?:\\w+:)?(?:image|use|feImage|include)\\s(?:[^<>]*?[\\s:])?href\\s*=\\s*[\"'](?!\\s*(?:#|"  \
    "data:))([^\"']{1,200})"

enum { CSS_PIXELS_PER_INCH = 96, MOST_POSTSCRIPT_BYTES = 16 << 20 };

#define RSVG_CALLS(X)                                                                              \
    X(new_from_data)                                                                               \
    X(set_dpi)                                                                                     \
    X(set_stylesheet) X(get_intrinsic_size_in_pixels) X(get_intrinsic_dimensions) X(render_document)

typedef struct {
#define DECLARE(name) __typeof__(rsvg_handle_##name) *(name);
    RSVG_CALLS(DECLARE)
#undef DECLARE
    GString *text;
    RsvgHandle *handle;
} Svg;

static void svg_clear(Svg *svg) {
    g_clear_object(&svg->handle);
    if (svg->text) g_string_free(svg->text, true);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Svg, svg_clear)

static bool load_library(Svg *svg) {
    GModule *library = LIBRARY_OPEN("librsvg-2.so.2");
    if (!library) return false;
    bool found = true;
#define FIND(name) found &= g_module_symbol(library, "rsvg_handle_" #name, (void **)&svg->name);
    RSVG_CALLS(FIND)
#undef FIND
    return found;
}

static char *say_error(GError *error) {
    char *fault = say_damaged(error ? g_strstrip(g_strdelimit(error->message, "\n", ' '))
                                    : "it cannot be drawn");
    g_clear_error(&error);
    return fault;
}

static char *svg_open(Svg *svg, FILE *file, Color ink) {
    if (!load_library(svg))
        return g_strdup("is an SVG file, which needs librsvg 2.52 or later; install that");
    svg->text = g_string_new(NULL);
    char chunk[BUFSIZ];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file));)
        if (g_string_append_len(svg->text, chunk, (gssize)length)->len > MAX_SVG_BYTES)
            return g_strdup_printf("is an SVG file of more than %d MB; save it as PNG or JPEG",
                                   MAX_SVG_BYTES >> 20);
    GError *error = NULL;
    svg->handle = svg->new_from_data((const guint8 *)svg->text->str, svg->text->len, &error);
    if (!svg->handle) return say_error(error);
    svg->set_dpi(svg->handle, CSS_PIXELS_PER_INCH);
    g_autofree char *style = g_strdup_printf(":root:not([color]) { color: #%02x%02x%02x }", ink.red,
                                             ink.green, ink.blue);
    return svg->set_stylesheet(svg->handle, (const guint8 *)style, strlen(style), &error)
               ? NULL
               : say_error(error);
}

/* In CSS pixels; 0 if the file does not say. */
static PageSize svg_size(const Svg *svg) {
    PageSize size = {0};
    if (svg->get_intrinsic_size_in_pixels(svg->handle, &size.width, &size.height)) return size;
    gboolean has_view = false;
    RsvgRectangle view;
    svg->get_intrinsic_dimensions(svg->handle, NULL, NULL, NULL, NULL, &has_view, &view);
    return has_view ? (PageSize){view.width, view.height} : (PageSize){0};
}

static bool has_text(const Svg *svg) {
    return g_regex_match_simple("<(\\w+:)?(text|flowRoot|foreignObject)[\\s>]", svg->text->str,
                                G_REGEX_RAW, 0);
}

/* librsvg takes the thread's default fonts, of which this program has none. */
static void lend_installed_fonts(void) {
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    FcConfig *config = FcInitLoadConfigAndFonts();
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts), config);
    FcConfigDestroy(config);
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(fonts));
}

static char *svg_draw(const Svg *svg, cairo_surface_t *surface, double width, double height) {
    if (has_text(svg)) lend_installed_fonts();
    cairo_t *cr = cairo_create(surface);
    PageSize size = svg_size(svg);
    cairo_scale(cr, width / size.width, height / size.height);
    GError *error = NULL;
    bool drawn = svg->render_document(svg->handle, cr,
                                      &(RsvgRectangle){0, 0, size.width, size.height}, &error);
    cairo_destroy(cr);
    pango_cairo_font_map_set_default(NULL);
    return drawn ? NULL : say_error(error);
}

/* What it links to would be left out without a word. */
static char *find_link(const Svg *svg) {
    g_autoptr(GRegex) pattern = g_regex_new(LINK_PATTERN, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, svg->text->str, 0, &match)) return NULL;
    g_autofree char *bytes = g_match_info_fetch(match, 1), *link = g_utf8_make_valid(bytes, -1);
    return g_strdup_printf(
        "links to '%s', and an SVG file may use no other file; save it with its pictures embedded",
        link);
}

static cairo_status_t keep_postscript(void *text, const unsigned char *bytes, unsigned length) {
    return g_string_append_len(text, (const char *)bytes, length)->len > MOST_POSTSCRIPT_BYTES
               ? CAIRO_STATUS_WRITE_ERROR
               : CAIRO_STATUS_SUCCESS;
}

static char *trace(const Svg *svg, PageSize size, Drawing **drawing) {
    g_autoptr(GString) postscript = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_ps_surface_create_for_stream(keep_postscript, postscript, DRAWING_SIDE, DRAWING_SIDE);
    cairo_ps_surface_set_eps(surface, true); /* which is never turned to suit a paper */
    cairo_surface_set_fallback_resolution(surface, 1, 1); /* such pixels are never used */
    double scale = DRAWING_SIDE / MAX(size.width, size.height);
    char *fault = svg_draw(svg, surface, scale * size.width, scale * size.height);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    if (!fault) *drawing = drawing_from_postscript(postscript->str);
    return fault;
}

static char *measure(const Svg *svg, PictureFacts *facts) {
    char *fault = find_link(svg);
    if (fault) return fault;
    PageSize size = svg_size(svg);
    if (!(size.width > 0 && size.height > 0))
        return g_strdup(
            "does not say how large it is; save it with a width and height, or a viewBox");
    double points = POINTS_PER_INCH / CSS_PIXELS_PER_INCH;
    facts->paper = (PageSize){points * size.width, points * size.height};
    if ((fault = trace(svg, size, &facts->drawing))) return fault;
    if (facts->drawing && drawing_is_empty(facts->drawing))
        return g_strdup("shows nothing; check that its shapes lie on its page");
    if (has_text(svg))
        facts->caveat = "has text, which may be set in other fonts than yours; save it with the "
                        "text as outlines (paths)";
    else if (!facts->drawing)
        facts->caveat = "has gradients, transparency, effects or photos, so it is set as pixels; "
                        "use only solid colors to keep it as vectors";
    return NULL;
}

static void give_rows(cairo_surface_t *surface, const RowSink *sink) {
    cairo_surface_flush(surface);
    for (int y = 0; y < sink->size.height; y++) {
        uint8_t *row = cairo_image_surface_get_data(surface) +
                       (size_t)y * cairo_image_surface_get_stride(surface);
        uint32_t *pixels = (uint32_t *)row;
        for (int x = 0; x < sink->size.width; x++) {
            uint32_t on_white = pixels[x] + (255 - (pixels[x] >> 24)) * 0x010101U;
            pixels[x] = GUINT32_TO_BE(on_white << 8 | 255);
        }
        if (!sink->take(sink->data, y, row)) return;
    }
}

static char *read_svg(FILE *file, const RowSink *sink, PictureFacts *facts) {
    g_auto(Svg) svg = {0};
    char *fault = svg_open(&svg, file, sink ? sink->ink : STAND_IN_INK);
    if (fault) return fault;
    if (!sink) return measure(&svg, facts);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sink->size.width, sink->size.height);
    fault = cairo_surface_status(surface)
                ? g_strdup("needs more memory than there is; print it smaller")
                : svg_draw(&svg, surface, sink->size.width, sink->size.height);
    if (!fault) give_rows(surface, sink);
    cairo_surface_destroy(surface);
    return fault;
}

const PictureKind svg_picture = {"^(\\xef\\xbb\\xbf)?\\s*<(\\?xml|!--|!DOCTYPE svg|(\\w+:)?svg)",
                                 read_svg, .scalable = true};
