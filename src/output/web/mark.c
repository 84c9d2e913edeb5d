/* The player is given bare outlines, so nothing else of a user's SVG file can reach a browser. */
#include "draw/drawing.h"
#include "draw/star.h"
#include "output/web/pieces.h"

#include <math.h>

/* The player's icons are 24 units square. Whole hundredths need no decimal point. */
enum { SIDE = 2400, MARGIN = 130 };

static char *path_text(cairo_t *cr) {
    static const char letters[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                   [CAIRO_PATH_LINE_TO] = 'L',
                                   [CAIRO_PATH_CURVE_TO] = 'C',
                                   [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    GString *text = g_string_new(NULL);
    cairo_path_t *path = cairo_copy_path(cr);
    for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
         step += step->header.length) {
        g_string_append_c(text, letters[step->header.type]);
        for (int i = 1; i < step->header.length; i++) {
            double x = step[i].point.x, y = step[i].point.y;
            cairo_user_to_device(cr, &x, &y);
            g_string_append_printf(text, "%ld %ld ", lround(x), lround(y));
        }
    }
    cairo_path_destroy(path);
    return g_string_free(text, false);
}

/* Black is left to the player, whose page may be dark. */
static void add_shape(void *shapes, cairo_t *cr, bool is_line, ShapeColor color) {
    Color own = color.own;
    JsonObject *shape = json_add_row(shapes);
    g_autofree char *path = path_text(cr);
    g_autofree char *code = !color.share_of_ink && lightness(own)
                                ? g_strdup_printf("#%02x%02x%02x", own.red, own.green, own.blue)
                                : NULL;
    double width = is_line ? cairo_get_line_width(cr) : 0, across = 0;
    cairo_user_to_device_distance(cr, &width, &across);
    json_set_text(shape, "path", path);
    json_set_text(shape, "color", code);
    json_object_set_int_member(shape, "line", lround(hypot(width, across)));
    json_object_set_boolean_member(shape, "evenOdd",
                                   cairo_get_fill_rule(cr) == CAIRO_FILL_RULE_EVEN_ODD);
}

void set_web_mark(JsonObject *edition, const Publication *publication) {
    const Picture *picture = publication->ornaments->pictures[ART_MARK];
    StarShape shape = publication->layout->style.star;
    if (!picture && shape == STAR_CLASSIC) return;
    JsonArray *shapes = json_start_array(edition, "mark");
    g_autoptr(cairo_surface_t) surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    Box box = box_shrunk((Box){0, 0, SIDE, SIDE}, MARGIN);
    if (picture) {
        drawing_replay(cr, picture, picture_fitted(picture, box), add_shape, shapes);
        return;
    }
    add_star_in_box(cr, shape, box);
    add_shape(shapes, cr, false, (ShapeColor){.share_of_ink = 1});
}
