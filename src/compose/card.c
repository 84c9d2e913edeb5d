#include "compose/card.h"

#include "compose/credit.h"
#include "compose/grid.h"
#include "compose/phrases.h"

/* Sizes, as factors of the theme's label. */
static const double ANSWER_LABEL = 0.8, LONE_NUMBER = 1.6;

/* The share of the label's growth that other captions take. */
static const double GRADE_GROWTH = 0.6, NOTE_GROWTH = 0.3;

/* In ems. */
static const double NUMBER_LEADING = 1.05, BADGE_LEADING = 1.5, BADGE_PADDING = 0.7;
static const double LONGEST_TIME_LINE = 8;

Card card_for(const Composer *composer, bool answer) {
    const Layout *layout = composer->layout;
    bool book = !composer->setup.sheet;
    Card card = {composer->theme, answer, .refers_across = book && layout->book.answers};

    card.most_pages = 100 + (composer->copy ? 2 * (int)composer->copy->puzzles->len : 0);
    if (answer) return card;
    card.labels = composer->theme->labels;
    card.graded = book; /* a pupil may have been given an easier sheet, and need not see that */
    card.states_rule = book || !layout_find_part(layout, PART_RULES);
    card.refers_to_hint = book && layout_find_part(layout, PART_HINTS);
    card.qr = qr_least_size(layout);
    return card;
}

void card_include(Card *card, int size, int stars, Grade grade, int number) {
    card->size = MAX(card->size, size);
    card->stars = MAX(card->stars, stars);
    card->number = MAX(card->number, number);
    card->grades |= 1U << grade;
}

static double name_width(const Card *card, const Motif *motif) {
    g_autofree char *name = motif ? phrase_motif(card->theme->words, motif) : NULL;
    return name ? measure_width(card->theme, name, card->theme->caption) : 0;
}

void card_include_puzzle(Card *card, const BookPuzzle *puzzle) {
    const Puzzle *board = &puzzle->rated.puzzle;
    const Motif *motif = &board->motif;
    card_include(card, board->size, board->stars, puzzle->rated.rating.grade, puzzle->number);
    if (card->theme->style->picture_names &&
        name_width(card, motif) > name_width(card, card->motif))
        card->motif = motif;
}

char *card_grade_text(const Card *card, const Motif *motif, Grade grade) {
    const Theme *theme = card->theme;
    return phrase_motif_and_grade(theme->layout, motif ? motif : &(Motif){0},
                                  card->graded ? words_get(theme->words, grade_name(grade)) : NULL);
}

CardStyles card_styles(const Card *card) {
    const Theme *theme = card->theme;
    bool is_number = card_caption(card) == CAPTION_NUMBER;
    double label = card->answer ? ANSWER_LABEL : 1 + card->growth;
    CardStyles styles = {theme_scaled(theme, theme->label, is_number ? label * LONE_NUMBER : label),
                         theme_scaled(theme, theme->caption, 1 + GRADE_GROWTH * card->growth),
                         theme_scaled(theme, theme->note, 1 + NOTE_GROWTH * card->growth)};
    if (is_number) styles.label.leading = NUMBER_LEADING;
    if (card_caption(card) != CAPTION_BADGE) return styles;
    styles.label.leading = BADGE_LEADING;
    styles.padding = BADGE_PADDING * styles.label.size;
    return styles;
}

/* A card at its place on a page. */
typedef struct {
    Composer *composer;
    const Theme *theme;
    CardStyles styles;
    const CardLayout *layout;
    double x, y;
} Spot;

static Box on_page(const Spot *spot, Box box) {
    Box mirror = spot->layout->mirror;
    if (box.x >= mirror.x) box = reading_order(spot->theme, mirror, box);
    return (Box){spot->x + box.x, spot->y + box.y, box.width, box.height};
}

static TextStyle sided(const Spot *spot, TextStyle style, bool at_end) {
    return aligned(style, at_end ? end_side(spot->theme) : start_side(spot->theme));
}

static void put(const Spot *spot, const char *text, TextStyle style, Box box, bool at_end) {
    place_fitted(spot->theme, spot->composer->page, text, sided(spot, style, at_end),
                 on_page(spot, box));
}

static void refer(const Spot *spot, const char *key, const int *page, Box box) {
    composer_refer(spot->composer, words_get(spot->theme->words, key), page,
                   sided(spot, spot->styles.note, spot->layout->references_at_end),
                   on_page(spot, box));
}

static void put_stars(const Spot *spot, int count) {
    Box box = spot->layout->stars;
    double width = tally_width(spot->theme, count, spot->styles.grade);
    if (spot->layout->grade_at_end || spot->layout->is_centered) box.x += box.width - width;
    box.width = width;
    place_tally(spot->theme, spot->composer->page, count, spot->styles.grade, on_page(spot, box).x,
                spot->y + spot->layout->baseline);
}

static void put_label(const Spot *spot, const char *text) {
    Page *page = spot->composer->page;
    TextStyle style = spot->styles.label;
    Box box = spot->layout->label;
    double padding = spot->styles.padding;
    double natural = measure_width(spot->theme, text, style) + 2 * padding + card_spare(style);
    bool has_badge = padding && natural <= box.width;
    if (has_badge) {
        box.width = natural;
        page_add(page, (Block){BLOCK_RECT, on_page(spot, box), style.color,
                               .rect = {.radius = box.height / 2}});
        style.color = gray(0);
    }
    style.align = has_badge || spot->layout->is_centered ? ALIGN_CENTER : start_side(spot->theme);
    place_fitted(spot->theme, page, text, style, on_page(spot, box));
}

static void put_time_line(const Spot *spot) {
    const char *word = words_get(spot->theme->words, "time_line");
    TextMetrics metrics = measure_text(spot->theme, word, spot->styles.note, 0);
    Box box = spot->layout->time;
    double em = spot->styles.note.size, start = metrics.width + em / 2;
    put(spot, word, spot->styles.note, box, false);
    Box line = on_page(spot, (Box){box.x + start, box.y + metrics.baseline,
                                   MIN(box.width - start - em / 2, LONGEST_TIME_LINE * em)});
    if (line.width > 0) place_rule(spot->theme, spot->composer->page, line.x, line.y, line.width);
}

static void put_puzzle(const Spot *spot, const Card *card, const BookPuzzle *puzzle) {
    Composer *composer = spot->composer;
    const CardLayout *layout = spot->layout;
    const Theme *theme = card->theme;
    const Puzzle *board = &puzzle->rated.puzzle;
    g_autofree char *grade = card_grade_text(card, &board->motif, puzzle->rated.rating.grade);
    if (grade) put(spot, grade, spot->styles.grade, layout->grade, layout->grade_at_end);
    if (layout->stars.width) put_stars(spot, board->stars);
    Box grid = place_credit(theme, composer->page, puzzle, on_page(spot, layout->grid),
                            composer->run->diagnostics);
    place_grid(theme, composer->page, (GridView){board, NULL, card->labels}, grid.x, grid.y,
               grid.width);
    g_autofree char *rule =
        (layout->short_rule ? phrase_stars : phrase_star_rule)(theme->words, board->stars);
    if (layout->rule.width) put(spot, rule, spot->styles.note, layout->rule, false);
    if (layout->time.width) put_time_line(spot);
    if (layout->hint.width)
        refer(spot, "see_hint", &composer_placement(composer, puzzle)->hint_page, layout->hint);
    if (layout->qr.width)
        page_add_qr(composer->page, theme->layout, puzzle, on_page(spot, layout->qr));
}

void card_place(Composer *composer, const Card *card, const CardLayout *layout,
                const BookPuzzle *puzzle, double x, double y) {
    const Theme *theme = card->theme;
    Placement *placement = composer_placement(composer, puzzle);
    Spot spot = {composer, theme, card_styles(card), layout, x, y};
    g_autofree char *label = phrase_puzzle(theme->words, puzzle->number);
    if (!card->unnumbered) put_label(&spot, layout->bare_number ? DIGITS(puzzle->number) : label);
    if (card->answer) {
        Box grid = on_page(&spot, layout->grid);
        place_answer(theme, composer->page, &puzzle->rated.puzzle, &puzzle->rated.solution, grid.x,
                     grid.y, grid.width);
        placement->answer_page = composer->page->number;
    } else {
        put_puzzle(&spot, card, puzzle);
        placement->page = composer->page->number;
    }
    if (layout->across.width)
        refer(&spot, card_across_key(card),
              card->answer ? &placement->page : &placement->answer_page, layout->across);
}
