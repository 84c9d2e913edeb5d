#include "compose/gallery.h"

#include "base/length.h"
#include "compose/arrange.h"
#include "compose/grid.h"

/* In lines of body text. Large type's count as LARGE_GAP points, or the width over GAPS_ACROSS. */
static const double ANSWER_GAP_X = 0.9, ANSWER_GAP_Y = 0.7, LARGE_GAP = 20, GAPS_ACROSS = 30;

static const double GAIN_FROM_BESIDE = 1.04;    /* that grids need for captions to go beside them */
static const double LEAST_SHARE_MID_RUN = 0.85; /* for grids whose run goes on overleaf */
static const double LEAST_SIDE_EMS = 3, LEAST_CELL_IN_LINES = 2.5, SETTLED_POINTS = 0.001;

/* Captions grow (see Card) on grids wider than so many ems of their label, and leave a heading so
 * many lines. */
static const double MOST_GROWTH = 0.5, GROWING_SIDE_EMS = 11, HEADING_LINES = 4;

typedef struct {
    Arrangement arrangement;
    CardLayout layout;
    bool beside;
} Fit;

/* Captions wrap as the grid narrows, which narrows it again; this settles in a few rounds. */
static Fit fit_cards(const Card *card, PerPage per_page, Box room, double most_side, bool beside) {
    double gap = MIN(card->theme->gap, MAX(LARGE_GAP, room.width / GAPS_ACROSS));
    ItemShape shape = {
        0, 0, MAX(card->answer ? ANSWER_GAP_X * gap : PUZZLE_GAP * gap, 2 * card->qr.quiet),
        MAX(card->answer ? ANSWER_GAP_Y * gap : PUZZLE_GAP * gap, card->qr.quiet), most_side};
    for (;;) {
        Fit fit = {arrange(per_page, room.width, room.height, shape), .beside = beside};
        double side = fit.arrangement.side;
        if (side < MAX(card->size * LEAST_ANSWER_CELL, card->qr.side) ||
            side < LEAST_SIDE_EMS * card->theme->note.size)
            return (Fit){0};
        fit.layout = card_lay_out(card, side, beside);
        double wider = fit.layout.width - side, higher = fit.layout.height - side;
        if (beside && higher > 0) return (Fit){0};
        if (wider <= shape.extra_width + SETTLED_POINTS &&
            higher <= shape.extra_height + SETTLED_POINTS)
            return fit;
        shape.extra_width = MAX(shape.extra_width, wider);
        shape.extra_height = MAX(shape.extra_height, higher);
    }
}

static Fit fit_page(const Composer *composer, const Gallery *gallery) {
    const Card *card = &gallery->card;
    Box area = composer_text_area(composer, 1);
    Fit stacked = fit_cards(card, gallery->per_page, area, gallery->most_side, false);
    if (card->answer) return stacked;
    Fit beside = fit_cards(card, gallery->per_page, area, gallery->most_side, true);
    return beside.arrangement.side > GAIN_FROM_BESIDE * stacked.arrangement.side ? beside : stacked;
}

double gallery_side(const Composer *composer, const Gallery *gallery) {
    return fit_page(composer, gallery).arrangement.side;
}

/* The smallest cell that the layout's own line weights would not swamp. */
static double cell_for_lines(const Card *card) {
    const StyleSettings *style = &card->theme->layout->style;
    return LEAST_CELL_IN_LINES *
           MAX(style->cell_line, MAX(style->region_line, style->frame_line / 2));
}

static double least_cell(const Card *card) {
    double least = card->answer ? LEAST_ANSWER_CELL : LEAST_PUZZLE_CELL;
    return MAX(MAX(least, cell_for_lines(card)), card->labels ? card->theme->least_size : 0);
}

static bool large_enough(const Card *card, double side) {
    double labels = card->labels ? grid_label_room(card->theme, card->size, side) : 0;
    return (side - labels) / card->size >= least_cell(card);
}

/* The most that do fit on a page, below the number that was asked for. */
static int most_that_fit(const Composer *composer, Gallery gallery) {
    for (int count = gallery.per_page.count - !gallery.per_page.across; count > 0; count--) {
        gallery.per_page = (PerPage){count};
        if (large_enough(&gallery.card, gallery_side(composer, &gallery))) return count;
    }
    return 0;
}

bool gallery_check(const Composer *composer, const Gallery *gallery, const Part *part) {
    const Card *card = &gallery->card;
    if (large_enough(card, gallery_side(composer, gallery))) return true;
    int most = most_that_fit(composer, *gallery);
    const char *key = most                   ? "per_page"
                      : card->answer         ? NULL
                      : part->puzzles.source ? "source"
                                             : "size";
    PerPage asked = gallery->per_page;
    g_autofree char *arranged =
        asked.across ? g_strdup_printf("%d across and %d down", asked.across, asked.down)
                     : g_strdup_printf("%d on a page", asked.count);
    g_autofree char *fewer = g_strdup_printf("set per_page = %d%s, or ", most,
                                             most == asked.count ? " to have them arranged for you"
                                             : most > 1          ? " or fewer"
                                                                 : "");
    const char *other_fix = cell_for_lines(card) == least_cell(card)
                                ? "make the lines under [style] thinner"
                            : most ? "use a larger page"
                                   : "use a larger page, narrower margins or a smaller board";
    return report_error(composer->run->diagnostics, origin_where(part->origin, key),
                        "with %s, %d×%d grids would be too small to %s, as their cells "
                        "need %s; %s%s",
                        arranged, card->size, card->size, card->answer ? "read" : "write in",
                        LENGTH(least_cell(card)), most ? fewer : "", other_fix);
}

/* As many rows as go in the room that is left on a page; no rows if it is better to turn it. */
static Fit fit_room(const Gallery *gallery, const Fit *full, Box room, int count) {
    const Card *card = &gallery->card;
    int across = full->arrangement.across, needed = (count + across - 1) / across;
    double side = full->arrangement.side;
    for (int down = full->arrangement.down; down > 0; down--) {
        PerPage rows = {across * down, across, down};
        Fit fit = fit_cards(card, rows, room, side, full->beside);
        double share =
            down >= needed ? gallery->least_share : MAX(gallery->least_share, LEAST_SHARE_MID_RUN);
        if (fit.arrangement.side >= share * side && large_enough(card, fit.arrangement.side))
            return fit;
    }
    return (Fit){0};
}

bool gallery_starts_in(const Composer *composer, const Gallery *gallery, Box room, int count) {
    Fit full = fit_page(composer, gallery);
    return full.arrangement.across &&
           fit_room(gallery, &full, room, MIN(count, gallery->per_page.count)).arrangement.down;
}

static void place_cards(Composer *composer, const Card *card, const Fit *fit,
                        const BookPuzzle *const *puzzles, int count) {
    const Arrangement *arrangement = &fit->arrangement;
    const ItemShape *shape = &arrangement->shape;
    Box room = composer_room(composer), slot = {0};
    /* Rows stay close together where something else may follow them. */
    bool may_share = card->answer || composer->setup.sheet;
    if (may_share && count <= arrangement->across * (arrangement->down - 1))
        room.height = arrangement->down * (arrangement->side + shape->extra_height + shape->gap_y) -
                      shape->gap_y;
    for (int i = 0; i < count; i++) {
        slot = reading_order(card->theme, room, arrangement_slot(arrangement, room, i));
        card_place(composer, card, &fit->layout, puzzles[i], slot.x, slot.y);
    }
    composer->y = slot.y + slot.height + shape->gap_y;
    const char *noun = card->answer ? "answer" : "puzzle";
    if (count == 1)
        composer_label(composer, "%s %d", noun, puzzles[0]->number);
    else
        composer_label(composer, "%ss %d-%d", noun, puzzles[0]->number, puzzles[count - 1]->number);
}

/* Square grids leave height to spare on most pages. The captions take some, in proportion to their
 * grids, if that costs the grids nothing even under a heading. */
static Card with_grown_captions(const Composer *composer, const Gallery *gallery) {
    const Theme *theme = composer->theme;
    Fit plain = fit_page(composer, gallery);
    Card card = gallery->card;
    if (card.answer || composer->setup.sheet || plain.beside) return card;
    double side = plain.arrangement.side;
    Box room = composer_text_area(composer, 1);
    room.height -= HEADING_LINES * theme->gap;
    card.growth = CLAMP(side / (GROWING_SIDE_EMS * theme->label.size) - 1, 0, MOST_GROWTH);
    Fit grown = fit_cards(&card, gallery->per_page, room, gallery->most_side, false);
    bool costs =
        grown.arrangement.side < side || grown.layout.is_cramped || grown.layout.short_rule;
    return costs ? gallery->card : card;
}

void gallery_place(Composer *composer, const Gallery *gallery, const BookPuzzle *const *puzzles,
                   int count) {
    Gallery grown = *gallery;
    grown.card = with_grown_captions(composer, gallery);
    Fit full = fit_page(composer, &grown);
    int per_page = grown.per_page.count;
    Box room = composer_room(composer);
    Fit fit = fit_room(&grown, &full, room, MIN(count, per_page));
    int done = MIN(MIN(count, per_page), fit.arrangement.across * fit.arrangement.down);
    if (done) place_cards(composer, &grown.card, &fit, puzzles, done);
    for (; done < count && !run_cancelled(composer->run); done += per_page) {
        composer_new_page(composer);
        place_cards(composer, &grown.card, &full, puzzles + done, MIN(per_page, count - done));
    }
}
