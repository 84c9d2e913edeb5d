#include "layout/offerings.h"

#include "base/length.h"

#define IN(inches) (POINTS_PER_INCH * (inches))
#define MM(millimeters) (POINTS_PER_MM * (millimeters))

#define KDP_WHITE IN(0.002252)
#define KDP_CREAM IN(0.0025)
#define KDP_PREMIUM IN(0.002347)
#define KDP_CASE_SPINE MM(4.8)

const char *const paper_names[] = {"white", "cream", NULL};
const char *const binding_names[] = {"paperback", "hardcover", NULL};
const char *const ink_names[] = {"black", "standard", "premium", NULL};

static const Trim kdp_black_trims[] = {
    {{IN(8.25), IN(6)}, {800, 750}},     {{IN(8.25), IN(8.25)}, {800, 750}},
    {{IN(8.5), IN(8.5)}, {590, 550}},    {{IN(8.5), IN(11)}, {590, 550}},
    {{IN(8.27), IN(11.69)}, {780, 730}}, {{0}},
};

static const Trim kdp_premium_trims[] = {
    {{IN(8.25), IN(6)}, {800}}, {{IN(8.25), IN(8.25)}, {800}},  {{IN(8.5), IN(8.5)}, {590}},
    {{IN(8.5), IN(11)}, {590}}, {{IN(8.27), IN(11.69)}, {590}}, {{0}},
};

static const Trim kdp_hardcover_trims[] = {
    {{IN(5.5), IN(8.5)}, {550, 550}},   {{IN(6), IN(9)}, {550, 550}},
    {{IN(6.14), IN(9.21)}, {550, 550}}, {{IN(7), IN(10)}, {550, 550}},
    {{IN(8.25), IN(11)}, {550, 550}},   {{0}},
};

static const Casing kdp_casing = {{MM(5), MM(6)}, MM(15), MM(10), IN(0.375), IN(0.76)};

static const Offering kdp_black = {
    .smallest = {IN(4), IN(6)},
    .largest = {IN(8.5), IN(11.69)},
    .trims = kdp_black_trims,
    .least_pages = 24,
    .most_pages = {828, 776},
    .page_thickness = {KDP_WHITE, KDP_CREAM},
    .costs = (const CostBand[]){{110, {230}, {284}}, {828, {100, 1.2}, {100, 1.7}}, {0}},
};

static const Offering kdp_standard = {
    .smallest = {IN(4), IN(6)},
    .largest = {IN(8.5), IN(11)},
    .least_pages = 72,
    .most_pages = {600},
    .page_thickness = {KDP_WHITE},
    .costs = (const CostBand[]){{600, {100, 2.55}, {100, 4.02}}, {0}},
};

static const Offering kdp_premium = {
    .smallest = {IN(4), IN(6)},
    .largest = {IN(8.5), IN(11.69)},
    .trims = kdp_premium_trims,
    .least_pages = 24,
    .most_pages = {828},
    .page_thickness = {KDP_PREMIUM},
    .costs = (const CostBand[]){{40, {360}, {420}}, {828, {100, 6.5}, {100, 8}}, {0}},
};

static const Offering kdp_hardcover_black = {
    .trims = kdp_hardcover_trims,
    .least_pages = 76,
    .most_pages = {550, 550},
    .page_thickness = {KDP_WHITE, KDP_CREAM},
    .spine_extra = KDP_CASE_SPINE,
    .casing = &kdp_casing,
    .costs = (const CostBand[]){{108, {680}, {749}}, {550, {565, 1.2}, {565, 1.7}}, {0}},
};

static const Offering kdp_hardcover_premium = {
    .trims = kdp_hardcover_trims,
    .least_pages = 76,
    .most_pages = {550},
    .page_thickness = {KDP_PREMIUM},
    .spine_extra = KDP_CASE_SPINE,
    .casing = &kdp_casing,
    .costs = (const CostBand[]){{550, {565, 6.5}, {565, 8}}, {0}},
};

Offerings kdp_offerings = {{&kdp_black, &kdp_standard, &kdp_premium},
                           {&kdp_hardcover_black, NULL, &kdp_hardcover_premium}};

static const Offering ingram_black = {
    .smallest = {IN(4), IN(6)},
    .largest = {IN(8.5), IN(11)},
    .largest_cream = {IN(6.14), IN(9.252)},
    .trims = (const Trim[]){{{IN(8.27), IN(11.69)}, {1200, 1050}}, {{0}}},
    .least_pages = 18,
    .most_pages = {1200, 1050},
};

Offerings ingram_offerings = {{&ingram_black}};

static const Offering lulu_black = {
    .least_pages = 32,
    .most_pages = {800, 800},
    .page_thickness = {IN(1.0 / 444), IN(1.0 / 444)},
    .spine_extra = IN(0.06),
};

Offerings lulu_offerings = {{&lulu_black}};

const Trim *offering_trim(const Offering *offering, PageSize size) {
    for (const Trim *trim = offering->trims; trim && trim->size.width; trim++)
        if (trim_fits_within(trim->size, size) && trim_fits_within(size, trim->size)) return trim;
    return NULL;
}

int offering_most_pages(const Offering *offering, PageSize size, Paper paper) {
    const Trim *listed = offering_trim(offering, size);
    if (listed) return listed->most_pages[paper];
    int most = offering->most_pages[paper];
    for (const Trim *trim = offering->trims; trim && trim->size.width; trim++)
        if (trim_fits_within(trim->size, size)) most = MIN(most, trim->most_pages[paper]);
    return most;
}

double offering_spine(const Offering *offering, Paper paper, int pages) {
    double thickness = offering->page_thickness[paper];
    return thickness ? pages * thickness + offering->spine_extra : 0;
}
