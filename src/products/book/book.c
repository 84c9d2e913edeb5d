/* A book: its parts on numbered pages, held to a printer's rules, and its cover. */
#include "compose/bare_grids.h"
#include "compose/ledger.h"
#include "compose/page_limit.h"
#include "compose/parts/parts.h"
#include "edition/gather.h"
#include "plan/image_size.h"
#include "products/book/compliance.h"
#include "products/book/finish.h"
#include "products/product.h"

static Document *book_new(const Layout *layout) {
    const Printer *printer = &printers[layout->page.printer];
    Document *book = document_new(DOCUMENT_PAGES, "", layout->page.size, layout->output.formats);
    book->title = g_strdup(layout->book.title);
    book->for_print = printer->for_print || layout->output.pdfx;
    book->bleed.top = book->bleed.bottom = book->bleed.inside = book->bleed.outside =
        printer->bleed;
    if (printer->optional_bleed && inserts_bleed(layout))
        book->bleed.top = book->bleed.bottom = book->bleed.outside = printer->optional_bleed;
    return book;
}

static void precheck_book(const Planning *planning) {
    const Layout *layout = planning->layout;
    Diagnostics *diagnostics = planning->run->diagnostics;
    g_autoptr(Typesetter) typesetter = typesetter_new(planning->fonts);
    Theme theme = theme_make(planning, typesetter, 0);
    g_autoptr(Document) scratch = book_new(layout);
    g_autoptr(Composer) composer = composer_new(&theme, planning, scratch, page_setup(layout, 0));
    precheck_printer(planning);
    precheck_page_images(layout, diagnostics);
    if (origin_faulty(layout->page.origin, "size") || !composer_check_room(composer)) return;
    composer_begin_copy(composer, NULL);
    for (guint i = 0; i < layout->parts->len; i++) precheck_part(composer, layout->parts->pdata[i]);
    PageBounds bounds = page_bounds(&theme, NULL, false);
    if (diagnostics_failed(diagnostics)) bounds.most = 0; /* mending a fault may add pages */
    if (precheck_page_count(planning, bounds) && bounds.past_limit)
        check_page_total(bounds.past_limit, bounds.fewest, diagnostics);
}

static bool compose_book(Composer *composer) {
    const Layout *layout = composer->layout;
    const GPtrArray *pages = composer->document->pages;
    if (!composer_check_room(composer)) return false;
    composer_begin_copy(composer, composer->planning->edition->copies->pdata[0]);
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        compose_part(composer, part);
        if (run_cancelled(composer->run) ||
            !check_page_total(part, (int)pages->len, composer->run->diagnostics))
            return false;
    }
    if (!pages->len)
        return report_error(composer->run->diagnostics, origin_where(layout->book.origin, NULL),
                            "there is nothing to print; add a [puzzles] section");
    int padded = padded_page_count(layout, (int)pages->len);
    while ((int)pages->len < padded) composer_blank_page(composer);
    composer_end_copy(composer);
    return !diagnostics_failed(composer->run->diagnostics);
}

/* Widens the inside margin and lengthens the contents to suit the composed book; false if they
 * already do. Neither ever shrinks, so composing again comes to an end. */
static bool revise_setup(const Composer *composer, PageSetup *setup) {
    double inside =
        page_margins(&composer->layout->page, (int)composer->document->pages->len).inside;
    int contents = composer->ledger->contents.pages_needed;
    if (inside <= setup->margins.inside && contents <= MAX(1, setup->contents_pages)) return false;
    setup->margins.inside = MAX(setup->margins.inside, inside);
    setup->contents_pages = MAX(setup->contents_pages, contents);
    return true;
}

/* NULL after an error. A book for a printer is surveyed too. */
static Document *settle_book(const Theme *theme, const Planning *planning, Survey *survey) {
    PageBounds bounds = page_bounds(theme, planning->edition->copies->pdata[0], false);
    PageSetup setup = page_setup(theme->layout, bounds.fewest);
    for (;;) {
        g_autoptr(Rehearsal) rehearsal = rehearsal_new(planning);
        g_autoptr(Document) book = book_new(theme->layout);
        g_autoptr(Composer) composer = composer_new(theme, &rehearsal->planning, book, setup);
        *survey = (Survey){0};
        if (theme->printer->for_print) composer->survey = survey;
        bool composed = compose_book(composer);
        if (composed && revise_setup(composer, &setup)) continue;
        diagnostics_append(planning->run->diagnostics, rehearsal->run.diagnostics);
        return composed ? g_steal_pointer(&book) : NULL;
    }
}

static void plan_book(const Planning *planning) {
    const Layout *layout = planning->layout;
    g_autoptr(Typesetter) typesetter = typesetter_new(planning->fonts);
    Theme theme = theme_make(planning, typesetter, 0);
    Survey survey;
    Document *book = settle_book(&theme, planning, &survey);
    if (!book) return;
    int pages = (int)book->pages->len;
    g_ptr_array_add(planning->plan->documents, book);
    if (theme.printer->for_print) check_printer(planning, &survey, pages);
    check_inserts(planning, book);
    check_promises(planning);
    estimate_costs(layout, pages, planning->plan);
    const Document *cover =
        origin_present(layout->cover.origin) ? plan_cover(planning, pages, typesetter) : NULL;
    if (cover && layout->output.shop) plan_shop(planning, book, cover);
    plan_grids_for_pages(planning);
}

static int page_of_puzzles(const Layout *layout, const PuzzlesSettings *section) {
    return section->source ? 0 : section_per_page(layout, section, section->size);
}

static char *describe_loss(G_GNUC_UNUSED Loss loss) {
    return g_strdup("the new answers will not fit copies that are already in print, so if there "
                    "are any, keep the earlier files or undo the change");
}

const Product book_product = {
    .rules = {"book", FOR_BOOK, NULL, "a book", ~0U, page_of_puzzles},
    .precheck = precheck_book,
    .gather = gather_book,
    .plan = plan_book,
    .describe_loss = describe_loss,
    .columns = "",
};
