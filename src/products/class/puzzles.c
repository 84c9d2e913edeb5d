/* Unlike a book's sections, a sheet's share their page, with grids of one size. */
#include "base/length.h"
#include "compose/gallery.h"
#include "compose/parts/parts.h"
#include "layout/levels.h"
#include "products/class/sheet.h"

static const double LARGEST_CELL = 22 * POINTS_PER_MM;

/* Puzzles that follow one another without a heading or a change of arrangement in between. */
typedef struct {
    const Part *part;
    int first, count; /* among the copy's puzzles */
    Card card;
} Group;

static bool is_headed(const Part *part) {
    return part->name && part->puzzles.opening != OPENING_NONE && !part_runs_on(part);
}

static bool starts_group(const Part *part, const Group *before) {
    return is_headed(part) || part->puzzles.text ||
           memcmp(&part->puzzles.per_page, &before->part->puzzles.per_page, sizeof(PerPage)) != 0;
}

static void add_section(const Composer *composer, const Part *part, GArray *groups) {
    const GPtrArray *puzzles = composer->copy->puzzles;
    if (!section_serves(part, composer->copy->level)) return;
    if (!groups->len || starts_group(part, &g_array_index(groups, Group, groups->len - 1))) {
        Group fresh = {part, .card = card_for(composer, false)};
        fresh.card.unnumbered = composer->layout->classroom.cards && puzzles->len == 1;
        g_array_append_val(groups, fresh);
    }
    Group *group = &g_array_index(groups, Group, groups->len - 1);
    for (int i = 0; i < (int)puzzles->len; i++) {
        const BookPuzzle *puzzle = puzzles->pdata[i];
        if (section_of(composer->layout, puzzle) != part) continue;
        if (!group->count++) group->first = i;
        card_include_puzzle(&group->card, puzzle);
    }
}

static void open_group(Composer *composer, const void *data) {
    const Part *part = ((const Group *)data)->part;
    if (is_headed(part)) composer_subheading(composer, part->name, 0);
    if (part->puzzles.text)
        compose_prose(composer, part->puzzles.text, composer->theme->body,
                      origin_where(part->origin, "text"));
}

static double opening_height(const Composer *composer, const Group *group) {
    if (!is_headed(group->part) && !group->part->puzzles.text) return 0;
    return composer_measure(composer, open_group, group);
}

/* The side at which all the groups go in `room`, `across` to a row. */
static double shared_side(const Composer *composer, const GArray *groups, int across, Box room) {
    const Card *first = &g_array_index(groups, Group, 0).card;
    double gap = MAX(PUZZLE_GAP * composer->theme->gap, 2 * first->qr.quiet);
    double side = (room.width + gap) / across - gap;
    /* Captions wrap as the grid narrows, so this takes a second look. */
    for (int round = 0; round < 3 && side > 0; round++) {
        double height = -gap;
        int rows = 0;
        for (guint i = 0; i < groups->len; i++) {
            const Group *group = &g_array_index(groups, Group, i);
            int down = (group->count + across - 1) / across;
            height += down * (card_lay_out(&group->card, side, false).height + gap);
            rows += down;
        }
        if (height <= room.height + LENGTH_ROUNDING) break;
        side -= (height - room.height) / rows;
    }
    return side;
}

typedef struct {
    int across; /* 0 if the groups do not share one page */
    double side;
} Spread;

static Spread spread_on_page(Composer *composer, const GArray *groups, double least_cell,
                             double reserved) {
    Box room = composer_room(composer);
    if (reserved) room.height -= reserved + PUZZLE_GAP * composer->theme->gap;
    int size = 0, most = 0;
    for (guint i = 0; i < groups->len; i++) {
        const Group *group = &g_array_index(groups, Group, i);
        if (group->part->puzzles.per_page.count) return (Spread){0};
        room.height -= opening_height(composer, group);
        size = MAX(size, group->card.size);
        most = MAX(most, group->count);
    }
    Spread best = {0};
    double least = size * least_cell;
    for (int across = 1; across <= most && across * least <= room.width; across++) {
        double side = MIN(shared_side(composer, groups, across, room), size * LARGEST_CELL);
        if (side > best.side && side >= least) best = (Spread){across, side};
    }
    return best;
}

/* Half and quarter pages hold what their cells allow. */
static int most_on_piece(const Composer *composer, const Group *group, double least_cell) {
    enum { MOST = 6 };
    Gallery gallery = {group->card, {MIN(group->count, MOST)}};
    while (gallery.per_page.count > 1 &&
           gallery_side(composer, &gallery) < group->card.size * least_cell)
        gallery.per_page.count--;
    return gallery.per_page.count;
}

static Gallery gallery_for(const Composer *composer, const Group *group, double least_cell) {
    Gallery gallery = {group->card, group->part->puzzles.per_page,
                       .least_share = LEAST_PUZZLE_SHARE};
    if (gallery.per_page.count) return gallery;
    if (!is_cut(composer->layout)) {
        gallery.per_page.count = puzzles_per_page(composer->layout, group->card.size);
        return gallery;
    }
    gallery.per_page.count = most_on_piece(composer, group, least_cell);
    double least = group->card.size * least_cell;
    gallery.least_share = least / MAX(least, gallery_side(composer, &gallery));
    return gallery;
}

static const BookPuzzle **puzzles_of(const Composer *composer, const Group *group) {
    return (const BookPuzzle **)composer->copy->puzzles->pdata + group->first;
}

/* A group that is not the page's last keeps to its own rows, and leaves the rest to the others. */
static void place_spread(Composer *composer, const Group *group, Spread spread, bool last) {
    int across = MIN(spread.across, group->count), down = (group->count + across - 1) / across;
    Gallery gallery = {group->card, {across * down, across, down}, spread.side, LEAST_PUZZLE_SHARE};
    if (!gallery_check(composer, &gallery, group->part)) return;
    double card = card_lay_out(&group->card, gallery_side(composer, &gallery), false).height;
    open_group(composer, group);
    Box area = composer->area;
    const Page *page = composer->page;
    if (!last) {
        double gap = MAX(PUZZLE_GAP * composer->theme->gap, group->card.qr.quiet);
        composer->area.height = MIN(area.height, composer->y - area.y + down * (card + gap) - gap);
    }
    gallery_place(composer, &gallery, puzzles_of(composer, group), group->count);
    if (composer->page == page) composer->area = area;
}

/* The group's first puzzles, as many as fit in one row of the room; with no `across` if none do. */
static Spread first_row(Composer *composer, const Group *group, int most, double least_cell) {
    g_autoptr(GArray) row = g_array_new(false, false, sizeof(Group));
    Group *start = (Group *)g_array_append_vals(row, group, 1)->data;
    Box room = composer_room(composer);
    room.height -= opening_height(composer, group);
    for (start->count = MIN(group->count, most); start->count > 0; start->count--) {
        double side = shared_side(composer, row, start->count, room);
        if (side >= group->card.size * least_cell) return (Spread){start->count, side};
    }
    return (Spread){0};
}

static bool starts_under_opening(const Composer *composer, const Gallery *gallery,
                                 const Group *group, Box room) {
    room.height -= opening_height(composer, group);
    return gallery_starts_in(composer, gallery, room, group->count);
}

/* A heading stays with its first grids, which shrink for it if they must. So do the first of all,
 * rather than leave the head and the rules a page of their own. */
static void place_flowing(Composer *composer, const Group *group, SheetFit fit, bool last) {
    Gallery gallery = gallery_for(composer, group, fit.least_cell), shrunk = gallery;
    if (!gallery_check(composer, &gallery, group->part)) return;
    shrunk.least_share = 0;
    bool starts = starts_under_opening(composer, &gallery, group, composer_room(composer));
    Spread row = {0};
    if (!group->first && composer->page->number == composer->first_page)
        row = first_row(composer, group, gallery.per_page.count, fit.least_cell);
    bool stays_whole = fit.rules != RULES_PICTURED && row.across == group->count;
    Group rest = *group;
    if (row.across && (!starts || stays_whole)) {
        rest.count = row.across;
        place_spread(composer, &rest, row, last || !stays_whole);
        rest.first += row.across;
        rest.count = group->count - row.across;
        if (!rest.count) return;
        composer_new_page(composer);
    } else {
        if (!starts && starts_under_opening(composer, &shrunk, group, composer->area)) {
            if (!composer_at_top(composer)) composer_new_page(composer);
            gallery = shrunk;
        }
        open_group(composer, group);
    }
    gallery_place(composer, &gallery, puzzles_of(composer, &rest), rest.count);
}

void compose_sheet_puzzles(Composer *composer, int first, int end, SheetFit fit, double reserved) {
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(Group));
    for (int i = first; i < end; i++)
        add_section(composer, composer->layout->parts->pdata[i], groups);
    Spread spread = spread_on_page(composer, groups, fit.least_cell, reserved);
    bool leaves_room = reserved && spread.across;
    if (reserved && !leaves_room) spread = spread_on_page(composer, groups, fit.least_cell, 0);
    for (guint i = 0; i < groups->len; i++) {
        const Group *group = &g_array_index(groups, Group, i);
        bool last = i == groups->len - 1 && !leaves_room;
        if (spread.across)
            place_spread(composer, group, spread, last);
        else
            place_flowing(composer, group, fit, last);
    }
}
