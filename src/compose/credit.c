#include "compose/credit.h"

#include "compose/grid.h"
#include "compose/place.h"

/* A credit is worth slightly smaller cells. */
static const double LEAST_GUEST_CELL = 0.75 * LEAST_PUZZLE_CELL;

static const double ABOVE_CREDIT = 0.25; /* in its ems */

static char *phrase_credit(const Words *words, const BookPuzzle *puzzle) {
    if (!puzzle->title) return words_fill(words, "guest_author", "author", puzzle->author, NULL);
    if (!puzzle->author) return words_fill(words, "guest_title", "title", puzzle->title, NULL);
    return words_fill(words, "guest_title_author", "title", puzzle->title, "author", puzzle->author,
                      NULL);
}

Box place_credit(const Theme *theme, Page *page, const BookPuzzle *puzzle, Box square,
                 Diagnostics *diagnostics) {
    if (!puzzle->title && !puzzle->author) return square;
    g_autofree char *text = phrase_credit(theme->words, puzzle);
    TextStyle style = aligned(theme->caption, start_side(theme));
    style.weight = WEIGHT_SEMIBOLD;
    style = fitted_style(theme, text, style, square.width, line_height(style));
    double height = measure_height(theme, text, style, square.width);
    double side = square.width - height - ABOVE_CREDIT * style.size;
    if (side < MAX(square.width / 2, puzzle->rated.puzzle.size * LEAST_GUEST_CELL)) {
        report_warning(diagnostics, NOWHERE,
                       "there is no room under its grid for %s, so that is left out; shorten it "
                       "under [swap], or make the grids larger",
                       text);
        return square;
    }
    place_text(theme, page, text, style, square.x, square.y + square.width - height, square.width);
    return reading_order(theme, square, (Box){square.x, square.y, side, side});
}
