#include "draw/chart.h"

#include "draw/draw.h"

/* In points. */
#define TYPE 8.0
static const double LINE = USUAL_LEADING * TYPE, AXIS_ROOM = 24, SCALE_RULE = 0.4;
static const double WIDEST_BAR = 40, NARROWEST_SPACED_BAR = 2, BELOW_BARS = 2;
static const double BESIDE_LABEL = 4, BETWEEN_GRADES = 14, AFTER_HEADING = 24;

static const double BAR_SHARE = 0.8, SCALE_INK = 0.2;
enum { MOST_SCALE_STEPS = 5, MOST_NUMBERED_BARS = 20 };

/* They darken in order, so the grades can be told apart on a black-and-white print. */
static const Color grade_colors[GRADE_UNRATED + 1] = {
    {0xb9, 0xe4, 0xc0}, {0x7c, 0xcb, 0xb8}, {0x41, 0xa4, 0xc4}, {0x2b, 0x72, 0xb4},
    {0x3c, 0x3f, 0x9a}, {0x3a, 0x14, 0x58}, {0x00, 0x00, 0x00},
};

/* Returns the text's width. */
static double label(Canvas *canvas, const char *text, Align align, Box box) {
    Paragraph paragraph = {text, {FONT_CAPTION, TYPE, .align = align}, box.width};
    draw_block(canvas, &(Block){BLOCK_TEXT, box, .text = {paragraph}});
    return typesetter_measure(canvas->typesetter, &paragraph).width;
}

static void fill(Canvas *canvas, Box box, Color color) {
    draw_block(canvas, &(Block){BLOCK_RECT, box, color});
}

/* The least of 1, 2, 5, 10, 20 and so on that covers a range in so many steps. */
static int round_step(int range, int steps) {
    static const int bases[] = {1, 2, 5};
    for (int power = 1;; power *= 10)
        for (int i = 0; i < 3; i++)
            if (bases[i] * power * steps >= range) return bases[i] * power;
}

/* Returns the score at the top of the plot. */
static int draw_scale(Canvas *canvas, Box plot, int highest) {
    int step = round_step(highest, MOST_SCALE_STEPS), top = (highest + step - 1) / step * step;
    for (int score = 0; score <= top; score += step) {
        double y = plot.y + plot.height * (top - score) / top;
        fill(canvas, (Box){plot.x, y, plot.width, SCALE_RULE}, gray(score ? SCALE_INK : 1));
        label(canvas, DIGITS(score), ALIGN_RIGHT,
              (Box){plot.x - AXIS_ROOM, y - LINE / 2, AXIS_ROOM - BESIDE_LABEL, LINE});
    }
    return top;
}

static void draw_bars(Canvas *canvas, const GPtrArray *puzzles, Box plot, int top) {
    int count = (int)puzzles->len, step = round_step(count, MOST_NUMBERED_BARS);
    double pitch = plot.width / count;
    double width = MIN(pitch > NARROWEST_SPACED_BAR ? BAR_SHARE * pitch : pitch, WIDEST_BAR);
    for (int i = 0; i < count; i++) {
        const Rating *rating = &puzzle_at(puzzles, i)->rated.rating;
        double middle = plot.x + (i + 0.5) * pitch, foot = plot.y + plot.height;
        double height = MAX(1, plot.height * rating->score / top);
        fill(canvas, (Box){middle - width / 2, foot - height, width, height},
             grade_colors[rating->grade]);
        if (i == 0 || (i + 1) % step == 0)
            label(canvas, DIGITS(puzzle_at(puzzles, 0)->number + i), ALIGN_CENTER,
                  (Box){middle - WIDEST_BAR / 2, foot + BELOW_BARS, WIDEST_BAR, LINE});
    }
}

static void draw_legend(Canvas *canvas, const Words *words, unsigned grades, double x, double y) {
    for (int grade = 0; grade <= GRADE_UNRATED; grade++) {
        if (!(grades >> grade & 1)) continue;
        fill(canvas, (Box){x, y + (LINE - TYPE) / 2, TYPE, TYPE}, grade_colors[grade]);
        x += TYPE + BESIDE_LABEL;
        x += label(canvas, words_get(words, grade_name(grade)), ALIGN_LEFT, (Box){x, y}) +
             BETWEEN_GRADES;
    }
}

void draw_chart(Canvas *canvas, const Edition *edition, const Words *words, Box box) {
    const GPtrArray *puzzles = edition->puzzles;
    if (!puzzles->len) return;
    int highest = 1;
    unsigned grades = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        const Rating *rating = &puzzle_at(puzzles, i)->rated.rating;
        highest = MAX(highest, rating->score);
        grades |= 1U << rating->grade;
    }
    Canvas colored = *canvas;
    colored.color = COLOR_RGB;

    double after =
        label(&colored, words_get(words, "chart_heading"), ALIGN_LEFT, box) + AFTER_HEADING;
    draw_legend(&colored, words, grades, box.x + after, box.y);
    Box plot = {box.x + AXIS_ROOM, box.y + 2 * LINE, box.width - AXIS_ROOM,
                box.height - 3 * LINE - BELOW_BARS};
    draw_bars(&colored, puzzles, plot, draw_scale(&colored, plot, highest));
}
