#include "products/daily/notes.h"

#include "products/daily/frame.h"

#include <math.h>

static const double PANEL_ANSWER_SHARE = 0.537; /* of answer_cell: usually 1.8 mm */
static const double BASELINE_DEPTH = 0.8;       /* of a line's height */

/* In ems. */
static const double CREDIT_LOGO_HEIGHT = 2.2, AFTER_ANSWER_NAME = 0.1, LEAST_BESIDE_CODES = 5;

/* Beside the answers, the column may run this much deeper than they, as that still saves room. */
static const double DEEPEST_COLUMN = 1.25;

enum { MOST_NAME_LINES = 3 };

double least_answer_side(const Panel *panel) {
    if (!panel->answers) return 0;
    double cell = PANEL_ANSWER_SHARE * panel->theme->style->answer_cell;
    return MIN(panel->width, puzzles_largest_size(panel->answers) * cell);
}

static double set_caption(const Panel *panel, Page *page, const char *text, Box box) {
    const Theme *theme = panel->theme;
    TextStyle style = aligned(theme->label, start_side(theme));
    if (!text) return 0;
    /* One a little too long shrinks, so that the panel is as high on Thursday as on Monday. */
    double line = line_height(style);
    style = fitted_style(theme, text, style, box.width, line);
    double drop = (line - line_height(style)) * BASELINE_DEPTH;
    box.y += drop;
    double height = drop + place_in(theme, page, text, style, box);
    return MAX(line, height) + AFTER_LABEL * theme->label.size;
}

static double set_rules(const Panel *panel, Page *page, Box box) {
    double heading = set_caption(panel, page, panel->text.rules_heading, box);
    box.y += heading = MAX(0, heading - AFTER_LABEL * panel->theme->label.size);
    return heading + place_in(panel->theme, page, panel->text.rules, panel->theme->body, box);
}

static double set_tip(const Panel *panel, Page *page, Box box) {
    return place_in(panel->theme, page, panel->text.tip, panel->theme->body, box);
}

static double set_credit(const Panel *panel, Page *page, Box box) {
    const Theme *theme = panel->theme;
    TextStyle style = aligned(theme->caption, start_side(theme));
    if (!panel_has_logo_by(panel, LOGO_BY_CREDIT))
        return place_in(theme, page, panel->text.credit, style, box);
    Box words = box;
    double most = CREDIT_LOGO_HEIGHT * theme->body.size,
           logo = panel_set_logo(panel, NULL, most, &words);
    double lines = place_in(theme, NULL, panel->text.credit, style, words),
           height = MAX(logo, lines);
    words.y += (height - lines) / 2;
    box.y += (height - logo) / 2;
    place_in(theme, page, panel->text.credit, style, words);
    panel_set_logo(panel, page, most, &box);
    return height;
}

static double set_promise(const Panel *panel, Page *page, Box box) {
    TextStyle style = panel->theme->body;
    style.weight = WEIGHT_SEMIBOLD;
    return place_in(panel->theme, page, panel->text.promise, style, box);
}

/* Says which puzzle a code or an answer belongs to; by its number, if the name is too long. */
static double set_name(const Panel *panel, Page *page, const char *name, const BookPuzzle *puzzle,
                       Align align, Box box) {
    const Theme *theme = panel->theme;
    if (!name) return 0;
    TextStyle style = aligned(theme->caption, align);
    style = fitted_style(theme, name, style, box.width, line_height(style));
    TextMetrics metrics = measure_text(theme, name, style, box.width);
    bool fits = metrics.line_count <= MOST_NAME_LINES && !metrics.splits_word;
    double height = place_in(theme, page, fits ? name : DIGITS(puzzle->number), style, box);
    return MAX(height, line_height(theme->caption));
}

static double names_height(const Panel *panel, const GPtrArray *names, const GPtrArray *puzzles,
                           double width) {
    double most = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        double height = set_name(panel, NULL, names->pdata[i], puzzles->pdata[i], ALIGN_CENTER,
                                 (Box){.width = width});
        most = MAX(most, height);
    }
    return most;
}

/* `zone` holds the code's quiet zone too. */
static void set_code(const Panel *panel, Page *page, guint index, Box zone) {
    const BookPuzzle *puzzle = panel->copy->puzzles->pdata[index];
    const Layout *layout = panel->theme->layout;
    if (frame_has_background(layout)) page_add(page, (Block){BLOCK_RECT, zone, gray(0)});
    page_add_qr(page, layout, puzzle, box_shrunk(zone, panel->qr.quiet));
    set_name(panel, page, panel->text.names->pdata[index], puzzle, ALIGN_CENTER,
             (Box){zone.x, box_bottom(zone), zone.width});
}

/* One code for each puzzle, in their order, with the words beside them if there is room. The quiet
 * zone is kept at the panel's edges too, since the desk sets its own type right up to them. */
static double set_codes(const Panel *panel, Page *page, Box box) {
    const Theme *theme = panel->theme;
    const GPtrArray *puzzles = panel->copy->puzzles;
    double pitch = panel->qr.side + 2 * panel->qr.quiet;
    if (!panel->qr.side) return 0;
    if (box.width < pitch) return INFINITY;
    int across = MIN((int)puzzles->len, (int)(box.width / pitch));
    double depth = pitch + names_height(panel, panel->text.names, puzzles, pitch);
    for (int i = 0; page && i < (int)puzzles->len; i++) {
        int row = i / across;
        Box zone = {box.x + i % across * pitch, box.y + row * depth, pitch, pitch};
        set_code(panel, page, i, reading_order(theme, box, zone));
    }
    double height = ceil((double)puzzles->len / across) * depth;
    double taken = across * pitch + (frame_has_background(theme->layout) ? panel_space(panel) : 0);
    const char *text = words_get(theme->words, "daily_online");
    Box words = {box.x + taken, box.y, box.width - taken};
    if (words.width < LEAST_BESIDE_CODES * theme->caption.size)
        return height +
               place_in(theme, page, text, theme->caption, (Box){box.x, box.y + height, box.width});
    double lines = place_in(theme, NULL, text, theme->caption, words);
    words.y += MAX(0, height - lines) / 2;
    place_in(theme, page, text, theme->caption, reading_order(theme, box, words));
    return MAX(height, lines);
}

static int answers_across(const Panel *panel, double side, double width) {
    int fit = (int)((width + panel_gutter(panel) + LENGTH_ROUNDING) / (side + panel_gutter(panel)));
    return CLAMP(fit, 1, (int)panel->answers->len);
}

static double set_answers(const Panel *panel, Page *page, double side, Box box) {
    const GPtrArray *puzzles = panel->answers, *labels = panel->text.answer_labels;
    int across = answers_across(panel, side, box.width);
    double caption = set_caption(panel, page, panel->text.answer_caption, box);
    double label = names_height(panel, labels, puzzles, side), pitch = side + panel_gutter(panel);
    double between = label ? panel_space(panel) / 2 : panel_gutter(panel);
    if (label) label += AFTER_ANSWER_NAME * panel->theme->body.size;
    for (int i = 0; page && i < (int)puzzles->len; i++) {
        int row = i / across;
        const BookPuzzle *puzzle = puzzles->pdata[i];
        Box square = {box.x + i % across * pitch, box.y + caption + row * (label + side + between),
                      side, side};
        square = reading_order(panel->theme, box, square);
        set_name(panel, page, labels->pdata[i], puzzle, start_side(panel->theme), square);
        square.y += label;
        Marks stars = {.stars = puzzle->rated.solution};
        panel_set_grid(panel, page, (GridView){&puzzle->rated.puzzle, &stars}, square);
    }
    return caption + ceil((double)puzzles->len / across) * (label + side + between) - between;
}

typedef double (*Note)(const Panel *panel, Page *page, Box box);

enum { RULES, TIP, PROMISE, CODES, CREDIT, NOTE_COUNT };
static const Note notes[NOTE_COUNT] = {set_rules, set_tip, set_promise, set_codes, set_credit};

/* Sets notes `first` to `end` one under another. The height includes a space after each. */
static double stack_notes(const Panel *panel, Page *page, int first, int end, Box box) {
    double top = box.y;
    for (int i = first; i < end; i++) {
        double height = notes[i](panel, page, box);
        if (height) box.y += height + panel_space(panel) / 2;
    }
    return box.y - top;
}

/* The notes from `first` to `end` stand beside the answers; the others above and below them. */
typedef struct {
    int first, end;
    Box column, answers;
    double height;
} Band;

/* Only the notes from `earliest` on may go beside the answers. */
static Band make_band(const Panel *panel, int earliest, double side, Box box) {
    const Theme *theme = panel->theme;
    Band band = {PROMISE, PROMISE, box, box};
    if (!panel->answers) return band;
    double answers = panel_row_width(panel, answers_across(panel, side, box.width), side);
    band.column.width = box.width - answers - panel_gutter(panel);
    bool has_column = band.column.width >= LEAST_COLUMN_EMS * theme->body.size &&
                      keeps_words_whole(theme, panel->text.rules, theme->body, band.column.width) &&
                      keeps_words_whole(theme, panel->text.answer_caption,
                                        theme_scaled(theme, theme->label, 0), answers);
    if (has_column) band.answers = (Box){box.x + box.width - answers, box.y, answers};
    band.height = set_answers(panel, NULL, side, band.answers);
    if (!has_column) return band;
    double most = DEEPEST_COLUMN * band.height + panel_space(panel) / 2;
    if (stack_notes(panel, NULL, earliest, PROMISE, band.column) <= most) band.first = earliest;
    double used = stack_notes(panel, NULL, band.first, band.end, band.column);
    for (; band.end < NOTE_COUNT; band.end++) {
        double more = stack_notes(panel, NULL, band.end, band.end + 1, band.column);
        if (more && used + more > (band.end == CODES ? most : band.height + panel_space(panel) / 2))
            break;
        used += more;
    }
    band.height = MAX(band.height, used - panel_space(panel) / 2);
    return band;
}

static void place_band(const Panel *panel, Page *page, Band band, double side, Box box) {
    band.column.y = band.answers.y = box.y;
    Box column = reading_order(panel->theme, box, band.column);
    set_answers(panel, page, side, reading_order(panel->theme, box, band.answers));
    stack_notes(panel, page, band.first, MIN(band.end, CREDIT), column);
    if (band.end <= CREDIT) return;
    column.y += band.height - set_credit(panel, NULL, column);
    set_credit(panel, page, column);
}

static double set_round_band(const Panel *panel, Page *page, int earliest, double answer_side,
                             Box box) {
    double space = panel_space(panel) / 2;
    Band band = make_band(panel, earliest, answer_side, box);
    double above = stack_notes(panel, page, RULES, band.first, box);
    if (above && band.height) above += space;
    double middle = band.height ? band.height + space : 0;
    double below = stack_notes(panel, NULL, band.end, NOTE_COUNT, box);
    double height = MAX(0, above + middle + below - space);
    if (!page) return height;
    box.y += above + MAX(0, box.height - height);
    if (band.height) place_band(panel, page, band, answer_side, box);
    box.y += middle;
    stack_notes(panel, page, band.end, NOTE_COUNT, box);
    return height;
}

/* With height to spare, the rules run across the top. */
static double set_notes(const Panel *panel, Page *page, double answer_side, Box box) {
    bool is_roomy = page && set_round_band(panel, NULL, TIP, answer_side, box) <= box.height;
    return set_round_band(panel, page, is_roomy ? TIP : RULES, answer_side, box);
}

static Panel with_only(const Panel *panel, unsigned which) {
    Panel some = *panel;
    if (!(which & NOTES_RULES)) some.text.rules = some.text.rules_heading = NULL;
    if (!(which & NOTES_TIP)) some.text.tip = NULL;
    if (!(which & NOTES_CODES)) some.qr.side = 0;
    if (!(which & NOTES_ANSWERS)) {
        some.answers = NULL;
        some.text.promise = NULL;
    }
    if (!(which & NOTES_CREDIT)) {
        some.logo = NULL;
        some.text.credit = NULL;
    }
    return some;
}

double panel_notes(const Panel *panel, Page *page, unsigned which, double answer_side, Box box) {
    Panel some = with_only(panel, which);
    if (!some.text.tip || panel->theme->layout->daily.tip)
        return set_notes(&some, page, answer_side, box);
    /* A tip that no one asked for only fills a hole. */
    Panel plain = with_only(panel, which & ~NOTES_TIP);
    double height = set_notes(&plain, NULL, answer_side, box);
    if (!page) return height;
    bool fits =
        set_notes(&some, NULL, answer_side, box) <= MAX(height, box.height) + LENGTH_ROUNDING;
    return set_notes(fits ? &some : &plain, page, answer_side, box);
}
