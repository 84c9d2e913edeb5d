#include "compose/guide/hint_diagrams.h"

#include "compose/grid.h"
#include "compose/guide/key.h"
#include "compose/phrases.h"

/* In ems of a caption. */
static const double LEAST_COLUMN = 13, LEAST_SHEET_COLUMN = 10, LEAST_CELL = 1.15, MOST_CELL = 2.1;

static const double LEAST_CELL_IN_LABELS = 1.2; /* in ems of the least type */
static const double LEAST_BESIDE = 0.8;         /* for words beside a diagram, of LEAST_COLUMN */
static const double MOST_ROW_GAP = 2.5;         /* in lines of body text */

/* Neighboring hints that share an arrangement: for boards of one size, or all of a sheet's. */
typedef struct {
    Composer *composer;
    const SteppedHint *hints;
    int first, end, size;
    int across, down;
    double column, side;
    bool beside;        /* the words stand beside the diagram, and not round it */
    double text_height; /* of the longest sentence */
    double foot;        /* kept for the key */
} Cards;

static const BookPuzzle *puzzle_of(const Cards *cards, int index) {
    return puzzle_at(cards->composer->copy->puzzles, index);
}

static TextStyle title_style(const Theme *theme) {
    return aligned(in_style_of(theme->label, theme->caption.size), start_side(theme));
}

static double title_height(const Theme *theme) {
    return line_height(title_style(theme)) + theme->heading_gap;
}

static double text_width(const Cards *cards) {
    return cards->beside ? cards->column - cards->side - cards->composer->theme->gap
                         : cards->column;
}

static double card_height(const Cards *cards) {
    const Theme *theme = cards->composer->theme;
    return title_height(theme) + (cards->beside
                                      ? MAX(cards->side, cards->text_height)
                                      : cards->side + theme->picture_gap + cards->text_height);
}

static void measure_sentences(Cards *cards) {
    const Theme *theme = cards->composer->theme;
    cards->text_height = 0;
    for (int i = cards->first; i < cards->end; i++) {
        double height =
            measure_height(theme, cards->hints[i].reason, theme->caption, text_width(cards));
        cards->text_height = MAX(cards->text_height, height);
    }
}

/* The rarer marks are explained again at the foot of each page that has them. */
static unsigned rare_marks(const SteppedHint *hints, int first, int end) {
    unsigned key = 0;
    for (int i = first; i < end; i++) key |= key_for(&hints[i].diagram);
    return key & ~KEY_COMMON;
}

static int rows_in(const Cards *cards, double height) {
    double gap = cards->composer->theme->gap;
    return (int)((height - cards->foot + gap) / (card_height(cards) + gap) + ROW_ROUNDING);
}

/* As many as fit with the smallest diagrams, which then grow to fill a book's page. */
static void arrange_cards(Cards *cards, PerPage most) {
    const Theme *theme = cards->composer->theme;
    Box area = composer_text_area(cards->composer, 1);
    double em = theme->caption.size, gap = theme->gap;
    double labels = GRID_WIDE_LABEL_ROOM * theme->least_size;
    double cell = MAX(LEAST_CELL * em, LEAST_CELL_IN_LABELS * theme->least_size);
    double least_beside = LEAST_BESIDE * LEAST_COLUMN * em;
    cards->side = MIN(area.width, cards->size * cell + labels);
    bool sheet = cards->composer->setup.sheet;
    double column = MAX(cards->side, (sheet ? LEAST_SHEET_COLUMN : LEAST_COLUMN) * em);
    cards->across = MAX(1, (int)((area.width + gap) / (column + gap)));
    if (most.count) cards->across = MIN(cards->across, most.across ? most.across : most.count);
    while (most.count % cards->across && !most.across) cards->across--;
    cards->column = (area.width + gap) / cards->across - gap;
    cards->beside = cards->column - cards->side - gap >= least_beside;
    cards->foot = key_height(theme, rare_marks(cards->hints, cards->first, cards->end), area.width);
    measure_sentences(cards);
    cards->down = MAX(1, rows_in(cards, area.height));
    if (most.count)
        cards->down = MIN(cards->down, most.down ? most.down : most.count / cards->across);

    if (sheet) return;
    double height = (area.height - cards->foot + gap) / cards->down - gap;
    double widest = cards->beside ? cards->column - gap - least_beside : cards->column;
    Cards grown = *cards;
    grown.side =
        cards->beside ? height - title_height(theme) : cards->side + height - card_height(cards);
    grown.side = MIN(grown.side, MIN(widest, cards->size * MOST_CELL * em + labels));
    if (grown.beside) measure_sentences(&grown);
    if (rows_in(&grown, area.height) >= cards->down) *cards = grown;
}

/* The technique is named at the end of the line, if there is room. */
static void place_title(const Cards *cards, int index, Box line) {
    const Theme *theme = cards->composer->theme;
    Page *page = cards->composer->page;
    g_autofree char *title = phrase_puzzle(theme->words, puzzle_of(cards, index)->number);
    TextStyle tag = aligned(theme->note, end_side(theme));
    TextMetrics name = measure_text(theme, title, title_style(theme), 0);
    const char *technique = cards->hints[index].technique;
    place_fitted(theme, page, title, title_style(theme), line);
    if (name.width + tag.size / 2 + measure_width(theme, technique, tag) <= line.width)
        composer_put_beside(cards->composer, technique, tag, line, name);
    place_rule(theme, page, line.x, line.y + line.height, line.width);
}

static void place_card(const Cards *cards, int index, Box box) {
    const Theme *theme = cards->composer->theme;
    Page *page = cards->composer->page;
    const SteppedHint *hint = &cards->hints[index];
    place_title(cards, index, (Box){box.x, box.y, box.width, line_height(title_style(theme))});
    box.y += title_height(theme);
    Box grid = reading_order(theme, box, (Box){box.x, box.y, cards->side});
    GridView view = {&puzzle_of(cards, index)->rated.puzzle, &hint->diagram, true};
    Box frame = place_grid(theme, page, view, grid.x, grid.y, cards->side);
    Box text = {box_right(box) - text_width(cards), box.y + cards->side + theme->picture_gap,
                text_width(cards)};
    if (cards->beside) text.y = MIN(frame.y, box.y + MAX(0, cards->side - cards->text_height));
    composer_put(cards->composer, hint->reason, theme->caption, reading_order(theme, box, text));
}

/* What stands on the page that is being filled. */
typedef struct {
    unsigned key;
    int count;
} Filling;

static void end_page(Composer *composer, Filling *filling) {
    Box foot = composer->area;
    foot.y = box_bottom(foot) - key_height(composer->theme, filling->key, foot.width);
    place_key(composer->theme, composer->page, filling->key, foot);
    composer_end_page(composer);
    *filling = (Filling){0};
}

/* Rows take some of the height that a full page leaves. */
static double row_gap(const Cards *cards) {
    double gap = cards->composer->theme->gap;
    double height = composer_text_area(cards->composer, 1).height - cards->foot;
    if (cards->composer->setup.sheet) return gap;
    return CLAMP(height / cards->down - card_height(cards), gap, MOST_ROW_GAP * gap);
}

static void place_cards(const Cards *cards, int most, Filling *filling, int *pages) {
    Composer *composer = cards->composer;
    const Theme *theme = composer->theme;
    for (int first = cards->first; first < cards->end && !run_cancelled(composer->run);
         first += cards->across) {
        int end = MIN(first + cards->across, cards->end);
        unsigned key = rare_marks(cards->hints, first, end);
        double foot = key_height(theme, filling->key | key, composer->area.width);
        if (most && filling->count + end - first > most) end_page(composer, filling);
        if (composer_room(composer).height + LENGTH_ROUNDING < card_height(cards) + foot &&
            !composer_at_top(composer)) {
            end_page(composer, filling);
            composer_new_page(composer);
        }
        Box row = composer_take(composer, card_height(cards));
        for (int i = first; i < end; i++) {
            Box box = {row.x + (i - first) * (cards->column + theme->gap), row.y, cards->column};
            place_card(cards, i, reading_order(theme, row, box));
            pages[i] = composer->page->number;
        }
        *filling = (Filling){filling->key | key, filling->count + end - first};
        composer_space(composer, row_gap(cards));
    }
}

static bool check_cards(const Cards *cards, const Part *part) {
    const Composer *composer = cards->composer;
    bool fit = rows_in(cards, composer_text_area(composer, 1).height) > 0 &&
               grid_labels_read(composer->theme, cards->size, cards->side);
    return fit || report_error(
                      composer->run->diagnostics, origin_where(part->origin, "style"),
                      "a page has no room for the diagram of a hint at %d×%d; use a larger page or "
                      "smaller type, or set style = table",
                      cards->size, cards->size);
}

void compose_hint_diagrams(Composer *composer, const Part *part, const SteppedHint *hints,
                           int *pages) {
    int count = (int)composer->copy->puzzles->len;
    Filling filling = {0};
    for (Cards cards = {composer, hints}; cards.end < count;) {
        cards.first = cards.end;
        for (cards.size = 0; cards.end < count; cards.end++) {
            int size = puzzle_of(&cards, cards.end)->rated.puzzle.size;
            if (cards.size && size != cards.size && !composer->setup.sheet) break;
            cards.size = MAX(cards.size, size);
        }
        arrange_cards(&cards, part->hints.per_page);
        if (!check_cards(&cards, part)) return;
        place_cards(&cards, part->hints.per_page.count, &filling, pages);
    }
    end_page(composer, &filling);
}
