/* For each puzzle, section by section, a box to tick and a line for the time. */
#include "compose/parts/parts.h"
#include "compose/ruled.h"

/* In ems of the numbers. */
static const double BOX_SIDE = 1.15, GAP = 0.5, LEAST_LINE = 3, GUTTER = 1.4;

static const double ROW_PITCH = 0.85; /* of that of ruled lines */

typedef struct {
    TextStyle style;
    double number_width, column_pitch, row_pitch;
    int across;
} TrackerGrid;

static TrackerGrid grid_for(Composer *composer) {
    const Theme *theme = composer->theme;
    const GPtrArray *puzzles = composer->copy->puzzles;
    TrackerGrid grid = {aligned(theme->caption, end_side(theme))};
    grid.style.weight = WEIGHT_SEMIBOLD;
    double em = grid.style.size, room = composer_room(composer).width + GUTTER * em;
    const char *last = DIGITS(puzzle_at(puzzles, puzzles->len - 1)->number);
    grid.number_width = measure_width(theme, last, grid.style) + COLUMN_SPARE * em;
    double least = grid.number_width + (BOX_SIDE + 2 * GAP + LEAST_LINE + GUTTER) * em;
    grid.across = MAX(1, (int)(room / least));
    grid.column_pitch = room / grid.across;
    grid.row_pitch = ROW_PITCH * ruled_pitch(theme);
    return grid;
}

static void place_tick(Composer *composer, const TrackerGrid *grid, const BookPuzzle *puzzle,
                       Box row, int column) {
    const Theme *theme = composer->theme;
    double em = grid->style.size, side = BOX_SIDE * em, height = line_height(grid->style);
    double x = row.x + column * grid->column_pitch, end = x + grid->column_pitch - GUTTER * em;
    double foot = box_bottom(row) - (height - side) / 2;
    Box number = {x, box_bottom(row) - height, grid->number_width, height};
    Box box = {box_right(number) + GAP * em, foot - side, side, side};
    Box line = {box_right(box) + GAP * em, foot - theme->rule, end - box_right(box) - GAP * em};
    place_fitted(theme, composer->page, DIGITS(puzzle->number), grid->style,
                 reading_order(theme, row, number));
    RectBlock outline = {.stroke = MAX(theme->rule, em / 12), .radius = side / 6};
    page_add(composer->page, (Block){BLOCK_RECT, reading_order(theme, row, box), .rect = outline});
    line = reading_order(theme, row, line);
    if (line.width > 0) place_rule(theme, composer->page, line.x, line.y, line.width);
}

void compose_tracker(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const GPtrArray *puzzles = composer->copy->puzzles;
    composer_open_part(composer,
                       own_or_word(part->tracker.heading, theme->words, "tracker_heading"));
    composer_text(composer, words_get(theme->words, "tracker_intro"), theme->body);
    TrackerGrid grid = grid_for(composer);
    Box row = {0};
    for (guint i = 0, column = 0; i < puzzles->len; i++, column = (column + 1) % grid.across) {
        const BookPuzzle *puzzle = puzzle_at(puzzles, i);
        const Part *section = section_of(composer->layout, puzzle);
        bool opens = i == 0 || puzzle_at(puzzles, i - 1)->section != puzzle->section;
        if (opens && section->name && !part_runs_on(section)) {
            composer_space(composer, theme->gap / 2);
            composer_subheading(composer, section->name, grid.row_pitch);
            column = 0;
        }
        if (column == 0) row = composer_take(composer, grid.row_pitch);
        place_tick(composer, &grid, puzzle, row, (int)column);
    }
}
