#include "compose/insertion.h"

#include "base/length.h"

#include <math.h>

/* In points. */
static const double ROUNDING = 1, USUAL_BLEED = 9, WIDEST_BLEED = 18;

/* Whether two sizes are one, as programs round them. */
static bool sizes_agree(PageSize a, PageSize b) {
    return fabs(a.width - b.width) <= ROUNDING && fabs(a.height - b.height) <= ROUNDING;
}

static bool bleeds_on_three_edges(PageSize paper, PageSize size) {
    return sizes_agree(paper, (PageSize){size.width + USUAL_BLEED, size.height + 2 * USUAL_BLEED});
}

bool has_unmarked_bleed(const Picture *picture, PageSize size) {
    PageSize paper = {picture->trim.width, picture->trim.height};
    double extra = paper.height - size.height;
    return bleeds_on_three_edges(paper, size) ||
           (extra > ROUNDING && extra <= 2 * WIDEST_BLEED + ROUNDING &&
            sizes_agree(paper, (PageSize){size.width + extra, paper.height}));
}

/* Where the whole of a picture lies, if its `part` is centered on `target` at this scale. */
static Box centered(PageSize whole, Box part, Box target, double scale) {
    return (Box){target.x + (target.width - scale * part.width) / 2 - scale * part.x,
                 target.y + (target.height - scale * part.height) / 2 - scale * part.y,
                 scale * whole.width, scale * whole.height};
}

static Box with_bleed(const Page *page, double inside) {
    const Document *document = page->document;
    return (Box){page->number % 2 ? -inside : -document->bleed.outside, -document->bleed.top,
                 document->size.width + inside + document->bleed.outside,
                 document->size.height + document->bleed.top + document->bleed.bottom};
}

/* A file that was made for this page keeps its size. Any other is scaled to cover the sheet. */
static Box place_bleeding(const Picture *picture, PageSize whole, Box kept, const Page *page) {
    PageSize size = page->document->size, own = {picture->trim.width, picture->trim.height};
    Box placed = centered(whole, kept, (Box){0, 0, size.width, size.height}, 1);
    if (bleeds_on_three_edges(own, size))
        placed.x += (page->number % 2 ? 1 : -1) * (own.width - size.width) / 2;
    if ((sizes_agree(own, size) || has_unmarked_bleed(picture, size)) &&
        box_clearance(with_bleed(page, 0), placed) >= -ROUNDING / 2)
        return placed;
    Box sheet = with_bleed(page, page->document->bleed.inside);
    return centered(whole, kept, sheet, MAX(sheet.width / kept.width, sheet.height / kept.height));
}

static const Picture *part_within(Document *document, const Picture *picture, Box placed, Box box) {
    double across = picture->width / placed.width, down = picture->height / placed.height;
    Picture part = *picture;
    part.left = CLAMP(lround(across * (box.x - placed.x)), 0, picture->width - 1);
    part.top = CLAMP(lround(down * (box.y - placed.y)), 0, picture->height - 1);
    part.width = CLAMP(lround(across * box.width), 1, picture->width - part.left);
    part.height = CLAMP(lround(down * box.height), 1, picture->height - part.top);
    return document_keep(document, &part, sizeof part);
}

static InsertFit fit_of(const InsertSettings *settings, const Picture *picture, PageSize size) {
    if (origin_has(settings->origin, "fit")) return settings->fit;
    return picture->page || sizes_agree(picture->paper, size) ? FIT_PAGE : FIT_MARGINS;
}

InsertedPage insertion(const Part *part, const Picture *picture, const Page *page, Box margins) {
    PageSize size = page->document->size;
    bool sized = picture->kind->scalable;
    PageSize whole = sized ? picture->paper : (PageSize){picture->width, picture->height};
    Box kept = sized ? picture->trim : (Box){0, 0, whole.width, whole.height}, placed;
    InsertedPage inserted = {part, page->number, fit_of(&part->insert, picture, size)};
    if (inserted.fit == FIT_BLEED) {
        placed = place_bleeding(picture, whole, kept, page);
        inserted.box = box_within(placed, with_bleed(page, page->document->bleed.inside));
    } else {
        Box room = inserted.fit == FIT_PAGE ? (Box){0, 0, size.width, size.height} : margins;
        double scale = MIN(room.width / kept.width, room.height / kept.height);
        if (sized &&
            sizes_agree((PageSize){kept.width, kept.height}, (PageSize){room.width, room.height}))
            scale = 1;
        placed = centered(whole, kept, room, scale);
        inserted.box = box_within((Box){placed.x + scale * kept.x, placed.y + scale * kept.y,
                                        scale * kept.width, scale * kept.height},
                                  room);
    }
    inserted.scale = placed.width / whole.width;
    inserted.picture = part_within(page->document, picture, placed, inserted.box);
    return inserted;
}

double insertion_dpi(const InsertedPage *inserted) {
    return inserted->picture->width * POINTS_PER_INCH / inserted->box.width;
}
