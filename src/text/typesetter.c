#include "text/typesetter.h"

#include "text/fonts.h"
#include "text/lines.h"
#include "text/shaper.h"

/* In points: what a text that fits may be over by, and how nearly its size is found. */
static const double HEIGHT_SLACK = 1e-6, WIDTH_SLACK = 0.05, SIZE_PRECISION = 0.1;

struct Typesetter {
    Fonts *fonts;
    Shaper *shaper;
    double cap_heights[FONT_ROLE_COUNT]; /* in ems; 0 until measured */
};

/* A shaped paragraph at its own size. */
typedef struct {
    const Paragraph *paragraph;
    const Shaped *shaped;
    double size, line_height, cap_height, baseline;
} Setting;

Typesetter *typesetter_new(Fonts *fonts) {
    Typesetter *typesetter = g_new0(Typesetter, 1);
    typesetter->fonts = fonts;
    typesetter->shaper = fonts_borrow_shaper(fonts);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    fonts_return_shaper(typesetter->fonts, typesetter->shaper);
    g_free(typesetter);
}

const Fonts *typesetter_fonts(const Typesetter *typesetter) {
    return typesetter->fonts;
}

static double cap_height(Typesetter *typesetter, FontRole role) {
    if (typesetter->cap_heights[role] == 0) {
        Paragraph capital = {"H", {.font = role, .size = 1}};
        typesetter->cap_heights[role] = -shaper_shape(typesetter->shaper, &capital)->lines[0].ink.y;
    }
    return typesetter->cap_heights[role];
}

/* Capitals stand in the middle of their line, whatever ascent the font claims. */
static Setting set(Typesetter *typesetter, const Paragraph *paragraph) {
    const TextStyle *style = &paragraph->style;
    Setting setting = {paragraph, .size = style->size, .line_height = line_height(*style)};
    setting.cap_height = style->size * cap_height(typesetter, style->font);
    setting.baseline = (setting.line_height + setting.cap_height) / 2;
    setting.shaped = shaper_shape(typesetter->shaper, paragraph);
    return setting;
}

static double line_left(const Setting *setting, const ShapedLine *line) {
    static const double share_of_slack[][2] = {
        [ALIGN_START] = {0, 1}, [ALIGN_CENTER] = {0.5, 0.5}, [ALIGN_END] = {1, 0},
        [ALIGN_LEFT] = {0, 0},  [ALIGN_RIGHT] = {1, 1},
    };
    const Paragraph *paragraph = setting->paragraph;
    double width = paragraph->width > 0 ? paragraph->width : setting->shaped->width * setting->size;
    return (width - line->width * setting->size) *
           share_of_slack[paragraph->style.align][line->right_to_left];
}

static int line_end(const Setting *setting, int first, int count) {
    int all = setting->shaped->line_count;
    return count ? MIN(first + count, all) : all;
}

static Box ink_of(const Setting *setting, int first, int count) {
    Box ink = {0};
    double size = setting->size;
    for (int i = first; i < line_end(setting, first, count); i++) {
        const ShapedLine *line = &setting->shaped->lines[i];
        double baseline = setting->baseline + (i - first) * setting->line_height;
        ink = box_union(ink, (Box){line_left(setting, line) + line->ink.x * size,
                                   baseline + line->ink.y * size, line->ink.width * size,
                                   line->ink.height * size});
    }
    return ink;
}

Box typesetter_ink(Typesetter *typesetter, const Paragraph *paragraph, int first, int count) {
    Setting setting = set(typesetter, paragraph);
    return ink_of(&setting, first, count);
}

TextMetrics typesetter_measure(Typesetter *typesetter, const Paragraph *paragraph) {
    Setting setting = set(typesetter, paragraph);
    const Shaped *shaped = setting.shaped;
    return (TextMetrics){
        .width = shaped->width * setting.size,
        .height = shaped->line_count * setting.line_height,
        .line_height = setting.line_height,
        .baseline = setting.baseline,
        .cap_height = setting.cap_height,
        .line_count = shaped->line_count,
        .splits_word = shaped->splits_word,
        .right_to_left = shaped->lines[0].right_to_left,
        .ink = ink_of(&setting, 0, 0),
        .missing = shaped->missing,
    };
}

static bool fits(Typesetter *typesetter, const Paragraph *paragraph, double height) {
    TextMetrics metrics = typesetter_measure(typesetter, paragraph);
    return metrics.height <= height + HEIGHT_SLACK && !metrics.splits_word &&
           (paragraph->width <= 0 || metrics.width <= paragraph->width + WIDTH_SLACK);
}

bool typesetter_shrink_to_fit(Typesetter *typesetter, Paragraph *paragraph, double height,
                              double least) {
    if (fits(typesetter, paragraph, height)) return true;
    double too_large = paragraph->style.size, fitting = MIN(least, too_large);
    paragraph->style.size = fitting;
    if (!fits(typesetter, paragraph, height)) return false;
    while (too_large - fitting > SIZE_PRECISION) {
        paragraph->style.size = (fitting + too_large) / 2;
        if (fits(typesetter, paragraph, height))
            fitting = paragraph->style.size;
        else
            too_large = paragraph->style.size;
    }
    paragraph->style.size = fitting;
    return true;
}

void typesetter_draw(Typesetter *typesetter, cairo_t *cr, const Paragraph *paragraph, int first,
                     int count, bool as_outlines) {
    Setting setting = set(typesetter, paragraph);
    double scale = setting.size / SHAPING_SIZE;
    if (scale <= 0) return;
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    for (int i = first; i < line_end(&setting, first, count); i++)
        shaper_draw(typesetter->shaper, paragraph, i, cr,
                    line_left(&setting, &setting.shaped->lines[i]) / scale,
                    (setting.baseline + (i - first) * setting.line_height) / scale, as_outlines);
    cairo_new_path(cr);
    cairo_restore(cr);
}
