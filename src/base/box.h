/* Rectangles on a page, with y running down. */
#pragma once

typedef struct {
    double x, y, width, height;
} Box;

static inline Box box_shrunk(Box box, double by) {
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline Box box_grown(Box box, double by) {
    return box_shrunk(box, -by);
}

static inline double box_bottom(Box box) {
    return box.y + box.height;
}

static inline double box_right(Box box) {
    return box.x + box.width;
}

/* The distance between two boxes; negative if they overlap. */
double box_gap(Box a, Box b);

/* The least distance from `inner` to an edge of `outer`; negative if it sticks out. */
double box_clearance(Box inner, Box outer);

/* The least box round both; one without area counts for nothing. */
Box box_union(Box a, Box b);

/* What they share; without area if they do not meet. */
Box box_within(Box box, Box bounds);
