#include "products/book/cover/palette.h"

#include "core/coloring.h"

#include <math.h>

static const Color white = {255, 255, 255}, night = {17, 24, 46};

static const double LEAST_TEXT_CONTRAST = 3;

/* A full glow has this share of the accent on a light ground, and of white on a dark one. */
static const double GLOW_ACCENT = 0.55, GLOW_WHITE = 0.5;

/* Round the color wheel, and all light enough to carry dark lines. */
static const Color wheel[] = {
    {244, 106, 96},  {252, 152, 72},  {255, 204, 84},  {250, 234, 150},
    {176, 216, 98},  {84, 196, 140},  {112, 218, 214}, {88, 170, 238},
    {164, 190, 250}, {176, 138, 232}, {246, 150, 196}, {253, 204, 188},
};

Color color_mix(Color from, Color to, double share) {
    return (Color){lround(from.red + (to.red - from.red) * share),
                   lround(from.green + (to.green - from.green) * share),
                   lround(from.blue + (to.blue - from.blue) * share)};
}

Palette palette_for(const CoverSettings *cover) {
    Palette palette = {
        .ground = cover->color, .accent = cover->accent, .paper = white, .ink = night};
    palette.on_ground = color_is_dark(palette.ground) ? white : night;
    palette.on_accent = color_is_dark(palette.accent) ? white : night;
    palette.highlight = color_contrast(palette.accent, palette.ground) >= LEAST_TEXT_CONTRAST
                            ? palette.accent
                            : palette.on_ground;
    return palette;
}

Color palette_glow(const Palette *palette, double share) {
    Color ground = palette->ground;
    if (!color_is_dark(ground))
        return color_mix(ground, color_mix(ground, palette->accent, GLOW_ACCENT), share);
    double lift = 255.0 / (1 + MAX(ground.red, MAX(ground.green, ground.blue)));
    Color vivid = {ground.red * lift, ground.green * lift, ground.blue * lift};
    return color_mix(ground, color_mix(vivid, white, GLOW_WHITE), share);
}

void color_regions(const Puzzle *puzzle, Color fills[MAX_SIZE]) {
    /* Trying every fifth hue spreads even a few regions round the whole wheel. */
    static const ColorScheme scheme = {G_N_ELEMENTS(wheel), .clash = {1000, 30, 6, 1}, .reuse = 50,
                                       .first = 2, .stride = 5};
    int hues[MAX_SIZE];
    puzzle_color_regions(puzzle, &scheme, hues);
    for (int region = 0; region < puzzle->size; region++) fills[region] = wheel[hues[region]];
}
