#include "book/grid.h"
#include "book/lessons.h"
#include "book/parts/parts.h"

/* A narrower column beside a diagram reads badly; the text then goes above and below it. */
enum { LEAST_COLUMN_EMS = 15 };

typedef struct {
    const char *title, *grade, *lesson, *example;
    GridView view;
    double side;
} Entry;

static double diagram_side(const Composer *composer, int size) {
    const Theme *theme = composer->theme;
    double cell = MAX(theme->body.size * (size <= 6   ? 1.7
                                          : size <= 8 ? 1.4
                                                      : 1.15),
                      1.15 * theme->least_size);
    double side = MAX(size * cell + 1.45 * theme->least_size, 11.6 * theme->body.size);
    return MIN(side, MIN(composer->area.width, composer->area.height));
}

static void add_title(Composer *composer, const Entry *entry, double keep) {
    const Theme *theme = composer->theme;
    TextStyle tag = aligned(theme->caption, ALIGN_END);
    TextMetrics grade = measure_text(theme, entry->grade, tag, 0);
    double width = composer->area.width - grade.width - theme->gap;
    TextMetrics title = measure_text(theme, entry->title, theme->subheading, width);
    double height = title.height + 0.6 * theme->gap;

    composer_space(composer, theme->gap);
    composer_need(composer, MIN(height + keep, composer->area.height));
    Box row = composer_take(composer, height);
    Box left = reading_order(theme, row, (Box){row.x, row.y, width});
    place_text(theme, composer->page, entry->title, theme->subheading, left.x, row.y, width);
    place_text(theme, composer->page, entry->grade, tag, row.x,
               row.y + title.baseline - grade.baseline, row.width);
    place_rule(theme, composer->page, row.x, row.y + title.height + 0.1 * theme->gap, row.width);
}

static bool add_side_by_side(Composer *composer, const Entry *entry) {
    const Theme *theme = composer->theme;
    double width = composer->area.width - entry->side - theme->gap, between = 0.45 * theme->gap;
    if (width < LEAST_COLUMN_EMS * theme->body.size) return false;
    TextStyle style = theme_scaled(theme, theme->body, 0.93);
    double lesson = measure_text(theme, entry->lesson, style, width).height;
    double example = measure_text(theme, entry->example, theme->caption, width).height;
    double height = MAX(entry->side, lesson + between + example);
    if (height > 0.8 * composer->area.height) return false;

    add_title(composer, entry, height);
    Box row = composer_take(composer, height);
    Box text = reading_order(theme, row, (Box){row.x, row.y, width});
    Box grid =
        reading_order(theme, row, (Box){row.x + row.width - entry->side, row.y, entry->side});
    place_text(theme, composer->page, entry->lesson, style, text.x, row.y, width);
    place_text(theme, composer->page, entry->example, theme->caption, text.x,
               row.y + lesson + between, width);
    place_grid(theme, composer->page, entry->view, grid.x, row.y, entry->side);
    return true;
}

static void add_stacked(Composer *composer, const Entry *entry) {
    const Theme *theme = composer->theme;
    double width = composer->area.width;
    double text = measure_text(theme, entry->lesson, theme->body, width).height +
                  measure_text(theme, entry->example, theme->caption, width).height +
                  1.5 * theme->gap;
    double spare = composer->area.height - text - 3 * theme->gap;
    double side = MAX(entry->side, MIN(spare, MIN(width, 1.4 * entry->side)));
    add_title(composer, entry, text + side);
    composer_text(composer, entry->lesson, theme->body);
    Box row = composer_take(composer, side);
    place_grid(theme, composer->page, entry->view, row.x + (row.width - side) / 2, row.y, side);
    composer_space(composer, 0.6 * theme->gap);
    composer_text(composer, entry->example, theme->caption);
}

static void add_lesson(Composer *composer, const Lesson *lesson) {
    const Words *words = composer->theme->words;
    int technique = lesson->step.technique;
    const Puzzle *puzzle = document_keep(composer->document, &lesson->puzzle, sizeof(Puzzle));
    g_autofree char *sentence =
        describe_step(&(Narrator){puzzle, words, NAME_BY_SHADING}, &lesson->step);
    g_autofree char *example =
        words_fill(words, puzzle->stars == 1 ? "techniques_example_one" : "techniques_example_many",
                   "stars", DIGITS(puzzle->stars), "step", sentence, NULL);
    Entry entry = {technique_title(words, technique),
                   words_get(words, grade_name(technique_at(technique)->grade)),
                   technique_lesson(words, technique),
                   example,
                   {puzzle, &lesson->marks, true},
                   diagram_side(composer, puzzle->size)};
    if (!add_side_by_side(composer, &entry)) add_stacked(composer, &entry);
}

static void add_tips(Composer *composer) {
    const Theme *theme = composer->theme;
    composer_space(composer, theme->gap);
    composer_subheading(composer, words_get(theme->words, "tips_heading"), 4 * theme->gap);

    for (const Word *word = guide_words; word->key; word++)
        if (g_str_has_prefix(word->key, "tip_") && *words_get(theme->words, word->key))
            composer_list_item(composer, "•",
                               (Paragraph){words_get(theme->words, word->key), theme->body});
}

void compose_techniques(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const char *heading = part->techniques.heading;
    composer_open_part(composer, heading ? heading : words_get(theme->words, "techniques_heading"));
    g_autofree char *intro = g_strjoin(" ", words_get(theme->words, "techniques_intro"),
                                       words_get(theme->words, "diagram_legend"), NULL);
    composer_text(composer, g_strstrip(intro), theme->body);

    g_autofree Lesson *lessons = find_lessons(composer->copy);
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (lessons[technique].needed) add_lesson(composer, &lessons[technique]);
    add_tips(composer);
}
