#include "layout/edit_draft.h"

#include "base/texts.h"
#include "layout/prepass.h"
#include "layout/span.h"
#include "layout/values/value.h"

#include <string.h>

/* Leaves room to mend a layout that has too many parts. */
enum { MAX_SECTIONS = 2 * MAX_PARTS };

static void key_free(void *data) {
    WrittenKey *key = data;
    g_free(key->name);
    g_free(key->value);
    g_free(key);
}

static void section_free(void *data) {
    WrittenSection *section = data;
    g_free(section->kind);
    g_free(section->name);
    g_ptr_array_unref(section->keys);
    g_free(section);
}

DraftSection *draft_section_new(const char *kind, const char *name) {
    DraftSection *section = g_new(DraftSection, 1);
    *section = (DraftSection){{.kind = g_strdup(kind),
                               .name = g_strdup(name),
                               .keys = g_ptr_array_new_with_free_func(key_free)},
                              catalog_find(kind)};
    return section;
}

bool draft_is_blank(const LayoutDraft *draft, int line) {
    const TextFile *file = draft->stored.file;
    return line < 1 || line > file->line_count || !*skip_blanks(file->lines[line - 1]);
}

static bool says_nothing(const LayoutDraft *draft, int line) {
    return only_comment_left(draft->stored.file->lines[line - 1]);
}

static char *joined_lines(const GArray *lines) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        Location line = g_array_index(lines, Location, i);
        g_string_append_c(g_string_append_len(text, span_begin(line), line.length), '\n');
    }
    return g_strstrip(g_string_free(text, false));
}

/* Long text that is never closed runs up to the next section's comments. */
static void end_open_text(const LayoutDraft *draft, GArray *lines, int next_heading) {
    while (lines->len > 1) {
        int line = g_array_index(lines, Location, lines->len - 1).line;
        if (line < next_heading && !says_nothing(draft, line)) break;
        g_array_set_size(lines, lines->len - 1);
    }
}

static DraftKey *read_key(const SectionRow *row, IniEntry *entry) {
    GArray *lines = entry->lines;
    DraftKey *key = g_new(DraftKey, 1);
    *key = (DraftKey){.entry = entry, .opening = span_begin(entry->value_at)};
    if (lines) key->last = g_array_index(lines, Location, lines->len - 1);
    const Key *known = row ? catalog_key(row, entry->key) : NULL;
    g_autoptr(Diagnostics) doubts = diagnostics_new();
    g_free(entry_take_text(entry, known ? known->kind : VALUE_TEXT, doubts));
    if (!lines) key->last = entry->value_at;
    key->written = (WrittenKey){
        g_strdup(entry->key), lines ? joined_lines(lines) : span_text(entry->value_at),
        entry->key_at.line, key->last.line, entry->is_faulty || diagnostics_count(doubts) > 0};
    return key;
}

static DraftSection *read_heading(Location heading) {
    if (!heading.line) return draft_section_new("", "");
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    Location name_at;
    bool is_guess;
    const SectionRow *row = outline_read_heading(heading, &name_at, &is_guess, ignored);
    g_autofree char *text = span_text(is_guess ? heading : name_at);
    DraftSection *section =
        is_guess ? draft_section_new(text, "") : draft_section_new(row->section->name, text);
    section->heading = heading;
    section->written.heading_line = section->written.first_line = heading.line;
    return section;
}

/* Comments that touch the next heading are that section's; those that touch this section's last
 * line are its own. Returns the next section's first line. */
static int settle_end(const LayoutDraft *draft, WrittenSection *section, int next_heading) {
    int last = next_heading - 1, next_first = next_heading;
    while (last > section->last_line && says_nothing(draft, last)) last--;
    if (next_heading <= draft->stored.file->line_count)
        while (next_first - 1 > last && !draft_is_blank(draft, next_first - 1)) next_first--;
    while (last + 1 < next_first && !draft_is_blank(draft, last + 1)) last++;
    section->last_line = last;
    return next_first;
}

static bool read_sections(LayoutDraft *draft, Diagnostics *diagnostics) {
    IniSection **parsed = (IniSection **)draft->parsed->pdata;
    int first_line = 1;
    for (guint i = 0; i < draft->parsed->len; i++) {
        if (!ini_parse(parsed[i], draft->stored.texts, diagnostics)) return false;
        int next_heading = i + 1 < draft->parsed->len ? parsed[i + 1]->heading.line
                                                      : draft->stored.file->line_count + 1;
        DraftSection *section = read_heading(parsed[i]->heading);
        WrittenSection *written = &section->written;
        written->first_line = first_line;
        written->last_line = written->heading_line;
        for (guint j = 0; j < parsed[i]->entries->len; j++) {
            IniEntry *entry = parsed[i]->entries->pdata[j];
            if (entry->is_faulty) end_open_text(draft, entry->lines, next_heading);
            DraftKey *key = read_key(section->row, entry);
            written->last_line = key->written.last_line;
            g_ptr_array_add(written->keys, key);
        }
        first_line = settle_end(draft, written, next_heading);
        written->ordinal = 1;
        for (guint j = 0; j < draft->sections->len; j++)
            written->ordinal +=
                g_str_equal(((WrittenSection *)draft->sections->pdata[j])->kind, written->kind);
        if (i > 0 || written->keys->len)
            g_ptr_array_add(draft->sections, section);
        else
            section_free(section);
    }
    return true;
}

static bool read_draft(LayoutDraft *draft, GBytes *layout, Diagnostics *diagnostics) {
    if (!stored_text_read(&draft->stored, layout, diagnostics)) return false;
    g_autoptr(Diagnostics) faults = diagnostics_new();
    draft->parsed = prepass(draft->stored.file, faults);
    if (too_many_faults(faults) || draft->parsed->len > MAX_SECTIONS)
        return report_error(diagnostics, NOWHERE,
                            "this file has too many faults to be edited; is it a layout?");
    return read_sections(draft, diagnostics);
}

LayoutDraft *draft_open(GBytes *layout, Diagnostics *diagnostics) {
    if (g_bytes_get_size(layout) > MAX_LAYOUT_BYTES) {
        report_error(diagnostics, NOWHERE, "this file is too large for a layout; is it one?");
        return NULL;
    }
    g_autoptr(LayoutDraft) draft = g_new0(LayoutDraft, 1);
    draft->sections = g_ptr_array_new_with_free_func(section_free);
    return read_draft(draft, layout, diagnostics) ? g_steal_pointer(&draft) : NULL;
}

void draft_free(LayoutDraft *draft) {
    g_ptr_array_unref(draft->sections);
    if (draft->parsed) g_ptr_array_unref(draft->parsed);
    stored_text_clear(&draft->stored);
    g_free(draft);
}

GPtrArray *layout_written_sections(GBytes *layout, Diagnostics *diagnostics) {
    g_autoptr(LayoutDraft) draft = draft_open(layout, diagnostics);
    return draft ? g_ptr_array_ref(draft->sections) : NULL;
}

DraftSection *draft_find(const LayoutDraft *draft, SectionAddress address,
                         Diagnostics *diagnostics) {
    for (guint i = 0; i < draft->sections->len; i++) {
        DraftSection *section = draft->sections->pdata[i];
        if (section->written.ordinal == address.ordinal &&
            g_str_equal(section->written.kind, address.kind))
            return section;
    }
    if (diagnostics)
        report_error(diagnostics, NOWHERE, "the layout has no [%s] number %d; open it again",
                     EXCERPT(address.kind), address.ordinal);
    return NULL;
}

static bool reads_as(const WrittenSection *found, const WrittenSection *meant) {
    if (!g_str_equal(found->kind, meant->kind) || !g_str_equal(found->name, meant->name) ||
        found->keys->len != meant->keys->len)
        return false;
    for (guint i = 0; i < found->keys->len; i++) {
        const WrittenKey *key = found->keys->pdata[i], *model = meant->keys->pdata[i];
        if (!g_str_equal(key->name, model->name) || !g_str_equal(key->value, model->value) ||
            (key->is_doubtful && !model->is_doubtful))
            return false;
    }
    return true;
}

GBytes *draft_offer(const LayoutDraft *draft, GArray *lines) {
    g_autoptr(GBytes) bytes = stored_text_write(&draft->stored, lines);
    g_array_unref(lines);
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(GPtrArray) found = layout_written_sections(bytes, ignored);
    if (!found || found->len != draft->sections->len) return NULL;
    for (guint i = 0; i < found->len; i++)
        if (!reads_as(found->pdata[i], draft->sections->pdata[i])) return NULL;
    return g_steal_pointer(&bytes);
}

GBytes *draft_finish(const LayoutDraft *draft, GArray *lines, Diagnostics *diagnostics) {
    GBytes *bytes = draft_offer(draft, lines);
    if (!bytes)
        report_error(diagnostics, NOWHERE,
                     "this change would alter how other lines are read; mend the layout's faults "
                     "in its text first");
    return bytes;
}

char *tidy_text(const char *text, Diagnostics *diagnostics) {
    if (!g_utf8_validate(text, -1, NULL) || strlen(text) > MAX_LAYOUT_BYTES) {
        report_error(diagnostics, NOWHERE, "this text is too long or is not UTF-8; type it again");
        return NULL;
    }
    /* The reader decodes it, after a line that no other kind of file starts with. */
    g_autofree char *marked = g_strconcat("; the text that follows is in UTF-8\n", text, NULL);
    g_autoptr(Diagnostics) faults = diagnostics_new();
    g_autoptr(TextFile) file = text_file_decode("text", marked, strlen(marked), faults);
    if (!file) {
        report_error(diagnostics, NOWHERE, "%s", diagnostics_get(faults, 0)->message);
        return NULL;
    }
    for (int i = 1; i < file->line_count; i++) trim_blanks(file->lines[i]);
    return g_strstrip(g_strjoinv("\n", file->lines + 1));
}
