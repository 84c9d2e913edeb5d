#include "words/describe_names.h"

/* How one kind of unit is named. */
typedef struct {
    const char *one, *many;
    const char *(*label)(Passage *passage, int index);
    bool has_ranges;
} UnitWords;

const char *name_list(Passage *passage, const char *const *items, int count, const char *joint) {
    const char *list = count ? items[0] : "";
    for (int i = 1; i < count; i++)
        list =
            PHRASE(passage, i + 1 < count ? "list_comma" : joint, "first", list, "last", items[i]);
    return list;
}

static const char *row_number(Passage *passage, int row) {
    return passage_label(passage, DIGITS(row + 1));
}

const char *column_label(int column) {
    static const char labels[MAX_SIZE][4] = {"a", "b", "c", "d", "e", "f", "g", "h", "i",
                                             "j", "k", "ℓ", "m", "n", "o", "p", "q", "r",
                                             "s", "t", "u", "v", "w", "x", "y"};
    return labels[column];
}

/* A terminal's diagram is headed by plain letters. */
static const char *column_letter(Passage *passage, int column) {
    if (passage->narrator->naming != NAME_BY_LETTERS) return column_label(column);
    return passage_label(passage, (char[2]){(char)('a' + column)});
}

static const char *region_letter(Passage *passage, int region) {
    return passage_label(passage, (char[2]){(char)('A' + region)});
}

const char *name_cell(Passage *passage, int row, int column) {
    return PHRASE(passage, "name_cell", "column", column_letter(passage, column), "row",
                  row_number(passage, row));
}

/* Always the first cell that may be named, so that a region keeps its name from step to step. */
static const char *region_cell(Passage *passage, int region) {
    const Puzzle *puzzle = passage->narrator->puzzle;
    const Cells *secret = passage->narrator->secret;
    int size = puzzle->size, chosen = -1;
    for (int cell = 0; cell < size * size; cell++) {
        if (puzzle->region[cell] != region) continue;
        chosen = cell;
        if (!secret || !cells_has(secret, cell / size, cell % size)) break;
    }
    return name_cell(passage, chosen / size, chosen % size);
}

const char *name_cells(Passage *passage, const Cells *cells, const char *joint) {
    const char *names[MAX_CELLS];
    int count = 0;
    for (int row = 0; row < MAX_SIZE; row++)
        for (int column = 0; cells->rows[row] >> column; column++)
            if (cells_has(cells, row, column)) names[count++] = name_cell(passage, row, column);
    return name_list(passage, names, count, joint);
}

static const char *name_kind(Passage *passage, const UnitWords *kind, uint32_t set,
                             const char *joint) {
    const char *names[MAX_SIZE];
    int count = 0;
    bool all_of_them = strcmp(joint, "list_and") == 0;
    for (int index = 0; set >> index; index++) {
        int run = __builtin_ctz(~(set >> index));
        if (!run) continue;
        const char *name = kind->label(passage, index);
        if (run >= 3 && kind->has_ranges && all_of_them) {
            index += run - 1;
            name =
                PHRASE(passage, "list_range", "first", name, "last", kind->label(passage, index));
        }
        names[count++] = name;
    }
    return PHRASE(passage, all_of_them && set & (set - 1) ? kind->many : kind->one, "names",
                  name_list(passage, names, count, joint));
}

const char *name_units(Passage *passage, Units units, const char *joint) {
    static const UnitWords rows = {"name_row", "name_rows", row_number, true};
    static const UnitWords columns = {"name_column", "name_columns", column_letter, true};
    static const UnitWords lettered = {"name_region", "name_regions", region_letter};
    static const UnitWords located = {"name_region_at", "name_regions_at", region_cell};
    static const UnitWords shaded = {"name_shaded_region", "name_shaded_regions", region_letter};
    const UnitWords *regions = passage->narrator->naming == NAME_BY_LETTERS ? &lettered
                               : units.regions == passage->shaded_regions   ? &shaded
                                                                            : &located;
    const char *names[3];
    int count = 0;
    if (units.rows) names[count++] = name_kind(passage, &rows, units.rows, joint);
    if (units.columns) names[count++] = name_kind(passage, &columns, units.columns, joint);
    if (units.regions) names[count++] = name_kind(passage, regions, units.regions, joint);
    return name_list(passage, names, count, joint);
}
