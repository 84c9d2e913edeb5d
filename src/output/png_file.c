#include "output/raster.h"

#include <math.h>
#include <png.h>
#include <zlib.h>

static const double METERS_PER_INCH = 0.0254;

static int color_type(const Raster *raster) {
    static const int by_channels[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                                      PNG_COLOR_TYPE_RGBA};
    return raster->bits == 1 && raster->transparent ? PNG_COLOR_TYPE_PALETTE
                                                    : by_channels[raster->channels - 1];
}

static void write_header(png_structp png, png_infop info, const Raster *raster) {
    png_set_IHDR(png, info, raster->size.width, raster->size.height, raster->bits,
                 color_type(raster), PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 per_meter = lround(raster->size.dpi / METERS_PER_INCH);
    png_set_pHYs(png, info, per_meter, per_meter, PNG_RESOLUTION_METER);
    if (color_type(raster) == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {255, 255, 255}}, 2);
        png_set_tRNS(png, info, (png_byte[]){255, 0}, 2, NULL);
    }
    if (raster->job->mark) {
        png_text mark = {PNG_TEXT_COMPRESSION_NONE, "Source", raster->job->mark};
        png_set_text(png, info, &mark, 1);
    }
    /* Most rows repeat the one above, so looking for runs alone is quick and loses little. */
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
}

static void on_bytes(png_structp png, png_bytep bytes, size_t length) {
    g_string_append_len(png_get_io_ptr(png), (char *)bytes, (gssize)length);
}

static void on_flush(png_structp png G_GNUC_UNUSED) {}

static void on_error(png_structp png, const char *message) {
    *(char **)png_get_error_ptr(png) = g_strdup(message);
    png_longjmp(png, 1);
}

static void write_image(png_structp png, png_infop info, Raster *raster, GString *file) {
    if (setjmp(png_jmpbuf(png))) return;
    png_set_write_fn(png, file, on_bytes, on_flush);
    write_header(png, info, raster);
    for (int y = 0; y < raster->size.height; y++) {
        const uint8_t *row = raster_row(raster, y);
        if (!row) return;
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
}

char *encode_png(const FileJob *job, GString *file) {
    Raster raster = raster_new(job, RASTER_ONE_BIT | RASTER_CLEAR);
    char *fault = NULL;
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, (void *)&fault, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    if (info)
        write_image(png, info, &raster, file);
    else
        fault = g_strdup("out of memory");
    png_destroy_write_struct(&png, &info);
    return raster_finish(&raster, fault);
}
