#include "compose/arrange.h"
#include "compose/place.h"

static Arrangement arrange_as(int across, int down, double width, double height, ItemShape shape) {
    double wide = (width - (across - 1) * shape.gap_x) / across - shape.extra_width;
    double high = (height - (down - 1) * shape.gap_y) / down - shape.extra_height;
    return (Arrangement){across, down, MIN(wide, high), shape};
}

/* A few points are not worth a hole in the last row. */
static const double FULL_ROWS_MERIT = 1.02;

static const double MOST_ADDED_GAP = 0.25; /* between rows, of their height */

static double merit(const Arrangement *arrangement, int count) {
    return arrangement->side *
           (arrangement->across * arrangement->down == count ? FULL_ROWS_MERIT : 1);
}

Arrangement arrange(PerPage per_page, double width, double height, ItemShape shape) {
    int count = per_page.count;
    Arrangement best = per_page.across
                           ? arrange_as(per_page.across, per_page.down, width, height, shape)
                           : arrange_as(1, count, width, height, shape);
    for (int across = 2; !per_page.across && across <= count; across++) {
        Arrangement other = arrange_as(across, (count + across - 1) / across, width, height, shape);
        if (merit(&other, count) > merit(&best, count)) best = other;
    }
    if (shape.most_side) best.side = MIN(best.side, shape.most_side);
    return best;
}

Box arrangement_slot(const Arrangement *arrangement, Box area, int index) {
    const ItemShape *shape = &arrangement->shape;
    int across = arrangement->across, down = arrangement->down;
    int row = index / across, column = index % across;
    double width = arrangement->side + shape->extra_width;
    double height = arrangement->side + shape->extra_height;
    double spare_x = area.width - across * width - (across - 1) * shape->gap_x;
    double spare_y = area.height - down * height - (down - 1) * shape->gap_y;
    /* A little spare width goes between the columns, so that they keep to the margins. */
    double more_x =
        across > 1 ? MIN(spare_x / (across - 1), MAX(shape->gap_x, spare_x / across)) : 0;
    double more_y = MIN(spare_y / down, MOST_ADDED_GAP * height);
    double left = (spare_x - (across - 1) * more_x) / 2;
    double top = (spare_y - (down - 1) * more_y) * OPTICAL_MIDDLE;
    return (Box){area.x + left + column * (width + shape->gap_x + more_x),
                 area.y + top + row * (height + shape->gap_y + more_y), width, height};
}
