#include "products/book/cover/pieces.h"

#include "compose/place.h"
#include "plan/ink.h"
#include "plan/palette.h"

/* Spaced capitals look larger than other letters, and too light for heavy ones beside them. */
static const double CAPITALS_SIZE = 0.8;

static const double LEAST_TYPE = 5, LEAST_CELL_LINE = 0.4; /* in points */
static const double PANEL_RADIUS = 2;                      /* in the sheet's units */

/* A grid's lines: how many of each make up a cell's side, and each as a multiple of the last. */
static const double CELL_LINES_IN_CELL = 45, REGION_LINES_IN_CELL = 8.5;
static const double LEAST_REGION_LINE = 2.6, FRAME_LINE = 1.3;

static double least_size(const CoverSheet *sheet) {
    return MAX(LEAST_TYPE, sheet->theme->printer->least_type);
}

TextStyle cover_style(const CoverSheet *sheet, double units, Weight weight) {
    double size = MAX(least_size(sheet), units * sheet->unit);
    const TextStyle *title = &sheet->theme->title;
    if (weight < WEIGHT_BOLD)
        return (TextStyle){FONT_CAPTION, size, title->capitals ? WEIGHT_REGULAR : weight};
    if (title->capitals) size = MAX(least_size(sheet), CAPITALS_SIZE * size);
    return (TextStyle){FONT_HEADING, size, weight, .tracking = title->tracking,
                       .capitals = title->capitals};
}

static Block *block_at(const CoverSheet *sheet, guint index) {
    return &g_array_index(sheet->page->blocks, Block, index);
}

double put_paragraph(CoverSheet *sheet, const Paragraph *paragraph, Color color, double x,
                     double y) {
    if (!paragraph->text || !*paragraph->text) return 0;
    double height = place_lines(sheet->theme, sheet->page, paragraph, 0, 0, x, y);
    block_at(sheet, sheet->page->blocks->len - 1)->color = color;
    return height;
}

double put_text(CoverSheet *sheet, const char *text, TextStyle style, Color color, Box box) {
    return put_paragraph(sheet, &(Paragraph){text, style, box.width}, color, box.x, box.y);
}

/* Type that is a little smaller is better than one more line. */
static void save_a_line(Typesetter *typesetter, Paragraph *paragraph, double least) {
    enum { LEAST_PERCENT = 82, STEP = 2 };
    int lines = typesetter_measure(typesetter, paragraph).line_count;
    Paragraph smaller = *paragraph;
    for (int percent = 100 - STEP; lines > 1 && percent >= LEAST_PERCENT; percent -= STEP) {
        smaller.style.size = MAX(least, paragraph->style.size * percent / 100);
        if (typesetter_measure(typesetter, &smaller).line_count == lines) continue;
        *paragraph = smaller;
        return;
    }
}

double put_display(CoverSheet *sheet, const char *text, TextStyle style, Color color, Box box) {
    if (!text || !*text) return 0;
    Typesetter *typesetter = sheet->theme->typesetter;
    Paragraph paragraph = {text, aligned(style, title_align(sheet->theme)), box.width};
    typesetter_shrink_to_fit(typesetter, &paragraph, box.height, least_size(sheet));
    save_a_line(typesetter, &paragraph, least_size(sheet));
    paragraph.width = evened_width(sheet->theme, text, paragraph.style, box.width);
    Box even = {box.x + (box.width - paragraph.width) / 2, box.y, paragraph.width};
    if (paragraph.style.align != ALIGN_CENTER)
        even = reading_order(sheet->theme, box, (Box){box.x, box.y, even.width});
    return put_text(sheet, text, paragraph.style, color, even);
}

void put_rect(CoverSheet *sheet, Box box, double radius, Color color) {
    page_add(sheet->page, (Block){BLOCK_RECT, box, color, .rect = {.radius = radius}});
}

void put_star(CoverSheet *sheet, double center_x, double center_y, double size, Color color) {
    Box box = {center_x - size / 2, center_y - size / 2, size, size};
    page_add(sheet->page, (Block){BLOCK_STAR, box, color, .star = sheet->theme->star});
}

void put_grid(CoverSheet *sheet, const Puzzle *puzzle, const Cells *solution, Box box) {
    Color fills[MAX_SIZE];
    const StyleSettings *style = sheet->theme->style;
    if (style->palette)
        palette_deal(style->palette, puzzle, fills);
    else
        color_regions(puzzle, fills);
    double cell = box.width / puzzle->size;
    double thin =
        MAX(MAX(LEAST_CELL_LINE, cell / CELL_LINES_IN_CELL), sheet->theme->printer->least_line);
    double bold = MAX(LEAST_REGION_LINE * thin, cell / REGION_LINES_IN_CELL);
    GridBlock grid = {
        .puzzle = document_keep(sheet->page->document, puzzle, sizeof *puzzle),
        .marks = solution ? &(Marks){.stars = *solution} : NULL,
        .lines = {thin, bold, FRAME_LINE * bold},
        .star = sheet->theme->star,
        .mark_color = sheet->palette.ink,
        .rounded = style->rounded,
        .fills = fills,
    };
    page_add(sheet->page, (Block){BLOCK_GRID, box, sheet->palette.ink, .grid = grid});
}

guint group_start(const CoverSheet *sheet) {
    return sheet->page->blocks->len;
}

void group_move_down(CoverSheet *sheet, guint start, double distance) {
    page_shift(sheet->page, start, 0, distance);
}

void group_remove(CoverSheet *sheet, guint start) {
    g_array_set_size(sheet->page->blocks, start);
}

void group_sink(CoverSheet *sheet, guint start, guint under) {
    guint count = sheet->page->blocks->len - start;
    if (!count) return;
    g_autofree Block *group = g_memdup2(block_at(sheet, start), count * sizeof(Block));
    group_remove(sheet, start);
    g_array_insert_vals(sheet->page->blocks, under, group, count);
}

void group_underlay(CoverSheet *sheet, guint start, Box around) {
    guint panel = group_start(sheet);
    if (panel == start) return;
    put_rect(sheet, box_grown(around, PANEL_PADDING * sheet->unit), PANEL_RADIUS * sheet->unit,
             sheet->palette.ground);
    group_sink(sheet, panel, start);
}

Box group_bounds(const CoverSheet *sheet, guint start) {
    Box bounds = {0};
    for (guint i = start; i < sheet->page->blocks->len; i++)
        bounds = box_union(bounds, block_ink(sheet->theme->typesetter, block_at(sheet, i)));
    return bounds;
}
