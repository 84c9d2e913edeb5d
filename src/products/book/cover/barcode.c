/* The ISBN as an EAN-13 barcode, at its nominal size. */
#include "base/length.h"
#include "products/book/cover/pieces.h"

#include <zint.h>

typedef struct zint_symbol Barcode;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Barcode, ZBarcode_Delete)

/* Widths and heights in modules, each that of the thinnest bar. */
enum { CODE_WIDTH = 95, GUARD_WIDTH = 3, DIGIT_WIDTH = 7, MIDDLE_WIDTH = 5 };
enum { BAR_HEIGHT = 58, GUARD_DROP = 5, DIGIT_SIZE = 10, CAPTION_SIZE = 9 };
enum { DIGIT_COUNT = 13, DIGITS_IN_HALF = 6 };

static const double MODULE = 0.33 * POINTS_PER_MM;

/* Round the clear area, for a printer that places its barcode a little off. */
static const double WHITE_SPARE = 1.5;

static const double LEADING = 1.1, CAPTION_HEIGHT = 1.3; /* in ems */

/* NULL if the text is no ISBN. An old one of ten digits becomes one of thirteen. */
static Barcode *encode(const char *isbn) {
    g_autoptr(GString) digits = g_string_new(NULL);
    for (const char *c = isbn; *c; c++)
        if (g_ascii_isdigit(*c) || g_ascii_toupper(*c) == 'X') g_string_append_c(digits, *c);
    g_autoptr(Barcode) symbol = ZBarcode_Create();
    if (!symbol || (digits->len != 10 && digits->len != DIGIT_COUNT)) return NULL;
    symbol->symbology = BARCODE_ISBNX;
    int status = ZBarcode_Encode_and_Buffer_Vector(symbol, (unsigned char *)digits->str,
                                                   (int)digits->len, 0);
    return status ? NULL : g_steal_pointer(&symbol);
}

/* Zint's bars in its own units; the guards at the ends and in the middle are the longer ones. */
static void put_bars(CoverSheet *sheet, const struct zint_vector_rect *bars, double x, double y) {
    double left = G_MAXDOUBLE, right = 0, longest = 0;
    for (const struct zint_vector_rect *bar = bars; bar; bar = bar->next) {
        left = MIN(left, bar->x);
        right = MAX(right, bar->x + bar->width);
        longest = MAX(longest, bar->height);
    }
    double scale = CODE_WIDTH * MODULE / (right - left);
    for (const struct zint_vector_rect *bar = bars; bar; bar = bar->next) {
        int height = BAR_HEIGHT + (bar->height < longest ? 0 : GUARD_DROP);
        put_rect(sheet, (Box){x + (bar->x - left) * scale, y, bar->width * scale, height * MODULE},
                 0, gray(1));
    }
}

/* The first digit stands before the bars, and each other under its own. */
static void put_digits(CoverSheet *sheet, const char *digits, double x, double y) {
    TextStyle style =
        aligned((TextStyle){FONT_BODY, DIGIT_SIZE * MODULE, .leading = LEADING}, ALIGN_CENTER);
    for (int i = 0; i < DIGIT_COUNT; i++) {
        int start = i == 0
                        ? -DIGIT_WIDTH - 1
                        : GUARD_WIDTH + (i - 1) * DIGIT_WIDTH + (i > DIGITS_IN_HALF) * MIDDLE_WIDTH;
        put_text(sheet, (char[]){digits[i], '\0'}, style, gray(1),
                 (Box){x + start * MODULE, y, DIGIT_WIDTH * MODULE});
    }
}

static void put_code(CoverSheet *sheet, const Barcode *symbol, const char *isbn) {
    Box area = sheet->barcode;
    double caption = CAPTION_HEIGHT * CAPTION_SIZE * MODULE,
           height = caption + (BAR_HEIGHT + DIGIT_SIZE) * MODULE;
    bool has_caption = height < area.height;
    if (!has_caption) height -= caption;
    double x = area.x + (area.width - CODE_WIDTH * MODULE) / 2,
           y = area.y + (area.height - height) / 2;
    put_rect(sheet, box_grown(area, WHITE_SPARE), 0, gray(0));
    if (has_caption) {
        g_autofree char *text =
            words_fill(sheet->layout->words, "copyright_isbn", "isbn", isbn, NULL);
        put_display(sheet, text, (TextStyle){FONT_BODY, CAPTION_SIZE * MODULE, .leading = LEADING},
                    gray(1), (Box){area.x, y, area.width, caption});
        y += caption;
    }
    put_bars(sheet, symbol->vector->rectangles, x, y);
    put_digits(sheet, (const char *)symbol->text, x, y + BAR_HEIGHT * MODULE);
}

/* A barcode that was asked for by name must be there. */
static void draw_barcode(CoverSheet *sheet) {
    const Origin *origin = sheet->settings->origin;
    bool is_asked = origin_has(origin, "barcode");
    const Part *page = layout_find_part(sheet->layout, PART_COPYRIGHT);
    const char *isbn = page ? page->copyright.isbn : NULL;
    g_autoptr(Barcode) symbol = isbn ? encode(isbn) : NULL;
    if (!sheet->barcode.width)
        report_error(sheet->diagnostics, origin_where(origin, "barcode"),
                     "the back is too small for a barcode; use a larger page, or set barcode = no");
    else if (symbol)
        put_code(sheet, symbol, isbn);
    else if (isbn && *isbn)
        report(sheet->diagnostics, is_asked ? SEVERITY_ERROR : SEVERITY_WARNING,
               origin_where(page->origin, "isbn"),
               "no barcode can be drawn for this ISBN; copy its 13 digits again, which start with "
               "978 or 979");
    else
        report(sheet->diagnostics, is_asked ? SEVERITY_ERROR : SEVERITY_NOTE,
               origin_where(origin, "barcode"),
               "the cover has no barcode, which a book needs to be sold in shops; set 'isbn' under "
               "[copyright], or barcode = no here");
}

void place_barcode(CoverSheet *sheet) {
    if (sheet->settings->barcode)
        draw_barcode(sheet);
    else if (sheet->theme->printer->cover.adds_barcode && sheet->picture_use != IMAGE_WRAP)
        put_rect(sheet, box_grown(sheet->barcode, WHITE_SPARE), 0, gray(0));
}
