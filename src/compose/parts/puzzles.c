#include "compose/gallery.h"
#include "compose/parts/parts.h"
#include "compose/phrases.h"

/* A section's own page, in shares of its height and width. */
static const double ABOVE_VIGNETTE = 0.13, VIGNETTE_HEIGHT = 0.2, ABOVE_STARS = 0.24,
                    MOST_HEADING = 0.25, OPENING_WIDTH = 0.84;
static const double OPENING_HEADING_SIZE = 1.5; /* of other headings */
static const double HEADING_MEASURE = 0.95;     /* of the opening's width */
static const double AFTER_VIGNETTE = 1.3, DIVIDER_HEIGHT = 1.3,
                    MOST_STAR = 2;                     /* in lines of body text */
static const double STAR_ROW = 1.7, STARS_ACROSS = 10; /* in stars: their row, and the least page */

/* A section without a name that nothing comes before is all there is to head the publication. */
static bool leads(const Composer *composer, const Part *part) {
    return !part->name && composer->layout->parts->pdata[0] == part;
}

static const char *heading_of(const Composer *composer, const Part *part) {
    if (part->name) return part->name;
    return leads(composer, part) ? composer->layout->book.title
                                 : words_get(composer->theme->words, "puzzles_heading");
}

static void compose_words(Composer *composer, const Part *part, Align align) {
    if (part->puzzles.text)
        compose_prose(composer, part->puzzles.text, aligned(composer->theme->body, align),
                      origin_where(part->origin, "text"));
}

/* The theme's vignette, or else as many stars as the section's puzzles take. Returns its row. */
static Box place_emblem(Composer *composer, int stars, Align align) {
    const Theme *theme = composer->theme;
    Box area = composer->area;
    if (theme->art[ART_VIGNETTE]) {
        composer->y += ABOVE_VIGNETTE * area.height;
        Box row = composer_take(composer, VIGNETTE_HEIGHT * area.height);
        place_art(theme, composer->page, ART_VIGNETTE, row, align);
        composer_space(composer, AFTER_VIGNETTE * theme->gap);
        return row;
    }
    composer->y += ABOVE_STARS * area.height;
    double star = MIN(MOST_STAR * theme->gap, composer_text_area(composer, 1).width / STARS_ACROSS);
    Box row = composer_take(composer, STAR_ROW * star);
    double spare = row.width - stars_width(stars, star);
    row.x += align == ALIGN_CENTER ? spare / 2 : theme->right_to_left ? spare : 0;
    place_stars(theme, composer->page, stars, star, row.x, row.y);
    return row;
}

static void open_on_own_page(Composer *composer, const Part *part, const Card *card,
                             const char *kind) {
    const Theme *theme = composer->theme;
    const char *heading = heading_of(composer, part);
    HeadingStyle headings = theme->style->headings;
    Align align =
        headings == HEADINGS_FLUSH || headings == HEADINGS_BAR ? ALIGN_START : ALIGN_CENTER;
    composer_right_page(composer);
    composer_bare_page(composer, false);
    composer_enter(composer, heading, 0);
    composer_frieze(composer);
    Box area = composer->area;
    if (align == ALIGN_CENTER) {
        composer->area.x += (1 - OPENING_WIDTH) / 2 * area.width;
        composer->area.width *= OPENING_WIDTH;
    }
    Box row = place_emblem(composer, card->stars, align);
    TextStyle style = aligned(theme_scaled(theme, theme->heading, OPENING_HEADING_SIZE), align);
    style = fitted_style(theme, heading, style, HEADING_MEASURE * row.width,
                         MOST_HEADING * area.height);
    composer_text(composer, heading, style);
    composer_space(composer, -theme->gap / 2);
    composer_text(composer, kind,
                  aligned(theme_scaled(theme, theme->caption, SUMMARY_SIZE), align));
    if (theme->art[ART_DIVIDER]) composer_divider(composer, DIVIDER_HEIGHT * theme->gap, align);
    composer_space(composer, theme->gap);
    compose_words(composer, part, align);
    composer_end_page(composer);
}

/* A page that stands alone has to say what to do. */
static void compose_brief_rules(Composer *composer, const GPtrArray *puzzles) {
    const Theme *theme = composer->theme;
    int stars = puzzles_common_stars(puzzles);
    g_autofree char *goal = phrase_goal(theme->words, stars);
    g_autofree char *rules =
        g_strjoin(" ", stars ? goal : "", words_get(theme->words, "rules_touch"), NULL);
    composer_text(composer, g_strstrip(rules), theme->caption);
    composer_space(composer, theme->picture_gap);
}

static void open_with_heading(Composer *composer, const Part *part, const GPtrArray *puzzles,
                              const char *kind) {
    const Layout *layout = composer->layout;
    const char *heading = heading_of(composer, part);
    bool headed = part->puzzles.opening == OPENING_HEADING;
    composer_start_part(composer);
    /* Without a title page, only the running head names the publication. */
    if (headed && (leads(composer, part) || layout_find_part(layout, PART_TITLE)))
        composer_bare_page(composer, true);
    composer_enter(composer, heading, 0);
    if (headed) composer_heading(composer, heading, kind);
    if (headed && leads(composer, part)) {
        if (layout->book.subtitle)
            composer_text(composer, layout->book.subtitle, composer->theme->body);
        if (!part->puzzles.text && !layout_find_part(layout, PART_RULES))
            compose_brief_rules(composer, puzzles);
    }
    compose_words(composer, part, ALIGN_START);
}

static void open_section(Composer *composer, const Part *part, const Card *card,
                         const GPtrArray *puzzles) {
    const Words *words = composer->theme->words;
    g_autofree char *kind = phrase_kind(words, puzzles);

    if (part->puzzles.opening == OPENING_PAGE)
        open_on_own_page(composer, part, card, kind);
    else
        open_with_heading(composer, part, puzzles, kind);
    if (!layout_find_part(composer->layout, PART_CONTENTS)) return;
    g_autofree char *numbers = phrase_numbers(words, puzzles);
    g_autofree char *detail = g_strconcat(numbers, PHRASE_JOINT, kind, NULL);
    composer_describe(composer, detail);
}

static Gallery gallery_for(const Composer *composer, PerPage asked, Card card, int count) {
    if (asked.count) return (Gallery){card, asked};
    int usual = puzzles_per_page(composer->layout, card.size);
    return (Gallery){card, {MIN(usual, count)}, .least_share = LEAST_PUZZLE_SHARE};
}

/* Appends the puzzles of the sections from `first` to just before `end`. Returns their card. */
static Card take_puzzles(const Composer *composer, guint first, guint end, GPtrArray *puzzles) {
    Card card = card_for(composer, false);
    for (guint i = 0; i < composer->copy->puzzles->len; i++) {
        BookPuzzle *puzzle = composer->copy->puzzles->pdata[i];
        if (puzzle->section < (int)first || puzzle->section >= (int)end) continue;
        card_include_puzzle(&card, puzzle);
        g_ptr_array_add(puzzles, puzzle);
    }
    return card;
}

/* A section that runs on keeps the arrangement before it, unless it sets its own. */
static PerPage per_page_of(Part *const *sections, guint index) {
    while (part_runs_on(sections[index]) && !sections[index]->puzzles.per_page.count) index--;
    return sections[index]->puzzles.per_page;
}

static bool shares_pages(Part *const *sections, guint index) {
    PerPage own = per_page_of(sections, index), before = per_page_of(sections, index - 1);
    return !sections[index]->puzzles.text && memcmp(&own, &before, sizeof own) == 0;
}

/* Sets the sections that share pages with `first`, and returns the one after them. */
static guint place_sections(Composer *composer, guint first, guint last) {
    Part **sections = (Part **)composer->layout->sections->pdata;
    guint end = first + 1;
    while (end <= last && shares_pages(sections, end)) end++;
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new();
    Card card = take_puzzles(composer, first, end, puzzles);
    Gallery gallery = gallery_for(composer, per_page_of(sections, first), card, (int)puzzles->len);
    if (part_runs_on(sections[first])) compose_words(composer, sections[first], ALIGN_START);
    if (puzzles->len && gallery_check(composer, &gallery, sections[first]))
        gallery_place(composer, &gallery, (const BookPuzzle **)puzzles->pdata, (int)puzzles->len);
    return end;
}

/* With the sections that run on from it. */
void compose_puzzles(Composer *composer, const Part *part) {
    if (part_runs_on(part)) return;
    GPtrArray *sections = composer->layout->sections;
    guint first = 0;
    g_ptr_array_find(sections, part, &first);
    guint last = first;
    while (last + 1 < sections->len && part_runs_on(sections->pdata[last + 1])) last++;
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new();
    Card card = take_puzzles(composer, first, last + 1, puzzles);
    if (!puzzles->len) return;
    open_section(composer, part, &card, puzzles);
    while (first <= last) first = place_sections(composer, first, last);
}

void precheck_puzzles(Composer *composer, const Part *part) {
    const PuzzlesSettings *settings = &part->puzzles;
    if (settings->source || origin_faulty(part->origin, "size") ||
        origin_faulty(part->origin, "per_page") || origin_faulty(part->origin, "source"))
        return;
    Card card = card_for(composer, false);
    Grade grade = settings->grade ? __builtin_ctz(settings->grade) : GRADE_EASY;
    card_include(&card, settings->size, settings->stars, grade,
                 composer->layout->book.first_number);
    Gallery gallery = gallery_for(composer, settings->per_page, card, settings->count);
    gallery_check(composer, &gallery, part);
}
