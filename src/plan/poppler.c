#include "plan/poppler.h"

#include "base/limits.h"
#include "base/memo.h"

#include <errno.h>
#include <math.h>

enum { HEADING_LINES = 2 }; /* of the tables of fonts and pictures */

/* Word processors make rules and tints of tiny pictures, whose resolution does not matter. */
enum { LEAST_TELLING_PIXELS = 16 };

static char *fault_of(const ToolResult *result) {
    if (result->end == TOOL_SUCCEEDED) return NULL;
    if (result->end == TOOL_MISSING)
        return g_strdup("is a PDF, which needs Poppler's programs; install poppler-utils");
    if (result->end == TOOL_STOPPED)
        return g_strdup(
            "needs too much time or memory to read; save it again, or in smaller parts");
    if (result->complaint && strstr(result->complaint, "password"))
        return g_strdup("is locked with a password; save a copy without one");
    return say_damaged(result->complaint ? result->complaint : "it cannot be read");
}

ToolResult poppler_run(const char *command, FILE *input, char **fault) {
    if (!input) {
        *fault = g_strdup_printf("cannot be read: %s", g_strerror(errno));
        return (ToolResult){TOOL_FAILED};
    }
    g_auto(GStrv) arguments = g_strsplit(command, " ", -1);
    ToolResult result = tool_run((const char *const *)arguments, input);
    *fault = fault_of(&result);
    return result;
}

static GBytes *printed_by(const char *command, const Picture *file, const Run *run, char **fault) {
    g_autoptr(FILE) input = picture_open(file, run);
    g_auto(ToolResult) result = poppler_run(command, input, fault);
    if (*fault) return NULL;
    GByteArray *text = g_byte_array_new();
    guint8 chunk[BUFSIZ];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, result.output));)
        g_byte_array_append(text, chunk, (guint)length);
    return g_byte_array_free_to_bytes(g_byte_array_append(text, (const guint8 *)"", 1));
}

static GStrv poppler_lines(const char *command, const Picture *file, const Run *run, char **fault) {
    g_autofree char *name = picture_name(file), *asked = g_strconcat(command, " ", name, NULL);
    MemoKey key = {"poppler", asked, strlen(asked)};
    g_autoptr(GBytes) text = memo_find(run->memo, key);
    if (!text && (text = printed_by(command, file, run, fault))) memo_add(run->memo, key, text);
    return text ? g_strsplit(g_bytes_get_data(text, NULL), "\n", -1) : NULL;
}

static GStrv words_of(char *line) {
    return g_regex_split_simple(" +", g_strstrip(line), G_REGEX_RAW, 0);
}

static double number_of(const char *word) {
    return g_ascii_strtod(word, NULL);
}

/* From PDF's left, bottom, right and top. */
static Box box_of(char **corners) {
    double left = number_of(corners[0]), top = number_of(corners[3]);
    return (Box){left, -top, number_of(corners[2]) - left, top - number_of(corners[1])};
}

static PdfSheet sheet_of(Box crop, Box trim, int degrees) {
    trim = box_within(trim, crop);
    if (!(trim.width > 0 && trim.height > 0)) trim = crop;
    PdfSheet sheet = {{crop.width, crop.height},
                      {trim.x - crop.x, trim.y - crop.y, trim.width, trim.height}};
    for (; degrees > 0; degrees -= 90)
        sheet = (PdfSheet){{sheet.paper.height, sheet.paper.width},
                           {sheet.paper.height - box_bottom(sheet.trim), sheet.trim.x,
                            sheet.trim.height, sheet.trim.width}};
    return sheet;
}

/* Lines read "Page 1 rot: 90" and "Page 1 CropBox: 0 0 432 648", with all turns before all boxes.
 */
GArray *pdf_sheets(const Picture *file, const Run *run, char **fault) {
    g_autofree char *command = g_strdup_printf("pdfinfo -box -l %d " TOOL_INPUT, MAX_PAGES + 1);
    g_auto(GStrv) lines = poppler_lines(command, file, run, fault);
    if (!lines) return NULL;
    g_autoptr(GArray) sheets = g_array_new(false, false, sizeof(PdfSheet));
    g_autofree int *turns = g_new0(int, MAX_PAGES + 1);
    Box crop = {0};
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = words_of(*line);
        guint count = g_strv_length(words);
        if (count < 4 || !g_str_equal(words[0], "Page")) continue;
        guint64 page = g_ascii_strtoull(words[1], NULL, 10) - 1;
        if (page > MAX_PAGES) continue;
        if (g_str_equal(words[2], "rot:"))
            turns[page] = (int)(g_ascii_strtoull(words[3], NULL, 10) % 360);
        if (count == 7 && g_str_equal(words[2], "CropBox:")) crop = box_of(words + 3);
        if (count != 7 || !g_str_equal(words[2], "TrimBox:") || page != sheets->len) continue;
        if (!(MIN(crop.width, crop.height) >= 1 && isfinite(crop.width * crop.height))) {
            *fault = say_damaged("a page has no size");
            return NULL;
        }
        PdfSheet sheet = sheet_of(crop, box_of(words + 3), turns[page]);
        g_array_append_val(sheets, sheet);
    }
    if (sheets->len) return g_steal_pointer(&sheets);
    *fault = say_damaged("it has no pages");
    return NULL;
}

/* A row starts with the name, and ends with yes or no for embedded, subset and Unicode, and a
 * place. */
char *pdf_absent_font(const Picture *file, const Run *run, char **fault) {
    g_auto(GStrv) lines = poppler_lines("pdffonts " TOOL_INPUT, file, run, fault);
    for (guint i = HEADING_LINES, rows = lines ? g_strv_length(lines) : 0; i < rows; i++) {
        if (g_regex_match_simple(" no +(yes|no) +(yes|no) [^yn]*(\\[none\\])?$", lines[i],
                                 G_REGEX_RAW, 0))
            return g_utf8_make_valid(lines[i], (gssize)strcspn(lines[i], " "));
    }
    return NULL;
}

/* A row is: page, number, type, width, height, ..., dpi across, dpi down, size and ratio. */
int *pdf_least_dpis(const Picture *file, int pages, const Run *run, char **fault) {
    g_auto(GStrv) lines = poppler_lines("pdfimages -list " TOOL_INPUT, file, run, fault);
    int *dpis = g_new0(int, pages);
    for (guint i = HEADING_LINES, rows = lines ? g_strv_length(lines) : 0; i < rows; i++) {
        g_auto(GStrv) words = words_of(lines[i]);
        guint count = g_strv_length(words);
        if (count < 9 || strstr(words[2], "mask") ||
            MIN(number_of(words[3]), number_of(words[4])) < LEAST_TELLING_PIXELS)
            continue;
        guint64 page = g_ascii_strtoull(words[0], NULL, 10) - 1;
        int dpi = (int)fmax(
            1, fmin(fmin(number_of(words[count - 4]), number_of(words[count - 3])), G_MAXINT16));
        if (page < (guint64)pages && (!dpis[page] || dpi < dpis[page])) dpis[page] = dpi;
    }
    return dpis;
}
