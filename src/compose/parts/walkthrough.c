#include "compose/arrange.h"
#include "compose/grid.h"
#include "compose/guide/example.h"
#include "compose/guide/key.h"
#include "compose/guide/scenes.h"
#include "compose/guide/slides.h"
#include "compose/parts/parts.h"
#include "compose/phrases.h"

#include <math.h>

enum { LEAST_COLUMN_EMS = 10, SIZE_STEPS = 16 };

static const double LEAST_CELL = 1.2, MOST_CELL = 2.2; /* in ems of a caption */
static const double LABEL_CELLS = 1.5; /* what a diagram's labels take, at its least */
static const double SIDE_MERIT = 1.5;  /* the power of the side that is weighed against the pages */

/* In lines. The first two are what per_page allows for, beside a diagram. */
static const double CAPTION_LINES = 5, ROW_SPACES = 1.5, MOST_ADDED_GAP = 2;

typedef struct {
    Composer *composer;
    const Puzzle *puzzle;
    GArray *scenes;
    int across, most_rows; /* no limit if `most_rows` is 0 */
    double width, side;    /* of a column, and of its diagram */
} SceneStrip;

/* A beginner's puzzle has too little to show, so the first easy one serves if there is one. */
static int default_index(const GPtrArray *puzzles) {
    for (guint i = 0; i < puzzles->len; i++) {
        const RatedPuzzle *rated = &puzzle_at(puzzles, i)->rated;
        if (rated->puzzle.size > puzzle_at(puzzles, 0)->rated.puzzle.size) break;
        if (rated->rating.grade > GRADE_BEGINNER && rated->rating.grade != GRADE_UNRATED)
            return (int)i;
    }
    return 0;
}

static const BookPuzzle *chosen_puzzle(const Composer *composer, const Part *part) {
    const GPtrArray *puzzles = composer->copy->puzzles;
    const BookPuzzle *first = puzzles->pdata[0];
    int index = part->walkthrough.puzzle ? part->walkthrough.puzzle - first->number
                                         : default_index(puzzles);
    const BookPuzzle *chosen =
        index >= 0 && index < (int)puzzles->len ? puzzles->pdata[index] : NULL;
    Location where = origin_where(part->origin, "puzzle");
    if (!chosen)
        report_error(composer->run->diagnostics, where,
                     "there is no puzzle %d; choose one from %d to %d", part->walkthrough.puzzle,
                     first->number, first->number + (int)puzzles->len - 1);
    else if (chosen->rated.rating.grade == GRADE_UNRATED)
        report_error(composer->run->diagnostics, where,
                     "puzzle %d is unrated, so its steps cannot be shown; set 'puzzle' to another",
                     chosen->number);
    else
        return chosen;
    return NULL;
}

/* In a single column, captions stand beside their diagrams if there is room. */
static bool is_beside(const SceneStrip *strip) {
    const Theme *theme = strip->composer->theme;
    return strip->across == 1 &&
           strip->width - strip->side - theme->gap >= LEAST_COLUMN_EMS * theme->caption.size;
}

/* Where a caption starts within its column, and its width. */
static Box caption_box(const SceneStrip *strip) {
    const Theme *theme = strip->composer->theme;
    if (!is_beside(strip))
        return (Box){0, strip->side + GRID_CAPTION_GAP * theme->gap, strip->width};
    return (Box){strip->side + theme->gap, grid_label_room(theme, strip->puzzle->size, strip->side),
                 strip->width - strip->side - theme->gap};
}

/* `bold` marks the number that a caption starts with. */
static Paragraph caption_of(const SceneStrip *strip, guint index, Emphasis *bold) {
    const char *text = g_array_index(strip->scenes, Scene, index).caption;
    *bold = (Emphasis){0, (int)strcspn(text, " "), true};
    return (Paragraph){text, strip->composer->theme->caption, caption_box(strip).width, bold, 1};
}

static double tallest_caption(const SceneStrip *strip, guint first, guint count) {
    double tallest = 0;
    for (guint i = first; i < MIN(first + count, strip->scenes->len); i++) {
        Emphasis bold;
        Paragraph caption = caption_of(strip, i, &bold);
        tallest =
            MAX(tallest, typesetter_measure(strip->composer->theme->typesetter, &caption).height);
    }
    return tallest;
}

static void set_columns(SceneStrip *strip, int across) {
    const Composer *composer = strip->composer;
    strip->across = across;
    strip->width = (composer->area.width - (across - 1) * composer->theme->gap) / across;
}

static double row_height(const SceneStrip *strip, guint first) {
    return MAX(strip->side, caption_box(strip).y + tallest_caption(strip, first, strip->across));
}

/* Of the rows from the scene `first` on, how many fit in `room`, which is left with the rest. */
static int rows_in(const SceneStrip *strip, guint first, double *room) {
    int rows = 0;
    for (; first < strip->scenes->len && (!strip->most_rows || rows < strip->most_rows);
         first += strip->across, rows++) {
        double height = row_height(strip, first) + (rows ? strip->composer->theme->gap : 0);
        if (height > *room) break;
        *room -= height;
    }
    return rows;
}

/* The pages that the rows take from the cursor on; 0 if one is higher than a page. */
static int pages_taken(const SceneStrip *strip) {
    double room = composer_room(strip->composer).height;
    int pages = 1;
    for (guint done = rows_in(strip, 0, &room) * strip->across; done < strip->scenes->len;
         pages++) {
        room = composer_text_area(strip->composer, 1).height;
        int rows = rows_in(strip, done, &room);
        if (!rows) return 0;
        done += rows * strip->across;
    }
    return pages;
}

/* Weighs large diagrams against few pages, which leaves no page much emptier than it must be. */
static void choose_columns(SceneStrip *strip) {
    const Composer *composer = strip->composer;
    const Theme *theme = composer->theme;
    double em = theme->caption.size, best_merit = 0;
    int size = strip->puzzle->size;
    double least =
        (size + LABEL_CELLS) * MAX(LEAST_DIAGRAM_CELL * theme->least_size, LEAST_CELL * em);
    double most = MAX(least, MIN((size + 1) * MOST_CELL * em, composer->area.height / 2));
    set_columns(strip, 1);
    strip->side = MIN(least, MIN(strip->width, composer_text_area(composer, 1).height));
    for (SceneStrip trial = *strip; trial.width >= MAX(least, LEAST_COLUMN_EMS * em);
         set_columns(&trial, trial.across + 1)) {
        double widest = MIN(most, trial.width);
        for (int step = 0; step <= SIZE_STEPS; step++) {
            trial.side = widest - (widest - least) * step / SIZE_STEPS;
            int pages = pages_taken(&trial);
            double merit = pages ? pow(trial.side, SIDE_MERIT) / pages : 0;
            if (merit <= best_merit) continue;
            best_merit = merit;
            *strip = trial;
        }
    }
}

static void follow_per_page(SceneStrip *strip, PerPage per_page) {
    const Composer *composer = strip->composer;
    double gap = composer->theme->gap;
    ItemShape shape = {0, CAPTION_LINES * line_height(composer->theme->caption), gap, gap};
    Arrangement arrangement = arrange(per_page, composer->area.width, composer->area.height, shape);
    set_columns(strip, MAX(1, arrangement.across));
    strip->most_rows = MAX(1, arrangement.down);
    strip->side = strip->width;
    double captions = tallest_caption(strip, 0, strip->scenes->len);
    double height = composer_text_area(composer, 1).height;
    strip->side = MIN(strip->width, height / strip->most_rows - captions - ROW_SPACES * gap);
}

static void add_row(const SceneStrip *strip, guint first) {
    Composer *composer = strip->composer;
    const Theme *theme = composer->theme;
    Box row = composer_take(composer, row_height(strip, first));
    for (guint i = first; i < MIN(first + strip->across, strip->scenes->len); i++) {
        double x = row.x + (i - first) * (strip->width + theme->gap);
        Box grid = reading_order(theme, row, (Box){x, row.y, strip->side});
        GridView view = {strip->puzzle, &g_array_index(strip->scenes, Scene, i).marks, true};
        place_grid(theme, composer->page, view, grid.x, row.y, strip->side);
        Box words = caption_box(strip);
        words = reading_order(theme, row, (Box){x + words.x, row.y + words.y, words.width});
        Emphasis bold;
        Paragraph caption = caption_of(strip, i, &bold);
        place_lines(theme, composer->page, &caption, 0, 0, words.x, words.y);
    }
}

/* A scene that is higher than a page lets its caption flow on. */
static void add_long_scene(const SceneStrip *strip, guint index) {
    Composer *composer = strip->composer;
    Box row = composer_take(composer, strip->side);
    GridView view = {strip->puzzle, &g_array_index(strip->scenes, Scene, index).marks, true};
    place_grid(composer->theme, composer->page, view, row.x, row.y, strip->side);
    composer_space(composer, GRID_CAPTION_GAP * composer->theme->gap);
    Emphasis bold;
    Paragraph caption = caption_of(strip, index, &bold);
    composer_paragraph(composer, caption);
}

/* Spreads the next rows over the room that is left, and returns how many scenes they hold. */
static guint fill_page(const SceneStrip *strip, guint first) {
    Composer *composer = strip->composer;
    double gap = composer->theme->gap, spare = composer_room(composer).height;
    int rows = rows_in(strip, first, &spare);
    if (!rows && composer_at_top(composer)) {
        add_long_scene(strip, first);
        return 1;
    }
    double added = MIN(spare / (rows + 1), MOST_ADDED_GAP * gap);
    for (int row = 0; row < rows; row++) {
        composer->y += row ? gap + added : added / 2;
        add_row(strip, first + row * strip->across);
    }
    return rows * strip->across;
}

static bool follows_guide(const Layout *layout, const Part *part) {
    for (guint i = 0; layout->parts->pdata[i] != part; i++)
        if (((const Part *)layout->parts->pdata[i])->kind == PART_TECHNIQUES) return true;
    return false;
}

/* False if its diagrams are too small to read. */
static bool compose_strip(Composer *composer, const Part *part, const char *heading,
                          const Puzzle *puzzle) {
    const Theme *theme = composer->theme;
    composer_open_part(composer, heading);
    g_autofree char *goal = phrase_goal(theme->words, puzzle->stars);
    g_autofree char *intro =
        g_strjoin(" ", goal, words_get(theme->words, "walkthrough_intro"), NULL);
    /* A guide to techniques that stands before it has explained the diagrams. */
    if (!follows_guide(composer->layout, part)) compose_legend(composer);
    composer_text(composer, g_strstrip(intro), theme->body);
    g_autoptr(GArray) scenes = scenes_for(puzzle, theme->words);
    unsigned key = 0;
    for (guint i = 0; i < scenes->len; i++) {
        Scene *scene = &g_array_index(scenes, Scene, i);
        g_autofree char *sentence = scene->caption;
        scene->caption = g_strdup_printf("%u. %s", i + 1, sentence);
        key |= key_for(&scene->marks);
    }
    compose_key(composer, key & ~KEY_COMMON);
    composer_space(composer, theme->gap / 2);

    SceneStrip strip = {composer, puzzle, scenes};
    if (part->walkthrough.per_page.count)
        follow_per_page(&strip, part->walkthrough.per_page);
    else
        choose_columns(&strip);
    if (!grid_labels_read(theme, puzzle->size, strip.side)) return false;
    for (guint done = fill_page(&strip, 0); done < scenes->len; done += fill_page(&strip, done))
        composer_new_page(composer);
    return true;
}

static bool walk_through(Composer *composer, const Part *part, const Puzzle *puzzle, int number) {
    const WalkthroughSettings *settings = &part->walkthrough;
    const char *key = settings->own_puzzles ? "walkthrough_own_heading" : "walkthrough_heading";
    g_autofree char *heading = words_fill_text(
        composer->theme->words, own_or_word(settings->heading, composer->theme->words, key),
        "number", DIGITS(number), "stars", DIGITS(puzzle->stars), NULL);
    PageSize page = composer->document->size;
    bool as_slides = settings->per_page.count == 1 && page.width > page.height;
    if (as_slides ? compose_slides(composer, heading, puzzle)
                  : compose_strip(composer, part, heading, puzzle))
        return true;
    const char *fix = settings->per_page.count > 1 ? "lower or remove 'per_page'"
                      : settings->own_puzzles
                          ? "remove 'own_puzzles', or use a larger page"
                          : "set 'puzzle' to a smaller one, or use a larger page";
    return report_error(composer->run->diagnostics, origin_where(part->origin, "per_page"),
                        "the diagrams of the %dx%d walkthrough are too small to read here; %s",
                        puzzle->size, puzzle->size, fix);
}

static void walk_through_own(Composer *composer, const Part *part) {
    const GPtrArray *puzzles = composer->copy->puzzles;
    int number = 1;
    for (unsigned counts = puzzles_star_counts(puzzles); counts; counts &= counts - 1) {
        RatedPuzzle own = example_to_solve(puzzles, __builtin_ctz(counts), composer->run);
        const Puzzle *kept = document_keep(composer->document, &own.puzzle, sizeof own.puzzle);
        if (!walk_through(composer, part, kept, number++)) return;
    }
}

void compose_walkthrough(Composer *composer, const Part *part) {
    if (part->walkthrough.own_puzzles) {
        walk_through_own(composer, part);
        return;
    }
    const BookPuzzle *chosen = chosen_puzzle(composer, part);
    if (chosen) walk_through(composer, part, &chosen->rated.puzzle, chosen->number);
}
