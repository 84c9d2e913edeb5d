#include "plan/picture_kind.h"

#include <glib.h>
#include <png.h>

typedef struct {
    png_structp png;
    png_infop info;
    PixelSize size;
    uint8_t *rows;
    char *fault;
} PngReader;

static void on_error(png_structp png, const char *message) {
    ((PngReader *)png_get_error_ptr(png))->fault = say_damaged(message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png G_GNUC_UNUSED, const char *message G_GNUC_UNUSED) {}

static void on_read(png_structp png, png_bytep bytes, size_t length) {
    if (fread(bytes, 1, length, png_get_io_ptr(png)) < length) png_error(png, "it is cut short");
}

/* No row of an interlaced file is complete before the last pass, so all of them are held. */
static void read_rows(PngReader *reader, const RowSink *sink) {
    png_structp png = reader->png;
    PixelSize size = reader->size;
    if (size.width != sink->size.width || size.height != sink->size.height)
        png_error(png, "it changed while it was in use");
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_alpha_mode_fixed(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    size_t stride = 4 * (size_t)size.width;
    int held = passes > 1 ? size.height : 1;
    reader->rows = png_malloc(png, stride * held);
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < size.height; y++) {
            uint8_t *row = reader->rows + y % held * stride;
            png_read_row(png, row, NULL);
            if (pass == passes && !sink->take(sink->data, y, row)) return;
        }
    }
}

static void read_guarded(PngReader *reader, FILE *file, const RowSink *sink) {
    if (setjmp(png_jmpbuf(reader->png))) return;
    png_set_read_fn(reader->png, file, on_read);
    png_read_info(reader->png, reader->info);
    reader->size = (PixelSize){(int)png_get_image_width(reader->png, reader->info),
                               (int)png_get_image_height(reader->png, reader->info)};
    if (sink) read_rows(reader, sink);
}

static char *read_png(FILE *file, const RowSink *sink, PictureFacts *facts) {
    PngReader reader = {0};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    if (reader.info)
        read_guarded(&reader, file, sink);
    else
        reader.fault = g_strdup("needs more memory than there is; scale it down");
    png_free(reader.png, reader.rows);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    facts->size = reader.size;
    return reader.fault;
}

const PictureKind png_picture = {"^\\x89PNG\\r\\n\\x1a\\n", read_png};
