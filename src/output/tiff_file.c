/* Baseline TIFF with PackBits, which every page make-up system reads. */
#include "base/library.h"
#include "output/raster.h"

#include <tiffio.h>

enum { STRIP_ROWS = 64 };

#define TIFF_CALLS(X)                                                                              \
    X(ClientOpen) X(SetField) X(CheckpointDirectory) X(WriteScanline) X(Flush) X(Close)

typedef struct {
#define DECLARE(name) __typeof__(TIFF##name) *(name);
    TIFF_CALLS(DECLARE)
#undef DECLARE
} TiffLibrary;

static bool load_library(TiffLibrary *calls) {
    GModule *library = LIBRARY_OPEN("libtiff.so.6", "libtiff.so.5");
    if (!library) return false;
    bool found = true;
#define FIND(name) found &= g_module_symbol(library, "TIFF" #name, (void **)&calls->name);
    TIFF_CALLS(FIND)
#undef FIND
    return found;
}

typedef struct {
    GString *bytes;
    toff_t at;
} MemoryFile;

static tmsize_t on_read(thandle_t handle, void *data, tmsize_t size) {
    MemoryFile *file = handle;
    size = CLAMP((tmsize_t)file->bytes->len - (tmsize_t)file->at, 0, size);
    if (size) memcpy(data, file->bytes->str + file->at, size);
    file->at += size;
    return size;
}

static tmsize_t on_write(thandle_t handle, void *data, tmsize_t size) {
    MemoryFile *file = handle;
    size_t before = file->bytes->len;
    if (file->at + size > before) g_string_set_size(file->bytes, file->at + size);
    if (file->at > before) memset(file->bytes->str + before, 0, file->at - before);
    if (size) memcpy(file->bytes->str + file->at, data, size);
    file->at += size;
    return size;
}

static toff_t on_size(thandle_t handle) {
    return ((MemoryFile *)handle)->bytes->len;
}

static toff_t on_seek(thandle_t handle, toff_t offset, int whence) {
    MemoryFile *file = handle;
    return file->at = offset + (whence == SEEK_CUR   ? file->at
                                : whence == SEEK_END ? on_size(handle)
                                                     : 0);
}

static int on_close(thandle_t handle G_GNUC_UNUSED) {
    return 0;
}

/* The tags go first, since a numbered file's mark is looked for near its start. */
static bool write_header(const TiffLibrary *calls, TIFF *tiff, const Raster *raster) {
    const int tags[][2] = {
        {TIFFTAG_IMAGEWIDTH, raster->size.width},
        {TIFFTAG_IMAGELENGTH, raster->size.height},
        {TIFFTAG_BITSPERSAMPLE, raster->bits},
        {TIFFTAG_SAMPLESPERPIXEL, raster->channels},
        {TIFFTAG_PHOTOMETRIC, raster->channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB},
        {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
        {TIFFTAG_COMPRESSION, COMPRESSION_PACKBITS},
        {TIFFTAG_ROWSPERSTRIP, STRIP_ROWS},
        {TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) calls->SetField(tiff, tags[i][0], tags[i][1]);
    calls->SetField(tiff, TIFFTAG_XRESOLUTION, raster->size.dpi);
    calls->SetField(tiff, TIFFTAG_YRESOLUTION, raster->size.dpi);
    if (raster->job->mark) calls->SetField(tiff, TIFFTAG_IMAGEDESCRIPTION, raster->job->mark);
    return calls->CheckpointDirectory(tiff);
}

static bool write_image(const TiffLibrary *calls, TIFF *tiff, Raster *raster) {
    if (!write_header(calls, tiff, raster)) return false;
    for (int y = 0; y < raster->size.height; y++) {
        uint8_t *row = raster_row(raster, y);
        if (!row || calls->WriteScanline(tiff, row, y, 0) < 0) return false;
    }
    return calls->Flush(tiff);
}

char *encode_tiff(const FileJob *job, GString *file) {
    TiffLibrary calls;
    if (!load_library(&calls)) return g_strdup("TIFF files need libtiff 4; install that");
    Raster raster = raster_new(job, RASTER_ONE_BIT);
    MemoryFile memory = {file};
    TIFF *tiff = calls.ClientOpen(job->name, "wl", &memory, on_read, on_write, on_seek, on_close,
                                  on_size, NULL, NULL);
    bool written = tiff && write_image(&calls, tiff, &raster);
    if (tiff) calls.Close(tiff);
    return raster_finish(&raster, written ? NULL : g_strdup("libtiff could not write it"));
}
