#include "compose/guide/key.h"

#include "compose/place.h"

#define ONE_CELL(member) .member.rows[0] = 1

/* In the order of their bits. */
static const KeyEntry entries[] = {
    {"key_shaded", {ONE_CELL(shaded)}},     {"key_star", {ONE_CELL(stars)}},
    {"key_dot", {ONE_CELL(dots)}},          {"key_new_star", {ONE_CELL(new_stars)}},
    {"key_new_dot", {ONE_CELL(new_dots)}},  {"key_loop", {ONE_CELL(loops[0])}},
    {"key_elsewhere", {ONE_CELL(striped)}}, {"key_supposed", {ONE_CELL(supposed)}},
    {"key_forced", {.forced_count = 1}},    {"key_ruled_out", {ONE_CELL(ruled_out)}},
};

/* In ems of the key's text. */
static const double SAMPLE_SIDE = 1.7, AFTER_SAMPLE = 0.45, BETWEEN_ENTRIES = 1.3,
                    BETWEEN_LINES = 0.35, SPACE_ABOVE = 0.7;

const KeyEntry *key_first_entry(unsigned key) {
    return &entries[__builtin_ctz(key)];
}

unsigned key_for(const Marks *marks) {
    const int counts[] = {cells_count(&marks->shaded),   cells_count(&marks->stars),
                          cells_count(&marks->dots),     cells_count(&marks->new_stars),
                          cells_count(&marks->new_dots), cells_count(marks->loops),
                          cells_count(&marks->striped),  cells_count(&marks->supposed),
                          marks->forced_count,           cells_count(&marks->ruled_out)};
    G_STATIC_ASSERT(G_N_ELEMENTS(counts) == G_N_ELEMENTS(entries));
    unsigned key = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) key |= (counts[i] ? 1U : 0) << i;
    return key;
}

static void place_sample(const Theme *theme, Page *page, const Marks *sample, Box box) {
    static const Puzzle one_cell = {1, 1};
    double line = theme_lines(theme, box.width).cell;
    GridBlock grid = {
        &one_cell, sample, {line, line, line}, theme->star, .mark_color = theme->color};
    page_add(page, (Block){BLOCK_GRID, box, .grid = grid});
}

/* Without a page, it only measures. */
double place_key(const Theme *theme, Page *page, unsigned key, Box room) {
    TextStyle style = aligned(theme->note, start_side(theme));
    double em = style.size, side = SAMPLE_SIDE * em, indent = side + AFTER_SAMPLE * em;
    double x = 0, top = SPACE_ABOVE * em, bottom = 0, spare = em / 3;
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        if (!(key >> i & 1)) continue;
        const char *text = words_get(theme->words, entries[i].word);
        if (!*text) continue;
        double width = MIN(measure_width(theme, text, style) + spare, MAX(em, room.width - indent));
        if (x && x + indent + width > room.width) {
            x = 0;
            top = bottom + BETWEEN_LINES * em;
        }
        double drop = MAX(0, side - line_height(style)) / 2;
        bottom = MAX(bottom, top + MAX(side, drop + measure_height(theme, text, style, width)));
        if (page) {
            place_sample(theme, page, &entries[i].sample,
                         reading_order(theme, room, (Box){room.x + x, room.y + top, side, side}));
            Box words = reading_order(theme, room, (Box){room.x + x + indent, 0, width});
            place_text(theme, page, text, style, words.x, room.y + top + drop, width);
        }
        x += indent + width + BETWEEN_ENTRIES * em;
    }
    return bottom;
}

double key_height(const Theme *theme, unsigned key, double width) {
    return place_key(theme, NULL, key, (Box){.width = width});
}
