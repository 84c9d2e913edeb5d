#include "base/box.h"

#include <glib.h>
#include <math.h>

double box_gap(Box a, Box b) {
    return fmax(fmax(a.x - box_right(b), b.x - box_right(a)),
                fmax(a.y - box_bottom(b), b.y - box_bottom(a)));
}

double box_clearance(Box inner, Box outer) {
    return fmin(fmin(inner.x - outer.x, box_right(outer) - box_right(inner)),
                fmin(inner.y - outer.y, box_bottom(outer) - box_bottom(inner)));
}

Box box_union(Box a, Box b) {
    if (a.width <= 0 || a.height <= 0) return b;
    if (b.width <= 0 || b.height <= 0) return a;
    double x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (Box){x, y, MAX(box_right(a), box_right(b)) - x, MAX(box_bottom(a), box_bottom(b)) - y};
}

Box box_within(Box box, Box bounds) {
    double x = MAX(box.x, bounds.x), y = MAX(box.y, bounds.y);
    return (Box){x, y, MIN(box_right(box), box_right(bounds)) - x,
                 MIN(box_bottom(box), box_bottom(bounds)) - y};
}
