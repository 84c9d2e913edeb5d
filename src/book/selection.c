#include "book/selection.h"

#include "base/random.h"
#include "book/extent.h"
#include "book/sequence.h"
#include "puzzle/symmetry.h"

/* A file of puzzles. Sections that name the same file take from it in turn. */
typedef struct {
    GArray *puzzles; /* of ImportedPuzzle */
    bool *spent;
} Source;

typedef struct {
    const Run *run;
    const char *seed;
    Supply *supply;
    GHashTable *sources; /* by star count and path */
} Selection;

static void source_free(void *data) {
    Source *source = data;
    if (source->puzzles) g_array_unref(source->puzzles);
    g_free(source->spent);
    g_free(source);
}

static Source *source_for(Selection *selection, const Part *part) {
    const PuzzlesSettings *section = &part->puzzles;
    int stars = origin_has(part->origin, "stars") ? section->stars : 0;
    g_autofree char *key = g_strdup_printf("%d %s", stars, section->source);
    Source *source = g_hash_table_lookup(selection->sources, key);
    if (!source) {
        source = g_new0(Source, 1);
        source->puzzles = import_proved(section->source, stars,
                                        origin_where(part->origin, "source"), selection->run);
        if (source->puzzles) source->spent = g_new0(bool, source->puzzles->len);
        g_hash_table_insert(selection->sources, g_steal_pointer(&key), source);
    }
    return source;
}

bool suits_section(const Part *part, const RatedPuzzle *rated) {
    const PuzzlesSettings *section = &part->puzzles;
    return (!origin_has(part->origin, "size") || rated->puzzle.size == section->size) &&
           (!origin_has(part->origin, "stars") || rated->puzzle.stars == section->stars) &&
           (!section->grade || section->grade >> rated->rating.grade & 1) &&
           score_in_range(rated->rating.score, section->score);
}

static bool take_from_source(Selection *selection, const Part *part, GArray *chosen) {
    const PuzzlesSettings *section = &part->puzzles;
    Diagnostics *diagnostics = selection->run->diagnostics;
    Location where = origin_where(part->origin, "source");
    Source *source = source_for(selection, part);
    if (!source->puzzles) return false;

    int wanted = origin_has(part->origin, "count") ? section->count : 0, repeats = 0, unrated = 0;
    for (guint i = 0; i < source->puzzles->len && (!wanted || (int)chosen->len < wanted); i++) {
        const ImportedPuzzle *puzzle = &g_array_index(source->puzzles, ImportedPuzzle, i);
        if (source->spent[i] || !suits_section(part, &puzzle->rated)) continue;
        source->spent[i] = true;
        if (supply_exclude(selection->supply, puzzle_fingerprint(&puzzle->rated.puzzle))) {
            g_array_append_vals(chosen, puzzle, 1);
            unrated += puzzle->rated.rating.grade == GRADE_UNRATED;
        } else {
            repeats++;
        }
    }
    if (repeats)
        report_warning(diagnostics, where,
                       "left out %d of this file's puzzles that the book already has or excludes, "
                       "perhaps turned or mirrored",
                       repeats);
    if (unrated)
        report_warning(diagnostics, where,
                       "%d of this file's puzzles need more than any technique here, and will be "
                       "printed as unrated; set 'grade' to leave them out",
                       unrated);
    if (chosen->len > 0 && (int)chosen->len >= wanted) return true;
    if (!wanted)
        return report_error(diagnostics, where,
                            "no puzzle in %s is unused and has this section's size, stars, grade "
                            "and score; change or remove those keys",
                            section->source);
    return report_error(diagnostics, origin_where(part->origin, "count"),
                        "only %u of the %u puzzles in %s are unused and have this section's size, "
                        "stars, grade and score; lower or remove 'count', or remove those keys",
                        chosen->len, source->puzzles->len, section->source);
}

static bool keep_generated(void *chosen, const RatedPuzzle *rated) {
    ImportedPuzzle puzzle = {*rated};
    g_array_append_vals(chosen, &puzzle, 1);
    return true;
}

static bool select_section(Selection *selection, const Part *part, GArray *chosen) {
    const PuzzlesSettings *section = &part->puzzles;
    bool ordered = origin_has(part->origin, "order");
    if (section->source ? !take_from_source(selection, part, chosen)
                        : !supply_take_grades(selection->supply, section_order(part),
                                              section->grade, keep_generated, chosen))
        return false;
    if (section->source && !ordered) return true;

    if (section->order == ORDER_RISING)
        sequence_rising(chosen);
    else if (section->source || __builtin_popcount(section->grade) > 1)
        sequence_shuffled(chosen, seed_from_text(selection->seed));
    if (!board_has_two_answers(section->size, section->stars)) sequence_part_equal_answers(chosen);
    return true;
}

/* Files are read before anything is generated, so that their faults come at once. */
static bool read_files(Selection *selection, const Layout *layout) {
    g_autoptr(GArray) excluded = excluded_fingerprints(layout, selection->run);
    for (guint i = 0; excluded && i < excluded->len; i++)
        supply_exclude(selection->supply, g_array_index(excluded, uint64_t, i));
    bool read = excluded != NULL;
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        if (part->kind == PART_PUZZLES && part->puzzles.source)
            read &= source_for(selection, part)->puzzles != NULL;
    }
    return read;
}

static bool add_section(Selection *selection, Copy *copy, const Layout *layout, const Part *part) {
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(ImportedPuzzle));
    if (!select_section(selection, part, chosen)) return false;
    if (!check_puzzle_total(part, (int)(copy->puzzles->len + chosen->len),
                            selection->run->diagnostics))
        return false;
    for (guint i = 0; i < chosen->len; i++) {
        const ImportedPuzzle *puzzle = &g_array_index(chosen, ImportedPuzzle, i);
        copy_add_puzzle(copy, layout, part, &puzzle->rated, puzzle->id);
    }
    return true;
}

bool select_puzzles(Copy *copy, const Layout *layout, const char *seed, const Run *run) {
    g_autoptr(Supply) supply = supply_new(seed, run);
    g_autoptr(GHashTable) sources =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, source_free);
    Selection selection = {run, seed, supply, sources};
    if (!check_extent(layout, run->diagnostics) || !read_files(&selection, layout)) return false;
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        if (part->kind == PART_PUZZLES && !add_section(&selection, copy, layout, part))
            return false;
    }
    return true;
}
