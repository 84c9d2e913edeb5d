#include "base/length.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { POINTS_PER_PICA = 12 };

static const struct {
    double points;
    int places;
    const char *names[12]; /* the first is written in messages */
} units[] = {
    [UNIT_INCH] = {POINTS_PER_INCH, 4, {"in", "inch", "inches", "\"", "”", "“", "″", "''", "’’"}},
    [UNIT_MM] = {POINTS_PER_MM,
                 1,
                 {"mm", "millimeter", "millimeters", "millimetre", "millimetres"}},
    [UNIT_CM] = {10 * POINTS_PER_MM,
                 2,
                 {"cm", "centimeter", "centimeters", "centimetre", "centimetres"}},
    [UNIT_POINT] = {1, 2, {"pt", "pts", "point", "points"}},
    [UNIT_PICA] = {POINTS_PER_PICA, 2, {"p", "pc", "pica", "picas"}},
    [UNIT_PIXEL] = {0, 0, {"px", "pixel", "pixels"}},
};

/* A unit may run straight into the sign of a size, as in 6inx9in. */
static bool ends_unit(const char *text) {
    return !g_ascii_isalpha(text[0]) ||
           (g_ascii_tolower(text[0]) == 'x' && text[1] && !g_ascii_isalpha(text[1]));
}

/* The longest name that fits. */
static Unit scan_unit(const char **text) {
    const char *at = *text + strspn(*text, " ");
    Unit found = UNIT_NONE;
    size_t longest = 0;
    for (Unit unit = UNIT_INCH; unit <= UNIT_PIXEL; unit++)
        for (const char *const *name = units[unit].names; *name; name++) {
            size_t length = strlen(*name);
            if (length > longest && g_ascii_strncasecmp(at, *name, length) == 0 &&
                ends_unit(at + length)) {
                found = unit;
                longest = length;
            }
        }
    if (found == UNIT_NONE) return found;
    at += longest;
    *text = at + (at[0] == '.' && !g_ascii_isdigit(at[1]));
    return found;
}

bool length_scan(const char **text, Length *length) {
    const char *at = *text;
    double amount, points;
    if (!number_scan_decimal(&at, &amount)) return false;
    Unit unit = scan_unit(&at);
    if (unit == UNIT_PICA && number_scan_decimal(&at, &points)) {
        if (points >= POINTS_PER_PICA && amount > 0) return false;
        amount += points / POINTS_PER_PICA;
    }
    *length = (Length){amount, unit};
    *text = at;
    return true;
}

bool length_parse(const char *text, Length *length) {
    return length_scan(&text, length) && number_scan_end(text);
}

double length_points(Length length) {
    return length.amount * units[length.unit].points;
}

const char *length_format(char buffer[LENGTH_TEXT_SIZE], double points, Unit unit) {
    int places = units[unit].places;
    if (unit == UNIT_PICA) {
        double picas = floor(points / POINTS_PER_PICA + 0.0004);
        g_snprintf(buffer, LENGTH_TEXT_SIZE, "%sp%s", DECIMAL(picas, 0),
                   DECIMAL(points - picas * POINTS_PER_PICA, places));
    } else {
        g_snprintf(buffer, LENGTH_TEXT_SIZE, "%s %s", DECIMAL(points / units[unit].points, places),
                   units[unit].names[0]);
    }
    return buffer;
}

const char *length_format_both(char buffer[LENGTH_TEXT_SIZE], double points) {
    g_snprintf(buffer, LENGTH_TEXT_SIZE, "%s in (%s)", DECIMAL(points / POINTS_PER_INCH, 3),
               MILLIMETERS(points));
    return buffer;
}
