/* What printing a book costs. */
#include "products/book/finish.h"

#include <math.h>

enum { CENTS_IN_DOLLAR = 100 };

/* The price at which the royalty just pays for the printing, in cents. */
static long least_price(const Pricing *pricing, long cost) {
    long low = (cost * 100 + pricing->low_royalty - 1) / pricing->low_royalty;
    long high = (cost * 100 + pricing->high_royalty - 1) / pricing->high_royalty;
    return low < pricing->high_from ? low : MAX(high, pricing->high_from);
}

static void add_estimate(Plan *plan, const char *item, long cents) {
    Estimate estimate = {
        item, g_strdup_printf("$%ld.%02ld", cents / CENTS_IN_DOLLAR, cents % CENTS_IN_DOLLAR)};
    g_array_append_val(plan->estimates, estimate);
}

void estimate_costs(const Layout *layout, int pages, Plan *plan) {
    const Pricing *pricing = printers[layout->page.printer].pricing;
    if (!pricing) return;
    const CostBand *band = page_offering(&layout->page)->costs;
    while (band->pages && band->pages < pages) band++;
    if (!band->pages) return;
    Tariff tariff =
        trim_fits_within(layout->page.size, pricing->regular_trim) ? band->regular : band->large;
    long cost = lround(tariff.fixed + tariff.per_page * pages);
    plan->estimates_source = pricing->source;
    add_estimate(plan, "printing cost of a copy", cost);
    add_estimate(plan, "least list price", least_price(pricing, cost));
}
