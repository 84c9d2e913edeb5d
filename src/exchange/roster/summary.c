#include "exchange/roster/summary.h"

#include "base/texts.h"
#include "exchange/roster/names.h"
#include "exchange/roster/words.h"

enum { MOST_QUOTED_CHARACTERS = 40 };

static void append_quoted(GString *text, const char *cell) {
    g_autofree char *clean = single_spaced(cell);
    bool cut = g_utf8_strlen(clean, -1) > MOST_QUOTED_CHARACTERS;
    if (cut) *g_utf8_offset_to_pointer(clean, MOST_QUOTED_CHARACTERS) = '\0';
    g_string_append_printf(text, "'%s%s'", clean, cut ? "..." : "");
}

static void append_column(GString *text, const RosterTable *table, int column, bool opens) {
    const char *heading = roster_cell(table->header, column);
    g_string_append(text, !opens ? " and " : *heading ? " under " : " in ");
    if (*heading)
        append_quoted(text, heading);
    else
        g_string_append_printf(text, "column %d", column + 1);
}

/* Only those that gave some pupil a part of their name. */
static void describe_name_columns(GString *text, const RosterTable *table,
                                  const RosterColumns *columns, const GPtrArray *rows) {
    bool told[MOST_ROSTER_COLUMNS] = {0}, opens = true;
    for (guint i = 0; i < rows->len; i++) {
        NameCells name = roster_name_cells(rows->pdata[i], columns);
        for (const int *column = name.columns; column < name.columns + name.count; column++) {
            if (!told[*column]) append_column(text, table, *column, opens);
            told[*column] = true;
            opens = false;
        }
    }
}

static void describe_levels(GString *text, const RosterTable *table, const RosterColumns *columns,
                            const GArray *pupils) {
    if (columns->level < 0) return;
    g_string_append(text, "; ");
    if (!columns->graded && !columns->chooses) {
        append_quoted(text, roster_cell(table->header, columns->level));
        g_string_append(text,
                        " has no grades of puzzles, and is not used; to give its levels different "
                        "puzzles, set 'levels' under each [puzzles]");
        return;
    }
    int graded = 0;
    for (guint i = 0; i < pupils->len; i++) graded += g_array_index(pupils, Pupil, i).level != NULL;
    g_string_append_printf(text, "%d with a %s", graded,
                           columns->chooses ? "level" : "grade of their own");
    append_column(text, table, columns->level, true);
}

static void describe_left_out(GString *text, const RosterColumns *columns, const GPtrArray *rows) {
    if (rows->len) g_string_append_printf(text, "; no sheet for row%s", plural(rows->len));
    for (guint i = 0; i < rows->len; i++) {
        const RosterRow *row = rows->pdata[i];
        g_autofree char *name = join_name(row, roster_name_cells(row, columns), false);
        g_string_append_printf(text, "%s %d (",
                               !i                  ? ""
                               : i + 1 < rows->len ? ","
                                                   : " and",
                               row->index + 1);
        append_quoted(text, has_character(name, g_unichar_isalpha) ? name : roster_first_cell(row));
        g_string_append_c(text, ')');
    }
}

char *roster_summary(const RosterTable *table, const RosterColumns *columns, const GPtrArray *rows,
                     const GArray *pupils, const GPtrArray *left_out) {
    const Pupil *first = &g_array_index(pupils, Pupil, 0), *last = first + pupils->len - 1;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "read %u name%s", pupils->len, plural(pupils->len));
    describe_name_columns(text, table, columns, rows);
    if (first == last)
        g_string_append_printf(text, ": '%s'", first->name);
    else
        g_string_append_printf(text, ", from '%s' to '%s'", first->name, last->name);
    describe_levels(text, table, columns, pupils);
    describe_left_out(text, columns, left_out);
    return g_string_free(text, false);
}
