/* Lengths as people write them. The program works in points. */
#pragma once

#include "base/number.h"

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (72.0 / 25.4)

typedef enum { UNIT_NONE, UNIT_INCH, UNIT_MM, UNIT_CM, UNIT_POINT, UNIT_PICA, UNIT_PIXEL } Unit;

typedef struct {
    double amount;
    Unit unit;
} Length;

/* Reads the length that starts at *text and steps past it: 0.75in, 8 1/2", 2,5 cm, 22p9, 600px,
 * or a bare number, which has UNIT_NONE. */
bool length_scan(const char **text, Length *length);

/* The same for a whole text. */
bool length_parse(const char *text, Length *length);

/* 0 for pixels and for a number without a unit. */
double length_points(Length length);

/* Points as a message gives them, in a unit from UNIT_INCH to UNIT_PICA: "0.375 in", "9.5 mm",
 * "0.75 pt", "22p9". Alive until the end of the enclosing block. */
#define LENGTH_IN(unit, points) length_format((char[LENGTH_TEXT_SIZE]){0}, points, unit)
#define INCHES(points) LENGTH_IN(UNIT_INCH, points)
#define MILLIMETERS(points) LENGTH_IN(UNIT_MM, points)
#define POINTS(points) LENGTH_IN(UNIT_POINT, points)

/* For a reader whose habits are unknown: "0.375 in (9.5 mm)". */
#define LENGTH(points) length_format_both((char[LENGTH_TEXT_SIZE]){0}, points)

enum { LENGTH_TEXT_SIZE = 96 };
const char *length_format(char buffer[LENGTH_TEXT_SIZE], double points, Unit unit);
const char *length_format_both(char buffer[LENGTH_TEXT_SIZE], double points);
