/* The one-piece cover: back, spine and front. */
#include "base/length.h"
#include "products/book/cover/sheet.h"
#include "products/book/finish.h"

#include <math.h>

static const double SPINE_TOLERANCE = POINTS_PER_INCH / 100;

/* Without a printer, only a back this many barcodes wide and high has a place for one. */
static const PageSize BARCODE_ROOM = {1.5, 3};

/* A cover lower than this for its width takes its unit from its height. */
static const double LEAST_TALLNESS = 1.4;
static const double USUAL_MARGIN = 8; /* in units */

/* The user's width stands, since papers and formulas change. */
static double spine_width(const Layout *layout, int pages, Diagnostics *diagnostics) {
    const CoverSettings *cover = &layout->cover;
    const Printer *printer = &printers[layout->page.printer];
    double by_formula = offering_spine(page_offering(&layout->page), cover->paper, pages);
    if (!origin_has(cover->origin, "spine")) return by_formula;
    if (printer->for_print && by_formula && fabs(by_formula - cover->spine) > SPINE_TOLERANCE)
        report_warning(diagnostics, origin_where(cover->origin, "spine"),
                       "%s's formula gives a spine of %s for %d pages of %s paper, not %s; remove "
                       "this line unless their template says otherwise",
                       printer->title, INCHES(by_formula), pages, paper_names[cover->paper],
                       INCHES(cover->spine));
    return cover->spine;
}

/* A cover with a guessed spine would be refused, but the pages are needed to get the template. */
static bool spine_is_known(const Layout *layout, int pages, Diagnostics *diagnostics) {
    const CoverSettings *cover = &layout->cover;
    const Printer *printer = &printers[layout->page.printer];
    if (origin_has(cover->origin, "spine") ||
        offering_spine(page_offering(&layout->page), cover->paper, pages))
        return true;
    report_warning(diagnostics, origin_where(cover->origin, NULL),
                   "the cover is left out%s, as %s publishes no formula for the spine; take its "
                   "width from their cover template for %d pages, and set it here as in "
                   "'spine = 0.45in'",
                   layout->output.shop ? " with the shop's files" : "", printer->title, pages);
    return false;
}

static Box barcode_area(const CoverSheet *sheet, const Casing *casing) {
    const Printer *printer = sheet->theme->printer;
    PageSize size = printer->cover.barcode;
    Box back = sheet->back;
    bool has_room = back.width > BARCODE_ROOM.width * size.width &&
                    back.height > BARCODE_ROOM.height * size.height;
    if (!printer->for_print && !has_room) return (Box){0};
    double inset = printer->cover.barcode_inset;
    size.height += casing->barcode_highest - casing->barcode_lowest;
    return (Box){back.width - inset - size.width,
                 back.height - MAX(inset, casing->barcode_lowest) - size.height, size.width,
                 size.height};
}

static void measure_out(CoverSheet *sheet, double spine) {
    static const Casing no_casing;
    const CoverRules *rules = &sheet->theme->printer->cover;
    const Offering *offering = page_offering(&sheet->layout->page);
    const Casing *casing = offering->casing ? offering->casing : &no_casing;
    PageSize trim = sheet->layout->page.size;
    double board = trim.width + casing->overhang.width;
    sheet->back = (Box){0, 0, board - casing->hinge, trim.height + casing->overhang.height};
    sheet->spine = (Box){board, 0, spine, sheet->back.height};
    sheet->front = sheet->back;
    sheet->front.x = board + spine + casing->hinge;
    sheet->bleed = MAX(rules->bleed, casing->wrap);
    sheet->unit = MIN(sheet->back.width, sheet->back.height / LEAST_TALLNESS) / 100;
    sheet->margin =
        MAX(USUAL_MARGIN * sheet->unit, MAX(rules->text_inset, rules->border_inset) + sheet->unit);
    sheet->barcode = barcode_area(sheet, casing);
}

static Document *cover_document(const CoverSheet *sheet) {
    const Printer *printer = sheet->theme->printer;
    PageSize size = {box_right(sheet->front), sheet->front.height};
    Document *document = document_new(DOCUMENT_COVER, "-cover", size, 1U << FORMAT_PDF);
    document->title = g_strdup(sheet->layout->book.title);
    document->for_print = printer->for_print || sheet->layout->output.pdfx;
    document->bleed.top = document->bleed.bottom = sheet->bleed;
    document->bleed.inside = document->bleed.outside = sheet->bleed;
    PageSize trim = sheet->layout->page.size;
    document->front = (Box){sheet->front.x + (sheet->front.width - trim.width) / 2,
                            (sheet->front.height - trim.height) / 2, trim.width, trim.height};
    return document;
}

const Document *plan_cover(const Planning *planning, int page_count, Typesetter *typesetter) {
    const Layout *layout = planning->layout;
    Diagnostics *diagnostics = planning->run->diagnostics;
    if (!spine_is_known(layout, page_count, diagnostics)) return NULL;
    Theme theme = theme_make(planning, typesetter, 0);
    CoverSheet sheet = {
        .planning = planning,
        .layout = layout,
        .settings = &layout->cover,
        .theme = &theme,
        .palette = palette_for(&layout->cover),
        .diagnostics = diagnostics,
        .page_count = page_count + page_count % 2, /* a leaf has two sides */
    };
    sheet.shown = choose_shown(&sheet);
    measure_out(&sheet, spine_width(layout, sheet.page_count, diagnostics));
    Document *document = cover_document(&sheet);
    g_ptr_array_add(planning->plan->documents, document);
    sheet.page = document_add_page(document);
    sheet.page->label = g_strdup_printf("back, spine of %s and front", LENGTH(sheet.spine.width));

    load_image(&sheet);
    if (sheet.picture && sheet.picture_use == IMAGE_WRAP) {
        put_filling_image(&sheet);
        note_unchecked_wrap(&sheet);
    } else {
        Box art = place_front(&sheet);
        place_spine(&sheet);
        place_back(&sheet);
        check_cover_areas(&sheet);
        place_backdrop(&sheet, art);
    }
    place_barcode(&sheet);
    return document;
}
