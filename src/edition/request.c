#include "edition/request.h"

#include "edition/motif_check.h"
#include "exchange/import.h"
#include "layout/levels.h"

GArray *excluded_fingerprints(const Layout *layout, const Run *run) {
    g_autoptr(GArray) fingerprints = g_array_new(false, false, sizeof(uint64_t));
    Location where = origin_where(layout->book.origin, "exclude");
    bool read = true;
    for (char **path = layout->book.exclude; path && *path; path++)
        read &= import_fingerprints(*path, where, run, fingerprints);
    return read ? g_steal_pointer(&fingerprints) : NULL;
}

Order section_order(const Part *part) {
    const PuzzlesSettings *section = &part->puzzles;
    bool narrowed = origin_has(part->origin, "score");
    return (Order){{section->size, section->stars, GRADE_ANY},
                   section->score,
                   section->count,
                   origin_where(part->origin, narrowed ? "score" : "count"),
                   part->motifs,
                   origin_where(part->origin, section->picture ? "picture" : "letters")};
}

bool check_section_motifs(const Layout *layout, const Run *run) {
    for (guint i = 0; i < layout->sections->len; i++) {
        const Part *part = layout->sections->pdata[i];
        Order order = section_order(part);
        if (!check_motifs(&order, part->puzzles.grade, run)) return false;
    }
    return true;
}

static const char *unless_empty(const char *value) {
    return value && *value ? value : NULL;
}

Roster *class_roster_with_levels(const Layout *layout, GStrv levels, const Run *run) {
    const ClassSettings *classroom = &layout->classroom;
    RosterChoice choice = {unless_empty(classroom->name_column),
                           unless_empty(classroom->level_column),
                           origin_where(classroom->origin, "name_column"),
                           origin_where(classroom->origin, "level_column"), levels};
    return roster_read(classroom->roster, origin_where(classroom->origin, "roster"), &choice, run);
}

Roster *class_roster(const Layout *layout, const Run *run) {
    g_auto(GStrv) levels = layout_levels(layout);
    return class_roster_with_levels(layout, levels, run);
}
