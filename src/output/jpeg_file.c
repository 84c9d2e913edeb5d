#include "output/raster.h"

#include <jpeglib.h>
#include <math.h>
#include <setjmp.h>
#include <stdlib.h>

/* Any lower, and lines and type get a gray fringe. */
enum { QUALITY = 95, DOTS_PER_INCH = 1 };

typedef struct {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *bytes;
    unsigned long length;
    jmp_buf escape;
    char *fault;
} JpegWriter;

static void on_error(j_common_ptr jpeg) {
    JpegWriter *writer = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    writer->fault = g_strdup(message);
    longjmp(writer->escape, 1);
}

static void write_header(j_compress_ptr jpeg, const Raster *raster) {
    jpeg->image_width = raster->size.width;
    jpeg->image_height = raster->size.height;
    jpeg->input_components = raster->channels;
    jpeg->in_color_space = raster->channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, QUALITY, TRUE);
    /* Color at half the resolution would bleed over thin lines. */
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg->density_unit = DOTS_PER_INCH;
    jpeg->X_density = jpeg->Y_density = lround(raster->size.dpi);
    jpeg_start_compress(jpeg, TRUE);
    const char *mark = raster->job->mark;
    if (mark) jpeg_write_marker(jpeg, JPEG_COM, (const JOCTET *)mark, strlen(mark));
}

static void write_image(JpegWriter *writer, Raster *raster) {
    if (setjmp(writer->escape)) return;
    jpeg_create_compress(&writer->jpeg);
    jpeg_mem_dest(&writer->jpeg, &writer->bytes, &writer->length);
    write_header(&writer->jpeg, raster);
    for (int y = 0; y < raster->size.height; y++) {
        JSAMPROW row = raster_row(raster, y);
        if (!row) return;
        jpeg_write_scanlines(&writer->jpeg, &row, 1);
    }
    jpeg_finish_compress(&writer->jpeg);
}

char *encode_jpeg(const FileJob *job, GString *file) {
    Raster raster = raster_new(job, 0);
    JpegWriter writer = {0};
    writer.jpeg.client_data = &writer;
    writer.jpeg.err = jpeg_std_error(&writer.errors);
    writer.errors.error_exit = on_error;
    write_image(&writer, &raster);
    /* Brings `bytes` up to date, even if the image was given up halfway. */
    if (writer.bytes) writer.jpeg.dest->term_destination(&writer.jpeg);
    g_string_append_len(file, (char *)writer.bytes, (gssize)writer.length);
    free(writer.bytes);
    jpeg_destroy_compress(&writer.jpeg);
    return raster_finish(&raster, writer.fault);
}
