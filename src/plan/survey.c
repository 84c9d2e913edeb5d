#include "plan/survey.h"

#include "base/length.h"
#include "plan/ink.h"
#include "plan/picture.h"

static void note(Least *least, double value, int page) {
    if (!least->page || value < least->value - 1e-6) *least = (Least){value, page};
}

static void note_margins(Survey *survey, Box ink, PageSize size, int page) {
    double left = ink.x, right = size.width - ink.x - ink.width;
    note(&survey->top, ink.y, page);
    note(&survey->bottom, size.height - ink.y - ink.height, page);
    note(&survey->inside, page % 2 ? left : right, page);
    note(&survey->outside, page % 2 ? right : left, page);
}

static void note_weights(Survey *survey, const Block *block, int page) {
    Box box = block->box;
    if (block->kind == BLOCK_TEXT) {
        note(&survey->type, block->text.paragraph.style.size, page);
    } else if (block->kind == BLOCK_GRID) {
        LineWeights lines = block->grid.lines;
        note(&survey->line, MIN(lines.cell, MIN(lines.region, lines.frame)), page);
    } else if (block->kind == BLOCK_RECT) {
        double stroke = block->rect.stroke, ink = 1 - block->color.green / 255.0;
        note(&survey->line, stroke ? stroke : MIN(box.width, box.height), page);
        /* The rule is for grays. A color in black ink is darkened to it as it is drawn. */
        bool is_gray =
            block->color.red == block->color.green && block->color.green == block->color.blue;
        if (is_gray && ink > 0 && ink < 1) note(&survey->tint, ink, page);
    } else if (block->kind == BLOCK_PICTURE && !block->picture->kind->scalable) {
        note(&survey->dpi, block->picture->width * POINTS_PER_INCH / box.width, page);
    }
}

bool survey_blocks(Survey *survey, Typesetter *typesetter, const Page *page, guint first) {
    bool inked = false;
    for (guint i = first; i < page->blocks->len; i++) {
        const Block *block = &g_array_index(page->blocks, Block, i);
        Box ink = block_ink(typesetter, block);
        if (ink.width <= 0 || ink.height <= 0) continue;
        inked = true;
        note_margins(survey, ink, page->document->size, page->number);
        note_weights(survey, block, page->number);
    }
    return inked;
}

void survey_count_page(Survey *survey, bool inked) {
    if (inked) survey->blanks = MAX(survey->blanks, survey->blanks_at_end);
    survey->blanks_at_end = inked ? 0 : survey->blanks_at_end + 1;
}
