/* The guide to techniques. Each page takes as many lessons as fit, and their diagrams then grow to
 * fill it. */
#include "compose/grid.h"
#include "compose/guide/key.h"
#include "compose/guide/lessons.h"
#include "compose/ledger.h"
#include "compose/parts/parts.h"

#include <math.h>

/* A column of text beside a diagram reads badly outside these widths. */
enum { LEAST_COLUMN_EMS = 15, MOST_COLUMN_EMS = 40 };

/* The size of a diagram, in percent of the usual. */
enum { LEAST_PERCENT = 90, MOST_PERCENT = 130, STACKED_PERCENT = 170, PERCENT_STEP = 5 };

/* In ems of body text: a diagram's usual cell on boards up to 6, up to 8 and beyond, its least
 * usual side, and the text beside it. */
static const double SMALL_BOARD_CELL = 1.7, MIDDLE_BOARD_CELL = 1.4, LARGE_BOARD_CELL = 1.15;
static const double LEAST_USUAL_SIDE = 11.6, COLUMN_TEXT_SIZE = 0.93;

/* In lines of body text. */
static const double BELOW_TITLE = 0.6, ABOVE_RULE = 0.1, BEFORE_EXAMPLE = 0.45,
                    AROUND_STACKED = 0.6;
static const double MOST_ADDED_GAP = 1.5, TIPS_HEADING = 2.5;

/* A lesson alone on a page is stacked if that makes its diagram so much larger. */
static const double GAIN_FROM_STACKING = 1.3;

typedef struct {
    const char *title, *grade, *lesson;
    char *example;
    GridView view;
} GuideEntry;

/* An entry with its text beside its diagram. Heights run from below its title. */
typedef struct {
    double side, column;
    double example_top, example_width; /* in the column, or across the page below both */
    double height;                     /* infinite if the column would be too narrow */
} LessonFit;

static double diagram_side(const Composer *composer, int size, int percent) {
    const Theme *theme = composer->theme;
    double cell = size <= 6 ? SMALL_BOARD_CELL : size <= 8 ? MIDDLE_BOARD_CELL : LARGE_BOARD_CELL;
    double em = theme->body.size, label = theme->least_size;
    double usual = MAX(size * (em * cell) + GRID_LABEL_ROOM * label, LEAST_USUAL_SIDE * em);
    double side = MAX(usual * percent / 100, (LEAST_DIAGRAM_CELL * size + GRID_LABEL_ROOM) * label);
    return MIN(side, MIN(composer->area.width, composer_text_area(composer, 1).height));
}

static TextStyle column_style(const Theme *theme) {
    return theme_scaled(theme, theme->body, COLUMN_TEXT_SIZE);
}

/* The marks in its diagram that the legend has not explained. */
static unsigned own_key(const GuideEntry *entry) {
    return key_for(entry->view.marks) & ~KEY_COMMON;
}

static double example_height(const Theme *theme, const GuideEntry *entry, double width) {
    return measure_height(theme, entry->example, theme->caption, width) +
           key_height(theme, own_key(entry), width);
}

static LessonFit fit_lesson(const Composer *composer, const GuideEntry *entry, int percent) {
    const Theme *theme = composer->theme;
    double width = composer->area.width, between = BEFORE_EXAMPLE * theme->gap;
    double side = diagram_side(composer, entry->view.puzzle->size, percent);
    double column = MIN(width - side - theme->gap, MOST_COLUMN_EMS * theme->body.size);
    if (column < LEAST_COLUMN_EMS * theme->body.size) return (LessonFit){.height = INFINITY};
    double lesson = measure_height(theme, entry->lesson, column_style(theme), column);
    LessonFit within = {side, column, lesson + between, column};
    LessonFit below = {side, column, MAX(side, lesson) + between, width};
    within.height = MAX(side, within.example_top + example_height(theme, entry, column));
    below.height = below.example_top + example_height(theme, entry, width);
    return below.height < within.height ? below : within;
}

static double title_width(const Composer *composer, const GuideEntry *entry) {
    const Theme *theme = composer->theme;
    return composer->area.width - measure_width(theme, entry->grade, theme->caption) - theme->gap;
}

static double title_height(const Composer *composer, const GuideEntry *entry) {
    const Theme *theme = composer->theme;
    return measure_height(theme, entry->title, theme->subheading, title_width(composer, entry)) +
           BELOW_TITLE * theme->gap;
}

static void add_title(Composer *composer, const GuideEntry *entry) {
    const Theme *theme = composer->theme;
    double width = title_width(composer, entry);
    TextMetrics title = measure_text(theme, entry->title, theme->subheading, width);
    Box row = composer_take(composer, title_height(composer, entry));
    Box start = reading_order(theme, row, (Box){row.x, row.y, width});
    composer_put(composer, entry->title, aligned(theme->subheading, start_side(theme)), start);
    composer_put_beside(composer, entry->grade, aligned(theme->caption, end_side(theme)), row,
                        title);
    Box rule = {row.x, row.y + title.height + ABOVE_RULE * theme->gap, row.width, theme->rule};
    place_accent(theme, composer->page, rule);
}

static void add_side_by_side(Composer *composer, const GuideEntry *entry, LessonFit fit) {
    const Theme *theme = composer->theme;
    add_title(composer, entry);
    Box row = composer_take(composer, fit.height);
    Box text = reading_order(theme, row, (Box){row.x, row.y, fit.column});
    Box example =
        reading_order(theme, row, (Box){row.x, row.y + fit.example_top, fit.example_width});
    Box grid = reading_order(theme, row, (Box){row.x + row.width - fit.side, row.y, fit.side});
    composer_put(composer, entry->lesson, column_style(theme), text);
    example.y += composer_put(composer, entry->example, theme->caption, example);
    place_key(theme, composer->page, own_key(entry), example);
    place_grid(theme, composer->page, entry->view, grid.x, row.y, fit.side);
}

/* What an entry takes besides its diagram, when that stands between the lesson and the example. */
static double stacked_text_height(const Composer *composer, const GuideEntry *entry) {
    const Theme *theme = composer->theme;
    double width = composer->area.width - theme->body.size;
    return title_height(composer, entry) + 2 * AROUND_STACKED * theme->gap +
           measure_height(theme, entry->lesson, theme->body, width) +
           example_height(theme, entry, width);
}

static double stacked_side(Composer *composer, const GuideEntry *entry) {
    double spare = composer_room(composer).height - stacked_text_height(composer, entry);
    return MIN(spare, diagram_side(composer, entry->view.puzzle->size, STACKED_PERCENT));
}

static void add_stacked(Composer *composer, const GuideEntry *entry) {
    const Theme *theme = composer->theme;
    double least = diagram_side(composer, entry->view.puzzle->size, LEAST_PERCENT);
    composer_need(composer, stacked_text_height(composer, entry) + least);
    double side = MAX(least, stacked_side(composer, entry));
    add_title(composer, entry);
    composer_text(composer, entry->lesson, theme->body);
    Box row = composer_take(composer, side);
    place_grid(theme, composer->page, entry->view, row.x + (row.width - side) / 2, row.y, side);
    composer_space(composer, AROUND_STACKED * theme->gap);
    composer_text(composer, entry->example, theme->caption);
    compose_key(composer, own_key(entry));
}

/* Of the list alone, erring on the high side. */
static double tips_height(const Composer *composer) {
    const Theme *theme = composer->theme;
    double height = 0, width = composer->area.width - 2 * theme->body.size;
    g_autoptr(GPtrArray) tips = list_tips(theme->words);
    for (guint i = 0; i < tips->len; i++)
        height +=
            ITEM_SPACE * theme->gap + measure_height(theme, tips->pdata[i], theme->body, width);
    return height;
}

static void add_tips(Composer *composer) {
    const Theme *theme = composer->theme;
    double height = tips_height(composer);
    if (!height) return;
    composer_space(composer, theme->gap / 2);
    composer_subheading(composer, words_get(theme->words, "tips_heading"), height);
    g_autoptr(GPtrArray) tips = list_tips(theme->words);
    for (guint i = 0; i < tips->len; i++)
        composer_list_item(composer, "•", (Paragraph){tips->pdata[i], theme->body});
}

/* Of `count` entries side by side, with the least space between them. */
static double run_height(const Composer *composer, const GuideEntry *entries, int count,
                         int percent) {
    double height = (count - 1) * composer->theme->gap;
    for (int i = 0; i < count; i++)
        height +=
            title_height(composer, &entries[i]) + fit_lesson(composer, &entries[i], percent).height;
    return height;
}

static void add_run(Composer *composer, const GuideEntry *entries, int count, double room) {
    double gap = composer->theme->gap;
    int percent = MOST_PERCENT;
    while (percent > LEAST_PERCENT && run_height(composer, entries, count, percent) > room)
        percent -= PERCENT_STEP;
    double spare = room - run_height(composer, entries, count, percent);
    for (int i = 0; i < count; i++) {
        if (i > 0) composer_space(composer, gap + MIN(spare / count, MOST_ADDED_GAP * gap));
        add_side_by_side(composer, &entries[i], fit_lesson(composer, &entries[i], percent));
    }
}

/* Sets the next entries at the cursor and returns how many; 0 if it turned the page instead. */
static int fill_page(Composer *composer, const GuideEntry *entries, int left) {
    const Theme *theme = composer->theme;
    composer_space(composer, theme->gap);
    double room = composer_room(composer).height;
    double tips = tips_height(composer) + TIPS_HEADING * theme->gap;
    int count = 0;
    while (count < left && run_height(composer, entries, count + 1, LEAST_PERCENT) <= room) count++;
    /* The tips share the last page with a lesson, rather than stand alone. */
    bool with_tips =
        count == left && run_height(composer, entries, count, LEAST_PERCENT) + tips <= room;
    if (count == left && !with_tips && count > 1) count--;

    double usual = diagram_side(composer, entries->view.puzzle->size, 100);
    bool lone =
        count == 1 && !with_tips && stacked_side(composer, entries) >= GAIN_FROM_STACKING * usual;
    bool too_wide = run_height(composer, entries, 1, LEAST_PERCENT) > composer->area.height;
    if (lone || too_wide || (!count && composer_at_top(composer))) {
        add_stacked(composer, entries);
        return 1;
    }
    if (count) add_run(composer, entries, count, with_tips ? room - tips : room);
    if (count < left) composer_new_page(composer);
    return count;
}

static GuideEntry entry_for(Composer *composer, const Lesson *lesson) {
    const Words *words = composer->theme->words;
    int technique = lesson->step.technique;
    const Puzzle *puzzle = document_keep(composer->document, &lesson->puzzle, sizeof(Puzzle));
    /* A pupil's sheet must not show that pupil's grade. */
    const char *grade =
        composer->setup.sheet ? "" : words_get(words, grade_name(technique_at(technique)->grade));
    return (GuideEntry){technique_title(words, technique),
                        grade,
                        technique_lesson(words, technique),
                        lesson_caption(lesson, words),
                        {puzzle, &lesson->marks, true}};
}

void compose_key(Composer *composer, unsigned key) {
    const Theme *theme = composer->theme;
    double height = key_height(theme, key, composer->area.width);
    if (!height) return;
    /* It brings its own space, in place of that after a paragraph. */
    composer_space(composer, -PARAGRAPH_SPACE * line_height(theme->caption));
    Box box = composer_take(composer, height);
    place_key(theme, composer->page, key, box);
    composer_space(composer, theme->gap / 2);
}

void compose_legend(Composer *composer) {
    const Theme *theme = composer->theme;
    g_autofree char *legend = g_strjoin(" ", words_get(theme->words, "diagram_legend"),
                                        words_get(theme->words, "cell_legend"), NULL);
    composer_text(composer, g_strstrip(legend), theme->body);
}

void compose_techniques(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    composer_open_part(composer,
                       own_or_word(part->techniques.heading, theme->words, "techniques_heading"));
    composer_text(composer, words_get(theme->words, "techniques_intro"), theme->body);
    compose_legend(composer);

    g_autofree Lesson *lessons = find_lessons(composer->copy->puzzles, composer->run);
    GuideEntry entries[TECHNIQUE_COUNT];
    int count = 0;
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (lessons[technique].needed) entries[count++] = entry_for(composer, &lessons[technique]);
    for (int done = 0; done < count;) done += fill_page(composer, entries + done, count - done);
    for (int i = 0; i < count; i++) g_free(entries[i].example);
    add_tips(composer);
}
