#include "draw/star.h"

#include <math.h>

typedef struct {
    int points;                /* 0 for a ring, which no one can take for a dot */
    double outer, inner;       /* radii */
    double tip_cut, notch_cut; /* the share of an edge that rounding takes at either end */
    double drop;               /* a star that stands on two points looks high at its true center */
} StarOutline;

static const StarOutline outlines[] = {
    [STAR_CLASSIC] = {5, 1.00, 0.46, 0, 0, 0.07},
    [STAR_ROUNDED] = {5, 1.10, 0.54, 0.38, 0.12, 0.07},
    [STAR_SHARP] = {5, 1.04, 0.37, 0, 0, 0.075},
    [STAR_SIX] = {6, 0.97, 0.50, 0, 0, 0},
    [STAR_CIRCLE] = {0, 0.9, 0.56},
};

/* How far a rounded corner's control points lie toward the sharp one. */
static const double CORNER_FULLNESS = 0.6;

typedef struct {
    double x, y;
} Point;

static Point corner(const StarOutline *outline, int index, Point center, double radius) {
    double angle = G_PI * index / outline->points;
    double reach = radius * (index % 2 ? outline->inner : outline->outer);
    return (Point){center.x + reach * sin(angle), center.y - reach * cos(angle)};
}

static Point toward(Point from, Point to, double share) {
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void add_corner(cairo_t *cr, Point before, Point at, Point after, double cut) {
    Point start = toward(at, before, cut), end = toward(at, after, cut);
    cairo_line_to(cr, start.x, start.y);
    if (cut == 0) return;
    Point first = toward(start, at, CORNER_FULLNESS), second = toward(end, at, CORNER_FULLNESS);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

void add_circle(cairo_t *cr, double x, double y, double radius) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void add_star(cairo_t *cr, StarShape shape, double x, double y, double radius) {
    const StarOutline *outline = &outlines[shape];
    if (!outline->points) {
        add_circle(cr, x, y, radius * outline->outer);
        cairo_new_sub_path(cr);
        cairo_arc_negative(cr, x, y, radius * outline->inner, 2 * G_PI, 0);
        cairo_close_path(cr);
        return;
    }
    Point center = {x, y + radius * outline->drop};
    cairo_new_sub_path(cr);
    Point before = corner(outline, -1, center, radius), at = corner(outline, 0, center, radius);
    for (int i = 0; i < 2 * outline->points; i++) {
        Point after = corner(outline, i + 1, center, radius);
        add_corner(cr, before, at, after, i % 2 ? outline->notch_cut : outline->tip_cut);
        before = at;
        at = after;
    }
    cairo_close_path(cr);
}

void add_star_in_box(cairo_t *cr, StarShape shape, Box box) {
    const double trial = 100;
    double left = 0, top = 0, right = 0, bottom = 0;
    add_star(cr, shape, 0, 0, trial);
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_new_path(cr);
    double scale = MIN(box.width / (right - left), box.height / (bottom - top));
    add_star(cr, shape, box.x + box.width / 2, box.y + (box.height - (top + bottom) * scale) / 2,
             trial * scale);
}
