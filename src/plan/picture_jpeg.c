#include "base/limits.h"
#include "plan/picture_kind.h"

#include <jerror.h>
#include <jpeglib.h>
#include <lcms2.h>
#include <setjmp.h>
#include <stdlib.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, PROFILE_MARKER = JPEG_APP0 + 2, WHOLE_SEGMENT = 0xffff };

/* A progressive file has about ten, and each takes a pass over the whole picture. */
enum { MOST_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    cmsHTRANSFORM to_screen; /* NULL without a profile that can be used */
    PictureFacts facts;
    char *fault;
} JpegReader;

static _Noreturn void give_up(JpegReader *reader, char *fault) {
    reader->fault = fault;
    longjmp(reader->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    int code = jpeg->err->msg_code;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (code == JERR_NO_BACKING_STORE || code == JERR_OUT_OF_MEMORY)
        give_up(jpeg->client_data, g_strdup("needs too much memory; scale it down, or save it as a "
                                            "JPEG that is not progressive"));
    give_up(jpeg->client_data, say_damaged(code == JWRN_JPEG_EOF ? "it is cut short" : message));
}

/* After these warnings, libjpeg would fill in what is lost with gray. */
static void on_message(j_common_ptr jpeg, int level G_GNUC_UNUSED) {
    int code = jpeg->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
        code == JWRN_MUST_RESYNC)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS)
        give_up(reader, say_damaged("it has too many scans"));
}

/* Adobe's programs store each ink as what it leaves of the light. */
static cmsUInt32Number sample_format(const struct jpeg_decompress_struct *jpeg) {
    if (jpeg->out_color_space == JCS_CMYK)
        return jpeg->saw_Adobe_marker ? TYPE_CMYK_8_REV : TYPE_CMYK_8;
    return jpeg->out_color_space == JCS_GRAYSCALE ? TYPE_GRAY_8 : TYPE_RGB_8;
}

static void read_profile(JpegReader *reader) {
    JOCTET *bytes = NULL;
    unsigned length = 0;
    if (!jpeg_read_icc_profile(&reader->jpeg, &bytes, &length)) return;
    cmsHPROFILE own = cmsOpenProfileFromMem(bytes, length), screen = cmsCreate_sRGBProfile();
    if (own && screen)
        reader->to_screen =
            cmsCreateTransform(own, sample_format(&reader->jpeg), screen, TYPE_RGBA_8,
                               INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION);
    if (!reader->to_screen)
        reader->facts.caveat = "has a color profile that cannot be used, so its colors may be "
                               "off; save it again as sRGB";
    if (own) cmsCloseProfile(own);
    if (screen) cmsCloseProfile(screen);
    free(bytes);
}

/* Without a profile: the light that cyan, magenta, yellow and black let through on coated paper. */
static void overprint(const uint8_t *samples, bool inverted, uint8_t *pixel) {
    static const uint8_t solids[4][3] = {{0, 174, 239}, {236, 0, 140}, {255, 242, 0}, {0, 0, 0}};
    for (int channel = 0; channel < 3; channel++) {
        int light = 255;
        for (int ink = 0; ink < 4; ink++) {
            int amount = inverted ? 255 - samples[ink] : samples[ink];
            light -= light * amount * (255 - solids[ink][channel]) / (255 * 255);
        }
        pixel[channel] = (uint8_t)light;
    }
}

static void convert_row(const JpegReader *reader, const uint8_t *samples, uint8_t *row) {
    const struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    int count = jpeg->output_components;
    if (reader->to_screen) cmsDoTransform(reader->to_screen, samples, row, jpeg->output_width);
    for (JDIMENSION x = 0; x < jpeg->output_width; x++, samples += count, row += 4) {
        if (count == 1)
            memset(row, reader->to_screen ? row[1] : *samples, 3);
        else if (!reader->to_screen && count == 3)
            memcpy(row, samples, 3);
        else if (!reader->to_screen)
            overprint(samples, jpeg->saw_Adobe_marker, row);
        row[3] = 255;
    }
}

static void read_rows(JpegReader *reader, const RowSink *sink) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    PixelSize size = reader->facts.size;
    if (size.width != sink->size.width || size.height != sink->size.height)
        give_up(reader, say_damaged("it changed while it was in use"));
    jpeg_start_decompress(jpeg);
    JSAMPARRAY rows = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, 4 * size.width, 2);
    for (int y = 0; y < size.height; y++) {
        jpeg_read_scanlines(jpeg, rows, 1);
        convert_row(reader, rows[0], rows[1]);
        if (!sink->take(sink->data, y, rows[1])) return;
    }
}

static void read_guarded(JpegReader *reader, FILE *file, const RowSink *sink) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) return;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg->mem->max_memory_to_use = 4L * MAX_IMAGE_PIXELS; /* what an interlaced PNG may take */
    jpeg_stdio_src(jpeg, file);
    jpeg_save_markers(jpeg, EXIF_MARKER, WHOLE_SEGMENT);
    jpeg_save_markers(jpeg, PROFILE_MARKER, WHOLE_SEGMENT);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space == JCS_UNKNOWN)
        give_up(reader, say_damaged("its colors are of no known kind"));
    reader->facts.size = (PixelSize){(int)jpeg->image_width, (int)jpeg->image_height};
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (orientation_from_exif(marker->data, marker->data_length, &reader->facts.orientation))
            break;
    read_profile(reader);
    if (sink) read_rows(reader, sink);
}

static char *read_jpeg(FILE *file, const RowSink *sink, PictureFacts *facts) {
    JpegReader reader = {.progress.progress_monitor = on_progress};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    read_guarded(&reader, file, sink);
    jpeg_destroy_decompress(&reader.jpeg);
    if (reader.to_screen) cmsDeleteTransform(reader.to_screen);
    *facts = reader.facts;
    return reader.fault;
}

const PictureKind jpeg_picture = {"^\\xff\\xd8\\xff", read_jpeg};
