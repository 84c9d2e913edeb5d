#include "studio/worker/class_list.h"

#include "edition/request.h"
#include "exchange/roster/words.h"
#include "layout/levels.h"
#include "studio/worker/suggestions.h"

/* Until a section names a level, a column of them is passed over, or refused as bad grades. */
static Roster *read_by_level(const Layout *layout, const Run *run) {
    g_autoptr(Diagnostics) unheard = diagnostics_new();
    Run quiet = *run;
    quiet.diagnostics = unheard;
    return class_roster_with_levels(layout, (char *[]){NULL}, &quiet);
}

ClassList class_list_read(const Layout *layout, const Run *run) {
    if (!layout || !layout->classroom.roster) return (ClassList){layout};
    g_auto(GStrv) levels = layout_levels(layout);
    return (ClassList){layout, class_roster(layout, run),
                       levels ? NULL : read_by_level(layout, run)};
}

void class_list_clear(ClassList *list) {
    g_clear_pointer(&list->roster, roster_free);
    g_clear_pointer(&list->by_level, roster_free);
}

/* Once there are columns to choose among, the keys that name them come to the fore. */
static void offer_headings(JsonObject *field, const Roster *roster, bool is_names) {
    if (!roster || !roster->headings || g_strv_length(roster->headings) < 2) return;
    json_object_set_string_member(field, "type", is_names ? "columns" : "column");
    json_object_set_boolean_member(field, "everyday", true);
    JsonArray *choices = json_object_get_array_member(field, "choices");
    if (!is_names) add_option(choices, "none", "None");
    for (char **heading = roster->headings; *heading; heading++)
        add_option(choices, *heading, *heading);
}

/* In the order of the list, each spelled as its first pupil has it. */
static void offer_levels(JsonObject *field, const Roster *roster) {
    JsonArray *suggestions = json_object_get_array_member(field, "suggestions");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; roster && roster->pupils && i < roster->pupils->len; i++) {
        const char *level = g_array_index(roster->pupils, Pupil, i).level;
        char *name = level ? folded_text(level) : NULL;
        if (name && g_hash_table_add(seen, name)) add_option(suggestions, name, level);
    }
}

/* What is in force is spelled as the suggestions are, and has its ranges written out. */
static void describe_levels(JsonObject *field, const Layout *layout, const Part *section) {
    json_object_set_string_member(field, "type", "levels");
    if (!section->puzzles.levels || !*section->puzzles.levels) return;
    g_auto(GStrv) levels = layout_levels(layout);
    g_autoptr(GString) served = g_string_new(NULL);
    for (char **level = levels; level && *level; level++)
        if (section_serves(section, *level))
            g_string_append_printf(served, "%s%s", served->len ? ", " : "", *level);
    json_object_set_string_member(field, "effective", served->str);
}

void class_list_adapt_field(const ClassList *list, JsonObject *field, const LayoutSection *at,
                            const Key *key) {
    const ClassSettings *classroom = &list->layout->classroom;
    const void *member = (const char *)at->settings + key->offset;
    if (member == &classroom->pupils && list->roster) {
        json_object_set_boolean_member(field, "everyday", false);
    } else if (member == &classroom->name_column || member == &classroom->level_column) {
        offer_headings(field, list->roster, member == &classroom->name_column);
    } else if (at->section == &puzzles_section && at->part && member == &at->part->puzzles.levels) {
        describe_levels(field, list->layout, at->part);
        offer_levels(field, list->by_level ? list->by_level : list->roster);
    }
}

void class_list_describe(const ClassList *list, JsonObject *form) {
    const Roster *roster = list->roster;
    json_object_set_null_member(form, "roster");
    if (!roster || !roster->pupils) return;
    JsonObject *object = json_start_object(form, "roster");
    json_object_set_string_member(object, "note", roster->summary);
    JsonArray *pupils = json_start_array(object, "pupils");
    for (guint i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = &g_array_index(roster->pupils, Pupil, i);
        JsonObject *row = json_add_row(pupils);
        json_object_set_string_member(row, "name", pupil->name);
        const char *grade = pupil->grade == GRADE_ANY ? NULL : grade_name(pupil->grade);
        json_object_set_string_member(row, "grade", list->by_level ? grade : pupil->level);
    }
}
