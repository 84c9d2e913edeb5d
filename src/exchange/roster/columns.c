#include "exchange/roster/columns.h"

#include "exchange/roster/census.h"
#include "exchange/roster/words.h"

static bool wants_no_level(const RosterChoice *choice) {
    return choice->level && g_ascii_strcasecmp(choice->level, "none") == 0;
}

GStrv chosen_headings(const RosterChoice *choice) {
    g_autoptr(GStrvBuilder) headings = g_strv_builder_new();
    if (choice->names) {
        g_strv_builder_add(headings, choice->names);
        g_auto(GStrv) several = g_strsplit(choice->names, ",", MOST_NAME_COLUMNS);
        for (char **heading = several; *heading; heading++)
            if (*g_strstrip(*heading)) g_strv_builder_add(headings, *heading);
    }
    if (choice->level && !wants_no_level(choice)) g_strv_builder_add(headings, choice->level);
    return g_strv_builder_end(headings);
}

GStrv roster_headings(const RosterTable *table) {
    if (!table->rows->len) return NULL;
    const RosterRow *row = roster_row(table->rows, table->titles);
    g_autoptr(GStrvBuilder) headings = g_strv_builder_new();
    for (int column = 0; column < row->width; column++) {
        g_autofree char *heading = single_spaced(row->cells[column]);
        if (*heading) g_strv_builder_add(headings, heading);
    }
    return g_strv_builder_end(headings);
}

/* Returns how many columns have the heading. */
static int find_heading(const RosterRow *header, const char *heading, int *found) {
    int count = 0;
    for (int column = 0; header && column < header->width; column++)
        if (same_text(header->cells[column], heading) && !count++) *found = column;
    return count;
}

static bool require_heading(const RosterTable *table, const char *heading, Location where,
                            int *found, Diagnostics *diagnostics) {
    int count = find_heading(table->header, heading, found);
    if (count == 1) return true;
    if (count)
        return report_error(diagnostics, where,
                            "%d columns of %s are headed '%s'; rename all but one", count,
                            table->file->name, heading);
    g_auto(GStrv) headings = roster_headings(table);
    g_autofree char *list = g_strjoinv("', '", headings);
    return report_error(
        diagnostics, where,
        "no column of %s is headed '%s'; name one of the headings in its row %d: '%s'",
        table->file->name, heading, roster_row(table->rows, table->titles)->index + 1, list);
}

static bool list_chosen_names(const RosterTable *table, const RosterChoice *choice,
                              RosterColumns *columns, Diagnostics *diagnostics) {
    /* A heading may hold a comma itself: "Last, First". */
    bool whole = find_heading(table->header, choice->names, columns->listed);
    g_auto(GStrv) headings = g_strsplit(choice->names, ",", whole ? 1 : MOST_NAME_COLUMNS);
    bool good = true;
    for (char **heading = headings; *heading; heading++) {
        if (!*g_strstrip(*heading) && heading != headings) continue;
        good &= require_heading(table, *heading, choice->names_at,
                                &columns->listed[columns->listed_count++], diagnostics);
        columns->family_last = heading_meaning(*heading).role == COLUMN_LAST;
    }
    return good;
}

/* False if no heading of names is known. */
static bool read_headings(const RosterRow *header, const GPtrArray *rows, RosterColumns *columns) {
    bool named = false;
    for (int column = 0; header && column < header->width; column++) {
        Heading heading = heading_meaning(header->cells[column]);
        if (heading.role == COLUMN_PERSON) columns->person = column;
        if (heading.role >= NAME_PARTS) continue;
        int *part = &columns->parts[heading.role][heading.form];
        /* "Student" may head a number, and "Name" the name. */
        if (*part < 0 || (take_census(rows, column).names && !take_census(rows, *part).names))
            *part = column;
        named = true;
    }
    return named;
}

/* False unless one or two columns look like names. `level` is known not to hold them. */
static bool list_names_by_cells(const GPtrArray *rows, int level, RosterColumns *columns) {
    int first_filled = -1;
    for (int column = 0, width = widest_row(rows); column < width; column++) {
        if (column == level) continue;
        Census census = take_census(rows, column);
        if (census.filled && first_filled < 0) first_filled = column;
        if (!mostly_names(census) || (column != first_filled && mostly_grades(census))) continue;
        /* A column that most rows leave empty holds remarks, which must not be printed. */
        if (columns->listed_count == 2 || 2 * census.filled < census.rows) return false;
        columns->listed[columns->listed_count++] = column;
    }
    if (!columns->listed_count) columns->listed[columns->listed_count++] = first_filled;
    return true;
}

static int count_own_levels(const GPtrArray *rows, int column, GStrv levels) {
    int count = 0;
    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *cell = folded_text(roster_cell(rows->pdata[i], column));
        count += g_strv_contains((const char *const *)levels, cell);
    }
    return count;
}

/* The one headed as levels, else the one that holds most of the layout's; -1 if there is none. */
static int own_level_column(const RosterTable *table, const GPtrArray *rows, GStrv levels) {
    int found = -1, best = 0;
    for (int column = 0, width = widest_row(rows); column < width; column++) {
        const char *heading = roster_cell(table->header, column);
        if (heading_meaning(heading).role < NAME_PARTS) continue;
        int claim = count_own_levels(rows, column, levels);
        if (heading_plainly_means_level(heading) && !same_text(heading, "grade"))
            claim += (int)rows->len + 1;
        if (claim > best) found = column;
        best = MAX(best, claim);
    }
    return found;
}

bool find_name_columns(const RosterTable *table, const GPtrArray *rows, const RosterChoice *choice,
                       RosterColumns *columns, Diagnostics *diagnostics) {
    *columns = (RosterColumns){.person = -1, .level = -1};
    for (int part = 0; part < NAME_PARTS; part++)
        for (int form = 0; form < NAME_FORMS; form++) columns->parts[part][form] = -1;
    bool known = read_headings(table->header, rows, columns);
    if (choice->names) return list_chosen_names(table, choice, columns, diagnostics);
    int level = choice->own_levels ? own_level_column(table, rows, choice->own_levels) : -1;
    if (choice->level) find_heading(table->header, choice->level, &level);
    return known || list_names_by_cells(rows, level, columns) ||
           report_error(
               diagnostics, roster_locate(table->file, roster_row(table->rows, 0), ""),
               "it is not clear which columns hold the names; give each pupil a row, "
               "head the columns, and set name_column under [class] to the names' heading");
}

bool is_name_column(const RosterColumns *columns, int column) {
    for (int i = 0; i < columns->listed_count; i++)
        if (columns->listed[i] == column) return true;
    for (int part = 0; !columns->listed_count && part < NAME_PARTS; part++)
        for (int form = 0; form < NAME_FORMS; form++)
            if (columns->parts[part][form] == column) return true;
    return false;
}

/* What speaks for a column as the levels, from least to most. */
typedef enum {
    CLAIM_NONE,
    CLAIM_SCHOOL_YEARS, /* a register's own "Grade" */
    CLAIM_OWN_LEVELS,
    CLAIM_MISSPELT_GRADES,
    CLAIM_GRADES,
    CLAIM_HEADED_GRADES,
} LevelClaim;

static LevelClaim level_claim(const char *heading, Census census) {
    ColumnRole role = heading_meaning(heading).role;
    bool plain = heading_plainly_means_level(heading);
    if (role < NAME_PARTS) return CLAIM_NONE;
    if (plain && census.grades) return CLAIM_HEADED_GRADES;
    if (role != COLUMN_LEVEL && *heading)
        return census.grades && census.grades + census.dashes == census.filled ? CLAIM_GRADES
                                                                               : CLAIM_NONE;
    if (*heading ? census.grades : mostly_grades(census)) return CLAIM_GRADES;
    if (!*heading) return CLAIM_NONE;
    /* Most pupils would have a school year. */
    if (2 * census.words > census.filled && 2 * census.filled <= census.rows)
        return CLAIM_MISSPELT_GRADES;
    return same_text(heading, "grade") ? CLAIM_SCHOOL_YEARS : CLAIM_OWN_LEVELS;
}

static void warn_of_heading(const RosterTable *table, int column, bool used,
                            Diagnostics *diagnostics) {
    const char *cell = roster_cell(table->header, column);
    if (!*cell || heading_plainly_means_level(cell)) return;
    g_autofree char *heading = single_spaced(cell);
    Location where = roster_locate(table->file, table->header, cell);
    if (used)
        report_warning(diagnostics, where,
                       "the column '%s' sets how hard each pupil's puzzles are, though its heading "
                       "may mean something else; under [class], set level_column = none to leave "
                       "it out, or level_column = %s to keep it",
                       heading, heading);
    else
        report_warning(diagnostics, where,
                       "the column '%s' holds grades of puzzles among other words, and is not "
                       "used; under [class], set level_column = none to leave it out, or "
                       "level_column = %s to use it",
                       heading, heading);
}

bool find_level_column(const RosterTable *table, const GPtrArray *rows, const RosterChoice *choice,
                       RosterColumns *columns, Diagnostics *diagnostics) {
    if (wants_no_level(choice)) return true;
    columns->chooses = choice->own_levels;
    if (choice->level) {
        columns->graded = !columns->chooses;
        return require_heading(table, choice->level, choice->level_at, &columns->level,
                               diagnostics);
    }
    if (columns->chooses) {
        columns->level = own_level_column(table, rows, choice->own_levels);
        warn_of_heading(table, columns->level, true, diagnostics);
        return true;
    }
    LevelClaim best = CLAIM_NONE;
    int mixed = -1;
    for (int column = 0, width = widest_row(rows); column < width; column++) {
        if (is_name_column(columns, column)) continue;
        Census census = take_census(rows, column);
        LevelClaim claim = level_claim(roster_cell(table->header, column), census);
        if (!claim && mixed < 0 && mostly_grades(census)) mixed = column;
        if (claim <= best) continue;
        best = claim;
        columns->level = column;
    }
    columns->graded = best >= CLAIM_MISSPELT_GRADES;
    warn_of_heading(table, columns->graded ? columns->level : mixed, columns->graded, diagnostics);
    return true;
}
