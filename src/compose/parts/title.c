#include "base/length.h"
#include "compose/ledger.h"
#include "compose/parts/parts.h"
#include "compose/phrases.h"
#include "plan/picture.h"

/* In shares of the page's width. */
static const double MEASURE = 0.94, MOST_LOGO_WIDTH = 0.35;

/* In shares of the page's height: the most that each takes, and the spaces from the top down. */
static const double MOST_TITLE = 0.3, MOST_SUBTITLE = 0.13, MOST_VOLUME = 0.06, MOST_AUTHOR = 0.1,
                    MOST_LOGO = 0.11, MOST_VIGNETTE = 0.22, LEAST_VIGNETTE = 0.08;
static const double ABOVE_VIGNETTE = 0.07, BELOW_VIGNETTE = 0.05, WITHOUT_VIGNETTE = 0.17,
                    BELOW_TITLE = 0.025, ABOVE_VOLUME = 0.02, AROUND_DIVIDER = 0.05,
                    AROUND_DIVIDER_WITH_VIGNETTE = 0.025, ABOVE_LOGO = 0.03, FOOT = 0.97;
/* A vignette has what the words and their spaces leave of a share. */
static const double VIGNETTE_AND_WORDS = 0.68, SPACES_IN_WORDS = 0.1;

/* How many of the title's ems, and of the divider's heights, go across or down the page. */
static const double TITLE_EMS_ACROSS = 7.5, DIVIDERS_ACROSS = 9, DIVIDERS_DOWN = 14;

/* Sizes of type. Title and subtitle are in those ems, the author follows the subtitle, and the
 * volume the author. Capitals look larger. */
static const double TITLE_IN_CAPITALS = 0.8, SUBTITLE_SIZE = 0.36, MOST_SUBTITLE_IN_TITLES = 0.6;
static const double AUTHOR_SIZE = 1.1, AUTHOR_IN_CAPITALS = 0.95, VOLUME_SIZE = 0.85;

/* To foresee the words' height: a line's room in the author's lines, and a logo's in those. */
static const double LINE_ROOM = 1.4, LOGO_ROOM = 3;

/* In heights of the divider. */
static const double ART_INSET = 0.15, SMALL_STAR = 0.42, AROUND_SMALL_STAR = 0.3, RULE_LEVEL = 0.55,
                    LONGEST_RULE = 2.4;

/* A large star between two rules that end in small ones. */
static void place_ornament(const Theme *theme, Page *page, Box box) {
    double large = box.height, small = SMALL_STAR * large, clear = AROUND_SMALL_STAR * large;
    double middle = box.x + box.width / 2, level = box.y + RULE_LEVEL * large;
    double reach = large / 2 + 2 * clear + small;
    double rule = MIN(box.width / 2 - reach, LONGEST_RULE * large);
    place_stars(theme, page, 1, large, middle - large / 2, box.y);
    for (int side = -1; side <= 1; side += 2) {
        double star_middle = middle + side * (large / 2 + clear + small / 2);
        place_stars(theme, page, 1, small, star_middle - small / 2, level - small / 2);
        place_rule(theme, page, middle + side * (reach + rule / 2) - rule / 2, level, rule);
    }
}

static double lined_up_x(const Theme *theme, Box area, double width) {
    if (title_align(theme) == ALIGN_CENTER) return area.x + (area.width - width) / 2;
    return reading_order(theme, area, (Box){area.x, .width = width}).x;
}

/* Sets the text at the cursor in at most a share of the page's height, if it can shrink so far. */
static void set_line(Composer *composer, const char *text, TextStyle style, double share) {
    if (!text) return;
    const Theme *theme = composer->theme;
    Box area = composer->area;
    Align align = title_align(theme);
    style =
        fitted_style(theme, text, aligned(style, align), MEASURE * area.width, share * area.height);
    double width = evened_width(theme, text, style, MEASURE * area.width);
    Box box = {lined_up_x(theme, area, width), composer->y, width};
    composer->y += composer_put(composer, text, style, box);
}

static void skip(Composer *composer, double share) {
    composer->y += share * composer->area.height;
}

static char *summary(const Composer *composer) {
    if (!composer->copy || !composer->copy->puzzles->len) return NULL;
    g_autofree char *count = phrase_count(composer->theme->words, composer->copy->puzzles);
    g_autofree char *grades = phrase_grades(composer->theme->words, composer->copy->puzzles);
    return g_strconcat(count, PHRASE_JOINT, grades, NULL);
}

/* Stands it on `foot`, and returns where the space above it ends. */
static double place_logo(Composer *composer, const TitleSettings *settings, double foot) {
    if (!settings->logo) return foot;
    Location where = origin_where(settings->origin, "logo");
    const Picture *logo = picture_load(composer->document, settings->logo, where, composer->run);
    Box area = composer->area;
    double gap = ABOVE_LOGO * area.height, room = foot - composer->y - gap;
    if (!logo || room < -gap) return foot;
    double shape = (double)logo->height / logo->width, most = MIN(area.width, room / shape);
    double usual = MIN(MOST_LOGO_WIDTH * area.width, MOST_LOGO * area.height / shape);
    double sharp = picture_sharp_width(logo, composer->theme->printer->least_dpi);
    double width = settings->logo_width ? settings->logo_width : MIN(MIN(usual, most), sharp);
    if (most <= 0)
        report_error(composer->run->diagnostics, where,
                     "the title page has no room left for the logo; shorten the title or subtitle");
    else if (width > most + LENGTH_ROUNDING)
        report_error(composer->run->diagnostics, origin_where(settings->origin, "logo_width"),
                     "the logo would not fit on the title page; set logo_width = %s or less",
                     INCHES(most - ADVICE_ROUNDING));
    Box box = {lined_up_x(composer->theme, area, width), foot - width * shape, width,
               width * shape};
    page_add(composer->page, (Block){BLOCK_PICTURE, box, .picture = logo});
    return box.y - gap;
}

/* It gives way to the words, which take about so much of the page's height. */
static void place_vignette(Composer *composer, double words) {
    double share = CLAMP(VIGNETTE_AND_WORDS - words, 0, MOST_VIGNETTE);
    if (!composer->theme->art[ART_VIGNETTE] || share < LEAST_VIGNETTE) {
        skip(composer, WITHOUT_VIGNETTE);
        return;
    }
    skip(composer, ABOVE_VIGNETTE);
    Box row = {composer->area.x, composer->y, composer->area.width, share * composer->area.height};
    place_art(composer->theme, composer->page, ART_VIGNETTE, row, title_align(composer->theme));
    skip(composer, share + BELOW_VIGNETTE);
}

static void place_divider(Composer *composer) {
    const Theme *theme = composer->theme;
    Box area = composer->area;
    double height = MIN(area.width / DIVIDERS_ACROSS, area.height / DIVIDERS_DOWN);
    Box row = {area.x, composer->y, area.width, height};
    Box bar = {lined_up_x(theme, area, ACCENT_BAR_WIDTH * height),
               row.y + (1 - ACCENT_BAR_HEIGHT) / 2 * height, ACCENT_BAR_WIDTH * height,
               ACCENT_BAR_HEIGHT * height};
    if (theme->art[ART_DIVIDER])
        place_art(theme, composer->page, ART_DIVIDER, box_shrunk(row, ART_INSET * height),
                  title_align(theme));
    else if (title_align(theme) == ALIGN_CENTER)
        place_ornament(theme, composer->page, row);
    else
        place_accent(theme, composer->page, bar);
    composer->y += height;
}

static void compose_title_page(Composer *composer, const TitleSettings *settings) {
    const Theme *theme = composer->theme;
    const BookSettings *book = &composer->layout->book;
    composer_frieze(composer);
    Box area = composer->area;
    double unit = MAX(theme->heading.size, MIN(area.width, area.height) / TITLE_EMS_ACROSS);
    double measure = MEASURE * area.width;
    TextStyle title =
        in_style_of(theme->title, theme->title.capitals ? TITLE_IN_CAPITALS * unit : unit);
    title = fitted_style(theme, book->title, title, measure, MOST_TITLE * area.height);
    double size =
        MAX(theme->body.size, MIN(SUBTITLE_SIZE * unit, MOST_SUBTITLE_IN_TITLES * title.size));
    TextStyle subtitle = {FONT_BODY, size, .italic = theme->style->italics, .leading = 1.3};
    TextStyle author =
        in_style_of(theme->title, size * (title.capitals ? AUTHOR_IN_CAPITALS : AUTHOR_SIZE));
    author.weight = WEIGHT_SEMIBOLD;
    author.leading = 0;
    double words = measure_height(theme, book->title, title, measure);
    if (book->subtitle) words += measure_height(theme, book->subtitle, subtitle, measure);
    double lines = !!book->author + !!book->volume + (settings->logo ? LOGO_ROOM : 0);
    words += lines * LINE_ROOM * line_height(author);
    place_vignette(composer, SPACES_IN_WORDS + words / area.height);
    set_line(composer, book->title, title, MOST_TITLE);
    skip(composer, BELOW_TITLE);
    set_line(composer, book->subtitle, subtitle, MOST_SUBTITLE);
    g_autofree char *volume = phrase_volume(composer->layout);
    if (volume) skip(composer, ABOVE_VOLUME);
    set_line(composer, volume, theme_scaled(theme, author, VOLUME_SIZE), MOST_VOLUME);
    double clear = theme->art[ART_VIGNETTE] ? AROUND_DIVIDER_WITH_VIGNETTE : AROUND_DIVIDER;
    skip(composer, clear);
    place_divider(composer);
    skip(composer, clear);
    set_line(composer, book->author, author, MOST_AUTHOR);

    g_autofree char *foot = summary(composer);
    TextStyle style =
        aligned(theme_scaled(theme, theme->caption, SUMMARY_SIZE), title_align(theme));
    double height = foot ? measure_height(theme, foot, style, area.width) : 0;
    double top = place_logo(composer, settings, area.y + FOOT * area.height) - height;
    if (foot && top > composer->y)
        composer_put(composer, foot, style, (Box){area.x, top, area.width});
}

void compose_title(Composer *composer, const Part *part) {
    if (composer->setup.facing)
        composer_right_page(composer);
    else
        composer_new_page(composer);
    composer_bare_page(composer, false);
    composer_label(composer, "title page");
    compose_title_page(composer, &part->title);
    if (composer->y > box_bottom(composer->area))
        report_error(composer->run->diagnostics,
                     origin_where(composer->layout->book.origin, "title"),
                     "the title, subtitle and author do not fit on the title page even in the "
                     "smallest type; shorten them, or use a larger page");
    composer->ledger->front_matter = true;
}
