#include "compose/ruled.h"

#include "base/length.h"

/* That of a wide-ruled exercise book. */
static const double LEAST_PITCH = 8.7 * POINTS_PER_MM;
static const double PITCH_EMS = 2; /* of large type */

/* Lighter than handwriting. A photocopier would lose that, so a worksheet's lines are black. */
static const double BOOK_INK = 0.45;

double ruled_pitch(const Theme *theme) {
    return MAX(LEAST_PITCH, PITCH_EMS * theme->body.size);
}

void compose_ruled_lines(Composer *composer, int count) {
    const Theme *theme = composer->theme;
    for (int i = 0; i < count; i++) {
        Box row = composer_take(composer, ruled_pitch(theme));
        Box line = {row.x, box_bottom(row) - theme->rule, row.width, theme->rule};
        page_add(composer->page,
                 (Block){BLOCK_RECT, line, gray(composer->setup.sheet ? 1 : BOOK_INK)});
    }
}
