#include "products/daily/panel.h"

#include "compose/credit.h"
#include "products/daily/frame.h"

#include <math.h>

static const double GRID_MAT = 0.025; /* of a grid's side: the white round it on a background */
static const double MOST_LOGO = 0.33; /* of its line's width */

/* In ems of body text. */
static const double TITLE_LOGO_HEIGHT = 3, BESIDE_LOGO = 0.6, ABOVE_HEADING = 0.25;

/* A masthead across the panel, and a large one that heads a column. The heading grows from `usual`
 * to `most` to keep its line at LINE_EMS, and shrinks to `least` to stay on that line. */
static const struct {
    double least, usual, most; /* in ems of body text */
    double space_below;        /* in the panel's spaces */
} mastheads[] = {{1.4, 2, 2.4, 0.4}, {1.8, 3, 3, 1.2}};

enum { LINE_EMS = 14, MOST_HEADING_LINES = 3 };
static const double HEADING_FILL = 0.98; /* the most of its line that a heading takes */

double least_puzzle_side(const Theme *theme, int size) {
    double side = size * LEAST_PUZZLE_CELL;
    return side + (theme->labels ? grid_label_room(theme, size, side) : 0);
}

void panel_set_grid(const Panel *panel, Page *page, GridView view, Box square) {
    Theme on_white = *panel->theme;
    if (frame_has_background(on_white.layout)) {
        double border = GRID_MAT * square.width;
        page_add(page, (Block){BLOCK_RECT, square, gray(0), .rect = {.radius = border}});
        square = box_shrunk(square, border);
        on_white.color = on_white.in_color ? on_white.style->color : gray(1);
    }
    place_grid(&on_white, page, view, square.x, square.y, square.width);
}

double panel_set_logo(const Panel *panel, Page *page, double height, Box *line) {
    const Theme *theme = panel->theme;
    Box logo = picture_fitted(panel->logo, (Box){0, 0, MOST_LOGO * line->width, height});
    logo.x = box_right(*line) - logo.width;
    logo.y = line->y;
    if (page)
        page_add(page, (Block){BLOCK_PICTURE, reading_order(theme, *line, logo), theme->body.color,
                               .picture = panel->logo});
    *line = reading_order(
        theme, *line,
        (Box){line->x, line->y, line->width - logo.width - BESIDE_LOGO * panel_gutter(panel)});
    return logo.height;
}

/* On one line if it can be without getting small, and otherwise on several. */
static TextStyle heading_style(const Panel *panel, bool large, double width) {
    const Theme *theme = panel->theme;
    TextStyle style = aligned(theme->heading, start_side(theme));
    style.weight = WEIGHT_BLACK;
    style.leading = HEADLINE_LEADING;
    double em = theme->body.size;
    double most = style.size =
        CLAMP(width / LINE_EMS, mastheads[large].usual * em, mastheads[large].most * em);
    double natural = measure_width(theme, panel->text.heading, style);
    style.size = CLAMP(HEADING_FILL * most * width / natural, mastheads[large].least * em, most);
    return fitted_style(theme, panel->text.heading, style, width,
                        MOST_HEADING_LINES * line_height(style));
}

/* The line beside the logo, or the room `under` the logo if a word of the text would break. */
static Box line_for(const Theme *theme, const char *text, TextStyle style, Box line, Box under) {
    under.y = MAX(line.y, under.y);
    return keeps_words_whole(theme, text, style, line.width) ? line : under;
}

static double set_titles(const Panel *panel, Page *page, bool large, Box line, Box under) {
    const Theme *theme = panel->theme;
    const PanelText *text = &panel->text;
    double em = theme->body.size, top = line.y;
    TextStyle plain = aligned(theme->body, start_side(theme));
    const char *date = text->date, *longest = date ? panel->longest_date : NULL;
    if (text->heading) {
        line = line_for(theme, text->heading, heading_style(panel, large, line.width), line, under);
        TextStyle style = heading_style(panel, large, line.width);
        TextMetrics heading = measure_text(theme, text->heading, style, line.width);
        line.y += MAX(ABOVE_HEADING * em, -heading.ink.y);
        TextMetrics dated = measure_text(theme, date ? date : "", plain, 0);
        double widest = MAX(dated.width, measure_width(theme, longest ? longest : "", plain));
        if (heading.line_count == 1 && !large && !panel_has_logo_by(panel, LOGO_BY_TITLE) &&
            heading.width + em + widest <= line.width) {
            place_in(theme, page, date, aligned(plain, end_side(theme)),
                     (Box){line.x, line.y + heading.baseline - dated.baseline, line.width});
            date = longest = NULL;
        }
        line.y += place_in(theme, page, text->heading, style, line);
    }
    line = line_for(theme, text->subtitle, plain, line, under);
    line.y += place_in(theme, page, text->subtitle, plain, line);
    line = line_for(theme, longest, plain, line, under);
    line = line_for(theme, date, plain, line, under);
    double dated = place_in(theme, page, date, plain, line);
    return line.y + MAX(dated, place_in(theme, NULL, longest, plain, line)) - top;
}

double panel_masthead(const Panel *panel, Page *page, bool large, Box box) {
    double em = panel->theme->body.size, height = 0;
    Box line = {box.x, box.y + em / 2, box.width};
    if (panel_has_logo_by(panel, LOGO_BY_TITLE))
        height = em / 2 + panel_set_logo(panel, page, TITLE_LOGO_HEIGHT * em, &line);
    line.y = box.y;
    double titles = set_titles(panel, page, large, line, (Box){box.x, box.y + height, box.width});
    height = MAX(height, titles);
    return height ? height + mastheads[large].space_below * panel_space(panel) : 0;
}

static double set_label(const Panel *panel, Page *page, guint index, Box box) {
    const Theme *theme = panel->theme;
    if (!panel->text.shows_stars) return 0;
    int count = puzzle_at(panel->copy->puzzles, index)->rated.puzzle.stars;
    TextStyle style = aligned(theme->label, start_side(theme));
    double star = style.size, stars = tally_width(theme, count, style), line = line_height(style);
    const char *label = panel->text.labels->pdata[index];
    Box words = {box.x, box.y, MAX(star, box.width - stars - star / 2)};
    /* In a narrow column, the words go under the tally rather than be broken. */
    if (!keeps_words_whole(theme, label, style, words.width))
        words = (Box){box.x, box.y + line, box.width};
    Box tally = reading_order(theme, box, (Box){box_right(box) - stars, box.y, stars});
    if (page)
        place_tally(theme, page, count, style, tally.x,
                    box.y + measure_text(theme, "1", style, 0).baseline);
    double height =
        words.y - box.y + place_in(theme, page, label, style, reading_order(theme, box, words));
    return MAX(line, height) + AFTER_LABEL * style.size;
}

double panel_puzzles(const Panel *panel, Page *page, int across, double side, double x, double y) {
    const GPtrArray *puzzles = panel->copy->puzzles;
    Box all = {x, y, panel_row_width(panel, across, side)};
    double label = 0;
    for (guint i = 0; i < puzzles->len; i++)
        label = MAX(label, set_label(panel, NULL, i, (Box){.width = side}));
    double pitch = label + side + panel_space(panel);
    for (int i = 0; page && i < (int)puzzles->len; i++) {
        int row = i / across;
        Box box = {x + i % across * (side + panel_gutter(panel)), y + row * pitch, side};
        box = reading_order(panel->theme, all, box);
        const BookPuzzle *puzzle = puzzles->pdata[i];
        set_label(panel, page, i, box);
        box = place_credit(panel->theme, page, puzzle, (Box){box.x, box.y + label, side, side},
                           panel->diagnostics);
        panel_set_grid(panel, page,
                       (GridView){&puzzle->rated.puzzle, .labels = panel->theme->labels}, box);
    }
    return ceil((double)puzzles->len / across) * pitch - panel_space(panel);
}
