#include "studio/worker/suggestions.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/texts.h"
#include "layout/bundled.h"
#include "layout/file_names.h"
#include "layout/form.h"
#include "layout/motifs.h"
#include "layout/printers.h"
#include "layout/values/value.h"

#define IN(inches) (POINTS_PER_INCH * (inches))

static const Trim usual_trims[] = {
    {{IN(5), IN(8)}},  {{IN(5.5), IN(8.5)}}, {{IN(6), IN(9)}},    {{IN(6.14), IN(9.21)}},
    {{IN(7), IN(10)}}, {{IN(8), IN(10)}},    {{IN(8.5), IN(11)}}, {{0}},
};

JsonObject *add_option(JsonArray *options, const char *name, const char *label) {
    JsonObject *option = json_add_row(options);
    json_object_set_string_member(option, "name", name);
    json_object_set_string_member(option, "label", label);
    return option;
}

static void add_names(JsonArray *options, const Key *key) {
    Choices names = key_suggestions(key);
    for (int i = 0; choice_name(names, i); i++) {
        const char *name = choice_name(names, i);
        g_autofree char *label = key_choice_label(&(Key){.choices = names}, i);
        JsonObject *option = add_option(options, name, label);
        Color color;
        if (key->kind != VALUE_COLOR || !read_color(&(Value){key, name}, &color)) continue;
        g_autofree char *code =
            g_strdup_printf("#%02x%02x%02x", color.red, color.green, color.blue);
        json_object_set_string_member(option, "color", code);
    }
}

/* A printer's book is sized by its measures. False if it may also have a size that is not listed.
 */
static bool add_trims(JsonArray *options, const PageSettings *page) {
    if (!printers[page->printer].for_print) return false;
    const Offering *offering = page_offering(page);
    bool is_closed = offering && offering->trims && !offering->largest.width;
    for (const Trim *trim = is_closed ? offering->trims : usual_trims; trim->size.width; trim++) {
        const char *width = DECIMAL(trim->size.width / POINTS_PER_INCH, 2);
        const char *height = DECIMAL(trim->size.height / POINTS_PER_INCH, 2);
        g_autofree char *name = g_strdup_printf("%sx%sin", width, height);
        g_autofree char *label = g_strdup_printf("%s × %s in", width, height);
        add_option(options, name, label);
    }
    return is_closed;
}

/* The families that the bundled themes use. One that is only for headings lacks a plain face. */
static void add_fonts(JsonArray *options, const Key *key, const char *data_dir) {
    const Key *theme = catalog_key(catalog_find(style_section.name), "theme");
    g_autofree char *pattern = g_strdup_printf("^(?:font|%s) *= *(\\w[\\w ]*\\w)", key->name);
    g_autoptr(GRegex) line = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_auto(GStrv) themes = key_names_on_offer(theme, data_dir);
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **name = themes; *name; name++) {
        g_autofree char *path = key_bundled_file(theme, *name, data_dir);
        if (path) files_read(NULL, path, MAX_LAYOUT_BYTES, text);
    }
    g_autoptr(GPtrArray) families = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(line, text->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(families, g_match_info_fetch(match, 1));
    sort_texts(families);
    for (guint i = 0; i < families->len; i++)
        if (!i || !g_str_equal(families->pdata[i], families->pdata[i - 1]))
            add_option(options, families->pdata[i], families->pdata[i]);
}

/* Each is shown as the name that it gives the first date. */
static void add_name_patterns(JsonArray *options, const Layout *layout) {
    static const char *const patterns[] = {"{name}-{date}", "{date}", "sb{yy}{mm}{dd}",
                                           "{name}-{weekday}-{date}"};
    Layout sample = *layout;
    for (size_t i = 0; layout->daily.from && i < G_N_ELEMENTS(patterns); i++) {
        sample.output.names = (char *)patterns[i];
        g_autofree char *example = issue_file_stem(&sample, layout->daily.from);
        add_option(options, patterns[i], example);
    }
}

void add_suggestions(JsonArray *options, const Key *key, const Layout *layout,
                     const char *data_dir) {
    if (key->kind == VALUE_PAGE_SIZE && add_trims(options, &layout->page)) return;
    if (key->kind == VALUE_FONT) add_fonts(options, key, data_dir);
    add_names(options, key);
    if (g_str_equal(key->name, "names")) add_name_patterns(options, layout);
    if (layout->classroom.roster && g_str_equal(key->name, "letters")) {
        add_option(options, "", "None");
        add_option(options, INITIAL_BLANK, "Each pupil's initial");
    }
}
