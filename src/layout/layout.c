#include "layout/layout.h"

#include "base/limits.h"
#include "layout/language_file.h"
#include "layout/languages.h"
#include "layout/motifs.h"
#include "layout/prepass.h"
#include "layout/settings.h"
#include "layout/span.h"
#include "layout/themes.h"

#include <string.h>

static void part_free(void *data) {
    Part *part = data;
    settings_clear(&part->origin);
    g_free(part->name);
    if (part->motifs) g_array_unref(part->motifs);
    g_free(part);
}

/* Notepad may have added .txt. */
static char *name_of(const char *path) {
    static const char *const endings[] = {".ini", ".ini.txt"};
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (g_str_has_suffix(lower, endings[i])) name[strlen(lower) - strlen(endings[i])] = '\0';
    return g_strdup(*name && strcmp(name, "-") != 0 ? name : "book");
}

static void *settings_in(Layout *layout, const SectionRow *row) {
    return (char *)layout + row->offset;
}

static void read_part(Layout *layout, Origin *origin, const Run *run) {
    Part *part = g_new0(Part, 1);
    part->kind = origin->row->part;
    if (origin->name.length) part->name = span_printed_text(origin->name);
    settings_read(&part->origin, origin, layout, run);
    if (part->kind == PART_PUZZLES) g_ptr_array_add(layout->sections, part);
    if (part->kind == PART_ANSWERS && !layout->book.answers)
        part_free(part);
    else
        g_ptr_array_add(layout->parts, part);
}

static void read_sections(Layout *layout, const Run *run) {
    Outline *outline = layout->outline;
    const SectionRow *answers = catalog_find(answers_section.name);
    if (!outline_find(outline, answers)) outline_add_part(outline, answers);
    for (guint i = 0; i < outline->origins->len; i++) {
        Origin *origin = g_ptr_array_index(outline->origins, i);
        if (row_is_part(origin->row))
            read_part(layout, origin, run);
        else if (origin->row->role == ROLE_WORDS)
            replacements_read(origin, layout, run->diagnostics);
        else if (origin->row->role == ROLE_SWAP)
            layout->swaps = swaps_read(origin, layout, run);
        else
            settings_read(settings_in(layout, origin->row), origin, layout, run);
        if (origin->row->section == &book_section) language_apply(layout, run);
    }
}

static void finish_sections(Layout *layout, Diagnostics *diagnostics) {
    for (const SectionRow *row = catalog; row->section; row++)
        if (row->role == ROLE_SETTINGS)
            settings_finish(settings_in(layout, row), layout, diagnostics);
    for (guint i = 0; i < layout->parts->len; i++) {
        Part *part = g_ptr_array_index(layout->parts, i);
        settings_finish(&part->origin, layout, diagnostics);
    }
    swaps_finish(layout, diagnostics);
    if (too_many_faults(diagnostics))
        report_error(diagnostics, (Location){layout->path},
                     "reading stopped after %d faults; is this file a layout?", MAX_LAYOUT_FAULTS);
    else if (!layout_find_part(layout, PART_PUZZLES))
        report_error(diagnostics, (Location){layout->path},
                     "the layout has no puzzles; add a [puzzles] section");
}

static void read_motifs_of(Part *part, const Layout *layout, const Run *run) {
    if (part->puzzles.source || origin_faulty(part->origin, "size")) return;
    MotifRequest request = {part->puzzles.size,
                            part->puzzles.picture,
                            part->puzzles.letters,
                            layout->classroom.roster ||
                                origin_faulty(layout->classroom.origin, "roster"),
                            origin_where(part->origin, "picture"),
                            origin_where(part->origin, "letters")};
    part->motifs = motifs_for_board(&request, run);
}

/* Messages without a line come last. */
static int compare_lines(const void *a, const void *b) {
    guint first = (*(const Diagnostic *const *)a)->where.line - 1U;
    guint second = (*(const Diagnostic *const *)b)->where.line - 1U;
    return (first > second) - (first < second);
}

static void report_in_line_order(const Diagnostics *found, Diagnostics *diagnostics) {
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int i = 0; i < diagnostics_count(found); i++)
        g_ptr_array_add(items, (void *)diagnostics_get(found, i));
    g_ptr_array_sort(items, compare_lines);
    for (guint i = 0; i < items->len; i++) {
        const Diagnostic *item = g_ptr_array_index(items, i);
        report(diagnostics, item->severity, item->where, "%s", item->message);
    }
}

static Layout *layout_from(TextFile *file, const char *path, const char *const *overrides,
                           const ProductRules *const *products, const Run *run) {
    if (!file) return NULL;
    g_autoptr(Diagnostics) found = diagnostics_new();
    Layout *layout = g_new(Layout, 1);
    *layout = (Layout){
        .path = g_strdup(path),
        .stem = name_of(path),
        .name = name_of(path),
        .is_users = !run->data_dir || !g_str_has_prefix(path, run->data_dir),
        .words = words_new(),
        .parts = g_ptr_array_new_with_free_func(part_free),
        .sections = g_ptr_array_new(),
        .inputs = g_ptr_array_new_with_free_func(g_free),
        .outline = outline_read(file, found),
        .themes = g_ptr_array_new_with_free_func((GDestroyNotify)outline_free),
    };
    g_ptr_array_add(layout->inputs, g_strdup(path));
    for (; overrides && *overrides; overrides++)
        outline_override(layout->outline, *overrides, found);
    layout->product = product_of(layout->outline, products);
    Run reading = {found, 1, run->data_dir, .files = run->files};
    read_sections(layout, &reading);
    themes_apply(layout, &reading);
    finish_sections(layout, found);
    for (guint i = 0; i < layout->sections->len && !too_many_faults(found); i++)
        read_motifs_of(layout->sections->pdata[i], layout, &reading);
    report_misplaced(layout, products, found);
    report_in_line_order(found, run->diagnostics);
    return layout;
}

Layout *layout_read(const char *path, const char *const *overrides,
                    const ProductRules *const *products, const Run *run) {
    TextFile *file = text_file_read(path, MAX_LAYOUT_BYTES, NOWHERE, run);
    return layout_from(file, path, overrides, products, run);
}

Layout *layout_parse(const char *path, const void *bytes, size_t length,
                     const char *const *overrides, const ProductRules *const *products,
                     const Run *run) {
    TextFile *file = text_file_decode(path, bytes, length, run->diagnostics);
    return layout_from(file, path, overrides, products, run);
}

void layout_free(Layout *layout) {
    for (const SectionRow *row = catalog; row->section; row++)
        if (row->role == ROLE_SETTINGS) settings_clear(settings_in(layout, row));
    swaps_free(layout->swaps);
    g_ptr_array_unref(layout->parts);
    g_ptr_array_unref(layout->sections);
    g_ptr_array_unref(layout->inputs);
    words_free(layout->words);
    g_clear_pointer(&layout->own_language, language_file_free);
    g_clear_pointer(&layout->english_starters, g_hash_table_unref);
    outline_free(layout->outline);
    g_ptr_array_unref(layout->themes);
    g_free(layout->path);
    g_free(layout->stem);
    g_free(layout->name);
    g_free(layout);
}

bool layout_section_at(const Layout *layout, int index, LayoutSection *found) {
    const void *settings = NULL;
    for (const SectionRow *row = catalog; row->section; row++)
        if (row->role == ROLE_SETTINGS && index-- == 0)
            settings = (const char *)layout + row->offset;
    const void *swaps = swaps_settings(layout->swaps);
    if (origin_present(*(Origin *const *)swaps) && index-- == 0) settings = swaps;
    if (index >= (int)layout->parts->len) return false;
    const Part *part = settings ? NULL : layout->parts->pdata[index];
    if (part) settings = &part->origin;
    const Origin *origin = *(Origin *const *)settings;
    *found = (LayoutSection){origin->row->section, settings, origin, part};
    return true;
}

const Part *layout_find_part(const Layout *layout, PartKind kind) {
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = g_ptr_array_index(layout->parts, i);
        if (part->kind == kind) return part;
    }
    return NULL;
}

bool layout_any_part(const Layout *layout, bool (*test)(const Part *part)) {
    for (guint i = 0; i < layout->parts->len; i++)
        if (test(layout->parts->pdata[i])) return true;
    return false;
}

int layout_largest_size(const Layout *layout) {
    int size = 0;
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        if (part_generates(part) && !origin_faulty(part->origin, "size"))
            size = MAX(size, part->puzzles.size);
    }
    return size;
}

typedef struct {
    TextVisitor visit;
    void *data;
} TextVisit;

static void visit_span(const TextVisit *visit, Location span) {
    if (!span.length) return;
    g_autofree char *text = g_strdelimit(span_text(span), "\t", ' ');
    visit->visit(visit->data, text, span);
}

static void visit_entry(void *visit, const IniEntry *entry) {
    if (!entry->lines) visit_span(visit, entry->value_at);
    for (guint line = 0; entry->lines && line < entry->lines->len; line++)
        visit_span(visit, g_array_index(entry->lines, Location, line));
}

void layout_each_text(const Layout *layout, TextVisitor visitor, void *data) {
    TextVisit visit = {visitor, data};
    for (guint i = 0; i < layout->outline->origins->len; i++) {
        const Origin *origin = g_ptr_array_index(layout->outline->origins, i);
        visit_span(&visit, origin->name);
        for (guint j = 0; j < origin->entries->len; j++) {
            const IniEntry *entry = g_ptr_array_index(origin->entries, j);
            if (!entry->is_faulty && catalog_key(origin->row, entry->key)->kind == VALUE_TEXT)
                visit_entry(&visit, entry);
        }
    }
    if (layout->own_language) language_file_each_text(layout->own_language, visit_entry, &visit);
}
