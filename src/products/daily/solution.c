/* The answers that run on their own day, as a headed piece for another page. */
#include "compose/artwork.h"
#include "products/daily/frame.h"
#include "products/daily/issue.h"
#include "products/daily/notes.h"

/* In print, one column. A picture for a screen is as wide as its panel. */
static Extent solution_width(const Layout *layout) {
    static const double WIDEST = 1.5 * ONE_COLUMN; /* that counts as one column */
    Extent panel = layout->daily.width;
    if (extent_points(layout->output.image_width)) return layout->output.image_width;
    return panel.pixels || panel.points < WIDEST ? panel : (Extent){.points = ONE_COLUMN};
}

static int answers_across(const Panel *panel) {
    int across = 1;
    while (across * across < (int)panel->answers->len &&
           panel_row_side(panel, across + 1, panel->width) >= least_answer_side(panel))
        across++;
    return across;
}

Document *plan_solution(const Planning *planning, Typesetter *typesetter, const Copy *copy) {
    const Layout *layout = planning->layout;
    g_autoptr(GPtrArray) answers = add_puzzles_due(g_ptr_array_new(), copy, copy->date);
    if (!answers->len) return NULL;

    g_autofree char *suffix = g_strconcat("-", copy->stem, "-solution", NULL);
    Document *document = artwork_new(layout, suffix, solution_width(layout), 0);
    artwork_name_after(document, layout, copy);
    Page *page = document_add_page(document);
    page->label = g_strconcat("answer of ", copy->stem, NULL);
    Box box = {.width = document->size.width - 2 * frame_margin(layout, document->size.width)};
    Theme theme = frame_theme(planning, typesetter, frame_text_size(layout, box.width, 0));
    g_auto(PanelText) text = answers_text(layout, copy, answers);
    Panel panel = {&theme, copy, answers, text, .width = box.width};
    box.y = panel_masthead(&panel, page, false, box);
    box.y += panel_notes(&panel, page, NOTES_ANSWERS,
                         panel_row_side(&panel, answers_across(&panel), box.width), box);
    frame_page(&panel, page, box.y);
    return document;
}
