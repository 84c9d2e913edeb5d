#include "layout/outline.h"

#include "base/limits.h"
#include "layout/prepass.h"
#include "layout/span.h"

#include <string.h>

static void origin_free(void *data) {
    Origin *origin = data;
    g_ptr_array_unref(origin->entries);
    g_ptr_array_unref(origin->misspelt);
    for (guint i = 0; i < origin->inherited->len; i++)
        g_free(g_array_index(origin->inherited, Inherited, i).text);
    g_array_unref(origin->inherited);
    g_free(origin);
}

static Origin *insert_origin(Outline *outline, const SectionRow *row, guint position) {
    Origin *origin = g_new(Origin, 1);
    *origin = (Origin){
        .row = row,
        .where = {outline->file->name},
        .entries = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free),
        .misspelt = g_ptr_array_new(),
        .inherited = g_array_new(false, false, sizeof(Inherited)),
    };
    g_ptr_array_insert(outline->origins, (int)position, origin);
    return origin;
}

Origin *outline_find(const Outline *outline, const SectionRow *row) {
    for (guint i = 0; i < outline->origins->len; i++) {
        Origin *origin = g_ptr_array_index(outline->origins, i);
        if (origin->row == row) return origin;
    }
    return NULL;
}

Origin *outline_add_part(Outline *outline, const SectionRow *row) {
    guint position = 0;
    while (position < outline->origins->len &&
           ((Origin *)g_ptr_array_index(outline->origins, position))->row <= row)
        position++;
    return insert_origin(outline, row, position);
}

Location heading_kind(Location heading) {
    const char *end = span_begin(heading);
    while (end < span_end(heading) && !starts_blank(end) && *end != ':')
        end = g_utf8_next_char(end);
    return span_between(heading, span_begin(heading), end);
}

const SectionRow *outline_read_heading(Location heading, Location *name, bool *is_guess,
                                       Diagnostics *diagnostics) {
    Location type_at = heading_kind(heading);
    const char *end = span_end(type_at);
    *name =
        span_between(heading, end + (end < span_end(heading) && *end == ':'), span_end(heading));
    span_unquote(name);

    g_autofree char *typed = span_plain_text(type_at);
    g_autofree char *type = g_utf8_strdown(typed, -1);
    const SectionRow *row = catalog_find(type);
    *is_guess = !row;
    if (!row) row = report_unknown_section(type, type_at, diagnostics);
    if (!row || row->role == ROLE_NAMED_PART || !name->length) return row;
    if (!*is_guess)
        report_error(diagnostics, *name, "[%s] takes no name; %s", type,
                     catalog_key(row, "heading") ? "put it under the heading as 'heading = ...'"
                                                 : "remove it");
    name->length = 0;
    return row;
}

static void warn_of_namesake(const Outline *outline, const SectionRow *row, Location name,
                             Diagnostics *diagnostics) {
    for (guint i = 0; i < outline->origins->len && name.length; i++) {
        const Origin *earlier = g_ptr_array_index(outline->origins, i);
        if (earlier->row != row || earlier->name.length != name.length ||
            memcmp(span_begin(earlier->name), span_begin(name), name.length) != 0)
            continue;
        report_warning(diagnostics, name,
                       "the section on line %d has the same name; both are printed, so rename "
                       "one unless that is meant",
                       earlier->where.line);
        return;
    }
}

/* Where a section's keys go. A misspelt heading opens the section that it probably means, so that
 * the faults under it come in the same run. */
static Origin *open_section(Outline *outline, Location heading, Diagnostics *diagnostics) {
    Location name;
    bool is_guess;
    const SectionRow *row = outline_read_heading(heading, &name, &is_guess, diagnostics);
    if (!row) return NULL;
    Origin *origin = row->role == ROLE_NAMED_PART ? NULL : outline_find(outline, row);
    if (origin && origin->is_present) {
        if (is_guess) return NULL;
        report_error(diagnostics, heading,
                     "duplicate section [%s]: it is already on line %d; keep one of the two",
                     row->section->name, origin->where.line);
        return origin;
    }
    warn_of_namesake(outline, row, name, diagnostics);
    if (!origin) origin = insert_origin(outline, row, outline->origins->len);
    origin->is_present = true;
    origin->where = heading;
    origin->name = name;
    return origin;
}

static bool accepts(Origin *origin, const IniEntry *entry, Diagnostics *diagnostics) {
    if (!origin) {
        report_unknown_key(NULL, entry->key, entry->key_at, diagnostics);
        return false;
    }
    return origin_knows(origin, entry, diagnostics) &&
           entry_check_unrepeated(entry, origin_entry(origin, entry->key), diagnostics);
}

static void take_entries(Origin *origin, IniSection *section, Diagnostics *diagnostics) {
    gsize count;
    g_autofree IniEntry **entries = (IniEntry **)g_ptr_array_steal(section->entries, &count);
    for (gsize i = 0; i < count; i++) {
        if (!too_many_faults(diagnostics) && accepts(origin, entries[i], diagnostics))
            g_ptr_array_add(origin->entries, entries[i]);
        else
            entry_free(entries[i]);
    }
}

Outline *outline_read(TextFile *file, Diagnostics *diagnostics) {
    undo_spreadsheet_quotes(file);
    Outline *outline = g_new(Outline, 1);
    *outline =
        (Outline){file, g_string_chunk_new(256), g_ptr_array_new_with_free_func(origin_free)};
    for (const SectionRow *row = catalog; !row_is_part(row); row++)
        insert_origin(outline, row, outline->origins->len);
    guint settings_count = outline->origins->len;

    g_autoptr(GPtrArray) sections = prepass(file, diagnostics);
    for (guint i = 0; i < sections->len; i++) {
        IniSection *section = g_ptr_array_index(sections, i);
        if (too_many_faults(diagnostics) || !ini_parse(section, outline->texts, diagnostics)) break;
        Origin *origin = i > 0 ? open_section(outline, section->heading, diagnostics) : NULL;
        if (origin || i == 0) take_entries(origin, section, diagnostics);
        if (outline->origins->len - settings_count > MAX_PARTS) {
            report_error(diagnostics, section->heading,
                         "a layout may have at most %d parts; split it into several", MAX_PARTS);
            break;
        }
    }
    return outline;
}

void outline_free(Outline *outline) {
    g_ptr_array_unref(outline->origins);
    g_string_chunk_free(outline->texts);
    text_file_free(outline->file);
    g_free(outline);
}
