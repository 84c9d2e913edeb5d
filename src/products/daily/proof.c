/* One PDF of a run at actual size, with each panel beside the answers to its own puzzles. */
#include "compose/grid.h"
#include "compose/place.h"
#include "products/daily/issue.h"
#include "products/measures.h"
#include "words/dates.h"

#include <math.h>

/* In points. */
static const double MARGIN = 30, GAP = 16, TEXT_SIZE = 8.5, AFTER_TITLE = 7, AFTER_CAPTION = 2;
static const double LEAST_ANSWER = 100, LARGEST_ANSWER = 170, HAIRLINE_OFFSET = 3;

static const double HAIRLINE_INK = 0.3;

typedef struct {
    const Theme *theme;
    Document *document;
    double column; /* the width of the answers beside the panels */
} Proof;

/* With a hairline just outside its edge. */
static double set_piece(Page *page, const Document *piece, double x, double y) {
    if (!page) return piece->size.height;
    const GArray *blocks = ((const Page *)piece->pages->pdata[0])->blocks;
    guint first = page->blocks->len;
    g_array_append_vals(page->blocks, blocks->data, blocks->len);
    page_shift(page, first, x, y);
    Box edge = {x, y, piece->size.width, piece->size.height};
    page_add(page, (Block){BLOCK_RECT, box_grown(edge, HAIRLINE_OFFSET), gray(HAIRLINE_INK),
                           .rect = {PROOF_HAIRLINE}});
    return edge.height;
}

static double set_answer(const Proof *proof, Page *page, const BookPuzzle *puzzle, Box box) {
    const Theme *theme = proof->theme;
    g_autofree char *due =
        fill_date(theme->words, words_get(theme->words, "proof_answer"), puzzle->answer_date);
    g_autofree char *numbered = words_fill(theme->words, "daily_labelled", "label",
                                           DIGITS(puzzle->number), "text", due, NULL);
    double words =
        AFTER_CAPTION +
        place_in(theme, page, puzzle->copy->puzzles->len > 1 ? numbered : due, theme->caption, box);
    if (page)
        place_answer(theme, page, &puzzle->rated.puzzle, &puzzle->rated.solution, box.x,
                     box.y + words, box.width);
    return words + box.width;
}

/* The piece for another page shows some of the answers, and the rest stand under it. */
static double set_answers(const Proof *proof, Page *page, const Copy *copy, IssuePieces issue,
                          Box box) {
    double top = box.y, row = 0;
    if (issue.solution) box.y += set_piece(page, issue.solution, box.x, box.y) + GAP;
    int across = CLAMP((int)((box.width + GAP) / (LEAST_ANSWER + GAP)), 1, (int)copy->puzzles->len),
        at = 0;
    double side = MIN(LARGEST_ANSWER, (box.width + GAP) / across - GAP);
    for (guint i = 0; i < copy->puzzles->len; i++) {
        const BookPuzzle *puzzle = copy->puzzles->pdata[i];
        if (puzzle->answer_date == copy->date) continue;
        if (at++ % across == 0) {
            box.y += row;
            row = 0;
        }
        double height =
            GAP + set_answer(proof, page, puzzle,
                             (Box){box.x + (at - 1) % across * (side + GAP), box.y, side});
        row = MAX(row, height);
    }
    return box.y + row - GAP - top;
}

static double set_issue(const Proof *proof, Page *page, const Copy *copy, IssuePieces issue,
                        double y) {
    const Theme *theme = proof->theme;
    double start = MARGIN + issue.panel->size.width + GAP;
    g_autofree char *title = g_strdup_printf("%s  ·  %s", copy->stem, issue.panel->stem);
    double head = AFTER_TITLE + place_in(theme, page, title, theme->label,
                                         (Box){MARGIN, y, start - MARGIN + proof->column});
    double panel = set_piece(page, issue.panel, MARGIN, y + head);
    double answers = set_answers(proof, page, copy, issue, (Box){start, y + head, proof->column});
    return head + MAX(panel, answers);
}

/* Returns where the issues start. */
static double set_heading(const Proof *proof, Page *page) {
    const Theme *theme = proof->theme;
    const char *title = theme->layout->book.title;
    g_autofree char *text = words_fill(theme->words, "proof_heading", "title", title, NULL);
    Box box = {MARGIN, MARGIN, proof->document->size.width - 2 * MARGIN};
    return MARGIN + place_in(theme, page, text, theme->body, box) + GAP / 2;
}

/* The paper, upright or on its side; and a larger sheet where actual size needs one. */
static void choose_sheet(Proof *proof, const GPtrArray *copies, const IssuePieces *issues) {
    double panel = issues->panel->size.width, least = LEAST_ANSWER;
    for (guint i = 0; i < copies->len; i++)
        if (issues[i].solution) least = MAX(least, issues[i].solution->size.width);
    double width = 2 * MARGIN + panel + GAP + least;
    PageSize *size = &proof->document->size;
    PageSize paper = PROOF_PAPER;
    *size = width <= paper.width ? paper : (PageSize){MAX(ceil(width), paper.height), paper.width};
    proof->column = size->width - (width - least);
    double top = set_heading(proof, NULL);
    for (guint i = 0; i < copies->len; i++) {
        double height = ceil(top + set_issue(proof, NULL, copies->pdata[i], issues[i], 0) + MARGIN);
        size->height = MAX(size->height, height);
    }
}

void plan_proof(const Planning *planning, const IssuePieces *issues) {
    const GPtrArray *copies = planning->edition->copies;
    g_autoptr(Typesetter) typesetter = typesetter_new(planning->fonts);
    Theme theme = theme_make(planning, typesetter, TEXT_SIZE);
    Document *document = document_new(DOCUMENT_PAGES, "-proof", PROOF_PAPER, 1U << FORMAT_PDF);
    document->reissue = "Proof";
    document->title = g_strdup(planning->layout->book.title);
    g_ptr_array_add(planning->plan->documents, document);
    Proof proof = {&theme, document};
    choose_sheet(&proof, copies, issues);
    Page *page = NULL;
    double y = 0;
    for (guint i = 0; i < copies->len && !run_cancelled(planning->run); i++) {
        const Copy *copy = copies->pdata[i];
        if (!page ||
            y + set_issue(&proof, NULL, copy, issues[i], 0) > document->size.height - MARGIN)
            y = set_heading(&proof, page = document_add_page(document));
        Bookmark bookmark = {copy->stem, page->number};
        g_array_append_val(document->bookmarks, bookmark);
        y += set_issue(&proof, page, copy, issues[i], y) + GAP;
    }
}
