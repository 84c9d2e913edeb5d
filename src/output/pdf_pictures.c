#include "output/pdf_pictures.h"

#include "draw/picture.h"

#include <stdlib.h>
#include <zlib.h>

/* A stand-in is black and white. Its first pixels spell this mark, and then its place among the
 * canvas's `stand_ins`. */
enum { STAND_IN_MARK = 0x53a7c19e, LABEL_BITS = 64 };

/* The bits of a pixel, which are the first byte of a packed picture. */
typedef enum { DEPTH_MONO = 1, DEPTH_GRAY = 8, DEPTH_RGB = 24 } PixelDepth;

/* Cairo's clipping depends a little on the number of pixels, which a small picture's stand-in
 * therefore keeps. A picture too narrow to carry a label costs little, and needs no stand-in. */
cairo_surface_t *pdf_stand_in(Canvas *canvas, const Rendition *rendition) {
    PixelSize size = rendition->size;
    if (size.width < LABEL_BITS) return picture_pixels(canvas, rendition);
    if (!picture_is_small(size)) size = (PixelSize){LABEL_BITS, 1};
    if (!canvas->stand_ins) canvas->stand_ins = g_array_new(false, false, sizeof(Rendition));
    uint64_t label = (uint64_t)STAND_IN_MARK << 32 | canvas->stand_ins->len;
    g_array_append_vals(canvas->stand_ins, rendition, 1);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int x = 0; pixels && x < LABEL_BITS; x++)
        pixels[x] = label >> (LABEL_BITS - 1 - x) & 1 ? 0xffffff : 0;
    cairo_surface_mark_dirty(surface);
    return surface;
}

static PixelDepth least_depth(const uint32_t *pixels, size_t count) {
    PixelDepth depth = DEPTH_MONO;
    for (size_t i = 0; i < count; i++) {
        uint32_t blue = pixels[i] & 255;
        if (pixels[i] != blue * 0x010101U) return DEPTH_RGB;
        if (blue % 255) depth = DEPTH_GRAY;
    }
    return depth;
}

static void pack_row(const uint32_t *pixels, int width, PixelDepth depth, uint8_t *row) {
    for (int x = 0; x < width; x++) {
        if (depth == DEPTH_MONO)
            row[x / 8] |= (pixels[x] & 0x80) >> x % 8;
        else
            for (int shift = (int)depth - 8; shift >= 0; shift -= 8) *row++ = pixels[x] >> shift;
    }
}

static GBytes *pack_for_pdf(const uint32_t *pixels, PixelSize size) {
    PixelDepth depth = least_depth(pixels, (size_t)size.width * size.height);
    size_t stride = ((size_t)size.width * depth + 7) / 8, length = stride * size.height;
    uLongf packed_length = compressBound(length);
    g_autofree uint8_t *samples = g_try_malloc0(length), *packed = g_try_malloc(1 + packed_length);
    if (!samples || !packed) return NULL;
    for (int y = 0; y < size.height; y++)
        pack_row(pixels + (size_t)y * size.width, size.width, depth, samples + y * stride);
    packed[0] = depth;
    if (compress(packed + 1, &packed_length, samples, length)) return NULL;
    return g_bytes_new_take(g_realloc(g_steal_pointer(&packed), 1 + packed_length),
                            1 + packed_length);
}

static const Rendition *stands_for(qpdf_data pdf, qpdf_oh object, const GArray *stand_ins) {
    qpdf_oh bits = qpdf_oh_get_key(pdf, qpdf_oh_get_dict(pdf, object), "/BitsPerComponent");
    if (!stand_ins || !qpdf_oh_is_integer(pdf, bits) || qpdf_oh_get_int_value(pdf, bits) != 1)
        return NULL;
    unsigned char *samples = NULL;
    size_t length = 0;
    uint64_t label = 0;
    qpdf_oh_get_stream_data(pdf, object, qpdf_dl_generalized, NULL, &samples, &length);
    if (length >= sizeof label) memcpy(&label, samples, sizeof label);
    free(samples);
    uint64_t index = GUINT64_FROM_BE(label) ^ (uint64_t)STAND_IN_MARK << 32;
    return index < stand_ins->len ? &g_array_index(stand_ins, Rendition, index) : NULL;
}

bool pdf_replace_stand_in(qpdf_data pdf, qpdf_oh object, Canvas *canvas, size_t *weight) {
    const Rendition *rendition = stands_for(pdf, object, canvas->stand_ins);
    if (!rendition || (rendition->picture->page &&
                       pdf_insert_page(pdf, object, rendition->picture, canvas, weight)))
        return !qpdf_has_error(pdf);
    if (canvas->fault) return false;
    g_autoptr(GBytes) bytes =
        picture_store_get(canvas->store, rendition, pack_for_pdf, canvas->run, &canvas->fault);
    if (!bytes) return false;
    size_t length = 0;
    const uint8_t *packed = g_bytes_get_data(bytes, &length);
    PixelDepth depth = packed[0];
    qpdf_oh dictionary = qpdf_oh_get_dict(pdf, object);
    pdf_set(pdf, dictionary, "/Width", DIGITS(rendition->size.width));
    pdf_set(pdf, dictionary, "/Height", DIGITS(rendition->size.height));
    pdf_set(pdf, dictionary, "/BitsPerComponent", DIGITS(MIN(depth, DEPTH_GRAY)));
    pdf_set(pdf, dictionary, "/ColorSpace", depth == DEPTH_RGB ? "/DeviceRGB" : "/DeviceGray");
    qpdf_oh_replace_stream_data(pdf, object, packed + 1, length - 1,
                                qpdf_oh_new_name(pdf, "/FlateDecode"), qpdf_oh_new_null(pdf));
    *weight += length;
    return !qpdf_has_error(pdf);
}
