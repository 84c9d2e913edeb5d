#include "layout/printers.h"

#include "base/limits.h"

#define IN(inches) (72.0 * (inches))

static const MarginBand kdp_inside[] = {
    {150, IN(0.375)}, {300, IN(0.5)},         {500, IN(0.625)},
    {700, IN(0.75)},  {MAX_PAGES, IN(0.875)}, {0},
};

static const MarginBand lulu_inside[] = {
    {59, IN(0.5)}, {150, IN(0.625)}, {400, IN(1)}, {600, IN(1.125)}, {MAX_PAGES, IN(1.25)}, {0},
};

static const Pricing kdp_pricing = {
    .source = "KDP's rates for Amazon.com in September 2026, second-hand",
    .regular_trim = {IN(6.12), IN(9)},
    .low_royalty = 50,
    .high_royalty = 60,
    .high_from = 999,
};

#define KDP_COVER                                                                                  \
    .bleed = IN(0.125), .spine_text_pages = 80, .spine_clearance = IN(0.0625),                     \
    .text_inset = IN(0.125), .border_inset = IN(0.25), .barcode = {IN(2), IN(1.2)},                \
    .barcode_inset = IN(0.25)

const Printer printers[] = {
    {
        .name = "none",
        .title = "the printer",
        .offerings = &kdp_offerings,
        .cover = {KDP_COVER},
    },
    {
        .name = "kdp",
        .title = "KDP",
        .offerings = &kdp_offerings,
        .for_print = true,
        .bare_metadata = true,
        .pricing = &kdp_pricing,
        .multiple = 2,
        .most_blanks = 2,
        .most_blanks_at_end = 10,
        .margin = IN(0.25),
        .inside = kdp_inside,
        .optional_bleed = IN(0.125),
        .bleed_margin = IN(0.375),
        .least_line = 0.75,
        .least_type = 7,
        .least_tint = 0.1,
        .least_dpi = 300,
        .cover = {KDP_COVER, .adds_barcode = true},
    },
    {
        .name = "ingram",
        .title = "IngramSpark",
        .offerings = &ingram_offerings,
        .asks_pdfx = true,
        .for_print = true,
        .multiple = 6,
        .large_multiple = 4,
        .large_trim = {IN(6.14), IN(9.21)},
        .empty_last_page = true,
        .optional_bleed = IN(0.125),
        .margin = IN(0.5),
        .cover = {.bleed = IN(0.125),
                  .spine_text_pages = 48,
                  .spine_clearance = IN(0.0625),
                  .narrow_spine = IN(0.35),
                  .narrow_spine_clearance = IN(0.03125),
                  .text_inset = IN(0.25),
                  .border_inset = IN(0.25),
                  .barcode = {IN(1.75), IN(1)},
                  .barcode_inset = IN(0.25),
                  .adds_barcode = true,
                  .most_ink = 2.4},
    },
    {
        .name = "lulu",
        .title = "Lulu",
        .offerings = &lulu_offerings,
        .for_print = true,
        .multiple = 2,
        .margin = IN(0.5),
        .inside = lulu_inside,
        .inside_is_advice = true,
        .bleed = IN(0.125),
        .least_tint = 0.2,
        .least_dpi = 300,
        .most_dpi = 600,
        .cover = {.bleed = IN(0.125),
                  .spine_text_pages = 81,
                  .spine_clearance = IN(0.125),
                  .text_inset = IN(0.5),
                  .border_inset = IN(0.5),
                  .barcode = {IN(2), IN(1.2)},
                  .barcode_inset = IN(0.5)},
    },
    {0},
};

int printer_multiple(const Printer *printer, PageSize size) {
    bool large = !trim_fits_within(size, printer->large_trim);
    return MAX(1, large && printer->large_multiple ? printer->large_multiple : printer->multiple);
}

double printer_inside_margin(const Printer *printer, int pages) {
    for (const MarginBand *band = printer->inside; band && band->pages; band++)
        if (pages <= band->pages || !band[1].pages) return band->margin;
    return printer->margin;
}

double printer_spine_clearance(const Printer *printer, double spine) {
    const CoverRules *cover = &printer->cover;
    return spine < cover->narrow_spine ? cover->narrow_spine_clearance : cover->spine_clearance;
}
