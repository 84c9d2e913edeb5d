#include "output/inks.h"

#include "base/number.h"

#include <string.h>

enum { BLACK = 3, INK_COUNT };

/* Real inks are impure: cyan also darkens green, and magenta blue. So each ink is lessened by what
 * the others do of its work. The figures suit coated paper (SWOP). */
static const double masking[3][3] = {
    {1.05, 0.10, -0.05},
    {-0.35, 1.45, -0.10},
    {0.10, -0.55, 1.45},
};

/* What red, green and blue each give to a color's lightness. */
static const double luma[3] = {0.3, 0.59, 0.11};

/* Poppler gives solid black ink as this very dark gray, and no channel of it is lighter. */
static const double BLACK_INK_LIGHT = 0.14;

/* Black replaces all of a gray, and less of the gray in a color the stronger that color is. */
static void separate(const double light[3], double most_ink, double inks[INK_COUNT]) {
    double least = 1 - MAX(light[0], MAX(light[1], light[2]));
    double most = 1 - MIN(light[0], MIN(light[1], light[2]));
    double black = least == most ? least : least * least / most, sum = 0;
    for (int ink = 0; ink < BLACK; ink++) {
        double amount = 0;
        for (int i = 0; i < 3 && least != most; i++)
            amount += masking[ink][i] * (1 - light[i] - black) / (1 - black);
        inks[ink] = CLAMP(amount, 0, 1);
        sum += inks[ink];
    }
    /* The margin is for rounding to bytes. */
    double room = most_ink - black - 2.0 / 255;
    for (int ink = 0; ink < BLACK && sum > room; ink++) inks[ink] *= room / sum;
    inks[BLACK] = black;
}

GByteArray *separate_pixels(const guint8 *rgb, size_t length, double most_ink) {
    GByteArray *cmyk = g_byte_array_set_size(g_byte_array_new(), length / 3 * INK_COUNT);
    for (guint8 *out = cmyk->data; out < cmyk->data + cmyk->len; rgb += 3) {
        double inks[INK_COUNT];
        separate((double[]){rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0}, most_ink, inks);
        for (int ink = 0; ink < INK_COUNT; ink++) *out++ = (guint8)(255 * inks[ink] + 0.5);
    }
    return cmyk;
}

typedef struct {
    const char *start;
    size_t length;
} Token;

static bool same(Token a, Token b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

/* The text of a title may well read "0 0 0 rg". */
static const char *past_string(const char *at, const char *end) {
    for (int depth = 0; at < end; at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else if (*at == '(')
            depth++;
        else if (*at == ')' && --depth == 0)
            return at + 1;
    }
    return end;
}

static Token next_token(const char *at, const char *end) {
    while (at < end && g_ascii_isspace(*at)) at++;
    const char *stop = at;
    if (at < end && *at == '(')
        stop = past_string(at, end);
    else
        while (stop < end && *stop != '(' && !g_ascii_isspace(*stop)) stop++;
    return (Token){at, stop - at};
}

/* A walk through a page's content, which copies all but the colors that are replaced. */
typedef struct {
    const char *copied, *end;
    GString *out;
    Token rgb[3], last; /* three operands, and their operator */
    bool fills;         /* or else strokes */
} ColorWalk;

static ColorWalk walk_colors(const char *content, size_t length) {
    return (ColorWalk){content, content + length, g_string_sized_new(length), .last = {content}};
}

/* Stops at the next operator that sets a color. At the end, `out` is complete. */
static bool next_color(ColorWalk *walk) {
    do {
        walk->rgb[0] = walk->rgb[1];
        walk->rgb[1] = walk->rgb[2];
        walk->rgb[2] = walk->last;
        walk->last = next_token(walk->last.start + walk->last.length, walk->end);
        walk->fills = same(walk->last, (Token){"rg", 2});
        if (walk->rgb[0].length && (walk->fills || same(walk->last, (Token){"RG", 2}))) return true;
    } while (walk->last.length);
    g_string_append_len(walk->out, walk->copied, walk->end - walk->copied);
    return false;
}

/* Leaves out the color and its operator. Returns the text to append their replacement to. */
static GString *replace_color(ColorWalk *walk) {
    g_string_append_len(walk->out, walk->copied, walk->rgb[0].start - walk->copied);
    walk->copied = walk->last.start + walk->last.length;
    return walk->out;
}

static void read_color(const ColorWalk *walk, double light[3]) {
    for (int i = 0; i < 3; i++) light[i] = g_ascii_strtod(walk->rgb[i].start, NULL);
}

GString *restate_colors(const char *content, size_t length, double most_ink) {
    ColorWalk walk = walk_colors(content, length);
    while (next_color(&walk)) {
        if (same(walk.rgb[0], walk.rgb[1]) && same(walk.rgb[0], walk.rgb[2])) {
            g_string_append_len(replace_color(&walk), walk.rgb[0].start,
                                (gssize)walk.rgb[0].length);
            g_string_append(walk.out, walk.fills ? " g" : " G");
        } else if (most_ink > 0) {
            double light[3], inks[INK_COUNT];
            read_color(&walk, light);
            separate(light, most_ink, inks);
            g_string_append_printf(replace_color(&walk), "%s %s %s %s %s", DECIMAL(inks[0], 3),
                                   DECIMAL(inks[1], 3), DECIMAL(inks[2], 3),
                                   DECIMAL(inks[BLACK], 3), walk.fills ? "k" : "K");
        }
    }
    return walk.out;
}

GString *adopt_colors(const char *content, size_t length, bool in_gray) {
    ColorWalk walk = walk_colors(content, length);
    while (next_color(&walk)) {
        double light[3];
        read_color(&walk, light);
        bool black = MAX(light[0], MAX(light[1], light[2])) <= BLACK_INK_LIGHT;
        const char *level =
            DECIMAL(black ? 0 : luma[0] * light[0] + luma[1] * light[1] + luma[2] * light[2], 3);
        if (black || in_gray)
            g_string_append_printf(replace_color(&walk), "%s %s %s %s", level, level, level,
                                   walk.fills ? "rg" : "RG");
    }
    return walk.out;
}
