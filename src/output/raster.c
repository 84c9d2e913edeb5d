#include "output/raster.h"

#include "draw/draw.h"
#include "plan/ink.h"

enum { BAND_PIXELS = 1 << 20, LEAST_BAND_ROWS = 128, INK_SPREAD_ROWS = 3 };

static void pack_gray(const uint8_t *restrict ink, uint8_t *restrict row, int width) {
    for (int x = 0; x < width; x++) row[x] = 255 - ink[x];
}

static void pack_clear_gray(const uint8_t *restrict ink, uint8_t *restrict row, int width) {
    for (int x = 0; x < width; x++) {
        row[2 * x] = 0;
        row[2 * x + 1] = ink[x];
    }
}

static uint8_t pack_bits(const uint8_t *ink, int count) {
    uint64_t bytes = 0;
    memcpy(&bytes, ink, count);
    /* The product gathers the eight top bits in its highest byte, the first pixel leading. */
    return ~((GUINT64_FROM_LE(bytes) >> 7 & 0x0101010101010101U) * 0x8040201008040201U >> 56);
}

static void pack_mono(const uint8_t *restrict ink, uint8_t *restrict row, int width) {
    for (int i = 0; i < width / 8; i++) row[i] = pack_bits(ink + 8 * i, 8);
    if (width % 8) row[width / 8] = pack_bits(ink + width / 8 * 8, width % 8);
}

static void pack_rgb(const uint8_t *restrict drawn, uint8_t *restrict row, int width) {
    const uint32_t *pixels = (const uint32_t *)drawn;
    for (int x = 0; x < width; x++) {
        uint32_t bytes = GUINT32_TO_BE(pixels[x] << 8);
        memcpy(row + 3 * x, &bytes, 4);
    }
}

static void pack_clear_rgb(const uint8_t *restrict drawn, uint8_t *restrict row, int width) {
    const uint32_t *pixels = (const uint32_t *)drawn;
    for (int x = 0; x < width; x++) {
        uint32_t alpha = pixels[x] >> 24;
        for (int channel = 0; channel < 3; channel++) {
            uint32_t value = pixels[x] >> (16 - 8 * channel) & 255;
            row[4 * x + channel] = alpha % 255 ? (value * 255 + alpha / 2) / alpha : value;
        }
        row[4 * x + 3] = alpha;
    }
}

typedef struct {
    int bits, channels;
    RowPacker pack;
} PixelKind;

/* On white, and on a clear background. */
static const PixelKind pixel_kinds[][2] = {
    [COLOR_GRAY] = {{8, 1, pack_gray}, {8, 2, pack_clear_gray}},
    [COLOR_MONO] = {{1, 1, pack_mono}, {1, 1, pack_mono}},
    [COLOR_RGB] = {{8, 3, pack_rgb}, {8, 4, pack_clear_rgb}},
};

/* Artwork may be inked to its edges, so its width is stretched to a whole number of pixels. */
static void draw_band(Raster *raster, int top) {
    Canvas *canvas = &raster->canvas;
    int rows = cairo_image_surface_get_height(raster->band);
    bool white = canvas->color == COLOR_RGB && !raster->transparent;
    memset(cairo_image_surface_get_data(raster->band), white ? 255 : 0,
           (size_t)rows * cairo_image_surface_get_stride(raster->band));
    cairo_surface_mark_dirty(raster->band);
    canvas->top = top;
    cairo_set_matrix(canvas->cr, &(cairo_matrix_t){canvas->scale, 0, 0, canvas->scale, 0, -top});
    double from = (top - INK_SPREAD_ROWS) / canvas->scale,
           to = (top + rows + INK_SPREAD_ROWS) / canvas->scale;
    for (guint i = 0; i < raster->page->blocks->len; i++)
        if (raster->inks[i].y < to && raster->inks[i].y + raster->inks[i].height > from)
            draw_block(canvas, &g_array_index(raster->page->blocks, Block, i));
    cairo_surface_flush(raster->band);
}

Raster raster_new(const FileJob *job, unsigned abilities) {
    const Layout *layout = job_layout(job);
    Raster raster = {image_size_of(layout, job->document, job->pixel_width),
                     .transparent = layout->output.transparent && abilities & RASTER_CLEAR,
                     .job = job, .page = job_page(job, job->first_page),
                     .canvas = job_bare_canvas(job)};
    Canvas *canvas = &raster.canvas;
    canvas->scale = raster.size.scale;
    if (canvas->color == COLOR_MONO && !(abilities & RASTER_ONE_BIT)) canvas->color = COLOR_GRAY;
    PixelKind kind = pixel_kinds[canvas->color][raster.transparent];
    raster.bits = kind.bits;
    raster.channels = kind.channels;
    raster.pack = kind.pack;
    int rows = MIN(MAX(BAND_PIXELS / raster.size.width, LEAST_BAND_ROWS), raster.size.height);
    raster.band = cairo_image_surface_create(
        canvas_holds_ink(canvas) ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, raster.size.width, rows);
    canvas->cr = cairo_create(raster.band);
    const GArray *blocks = raster.page->blocks;
    raster.inks = g_new(Box, blocks->len);
    for (guint i = 0; i < blocks->len; i++)
        raster.inks[i] = block_ink(job->typesetter, &g_array_index(blocks, Block, i));
    raster.row = g_malloc(4 * (size_t)raster.size.width);
    return raster;
}

uint8_t *raster_row(Raster *raster, int y) {
    if (cairo_status(raster->canvas.cr)) return NULL;
    int within = y % cairo_image_surface_get_height(raster->band);
    if (within == 0 && job_cancelled(raster->job)) return NULL;
    if (within == 0) draw_band(raster, y);
    size_t stride = cairo_image_surface_get_stride(raster->band);
    raster->pack(cairo_image_surface_get_data(raster->band) + within * stride, raster->row,
                 raster->size.width);
    return raster->row;
}

char *raster_finish(Raster *raster, char *fault) {
    char *drawing = finish_canvas(&raster->canvas);
    canvas_clear(&raster->canvas);
    cairo_surface_destroy(raster->band);
    g_free(raster->inks);
    g_free(raster->row);
    if (drawing) g_free(fault);
    return drawing ? drawing : fault;
}
