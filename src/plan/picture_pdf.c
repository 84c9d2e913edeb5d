/* A page of a PDF as pixels. Into another PDF it goes as it is: see pdf_copy.h. */
#include "plan/poppler.h"

enum { HEADER_LINES = 3, HEADER_LINE_BYTES = 32 };

static char *read_page(FILE *file, const RowSink *sink, PictureFacts *facts G_GNUC_UNUSED) {
    PixelSize size = sink->size;
    g_autofree char *command =
        g_strdup_printf("pdftoppm -cropbox -f %d -l %d -scale-to-x %d -scale-to-y %d "
                        "-scale-dimension-before-rotation " TOOL_INPUT,
                        sink->page, sink->page, size.width, size.height);
    char *fault = NULL;
    g_auto(ToolResult) result = poppler_run(command, file, &fault);
    if (fault) return fault;
    char header[HEADER_LINES][HEADER_LINE_BYTES] = {0};
    for (int i = 0; i < HEADER_LINES; i++)
        if (!fgets(header[i], HEADER_LINE_BYTES, result.output)) break;
    g_autofree char *wanted = g_strdup_printf("%d %d\n", size.width, size.height);
    if (!g_str_equal(header[1], wanted)) return say_damaged("a page cannot be drawn");
    g_autofree uint8_t *samples = g_malloc_n(size.width, 3), *row = g_malloc_n(size.width, 4);
    memset(row, 255, 4 * (size_t)size.width);
    for (int y = 0; y < size.height; y++) {
        if (!fread(samples, 3 * (size_t)size.width, 1, result.output))
            return say_damaged("a page cannot be drawn");
        for (int x = 0; x < size.width; x++) memcpy(row + 4 * x, samples + 3 * x, 3);
        if (!sink->take(sink->data, y, row)) break;
    }
    return NULL;
}

const PictureKind pdf_picture = {"%PDF-\\d", read_page, .scalable = true};
