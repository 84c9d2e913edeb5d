#include "products/book/compliance.h"

#include "base/length.h"

static const double TOLERANCE = 0.02;       /* far less than a printer's dot */
static const double TINT_TOLERANCE = 0.005; /* of full ink */

enum { BOOKLET_MULTIPLE = 4, EVERY_PAGE = -1 };

static const Printer *printer_of(const Planning *planning) {
    return &printers[planning->layout->page.printer];
}

void judge_rule(const Planning *planning, bool met, char *rule, char *measured, Location where,
                const char *fix) {
    bool warns = planning->layout->page.printer_rules == BREACH_IS_WARNING;
    if (!met)
        report(planning->run->diagnostics, warns ? SEVERITY_WARNING : SEVERITY_ERROR, where,
               "%s asks for %s, but this book has %s; %s%s", printer_of(planning)->title, rule,
               measured, fix,
               warns ? "" : " (or set printer_rules = warn under [page] if the rule has changed)");
    if (planning->plan) {
        g_array_append_vals(planning->plan->checks, &(RuleCheck){rule, measured, met}, 1);
    } else {
        g_free(rule);
        g_free(measured);
    }
}

static Location printer_line(const Planning *planning) {
    return origin_where(planning->layout->page.origin, "printer");
}

static char *size_text(PageSize size) {
    return g_strdup_printf("%s × %s", DECIMAL(size.width / POINTS_PER_INCH, 3),
                           INCHES(size.height));
}

static void judge_cream(const Planning *planning) {
    const Layout *layout = planning->layout;
    PageSize most = page_offering(&layout->page)->largest_cream;
    if (!most.width || layout->cover.paper != PAPER_CREAM) return;
    g_autofree char *to = size_text(most);
    judge_rule(planning, trim_fits_within(layout->page.size, most),
               g_strdup_printf("a trim size of at most %s on cream paper", to),
               size_text(layout->page.size), origin_where(layout->cover.origin, "paper"),
               "set paper = white, or choose a size such as 6x9in");
}

/* "a trim size from 4 × 6 in to 8.5 × 11 in, or 8.27 × 11.69 in" */
static char *trim_rule(const Offering *offering) {
    GString *rule = g_string_new("a trim size ");
    const char *joint = "of ";
    if (offering->largest.width) {
        g_autofree char *from = size_text(offering->smallest), *to = size_text(offering->largest);
        g_string_append_printf(rule, "from %s to %s", from, to);
        joint = ", or ";
    }
    for (const Trim *trim = offering->trims; trim && trim->size.width; trim++) {
        if (trim_fits_within(trim->size, offering->largest)) continue;
        g_autofree char *also = size_text(trim->size);
        g_string_append_printf(rule, "%s%s", joint, also);
        joint = trim[1].size.width && trim[2].size.width ? ", " : " or ";
    }
    return g_string_free(rule, false);
}

/* Completes a rule that holds for this kind of book alone. Takes over `rule`. */
static char *for_offering(const PageSettings *page, char *rule) {
    GString *whole = g_string_new(rule);
    g_free(rule);
    if (page->binding != BINDING_PAPERBACK)
        g_string_append_printf(whole, " for a %s", binding_names[page->binding]);
    else if (page->ink != INK_BLACK)
        g_string_append_printf(whole, " for %s color", ink_names[page->ink]);
    return g_string_free(whole, false);
}

static void judge_trim(const Planning *planning) {
    const PageSettings *page = &planning->layout->page;
    const Offering *offering = page_offering(page);
    PageSize size = page->size;
    if (!offering->largest.width && !offering->trims) return;
    bool met = offering_trim(offering, size) || (trim_fits_within(offering->smallest, size) &&
                                                 trim_fits_within(size, offering->largest));
    judge_rule(planning, met, for_offering(page, trim_rule(offering)), size_text(size),
               origin_where(page->origin, "size"), "choose a size such as 6x9in");
    judge_cream(planning);
}

static char *on_page(const char *value, Least least) {
    return least.page > 0 ? g_strdup_printf("%s on page %d", value, least.page) : g_strdup(value);
}

static void judge_type(const Planning *planning, Least type) {
    double least = printer_of(planning)->least_type;
    if (!least || !type.page) return;
    judge_rule(planning, type.value >= least - 1e-6,
               g_strdup_printf("type of at least %s", POINTS(least)),
               on_page(POINTS(type.value), type),
               origin_where(planning->layout->style.origin, "text_size"), "raise text_size");
}

/* The thinnest of the lines that the layout sets, and its key; 0 if it sets none. */
static double thinnest_line(const StyleSettings *style, const char **key) {
    const char *const keys[] = {"cell_line", "region_line", "frame_line"};
    double weights[] = {style->cell_line, style->region_line, style->frame_line}, thinnest = 0;
    *key = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (!weights[i] || (thinnest && thinnest <= weights[i])) continue;
        thinnest = weights[i];
        *key = keys[i];
    }
    return thinnest;
}

static void judge_lines(const Planning *planning, Least line) {
    const StyleSettings *style = &planning->layout->style;
    double least = printer_of(planning)->least_line;
    const char *key;
    if (!least || !line.page) return;
    thinnest_line(style, &key);
    judge_rule(
        planning, line.value >= least - 1e-6,
        g_strdup_printf("lines of at least %s", POINTS(least)), on_page(POINTS(line.value), line),
        key ? origin_where(style->origin, key) : printer_line(planning), "make the line heavier");
}

/* Warnings wait for the plan, so that each is given once. A book that the printer does not make
 * has been refused already. */
static bool is_prechecked(const Layout *layout) {
    const Offering *offering = page_offering(&layout->page);
    return printers[layout->page.printer].for_print &&
           layout->page.printer_rules == BREACH_IS_ERROR && offering &&
           offering->most_pages[layout->cover.paper];
}

void precheck_printer(const Planning *planning) {
    const Layout *layout = planning->layout;
    if (!is_prechecked(layout)) return;
    const char *key;
    double line = thinnest_line(&layout->style, &key);
    judge_trim(planning);
    if (layout->style.text_size) judge_type(planning, (Least){layout->style.text_size, EVERY_PAGE});
    if (line) judge_lines(planning, (Least){line, EVERY_PAGE});
}

static int page_multiple(const Layout *layout) {
    int printed = printer_multiple(&printers[layout->page.printer], layout->page.size);
    int multiple = printed;
    while (layout->output.booklet && multiple % BOOKLET_MULTIPLE) multiple += printed;
    return multiple;
}

int padded_page_count(const Layout *layout, int pages) {
    int multiple = page_multiple(layout);
    pages += printers[layout->page.printer].empty_last_page;
    return (pages + multiple - 1) / multiple * multiple;
}

/* Says how many more puzzles in the last generated section would fill the missing pages. */
static char *fix_for_thin_book(const Layout *layout, int missing) {
    for (guint i = layout->parts->len; i-- > 0;) {
        const Part *part = layout->parts->pdata[i];
        const PuzzlesSettings *puzzles = &part->puzzles;
        if (!part_generates(part)) continue;
        int per_page = section_per_page(layout, puzzles, puzzles->size);
        return g_strdup_printf("set count = %d under [puzzles%s%s]%s",
                               puzzles->count + missing * per_page, part->name ? " " : "",
                               part->name ? part->name : "",
                               per_page > 1 ? ", or put fewer on a page" : "");
    }
    return g_strdup("add puzzles, or put fewer on a page");
}

/* Of a book that has from `fewest` to `most` pages. */
static bool judge_page_range(const Planning *planning, int fewest, int most) {
    const Layout *layout = planning->layout;
    const Offering *offering = page_offering(&layout->page);
    int least = offering->least_pages;
    int limit = offering_most_pages(offering, layout->page.size, layout->cover.paper);
    bool thick = fewest > limit, met = !thick && most >= least;
    g_autofree char *fix = thick ? g_strdup("put more puzzles on a page, or make two volumes")
                                 : fix_for_thin_book(layout, least - fewest);
    const char *bound = thick ? "at least " : "at most ";
    judge_rule(planning, met,
               for_offering(&layout->page, g_strdup_printf("%d to %d pages", least, limit)),
               g_strdup_printf("%s%d", fewest == most ? "" : bound, thick ? fewest : most),
               printer_line(planning), fix);
    return met;
}

bool precheck_page_count(const Planning *planning, PageBounds bounds) {
    const Layout *layout = planning->layout;
    if (!is_prechecked(layout)) return true;
    return judge_page_range(planning, padded_page_count(layout, bounds.fewest),
                            bounds.most ? padded_page_count(layout, bounds.most) : G_MAXINT);
}

static void judge_page_count(const Planning *planning, int pages) {
    int multiple = printer_multiple(printer_of(planning), planning->layout->page.size);
    judge_page_range(planning, pages, pages);
    judge_rule(planning, pages % multiple == 0, g_strdup_printf("a multiple of %d pages", multiple),
               g_strdup(DIGITS(pages)), printer_line(planning), "add a page");
}

static void judge_blanks(const Planning *planning, const Survey *survey) {
    const Printer *printer = printer_of(planning);
    const char *fix = "remove a part that has nothing in it";
    if (printer->most_blanks)
        judge_rule(planning, survey->blanks <= printer->most_blanks,
                   g_strdup_printf("at most %d blank pages in a row", printer->most_blanks),
                   g_strdup(DIGITS(survey->blanks)), printer_line(planning), fix);
    if (printer->most_blanks_at_end)
        judge_rule(
            planning, survey->blanks_at_end <= printer->most_blanks_at_end,
            g_strdup_printf("at most %d blank pages at the end", printer->most_blanks_at_end),
            g_strdup(DIGITS(survey->blanks_at_end)), printer_line(planning), fix);
    if (printer->empty_last_page)
        judge_rule(planning, survey->blanks_at_end > 0, g_strdup("an empty last page"),
                   g_strdup_printf("%d blank at the end", survey->blanks_at_end),
                   printer_line(planning), "add a page");
}

static void judge_margin(const Planning *planning, const char *side, Least ink, double least,
                         const char *condition) {
    g_autofree char *key = g_strconcat("margin_", side, NULL);
    g_autofree char *fix = g_strdup_printf("set %s = %s or more", key, INCHES(least));
    judge_rule(planning, ink.value >= least - TOLERANCE,
               g_strdup_printf("%s %s margin of at least %s%s", strchr("io", *side) ? "an" : "a",
                               side, INCHES(least), condition),
               on_page(INCHES(ink.value), ink), page_margin_where(&planning->layout->page, key),
               fix);
}

static bool inside_margin_grows(const Printer *printer) {
    return printer->inside && !printer->inside_is_advice;
}

double least_inside_margin(const Printer *printer, int pages) {
    return inside_margin_grows(printer) ? printer_inside_margin(printer, pages) : printer->margin;
}

double least_outer_margin(const Layout *layout) {
    const Printer *printer = &printers[layout->page.printer];
    return MAX(printer->margin, inserts_bleed(layout) ? printer->bleed_margin : 0);
}

static void judge_margins(const Planning *planning, const Survey *survey, int pages) {
    const Printer *printer = printer_of(planning);
    bool grows = inside_margin_grows(printer);
    g_autofree char *condition = grows ? g_strdup_printf(" at %d pages", pages) : g_strdup("");
    judge_margin(planning, "inside", survey->inside, least_inside_margin(printer, pages),
                 condition);
    double outer = least_outer_margin(planning->layout);
    const char *cause = outer > printer->margin ? " with bleed" : "";
    judge_margin(planning, "outside", survey->outside, outer, cause);
    judge_margin(planning, "top", survey->top, outer, cause);
    judge_margin(planning, "bottom", survey->bottom, outer, cause);
}

/* Only a width that the layout sets can make a picture too coarse. */
static Location picture_width_line(const Planning *planning) {
    const GPtrArray *parts = planning->layout->parts;
    for (guint i = 0; i < parts->len; i++) {
        const Part *part = parts->pdata[i];
        if (part->kind == PART_TEXT && part->text.image_width)
            return origin_where(part->origin, "image_width");
        if (part->kind == PART_TITLE && part->title.logo_width)
            return origin_where(part->origin, "logo_width");
    }
    return printer_line(planning);
}

static void judge_tones(const Planning *planning, const Survey *survey) {
    const Printer *printer = printer_of(planning);
    if (printer->least_dpi && survey->dpi.page) {
        g_autofree char *dpi = g_strdup_printf("%d dpi", (int)(survey->dpi.value + TOLERANCE));
        judge_rule(planning, survey->dpi.value >= printer->least_dpi - TOLERANCE,
                   g_strdup_printf("pictures of at least %d dpi", printer->least_dpi),
                   on_page(dpi, survey->dpi), picture_width_line(planning),
                   "lower image_width or logo_width, or use a picture with more pixels");
    }
    if (printer->least_tint && survey->tint.page) {
        g_autofree char *tint = g_strconcat(DECIMAL(100 * survey->tint.value, 0), "%", NULL);
        judge_rule(planning, survey->tint.value >= printer->least_tint - TINT_TOLERANCE,
                   g_strdup_printf("tints of at least %s%%", DECIMAL(100 * printer->least_tint, 0)),
                   on_page(tint, survey->tint), printer_line(planning), "set tints = no");
    }
}

void check_printer(const Planning *planning, const Survey *survey, int pages) {
    judge_trim(planning);
    judge_page_count(planning, pages);
    judge_blanks(planning, survey);
    judge_margins(planning, survey, pages);
    judge_type(planning, survey->type);
    judge_lines(planning, survey->line);
    judge_tones(planning, survey);
}
