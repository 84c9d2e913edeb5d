/* The user's picture on the cover. */
#include "base/length.h"
#include "products/book/compliance.h"
#include "products/book/cover/sheet.h"

#include <math.h>

enum { SHARP_DPI = 300 };

/* A finished cover that loses more than this has its folds in the wrong place. */
static const double LEAST_LOSS = 0.002;

static double share_lost(const Picture *picture, Box box) {
    double ratio = (picture->width * box.height) / (picture->height * box.width);
    return 1 - MIN(ratio, 1 / ratio);
}

static ImageUse image_use(const CoverSheet *sheet, const Picture *picture) {
    if (origin_has(sheet->settings->origin, "image_use")) return sheet->settings->image_use;
    return share_lost(picture, front_to_bleed(sheet)) <= PICTURE_SMALL_LOSS ? IMAGE_BEHIND
                                                                            : IMAGE_INSET;
}

/* A backdrop spans the front or the whole sheet, whichever is nearer its shape. */
static Box filled_box(const CoverSheet *sheet) {
    Box front = front_to_bleed(sheet), whole = whole_sheet(sheet);
    if (sheet->picture_use == IMAGE_INSET) return (Box){0};
    bool is_wide = share_lost(sheet->picture, whole) < share_lost(sheet->picture, front);
    return sheet->picture_use == IMAGE_WRAP || (sheet->picture_use == IMAGE_BACKDROP && is_wide)
               ? whole
               : front;
}

void load_image(CoverSheet *sheet) {
    const char *path = sheet->settings->image;
    if (path)
        sheet->picture = picture_load(sheet->page->document, path, cover_line(sheet, "image"),
                                      sheet->planning->run);
    if (!sheet->picture) return;
    sheet->picture_use = image_use(sheet, sheet->picture);
    sheet->pictured = filled_box(sheet);
}

static void check_resolution(CoverSheet *sheet, double dpi, Box box) {
    int rule = sheet->theme->printer->least_dpi, least = rule ? rule : SHARP_DPI;
    int measured = (int)lround(dpi);
    g_autofree char *fix = picture_fix_for_dpi(box, least);
    if (rule)
        judge_rule(sheet->planning, measured >= least,
                   g_strdup_printf("a cover picture of at least %d dpi", least),
                   g_strdup_printf("%d dpi", measured), cover_line(sheet, "image"), fix);
    else if (measured < least)
        report_warning(sheet->diagnostics, cover_line(sheet, "image"),
                       "the picture prints at %d dpi and may look blurred; %s", measured, fix);
}

void put_image(CoverSheet *sheet, const Picture *picture, Box box) {
    double per_point = MIN(picture->width / box.width, picture->height / box.height);
    if (!picture->kind->scalable) check_resolution(sheet, per_point * POINTS_PER_INCH, box);
    picture = picture_middle(sheet->page->document, picture, MAX(1, lround(box.width * per_point)),
                             MAX(1, lround(box.height * per_point)));
    page_add(sheet->page, (Block){BLOCK_PICTURE, box, .picture = picture});
}

void put_filling_image(CoverSheet *sheet) {
    Box box = sheet->pictured;
    double lost = share_lost(sheet->picture, box);
    put_image(sheet, sheet->picture, box);
    if (sheet->picture_use == IMAGE_WRAP && lost > LEAST_LOSS)
        report_warning(
            sheet->diagnostics, cover_line(sheet, "image"),
            "%s%% of the picture is cut off, so its spine may miss the folds; for these %d "
            "pages make it %s by %s, with a spine of %s in the middle",
            DECIMAL(100 * lost, 1), sheet->page_count, LENGTH(box.width), LENGTH(box.height),
            LENGTH(sheet->spine.width));
    else if (lost > PICTURE_SMALL_LOSS)
        report_warning(sheet->diagnostics, cover_line(sheet, "image"),
                       "%ld%% of the picture is cut off to fill the %s, which is %s by %s with "
                       "its bleed; use one of that shape, or set image_use = inset",
                       lround(100 * lost), picture_wraps(sheet) ? "cover" : "front",
                       LENGTH(box.width), LENGTH(box.height));
}
