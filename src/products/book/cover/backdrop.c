/* What lies behind the text: the ground, and the design's stars, tiles or band. */
#include "compose/place.h"
#include "core/random.h"
#include "plan/ink.h"
#include "products/book/cover/pieces.h"

#include <math.h>

/* In the sheet's units. */
static const double STAR_GAP = 2.4, STARS_INTO_FRIEZE = 2, USUAL_SKY_AREA = 95 * 145;
static const double TILE_PITCH = 10, FRAME_CORNER = 11, FRAME_LINE = 0.2, MOST_FRIEZE = 18;

/* Shares of a star's size, of a tile's pitch, and of the frame's corner. */
static const double STAR_HALO = 0.55, TILE_JOINT = 0.035, TILE_RADIUS = 0.1, FRAME_GAP = 0.09;

static const double BACK_STAR_DENSITY = 0.6; /* beside the front's */
static const double LEAST_TILE_GLOW = 0.03, TILE_GLOW_STEP = 0.035;
enum { MOST_SKIES = 4, STAR_TRIES = 300, MOST_TILES_ACROSS = 100, TILE_TONES = 4 };

typedef struct {
    CoverSheet *sheet;
    Box art;       /* of no size if a picture fills the front */
    GArray *taken; /* of Box: what the stars keep clear of */
    Random random;
} Backdrop;

Box whole_sheet(const CoverSheet *sheet) {
    return box_grown((Box){0, 0, box_right(sheet->front), sheet->front.height}, sheet->bleed);
}

Box front_to_bleed(const CoverSheet *sheet) {
    Box whole = whole_sheet(sheet);
    double fold = box_right(sheet->spine);
    return (Box){fold, whole.y, box_right(whole) - fold, whole.height};
}

static double random_share(Random *random) {
    return random_below(random, 10000) / 10000.0;
}

static bool is_free(const Backdrop *backdrop, Box box, double gap) {
    for (guint i = 0; i < backdrop->taken->len; i++)
        if (box_gap(box, g_array_index(backdrop->taken, Box, i)) < gap) return false;
    return true;
}

/* Large stars first, then smaller and fainter ones between them. None lies on a fold or the trim,
 * where a slight shift in printing would show. */
static void scatter_stars(Backdrop *backdrop, Box panel, double density) {
    static const struct {
        double size; /* in units */
        double glow; /* of a distant star; a near one has the accent color */
        int count;   /* on a 6x9 panel */
    } kinds[] = {{7.5, 0, 2},    {4.6, 0, 4},     {2.4, 0, 5},
                 {2.8, 0.42, 8}, {1.8, 0.32, 22}, {1.1, 0.5, 30}};
    CoverSheet *sheet = backdrop->sheet;
    double unit = sheet->unit;
    panel.height = MIN(panel.height, frieze_top(sheet) + STARS_INTO_FRIEZE * unit);
    Box sky = box_grown(panel, -sheet->theme->printer->cover.text_inset / 2 - unit);
    double area = MIN(MOST_SKIES, sky.width * sky.height / (USUAL_SKY_AREA * unit * unit));
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        double size = kinds[kind].size * unit;
        Color color = kinds[kind].glow ? palette_glow(&sheet->palette, kinds[kind].glow)
                                       : sheet->palette.accent;
        long wanted = lround(kinds[kind].count * area * density);
        for (int tries = 0; wanted > 0 && tries < STAR_TRIES; tries++) {
            Box star = {sky.x + random_share(&backdrop->random) * (sky.width - size), 0, size,
                        size};
            star.y = sky.y + random_share(&backdrop->random) * (sky.height - size);
            if (!is_free(backdrop, star, STAR_GAP * unit)) continue;
            put_star(sheet, star.x + size / 2, star.y + size / 2, size, color);
            star = box_grown(star, STAR_HALO * size);
            g_array_append_val(backdrop->taken, star);
            wanted--;
        }
    }
}

static void paint_stars(Backdrop *backdrop) {
    if (backdrop->art.width) scatter_stars(backdrop, backdrop->sheet->front, 1);
    scatter_stars(backdrop, backdrop->sheet->back, BACK_STAR_DENSITY);
}

/* Counts to and fro, so that a pattern repeats without a seam. */
static int reflected(int index, int size) {
    index %= 2 * size;
    return index < size ? index : 2 * size - 1 - index;
}

/* The regions of the front's puzzle, tone on tone. */
static void paint_tiles(Backdrop *backdrop) {
    CoverSheet *sheet = backdrop->sheet;
    const Puzzle *puzzle = sheet->shown;
    Box whole = whole_sheet(sheet);
    double pitch = MAX(TILE_PITCH * sheet->unit, whole.width / MOST_TILES_ACROSS);
    for (int row = 0; row * pitch < whole.height; row++)
        for (int column = 0; column * pitch < whole.width; column++) {
            Box cell = {whole.x + column * pitch, whole.y + row * pitch, pitch, pitch};
            Box tile = box_within(box_shrunk(cell, TILE_JOINT * pitch), whole);
            if (tile.width <= 0 || tile.height <= 0) continue;
            int region = puzzle_region(puzzle, reflected(row, puzzle->size),
                                       reflected(column, puzzle->size));
            double glow = LEAST_TILE_GLOW + TILE_GLOW_STEP * (region * 3 % TILE_TONES);
            put_rect(sheet, tile, TILE_RADIUS * pitch, palette_glow(&sheet->palette, glow));
        }
}

/* Behind the art, from the fold to the edge; upright where the text stands beside the art. */
static void paint_band(Backdrop *backdrop) {
    CoverSheet *sheet = backdrop->sheet;
    Box art = backdrop->art, front = front_to_bleed(sheet);
    if (!art.width) return;
    static const struct {
        double start, depth, strength; /* the first two as shares of the art */
    } stripes[] = {{0.13, 0.025, 0.4},
                   {0.18, 0.045, 0.7},
                   {0.25, 0.5, 1},
                   {0.775, 0.045, 0.7},
                   {0.845, 0.025, 0.4}};
    bool upright =
        art.x > sheet->front.x + sheet->front.width / 3 && sheet->front.width > sheet->front.height;
    for (size_t i = 0; i < G_N_ELEMENTS(stripes); i++) {
        double start = stripes[i].start, depth = stripes[i].depth;
        Box stripe =
            upright ? (Box){art.x + start * art.width, front.y, depth * art.width, front.height}
                    : (Box){front.x, art.y + start * art.height, front.width, depth * art.height};
        put_rect(sheet, stripe, 0,
                 color_mix(sheet->palette.ground, sheet->palette.accent, stripes[i].strength));
    }
}

/* A double line round the front, with the theme's corners. */
static void paint_frame(Backdrop *backdrop) {
    CoverSheet *sheet = backdrop->sheet;
    if (!backdrop->art.width) return;
    double unit = sheet->unit, side = FRAME_CORNER * unit;
    Box box = box_shrunk(sheet->front, sheet->margin - unit);
    Color color = sheet->palette.highlight;
    double fine = MAX(FRAME_LINE * unit, sheet->theme->least_line);
    page_add(sheet->page, (Block){BLOCK_RECT, box, color, .rect = {2 * fine}});
    page_add(sheet->page,
             (Block){BLOCK_RECT, box_shrunk(box, FRAME_GAP * side), color, .rect = {fine}});
    place_corners(sheet->theme, sheet->page, box, side, color);
}

static const Picture *frieze_of(const CoverSheet *sheet) {
    return sheet->pictured.width ? NULL : sheet->theme->art[ART_FRIEZE];
}

static double frieze_height(const CoverSheet *sheet) {
    return MIN(MOST_FRIEZE * sheet->unit, sheet->front.width / picture_shape(frieze_of(sheet)));
}

double frieze_top(const CoverSheet *sheet) {
    return frieze_of(sheet) ? sheet->front.height - frieze_height(sheet) - sheet->unit
                            : G_MAXDOUBLE;
}

/* It is centered on the front. Mirror images carry it round the book and into the bleed. */
static void paint_frieze(Backdrop *backdrop) {
    static const double overlap = 0.3; /* so that no seam shows */
    CoverSheet *sheet = backdrop->sheet;
    const Picture *frieze = frieze_of(sheet);
    Box whole = whole_sheet(sheet);
    double height = frieze_height(sheet), width = height * picture_shape(frieze);
    double first = sheet->front.x + (sheet->front.width - width) / 2,
           top = sheet->front.height - height + overlap;
    for (int i = (int)floor((whole.x - first) / width); first + i * width < box_right(whole); i++)
        for (int below = 0; below < 2; below++) {
            Box tile =
                box_grown((Box){first + i * width, top + below * height, width, height}, overlap);
            page_add(sheet->page, (Block){BLOCK_PICTURE, tile, sheet->palette.accent, i % 2 != 0,
                                          below, .picture = frieze});
        }
}

static void (*const painters[])(Backdrop *) = {
    [DESIGN_STARS] = paint_stars, [DESIGN_TILES] = paint_tiles, [DESIGN_BAND] = paint_band,
    [DESIGN_PLAIN] = NULL,        [DESIGN_FRAME] = paint_frame,
};

void place_backdrop(CoverSheet *sheet, Box art) {
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(Box));
    g_array_append_val(taken, sheet->barcode);
    guint start = group_start(sheet);
    for (guint i = 0; i < start; i++) {
        Box ink =
            block_ink(sheet->theme->typesetter, &g_array_index(sheet->page->blocks, Block, i));
        g_array_append_val(taken, ink);
    }
    /* A little over the edge, so that no rounding leaves a white line there. */
    put_rect(sheet, box_grown(whole_sheet(sheet), 1), 0, sheet->palette.ground);
    Backdrop backdrop = {sheet, art, taken, {seed_from_text(sheet->planning->edition->seed)}};
    if (painters[sheet->settings->design] && !picture_wraps(sheet))
        painters[sheet->settings->design](&backdrop);
    if (frieze_of(sheet)) paint_frieze(&backdrop);
    if (sheet->pictured.width) put_filling_image(sheet);
    group_sink(sheet, start, 0);
}
