/* The printer's rules for a cover, measured on what was placed. */
#include "base/length.h"
#include "plan/ink.h"
#include "products/book/compliance.h"
#include "products/book/cover/sheet.h"

static const double TOLERANCE = 0.005; /* in points */

/* The least distances; G_MAXDOUBLE where nothing was there to measure. */
typedef struct {
    double to_edge, to_fold, to_barcode;
} Distances;

static Distances measure(const CoverSheet *sheet) {
    Distances least = {G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE};
    for (guint i = 0; i < sheet->page->blocks->len; i++) {
        const Block *block = &g_array_index(sheet->page->blocks, Block, i);
        Box ink = block_ink(sheet->theme->typesetter, block);
        least.to_barcode = MIN(least.to_barcode, box_gap(ink, sheet->barcode));
        if (block->kind != BLOCK_TEXT || ink.width <= 0) continue;
        Box panel = block->box.x < sheet->spine.x ? sheet->back : sheet->front;
        if (block->text.turned)
            least.to_fold = MIN(least.to_fold, box_clearance(ink, sheet->spine));
        else
            least.to_edge = MIN(least.to_edge, box_clearance(ink, panel));
    }
    return least;
}

static void check_distance(CoverSheet *sheet, const char *what, double least, const char *from,
                           double measured) {
    if (measured == G_MAXDOUBLE) return;
    judge_rule(sheet->planning, measured >= least - TOLERANCE,
               g_strdup_printf("%s at least %s from %s", what, INCHES(least), from),
               g_strdup(INCHES(measured)), cover_line(sheet, NULL),
               "shorten the text, or use a larger page");
}

void check_cover_areas(CoverSheet *sheet) {
    const Printer *printer = sheet->theme->printer;
    Distances least = measure(sheet);
    bool has_hinges = page_offering(&sheet->layout->page)->casing;
    check_distance(sheet, "cover text", printer->cover.text_inset,
                   has_hinges ? "the edges and hinges" : "the edges", least.to_edge);
    check_distance(sheet, "spine text", printer_spine_clearance(printer, sheet->spine.width),
                   "the folds", least.to_fold);
    if (!sheet->barcode.width) return;
    bool is_clear = least.to_barcode >= 0;
    judge_rule(sheet->planning, is_clear,
               g_strdup_printf("a clear area of %s x %s for the barcode",
                               DECIMAL(sheet->barcode.width / POINTS_PER_INCH, 2),
                               INCHES(sheet->barcode.height)),
               g_strdup(is_clear ? "clear" : "text or a grid in it"), cover_line(sheet, NULL),
               "use a larger page");
}

void note_unchecked_wrap(const CoverSheet *sheet) {
    const Printer *printer = sheet->theme->printer;
    if (!printer->for_print) return;
    double hinge = sheet->spine.x - box_right(sheet->back);
    report_note(sheet->diagnostics, cover_line(sheet, "image"),
                "the lettering in this picture cannot be checked; keep it %s from the picture's "
                "edges and %s from the spine, and leave %s x %s clear for the barcode at the lower "
                "right of the back",
                INCHES(sheet->bleed + printer->cover.text_inset),
                INCHES(hinge + printer->cover.text_inset),
                DECIMAL(sheet->barcode.width / POINTS_PER_INCH, 2), INCHES(sheet->barcode.height));
}
