#include "draw/grid.h"

#include "core/coloring.h"

enum { GRAY_COUNT = 6 }; /* enough for any map, with crowded regions first */

/* Enough to see, while pencil still shows on the darkest. */
static const double LIGHTEST_GRAY = 0.10, GRAY_STEP = 0.05;
static const double LEVEL_ROUNDING = 0.004; /* to 8 bits */

static const Color pastels[] = {
    {0xff, 0xe0, 0x9e}, {0xb5, 0xdc, 0xf5}, {0xf8, 0xc0, 0xbc}, {0xc3, 0xe6, 0xb4},
    {0xd6, 0xc8, 0xf0}, {0xfc, 0xf6, 0xc4}, {0xa9, 0xe2, 0xd8}, {0xfb, 0xcb, 0xa4},
    {0xf7, 0xd4, 0xea}, {0xdd, 0xe3, 0xe8}, {0xe1, 0xe8, 0x9f}, {0xbb, 0xc8, 0xf4},
};

/* Gray takes the lightest tint that is free, and color the one least used. */
void choose_tints(const Canvas *canvas, const Puzzle *puzzle, Color tints[MAX_SIZE]) {
    bool colored = canvas->color == COLOR_RGB;
    ColorScheme scheme = {colored ? (int)G_N_ELEMENTS(pastels) : GRAY_COUNT, .clash = {100},
                          .reuse = colored, .stride = 1, .crowded_first = true};
    double lightest = MAX(LIGHTEST_GRAY, canvas->least_tint) + LEVEL_ROUNDING;
    int colors[MAX_SIZE];
    puzzle_color_regions(puzzle, &scheme, colors);
    for (int region = 0; region < puzzle->size; region++) {
        int tint = colors[region];
        tints[region] =
            colored ? pastels[tint] : gray(tint ? lightest + GRAY_STEP * (tint - 1) : 0);
    }
}

/* Thins a color with white, unless it is as light as that already. */
static Color thinned(Color color, int level) {
    if (lightness(color) >= level) return color;
    double share = (255.0 - level) / (255 - lightness(color));
    return (Color){255 - (int)(share * (255 - color.red)), 255 - (int)(share * (255 - color.green)),
                   255 - (int)(share * (255 - color.blue))};
}

/* A dark ink would thin to a muddy tint. */
static Color brightened(Color color) {
    enum { BRIGHTEST = 230 };
    int most = MAX(color.red, MAX(color.green, color.blue));
    if (most >= BRIGHTEST) return color;
    return (Color){color.red * BRIGHTEST / most, color.green * BRIGHTEST / most,
                   color.blue * BRIGHTEST / most};
}

/* A picture is seen at a glance only in one hue, so its regions differ in lightness alone. */
Color motif_tint(const Canvas *canvas, Color hue, const Color *fill) {
    enum { PLAIN_LEVEL = 208, LIGHTEST_LEVEL = 204, DARKEST_LEVEL = 176, LEAST_CHROMA = 40 };
    static const Color blue = {0x10, 0x70, 0xd0};
    int chroma = MAX(hue.red, MAX(hue.green, hue.blue)) - MIN(hue.red, MIN(hue.green, hue.blue));
    hue = chroma < LEAST_CHROMA ? blue : brightened(hue);
    if (lightness(hue) > DARKEST_LEVEL) hue = blue;
    int level =
        fill ? MAX(DARKEST_LEVEL, LIGHTEST_LEVEL - (255 - lightness(*fill)) / 3) : PLAIN_LEVEL;
    return thinned(canvas->color == COLOR_RGB ? hue : gray(1), level);
}

/* A gray so faint would not print. */
Color ground_tint(const Canvas *canvas, Color fill) {
    enum { GROUND_LEVEL = 243 };
    return canvas->color == COLOR_RGB ? thinned(fill, GROUND_LEVEL) : gray(0);
}
