#include "core/lettering.h"

#include "core/generate/zones.h"
#include "core/support.h"

#include <limits.h>

enum { ROWS = 5, WIDE = 0, NARROW = 1 };

/* Five rows each, wide and then narrow if that differs. Every glyph is one piece. */
static const char *const glyphs[sizeof LETTERING_CHARACTERS - 1][2] = {
    {"### #.# #.# #.# ###"},
    {"##. .#. .#. .#. ###"},
    {"### ..# ### #.. ###"},
    {"### ..# ### ..# ###"},
    {"#.# #.# ### ..# ..#"},
    {"### #.. ### ..# ###"},
    {"### #.. ### #.# ###"},
    {"### ..# ..# ..# ..#"},
    {"### #.# ### #.# ###"},
    {"### #.# ### ..# ###"},
    {".###. ##.## ##### #...# #...#", "### #.# ### #.# #.#"},
    {"####. #..#. ##### #...# #####", "###. #.#. #### #..# ####"},
    {"##### #.... #.... #.... #####", "### #.. #.. #.. ###"},
    {"####. #..## #...# #..## ####.", "###. #.## #..# #.## ###."},
    {"##### #.... ####. #.... #####", "### #.. ### #.. ###"},
    {"##### #.... ####. #.... #....", "### #.. ### #.. #.."},
    {"##### #.... #.### #...# #####", "#### #... #.## #..# ####"},
    {"#...# #...# ##### #...# #...#", "#.# #.# ### #.# #.#"},
    {"##### ..#.. ..#.. ..#.. #####", "### .#. .#. .#. ###"},
    {"..### ....# ....# #...# #####", "..# ..# ..# #.# ###"},
    {"#..## #.##. ###.. #.##. #..##", "#..# #.## ###. #.## #..#"},
    {"#.... #.... #.... #.... #####", "#.. #.. #.. #.. ###"},
    {"#...# ##.## ##### #.#.# #...#"},
    {"##..# ###.# #.#.# #.### #..##"},
    {"##### #...# #...# #...# #####", "### #.# #.# #.# ###"},
    {"##### #...# ##### #.... #....", "### #.# ### #.. #.."},
    {"####. #..#. #..#. ##### ...##", "###. #.#. #.#. #### ..##"},
    {"##### #...# ##### #.##. #..##", "###. #.#. ###. #.## #..#"},
    {"##### #.... ##### ....# #####", "### #.. ### ..# ###"},
    {"##### ..#.. ..#.. ..#.. ..#..", "### .#. .#. .#. .#."},
    {"#...# #...# #...# #...# #####", "#.# #.# #.# #.# ###"},
    {"#...# #...# ##.## .###. ..#.."},
    {"#...# #.#.# ##### ##.## #...#"},
    {"#...# ##.## .###. ##.## #...#", "#..# #### .##. #### #..#"},
    {"#...# ##.## .###. ..#.. ..#..", "#.# #.# ### .#. .#."},
    {"##### ...## .###. ##... #####", "#### ..## .##. ##.. ####"},
};

/* On the smallest board, these would leave the regions too little freedom for a medium puzzle. */
static const char *const smallest_glyphs[] = {
    "B ...... .###.. .#.##. .###.. .#.##. .###..",
    "N ##..#. ###.#. #.###. #..##. #...#. ......",
    "X #...#. ##.##. .###.. ##.##. #...#. ......",
    NULL,
};

static bool draw_smallest(const char *text, Cells *cells) {
    enum { SIDE = SMALLEST_LETTERED_SIZE };
    const char *const *glyph = smallest_glyphs;
    while (*glyph && (**glyph != text[0] || text[1])) glyph++;
    if (!*glyph) return false;
    *cells = (Cells){0};
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            if ((*glyph)[2 + row * (SIDE + 1) + column] == '#') cells_add(cells, row, column);
    return true;
}

/* A glyph grows by repeating its rows and columns. The outer and middle ones are strokes, and
 * those between are counters. All are in cells. */
typedef struct {
    int face;
    int stroke, counter_width, counter_height, gap;
} Cut;

static bool is_stroke(int line, int lines) {
    return line == 0 || line == lines - 1 || (lines == ROWS && line == ROWS / 2);
}

/* False if the text is wider than `room`. */
static bool set_text(const char *text, Cut cut, int room, Stencil *stencil) {
    uint32_t rows[ROWS] = {0};
    *stencil = (Stencil){-cut.gap};
    for (; *text; text++) {
        const char *const *faces =
            glyphs[strchr(LETTERING_CHARACTERS, *text) - LETTERING_CHARACTERS];
        const char *glyph = faces[cut.face] ? faces[cut.face] : faces[WIDE];
        int columns = (int)strcspn(glyph, " ");
        stencil->width += cut.gap;
        for (int column = 0; column < columns; column++) {
            int width = is_stroke(column, columns) ? cut.stroke : cut.counter_width;
            if (stencil->width + width > room) return false;
            for (int row = 0; row < ROWS; row++)
                if (glyph[row * (columns + 1) + column] == '#')
                    rows[row] |= ((1U << width) - 1) << stencil->width;
            stencil->width += width;
        }
    }
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < (is_stroke(row, ROWS) ? cut.stroke : cut.counter_height); i++)
            stencil->cells.rows[stencil->height++] = rows[row];
    return true;
}

/* The boldest cut that fits, then the widest. */
static bool fit_text(const char *text, int width, int height, Stencil *stencil) {
    for (int stroke = (height + 2) / ROWS; stroke > 0; stroke--)
        for (int face = WIDE; face <= NARROW; face++)
            for (int counter = stroke; counter > 0; counter--)
                for (int gap = MAX(stroke, 2); gap > 0; gap--) {
                    int tall = MIN((height - 3 * stroke) / 2, counter + 1);
                    if (set_text(text, (Cut){face, stroke, counter, tall, gap}, width, stencil))
                        return true;
                }
    return false;
}

bool lettering_draw(const char *text, int size, Cells *cells) {
    if (size < SMALLEST_LETTERED_SIZE) return false;
    if (size == SMALLEST_LETTERED_SIZE && draw_smallest(text, cells)) return true;
    Stencil stencil;
    int height = MAX(size - 2, ROWS);
    if (!fit_text(text, size - 2, height, &stencil) && !fit_text(text, size - 1, height, &stencil))
        return false;
    /* Text that cannot be centered exactly leans to the side that cuts off least ground. */
    int fewest = INT_MAX;
    for (int top = (size - stencil.height) / 2; top <= (size - stencil.height + 1) / 2; top++)
        for (int left = (size - stencil.width) / 2; left <= (size - stencil.width + 1) / 2;
             left++) {
            Cells placed = stencil_at(&stencil, top, left);
            int pieces = count_pieces(size, &placed);
            if (pieces < fewest) *cells = placed;
            fewest = MIN(fewest, pieces);
        }
    return true;
}
