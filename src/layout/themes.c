#include "layout/themes.h"

#include "base/limits.h"
#include "layout/bundled.h"
#include "layout/outline.h"
#include "layout/values/value.h"

typedef struct {
    Layout *layout;
    const Run *run;
    Location asked_at; /* stands for the lines of a bundled theme, which users never see */
    bool is_own;
    char *folder;
    int depth;
} ThemeFile;

static void lay_beneath(Layout *layout, const char *theme, Location asked_at, int depth,
                        const Run *run);

static const Key *theme_key(void) {
    return catalog_key(catalog_find(style_section.name), "theme");
}

/* An empty value leaves the member zero, and so hides what the themes below say. */
static bool read_value(const ThemeFile *file, const Key *key, IniEntry *entry, AnyMember *member) {
    const Run *run = file->run;
    const ValueType *type = &value_types[key->kind];
    g_autofree char *text = entry_take_text(entry, key->kind, run->diagnostics);
    if (value_is_unset(text, key->kind)) return true;
    return type->read(&(Value){key, text, entry, file->folder, file->layout->inputs,
                               run->diagnostics, run->files, run->data_dir},
                      member);
}

static void inherit(const ThemeFile *file, const SectionRow *row, const Key *key, IniEntry *entry) {
    const ValueType *type = &value_types[key->kind];
    char *settings = (char *)file->layout + row->offset;
    Origin *origin = *(Origin **)settings;
    AnyMember value = {0};
    if (!read_value(file, key, entry, &value)) return;
    if (!origin_inherits(origin, key->name)) {
        Inherited inherited = {key, type->free && !value.pointer ? NULL : type->write(key, &value),
                               file->is_own ? entry->value_at : file->asked_at};
        g_array_append_val(origin->inherited, inherited);
        if (!origin_has(origin, key->name)) {
            AnyMember before = {0};
            memcpy(&before, settings + key->offset, type->size);
            memcpy(settings + key->offset, &value, type->size);
            value = before;
        }
    }
    if (type->free && value.pointer) type->free(value.pointer);
}

static void take_section(const ThemeFile *file, const Origin *origin) {
    Diagnostics *diagnostics = file->run->diagnostics;
    const Section *section = origin->row->section;
    if (origin->is_present && origin->row->role != ROLE_SETTINGS) {
        report_error(diagnostics, origin->where,
                     "a theme sets only the look, so it cannot hold [%s]; move that to the layout",
                     section->name);
        return;
    }
    for (guint i = 0; i < origin->entries->len; i++) {
        IniEntry *entry = origin->entries->pdata[i];
        const Key *key = catalog_key(origin->row, entry->key);
        if (section != &style_section && !key->is_look)
            report_error(diagnostics, entry->key_at,
                         "a theme sets only the look, so it cannot set %s; move this line to the "
                         "layout",
                         key->name);
        else if (key != theme_key() && !entry->is_faulty)
            inherit(file, origin->row, key, entry);
    }
}

static void take_file(const ThemeFile *file, const Outline *outline) {
    for (guint i = 0; i < outline->origins->len; i++)
        take_section(file, outline->origins->pdata[i]);
    IniEntry *entry =
        origin_entry(outline_find(outline, catalog_find(style_section.name)), theme_key()->name);
    AnyMember base = {0};
    if (entry && !entry->is_faulty && read_value(file, theme_key(), entry, &base) && base.pointer)
        lay_beneath(file->layout, base.pointer, file->is_own ? entry->value_at : file->asked_at,
                    file->depth + 1, file->run);
    g_free(base.pointer);
}

static void lay_beneath(Layout *layout, const char *theme, Location asked_at, int depth,
                        const Run *run) {
    if (depth == MAX_THEME_DEPTH) {
        report_error(run->diagnostics, asked_at,
                     "more than %d themes build on each other, or one builds on itself; remove "
                     "this line",
                     MAX_THEME_DEPTH);
        return;
    }
    bool is_own = is_own_file(theme);
    g_autofree char *path =
        is_own ? g_strdup(theme) : key_bundled_file(theme_key(), theme, run->data_dir);
    if (!path) {
        report_failure(run->diagnostics, asked_at,
                       "the theme '%s' that comes with starpress is missing; install it again",
                       theme);
        return;
    }
    Run reading = {run->diagnostics, .files = is_own ? run->files : NULL};
    TextFile *text = text_file_read(path, MAX_LAYOUT_BYTES, asked_at, &reading);
    if (!text) return;
    Outline *outline = outline_read(text, run->diagnostics);
    g_ptr_array_add(layout->themes, outline);
    g_autofree char *folder = g_path_get_dirname(path);
    take_file(&(ThemeFile){layout, run, asked_at, is_own, folder, depth}, outline);
}

static void lay_large_print(Layout *layout, const Run *run) {
    lay_beneath(layout, "large-print", origin_where(layout->style.origin, "large_print"), 0, run);
}

void themes_apply(Layout *layout, const Run *run) {
    const StyleSettings *style = &layout->style;
    bool is_large = style->large_print;
    if (is_large) lay_large_print(layout, run);
    lay_beneath(layout, style->theme, origin_where(style->origin, "theme"), 0, run);
    if (style->large_print && !is_large) lay_large_print(layout, run);
    if (layout->product->theme)
        lay_beneath(layout, layout->product->theme, style->origin->where, 0, run);
}
