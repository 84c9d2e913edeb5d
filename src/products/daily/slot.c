#include "products/daily/slot.h"

#include <math.h>

enum { HALVINGS = 8, ANSWER_STEPS = 32 };

/* Answers as a share of the puzzle's side. */
static const double SMALL_ANSWER = 0.18, LARGEST_ANSWER = 0.68;
static const double FILLS_ITS_ROW = -1;
static const double LARGEST_NARROW_ANSWER = 0.75; /* of one column that it cannot fill */

/* What a square point of words or answers is worth, beside one of puzzle. */
static const double NOTES_WORTH = 0.6;

/* A smaller answer must earn its keep. */
static const double SMALL_ANSWER_LIKING = 0.96;

/* So many across are not tried if their grids cannot reach this share of the best side so far. */
static const double PROMISING_SIDE = 0.8;

/* `liking` settles near ties in favor of the calmer look. */
static const struct {
    ShapeKind kind;
    unsigned aside;
    double liking;
} ways[] = {
    {SHAPE_STACKED, 0, 1},
    {SHAPE_STACKED, NOTES_ALL, 1},
    {SHAPE_STACKED, NOTES_ANSWERS, 1},
    {SHAPE_STACKED, NOTES_WORDS, 1},
    {SHAPE_FLUSH, 0, 0.8},
    {SHAPE_FLUSH, NOTES_ALL, 0.8},
    {SHAPE_FLUSH, NOTES_ANSWERS, 0.8},
    {SHAPE_FLUSH, NOTES_WORDS, 0.8},
    {SHAPE_BESIDE, NOTES_ALL, 1},
    {SHAPE_BESIDE, NOTES_ANSWERS | NOTES_CODES | NOTES_TIP, 0.92},
    {SHAPE_BESIDE, NOTES_WORDS, 0.92},
    {SHAPE_SPLIT, NOTES_ALL, 0.92},
};

typedef struct {
    const Panel *days;
    int count;
    const Theme *themes;
    double height;
} FixedSlot;

typedef struct {
    SlotPlan plan;
    double answer_share, liking, score;
} SlotTrial;

static Panel day_in(const FixedSlot *slot, int index, const SlotTrial *trial) {
    Panel day = slot->days[index];
    day.theme = &slot->themes[trial->plan.type_step];
    return day;
}

static void make_room_for(PanelBoxes *most, PanelBoxes boxes) {
    boxes.masthead.height = MAX(boxes.masthead.height, most->masthead.height);
    boxes.puzzles.height = MAX(boxes.puzzles.height, most->puzzles.height);
    boxes.aside.height = MAX(boxes.aside.height, most->aside.height);
    boxes.below.height = MAX(boxes.below.height, most->below.height);
    *most = boxes;
}

static bool fits_in(double height, Box room) {
    return height <= room.height + LENGTH_ROUNDING;
}

/* The largest answers that the room of the notes holds; negative if it holds none. */
static double fitting_answer_side(const SlotPlan *plan, const Panel *day) {
    PanelShape shape = plan->shape;
    bool is_aside = shape.aside & NOTES_ANSWERS;
    unsigned notes = is_aside ? shape.aside : ~shape.aside;
    Box box = is_aside ? plan->boxes.aside : plan->boxes.below;
    double least = least_answer_side(day), most = LARGEST_ANSWER * shape.side;
    if (!day->answers) return 0;
    /* In one narrow column, a small answer would only leave a hole beside it. */
    if (!is_aside && box.width <= ONE_COLUMN) {
        if (fits_in(panel_notes(day, NULL, notes, box.width, box), box) && least <= box.width)
            return box.width;
        most = LARGEST_NARROW_ANSWER * box.width;
    }
    if (shape.kind == SHAPE_SPLIT) most = shape.side / 2;
    double in_a_row = panel_row_side(day, (int)day->answers->len, box.width);
    if (!is_aside && in_a_row >= USUAL_ANSWER * shape.side) most = MIN(most, in_a_row);
    most = MAX(least, MIN(most, MIN(box.width, box.height)));
    for (int step = 0; step <= ANSWER_STEPS && least <= box.width + LENGTH_ROUNDING; step++) {
        double side = most * pow(least / most, (double)step / ANSWER_STEPS);
        if (fits_in(panel_notes(day, NULL, notes, side, box), box)) return side;
    }
    return -1;
}

/* Wide enough to keep the caption on one line, if that is not much to ask. */
static double captioned_side(const Panel *day) {
    static const double MOST_GROWTH = 1.5, SPARE = 1.05;
    const Theme *theme = day->theme;
    if (day->answers->len > 1 || !day->text.answer_caption) return 0;
    double width =
        measure_width(theme, day->text.answer_caption, theme_scaled(theme, theme->label, 0));
    return width < MOST_GROWTH * least_answer_side(day) ? SPARE * width : 0;
}

static double asked_answer_side(const SlotTrial *trial, const Panel *day) {
    PanelShape shape = trial->plan.shape;
    if (!day->answers || !trial->answer_share) return 0;
    if (trial->answer_share != FILLS_ITS_ROW)
        return MAX(trial->answer_share * shape.side, captioned_side(day));
    double row = panel_row_width(day, shape.across, shape.side);
    return MIN(LARGEST_ANSWER * shape.side, panel_row_side(day, (int)day->answers->len, row));
}

/* Lays the trial out for the neediest of the days, and returns the height that is left. Their
 * answers are the trial's share, or else as large as `roomy` holds. */
static double lay_out(const FixedSlot *slot, SlotTrial *trial, const SlotPlan *roomy) {
    PanelShape *shape = &trial->plan.shape;
    PanelBoxes boxes = {0};
    Panel day = day_in(slot, 0, trial);
    for (int i = 0; i < slot->count; i++) {
        day = day_in(slot, i, trial);
        double side = roomy ? fitting_answer_side(roomy, &day) : asked_answer_side(trial, &day);
        shape->answer_side = day.answers ? MAX(side, least_answer_side(&day)) : 0;
        make_room_for(&boxes, shape_measure(&day, *shape));
    }
    trial->plan.boxes = boxes;
    return slot->height - shape_stack(&day, *shape, &trial->plan.boxes);
}

static double spare_at(const FixedSlot *slot, SlotTrial *trial, double side) {
    trial->plan.shape.side = side;
    return lay_out(slot, trial, NULL) + LENGTH_ROUNDING / 10;
}

static double tallest_side(const FixedSlot *slot, int across) {
    return slot->height / ceil((double)slot->days->copy->puzzles->len / across);
}

/* The largest grids that fit; 0 if none can be written in. */
static double largest_side(const FixedSlot *slot, SlotTrial trial) {
    Panel day = day_in(slot, 0, &trial);
    double low = 0, best = 0;
    for (int i = 0; i < slot->count; i++)
        low = MAX(low,
                  least_puzzle_side(day.theme, puzzles_largest_size(slot->days[i].copy->puzzles)));
    trial.plan.shape.answer_side = least_answer_side(&day);
    double least = low, high = MIN(shape_widest_side(&day, trial.plan.shape),
                                   tallest_side(slot, trial.plan.shape.across));
    if (high < low - LENGTH_ROUNDING) return 0;
    if (spare_at(slot, &trial, high) >= 0) return high;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2, spare = spare_at(slot, &trial, middle);
        if (spare >= 0) best = middle;
        /* Notes that do not fit under the grids or in their gap need larger ones. */
        if (spare >= 0 || (isinf(spare) && !shape_has_column(trial.plan.shape)))
            low = middle;
        else
            high = middle;
    }
    return best ? best : spare_at(slot, &trial, least) >= 0 ? least : 0;
}

/* Grids come first, and answers grow into what they leave. Returns the height that is left then,
 * which is negative if nothing fits. */
static double fill(const FixedSlot *slot, SlotTrial *trial) {
    double side = trial->plan.shape.side = largest_side(slot, *trial);
    if (!side) return -1;
    double spare = lay_out(slot, trial, NULL);
    SlotPlan roomy = trial->plan;
    roomy.boxes.below.height += spare;
    return MAX(0, lay_out(slot, trial, &roomy));
}

static double area_of(Box box) {
    return box.width * box.height;
}

static double notes_area(const Panel *day, PanelShape shape) {
    double area = day->answers ? day->answers->len * shape.answer_side * shape.answer_side : 0;
    if (!day->text.rules) return area;
    TextMetrics rules = measure_text(day->theme, day->text.rules, day->theme->body, 0);
    return area + rules.width * rules.height;
}

/* What is filled, less the share that looks empty: spare height, and what the notes leave of a gap
 * in the last row of puzzles and of the room under it. */
static double worth(const FixedSlot *slot, const Panel *day, const SlotPlan *plan, double spare) {
    PanelShape shape = plan->shape;
    const PanelBoxes *boxes = &plan->boxes;
    double notes = notes_area(day, shape), blank = spare * day->width;
    if (!shape_has_column(shape) && boxes->aside.width)
        blank += MAX(0, area_of(boxes->aside) + area_of(boxes->below) - notes);
    double filled = day->copy->puzzles->len * shape.side * shape.side +
                    NOTES_WORTH * (notes + area_of(boxes->masthead) / 2);
    return filled * (1 - blank / (day->width * slot->height));
}

/* Its score stays 0 if nothing fits. */
static SlotTrial tried(const FixedSlot *slot, SlotTrial trial) {
    double spare = fill(slot, &trial);
    Panel day = day_in(slot, 0, &trial);
    trial.score = spare < 0 ? 0 : trial.liking * worth(slot, &day, &trial.plan, spare);
    return trial;
}

static void consider(const FixedSlot *slot, SlotTrial trial, SlotTrial *best) {
    trial = tried(slot, trial);
    if (trial.score > best->score) *best = trial;
}

/* Larger type must not break the heading or the date. */
static SlotTrial in_best_type(const FixedSlot *slot, SlotTrial usual) {
    static const double MOST_GROWTH = 1.15; /* of the masthead, beyond that of its type */
    SlotTrial best = usual, larger = usual;
    while (++larger.plan.type_step < TYPE_STEPS) {
        larger = tried(slot, larger);
        double most = MOST_GROWTH * type_step_factor(larger.plan.type_step) *
                      usual.plan.boxes.masthead.height;
        if (larger.score > best.score && larger.plan.boxes.masthead.height <= most) best = larger;
    }
    return best;
}

/* A column or a gap must have something to hold. */
static bool is_worth_trying(const Panel *day, PanelShape shape) {
    if (!shape.aside) return true;
    if (shape.kind == SHAPE_SPLIT) return day->text.heading;
    if (!shape_has_column(shape) && day->copy->puzzles->len % shape.across == 0) return false;
    if (shape.aside == NOTES_ALL) return day->answers || day->text.rules || day->qr.side;
    return day->answers && (shape.aside & NOTES_ANSWERS || day->text.rules);
}

static void consider_ways(const FixedSlot *slot, int across, SlotTrial *best) {
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        SlotTrial trial = {{{ways[i].kind, ways[i].aside, across}}, USUAL_ANSWER, ways[i].liking};
        if (!is_worth_trying(slot->days, trial.plan.shape)) continue;
        consider(slot, trial, best);
        if (!slot->days->answers) continue;
        trial.answer_share = FILLS_ITS_ROW;
        if (ways[i].aside == NOTES_WORDS && slot->days->answers->len > 1)
            consider(slot, trial, best);
        trial.answer_share = SMALL_ANSWER;
        trial.liking *= SMALL_ANSWER_LIKING;
        consider(slot, trial, best);
        trial.answer_share = 0;
        if (!best->score) consider(slot, trial, best);
    }
}

static double most_side(const FixedSlot *slot, int across) {
    return MIN(panel_row_side(slot->days, across, slot->days->width), tallest_side(slot, across));
}

static SlotTrial best_trial(const FixedSlot *slot) {
    int count = (int)slot->days->copy->puzzles->len,
        fixed = MIN(count, slot->themes->layout->daily.across);
    SlotTrial best = {0};
    for (int across = 1; across <= count; across++)
        if (fixed ? across == fixed
                  : most_side(slot, across) >= PROMISING_SIDE * best.plan.shape.side)
            consider_ways(slot, across, &best);
    return best.score ? in_best_type(slot, best) : best;
}

static int neediest_day(const FixedSlot *slot) {
    int neediest = 0;
    double most = 0;
    for (int i = 0; i < slot->count; i++) {
        const Panel *day = &slot->days[i];
        double need = panel_notes(day, NULL, NOTES_ALL, least_answer_side(day),
                                  (Box){.width = MIN(day->width, ONE_COLUMN)}) +
                      (day->answers ? day->answers->len * least_answer_side(day) : 0);
        if (need > most) neediest = i;
        most = MAX(most, need);
    }
    return neediest;
}

/* Above and below the puzzles; and among the notes under them, where a tip may take it. */
static void share_out(SlotPlan *plan, double spare) {
    PanelBoxes *boxes = &plan->boxes;
    double above = boxes->below.height ? spare / 3 : spare / 2;
    if (plan->shape.kind == SHAPE_SPLIT) boxes->masthead.y += above;
    boxes->puzzles.y += above;
    boxes->aside.y += above;
    boxes->below.y += 2 * above;
    boxes->below.height += spare - 2 * above;
}

SlotPlan slot_plan(const Panel *days, int count, const Theme themes[TYPE_STEPS], double height) {
    FixedSlot week = {days, count, themes, height};
    SlotTrial best = best_trial(&(FixedSlot){days + neediest_day(&week), 1, themes, height});
    double spare = best.score ? fill(&week, &best) : -1;
    if (spare < 0 && count > 1) {
        best = best_trial(&week);
        spare = best.score ? fill(&week, &best) : -1;
    }
    if (spare < 0) return (SlotPlan){0};
    share_out(&best.plan, spare);
    return best.plan;
}

bool slot_take(SlotPlan *plan, const Panel *day) {
    PanelShape *shape = &plan->shape;
    if (shape->side <
        least_puzzle_side(day->theme, puzzles_largest_size(day->copy->puzzles)) - LENGTH_ROUNDING)
        return false;
    shape->answer_side = fitting_answer_side(plan, day);
    if (shape->answer_side < 0) return false;
    PanelBoxes need = shape_measure(day, *shape), room = plan->boxes;
    return fits_in(need.masthead.height, room.masthead) &&
           fits_in(need.puzzles.height, room.puzzles) && fits_in(need.aside.height, room.aside) &&
           fits_in(need.below.height, room.below);
}
