#include "compose/gallery.h"
#include "compose/parts/parts.h"

/* Boards count as no smaller than SMALL_BOARD. Past LARGE_BOARD, cells may be some points less. */
enum { SMALL_BOARD = 8, LARGE_BOARD = 14 };
static const double LARGE_BOARD_SAVING = 1.5;

/* How far the answers of a short key grow, which stay smaller than their puzzles. */
static const double MOST_SPREAD = 1.4, MOST_SPREAD_OF_TWO = 2;

/* The most on a page that are still easy to compare with one's own grid. */
static int usual_count(const Composer *composer, Card card, int size) {
    static const int counts[] = {MOST_USUAL_ANSWERS, 9, 6, 4, 2};
    double cell =
        composer->theme->style->answer_cell - (size > LARGE_BOARD ? LARGE_BOARD_SAVING : 0);
    card.size = size;
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        if (gallery_side(composer, &(Gallery){card, {counts[i]}}) >= cell * MAX(size, SMALL_BOARD))
            return counts[i];
    return 1;
}

static int board_size(const GPtrArray *puzzles, int index) {
    return puzzle_at(puzzles, index)->rated.puzzle.size;
}

static Gallery gallery_for(const Composer *composer, const Part *part, Card card, int per_page,
                           int total) {
    if (part->answers.per_page.count) return (Gallery){card, part->answers.per_page};
    Gallery gallery = {card, {per_page}, .least_share = 0.88};
    if (total < per_page) {
        gallery.most_side =
            (total > 2 ? MOST_SPREAD : MOST_SPREAD_OF_TWO) * gallery_side(composer, &gallery);
        gallery.per_page.count = total;
    }
    return gallery;
}

void compose_answers(Composer *composer, const Part *part) {
    const Copy *answered = composer->copy->answered;
    if (!composer->layout->book.answers || !answered || !answered->puzzles->len) return;
    const GPtrArray *puzzles = answered->puzzles;
    int total = (int)puzzles->len;
    composer_open_part(
        composer, own_or_word(part->answers.heading, composer->theme->words, "answers_heading"));
    Card card = card_for(composer, true);
    card.number = puzzle_at(puzzles, total - 1)->number;
    int asked = part->answers.per_page.count, counts[MAX_SIZE + 1] = {0}; /* on a page, by size */
    for (int i = 0; i < total; i++) {
        int size = board_size(puzzles, i);
        if (!counts[size]) counts[size] = asked ? asked : usual_count(composer, card, size);
    }
    for (int first = 0, end = 0; first < total; first = end) {
        int per_page = counts[board_size(puzzles, first)];
        for (card.size = 0; end < total && counts[board_size(puzzles, end)] == per_page; end++)
            card.size = MAX(card.size, board_size(puzzles, end));
        Gallery gallery = gallery_for(composer, part, card, per_page, total);
        if (!gallery_check(composer, &gallery, part)) return;
        gallery_place(composer, &gallery, (const BookPuzzle **)puzzles->pdata + first, end - first);
    }
}

void precheck_answers(Composer *composer, const Part *part) {
    const Layout *layout = composer->layout;
    Gallery gallery = {card_for(composer, true), part->answers.per_page};
    gallery.card.number = layout->book.first_number;
    gallery.card.size = layout_largest_size(layout);
    if (layout->book.answers && gallery.per_page.count && gallery.card.size)
        gallery_check(composer, &gallery, part);
}
