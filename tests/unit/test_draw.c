#include "core/random.h"
#include "draw/draw.h"
#include "draw/grid.h"
#include "fixtures.h"
#include "output/inks.h"

static const char regions[] = "AABBBCADDBBCADDECCADEECFAEEFFFAAEEFF";

static Canvas ink_canvas(int side, double scale, ColorMode color) {
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_A8, side, side);
    Canvas canvas = {cairo_create(surface), .color = color, .scale = scale};
    cairo_scale(canvas.cr, scale, scale);
    return canvas;
}

static int ink_at(const Canvas *canvas, int x, int y) {
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_surface_flush(surface);
    return cairo_image_surface_get_data(surface)[y * cairo_image_surface_get_stride(surface) + x];
}

static double mean_ink(const Canvas *canvas, int side) {
    double sum = 0;
    for (int i = 0; i < side * side; i++) sum += ink_at(canvas, i % side, i / side);
    return sum / 255 / side / side;
}

/* The widths of the upright lines that a row of pixels crosses. */
static int line_widths(const Canvas *canvas, int side, int y, int *widths) {
    int count = 0;
    for (int x = 0; x < side; x++) {
        if (ink_at(canvas, x, y) && (x == 0 || !ink_at(canvas, x - 1, y))) widths[count++] = 0;
        if (ink_at(canvas, x, y)) widths[count - 1]++;
    }
    return count;
}

static void lines_are_solid_and_even_at_any_scale(void) {
    Puzzle puzzle = fixture_puzzle(regions, 1);
    Block grid = {BLOCK_GRID, {0, 0, 100, 100}, .grid = {&puzzle, .lines = {0.5, 1.5, 2.2}}};
    for (int side = 90; side < 700; side += 37) {
        g_auto(Canvas) canvas = ink_canvas(side, side / 100.0, COLOR_GRAY);
        draw_block(&canvas, &grid);
        for (int i = 0; i < side * side; i++)
            g_assert_cmpint(ink_at(&canvas, i % side, i / side) % 255, ==, 0);
        g_assert_true(ink_at(&canvas, 0, 0) && ink_at(&canvas, side - 1, side - 1));

        int widths[700] = {0}; /* the first row reads AABBBC */
        g_assert_cmpint(line_widths(&canvas, side, side / 12, widths), ==, 7);
        int frame = widths[0], cell = widths[1], border = widths[2];
        int expected[] = {frame, cell, border, cell, cell, border, frame};
        g_assert_cmpmem(widths, sizeof expected, expected, sizeof expected);
        g_assert_true(frame > border && border >= cell + 2);
    }
}

static void corners_have_no_notch(void) {
    Puzzle puzzle = fixture_puzzle(regions, 1);
    Block grid = {BLOCK_GRID, {0, 0, 128, 128}, .grid = {&puzzle, .lines = {2, 6, 8}}};
    g_auto(Canvas) canvas = ink_canvas(128, 1, COLOR_GRAY);
    draw_block(&canvas, &grid);
    g_assert_cmpint(ink_at(&canvas, 21, 21), ==, 255); /* the outer corner of region D */
    g_assert_cmpint(ink_at(&canvas, 20, 21), ==, 0);
}

/* The eye puts a star's center between that of its ink and that of its extent. */
static void stars_are_centered_and_about_equally_heavy(void) {
    Puzzle puzzle = fixture_puzzle("AAAAAAAAAAAAAAAA", 1);
    Marks marks = {.stars = {{0, 2}}};
    for (StarShape shape = STAR_CLASSIC; shape <= STAR_CIRCLE; shape++) {
        g_auto(Canvas) canvas = ink_canvas(402, 1, COLOR_GRAY);
        draw_block(
            &canvas,
            &(Block){BLOCK_GRID, {0, 0, 402, 402}, .grid = {&puzzle, &marks, {2, 2, 2}, {shape}}});
        double area = 0, across = 0, down = 0;
        int top = 402, bottom = 0;
        for (int y = 103; y < 199; y++) {
            for (int x = 103; x < 199; x++) {
                double ink = ink_at(&canvas, x, y) / 255.0;
                area += ink;
                across += ink * (x + 0.5);
                down += ink * (y + 0.5);
                if (ink > 0) top = MIN(top, y), bottom = y + 1;
            }
        }
        g_assert_cmpfloat_with_epsilon(across / area, 151, 0.1);
        g_assert_cmpfloat_with_epsilon((down / area + (top + bottom) / 2.0) / 2, 151, 1.5);
        g_assert_cmpfloat_with_epsilon(area / 10000, 0.22, 0.06);
        g_assert_true(top > 106 && bottom < 196);
    }
}

static void each_mark_differs_in_black_and_white(void) {
    Puzzle puzzle = fixture_puzzle("AAAAAAAAAAAAAAAA", 1);
    Cells one = {{0, 2}};
    const Marks kinds[] = {
        {.stars = one},  {.dots = one}, {.new_stars = one}, {.new_dots = one}, {.supposed = one},
        {.shaded = one}, {{{0}}}};
    Canvas canvases[G_N_ELEMENTS(kinds)];
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        canvases[i] = ink_canvas(200, 4, COLOR_MONO);
        draw_block(&canvases[i],
                   &(Block){BLOCK_GRID, {0, 0, 50, 50}, .grid = {&puzzle, &kinds[i], {0.5, 1, 1}}});
        for (size_t other = 0; other < i; other++) {
            int differing = 0;
            for (int at = 0; at < 2500; at++)
                differing += ink_at(&canvases[i], 50 + at % 50, 50 + at / 50) / 128 !=
                             ink_at(&canvases[other], 50 + at % 50, 50 + at / 50) / 128;
            g_assert_cmpint(differing, >, 40);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) canvas_clear(&canvases[i]);
}

static void one_bit_tints_keep_their_darkness(void) {
    for (int percent = 10; percent < 100; percent += 20) {
        g_auto(Canvas) canvas = ink_canvas(280, 600 / 72.0, COLOR_MONO);
        draw_block(&canvas, &(Block){BLOCK_RECT, {0, 0, 40, 40}, gray(percent / 100.0)});
        for (int i = 0; i < 280 * 280; i++)
            g_assert_cmpint(ink_at(&canvas, i % 280, i / 280) % 255, ==, 0);
        g_assert_cmpfloat_with_epsilon(mean_ink(&canvas, 280), percent / 100.0, 0.02);
    }
}

/* Regions grow at random, each from a cell in a row of its own. */
static Puzzle random_map(Random *random, int size) {
    Puzzle puzzle = {.size = size};
    memset(puzzle.region, MAX_SIZE, sizeof puzzle.region);
    for (int region = 0; region < size; region++)
        puzzle.region[region * size + random_below(random, size)] = region;
    for (int left = size * size - size; left > 0;) {
        int cell = random_below(random, size * size), step = random_below(random, 2) ? 1 : size;
        int other = cell + step;
        if (other >= size * size || (step == 1 && other % size == 0)) continue;
        uint8_t *a = &puzzle.region[cell], *b = &puzzle.region[other];
        if ((*a == MAX_SIZE) == (*b == MAX_SIZE)) continue;
        *a = *b = MIN(*a, *b);
        left--;
    }
    return puzzle;
}

static void assert_neighbors_differ(const Puzzle *puzzle, const Color *tints) {
    for (int cell = 0; cell < puzzle->size * (puzzle->size - 1); cell++) {
        int line = cell % puzzle->size, at = cell / puzzle->size;
        int pairs[2][2] = {{puzzle_region(puzzle, line, at), puzzle_region(puzzle, line, at + 1)},
                           {puzzle_region(puzzle, at, line), puzzle_region(puzzle, at + 1, line)}};
        for (int i = 0; i < 2; i++)
            g_assert_cmpint(memcmp(&tints[pairs[i][0]], &tints[pairs[i][1]], sizeof(Color)) == 0,
                            ==, pairs[i][0] == pairs[i][1]);
    }
}

static void neighbors_get_different_printable_tints(void) {
    Random random = {7};
    for (int round = 0; round < 220; round++) {
        Puzzle puzzle = random_map(&random, MIN_SIZE + round % 22);
        Color tints[MAX_SIZE];
        choose_tints(&(Canvas){.color = COLOR_RGB}, &puzzle, tints);
        assert_neighbors_differ(&puzzle, tints);
        double least = round % 3 ? 0 : 0.2;
        choose_tints(&(Canvas){.least_tint = least}, &puzzle, tints);
        assert_neighbors_differ(&puzzle, tints);
        for (int region = 0; region < puzzle.size; region++) {
            double ink = 1 - tints[region].red / 255.0;
            g_assert_true(ink == 0 || (ink >= MAX(least, 0.1) && ink < 0.6));
        }
    }
}

static void only_neutral_colors_become_gray(void) {
    const char *content =
        "q 0 0 0 rg 0.5 0.5 0.5\nRG 1 0 0 rg [(a\\) 0 0 0 rg (b) 1 1 1 RG )3(c)]TJ";
    g_autoptr(GString) restated = restate_colors(content, strlen(content), 0);
    g_assert_cmpstr(restated->str, ==,
                    "q 0 g 0.5 G 1 0 0 rg [(a\\) 0 0 0 rg (b) 1 1 1 RG )3(c)]TJ");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
#define ADD(test) g_test_add_func("/draw/" #test, test)
    ADD(lines_are_solid_and_even_at_any_scale);
    ADD(corners_have_no_notch);
    ADD(stars_are_centered_and_about_equally_heavy);
    ADD(each_mark_differs_in_black_and_white);
    ADD(one_bit_tints_keep_their_darkness);
    ADD(neighbors_get_different_printable_tints);
    ADD(only_neutral_colors_become_gray);
    return g_test_run();
}
