#include "layout/repeating.h"

#define ONLY_IN_A_BOOK "%s belongs to a book, and has no place in %s; remove it"

void refuse_book_matter(const Layout *layout, unsigned kinds, const char *product,
                        Diagnostics *diagnostics) {
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        if (!(kinds >> part->kind & 1))
            report_error(diagnostics, origin_where(part->origin, NULL), ONLY_IN_A_BOOK, "this part",
                         product);
        if (part->kind == PART_PUZZLES && origin_has(part->origin, "order") &&
            (part->puzzles.source || part->puzzles.order == ORDER_MIXED))
            report_warning(diagnostics, origin_where(part->origin, "order"),
                           "order has no effect in %s; remove this line", product);
    }
    if (origin_present(layout->cover.origin))
        report_error(diagnostics, origin_where(layout->cover.origin, NULL), ONLY_IN_A_BOOK,
                     "[cover]", product);
    if (layout->output.booklet)
        report_error(diagnostics, origin_where(layout->output.origin, "booklet"), ONLY_IN_A_BOOK,
                     "'booklet'", product);
    if (layout->page.printer)
        report_error(diagnostics, origin_where(layout->page.origin, "printer"), ONLY_IN_A_BOOK,
                     "'printer'", product);
}
