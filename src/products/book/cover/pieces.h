/* Text and shapes in color, and moving a group of them once its height is known. */
#pragma once

#include "products/book/cover/sheet.h"

/* In the sheet's units, from what stands on a panel to its edge. */
static const double PANEL_PADDING = 3.5;

/* Of the height that the front or the back has to spare, the share above its first line. */
static const double SPARE_ON_TOP = 0.45;

/* Its size is in the sheet's units, but never below the least that prints. Bold and black are in
 * the font for headings, and lighter weights in that for captions. */
TextStyle cover_style(const CoverSheet *sheet, double units, Weight weight);

/* These return the text's height, which is 0 if it is empty or NULL. */
double put_paragraph(CoverSheet *sheet, const Paragraph *paragraph, Color color, double x,
                     double y);

/* Wraps the text to the box's width, at its top. */
double put_text(CoverSheet *sheet, const char *text, TextStyle style, Color color, Box box);

/* The same, shrunk to fit the box, centered, and broken into lines of even length. */
double put_display(CoverSheet *sheet, const char *text, TextStyle style, Color color, Box box);

void put_rect(CoverSheet *sheet, Box box, double radius, Color color);
void put_star(CoverSheet *sheet, double center_x, double center_y, double size, Color color);

/* A grid with colored regions, and with the stars of a `solution` if that is not NULL. */
void put_grid(CoverSheet *sheet, const Puzzle *puzzle, const Cells *solution, Box box);

/* The blocks placed since a mark form a group. */
guint group_start(const CoverSheet *sheet);
void group_move_down(CoverSheet *sheet, guint start, double distance);
void group_remove(CoverSheet *sheet, guint start);

/* Lays a panel of the ground's color under a group, so that it can be read over any picture. */
void group_underlay(CoverSheet *sheet, guint start, Box around);

/* The least box round the group's ink. */
Box group_bounds(const CoverSheet *sheet, guint start);

/* Slides the group under all the blocks from `under` on. */
void group_sink(CoverSheet *sheet, guint start, guint under);
