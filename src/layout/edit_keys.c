#include "layout/edit_draft.h"
#include "layout/span.h"

#include <string.h>

enum { COMMENT_GAP = 2, TEXT_INDENT = 4 };

static int column_of(const char *line, const char *at) {
    return (int)g_utf8_pointer_to_offset(line, at);
}

static const char *sign_of(const DraftKey *key) {
    return strpbrk(span_end(key->entry->key_at), "=:");
}

/* The start of a key's line, up to its value. */
static char *kept_head(const DraftKey *key) {
    const IniEntry *entry = key->entry;
    const char *line = entry->key_at.source, *sign = sign_of(key);
    if (*key->written.value && entry->value_at.line == entry->key_at.line)
        return g_strndup(line, key->opening - entry->value_at.source);
    bool is_tight = *sign == '=' && sign == span_end(entry->key_at);
    return g_strdup_printf("%.*s%s", (int)(sign + 1 - line), line, is_tight ? "" : " ");
}

/* A new key is indented like the last one, and its sign lines up if the others' do. */
static char *new_head(const GPtrArray *keys, const char *name) {
    if (!keys->len) return g_strconcat(name, " = ", NULL);
    const DraftKey *last = keys->pdata[keys->len - 1];
    Location model = last->entry->key_at;
    int column = column_of(model.source, sign_of(last));
    for (guint i = 0; i < keys->len; i++) {
        const DraftKey *key = keys->pdata[i];
        if (column_of(key->entry->key_at.source, sign_of(key)) != column) column = 0;
    }
    int gap = column - column_of(model.source, span_begin(model)) - (int)g_utf8_strlen(name, -1);
    return g_strdup_printf("%.*s%s%*s= ", model.start, model.source, name, MAX(gap, 1), "");
}

/* A comment that was set off from the old value stays in its column, where there is room. */
static void append_comment(GString *text, const DraftKey *old) {
    const char *line = old->last.source;
    const char *mark = span_end(old->last) + strcspn(span_end(old->last), ";#"), *gap = mark;
    while (gap > line && starts_blank(g_utf8_prev_char(gap))) gap = g_utf8_prev_char(gap);
    int spaces = (int)strspn(gap, " ");
    if (*mark && spaces >= COMMENT_GAP && gap + spaces == mark) {
        const char *line_end = strrchr(text->str, '\n');
        int width = (int)g_utf8_strlen(line_end ? line_end + 1 : text->str, -1);
        g_string_append_printf(text, "%*s%s", MAX(COMMENT_GAP, column_of(line, mark) - width), "",
                               mark);
    } else if (*mark || *old->written.value) {
        g_string_append_printf(text, "%s%s", *mark && gap == mark ? " " : "", gap);
    }
}

/* Lines that the old text had too stay as they were typed, and so do a list's comments. */
static void append_long_text(GString *text, const char *value, const DraftKey *old) {
    g_autoptr(GHashTable) typed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *indent = NULL;
    const GArray *lines = old ? old->entry->lines : NULL;
    g_string_append(text, "\"\"\"\n");
    for (guint i = 1; lines && i + 1 < lines->len; i++) {
        Location line = g_array_index(lines, Location, i);
        if (line.length) g_hash_table_insert(typed, span_text(line), (char *)line.source);
        if (line.length && !indent) indent = g_strndup(line.source, line.start);
        if (!line.length && *span_end(line)) g_string_append_printf(text, "%s\n", line.source);
    }
    if (!indent) indent = g_strnfill(strspn(text->str, " ") + TEXT_INDENT, ' ');
    g_auto(GStrv) pieces = g_strsplit(value, "\n", -1);
    for (char **piece = pieces; *piece; piece++) {
        const char *kept = g_hash_table_lookup(typed, *piece);
        g_string_append_printf(text, "%s%s\n", kept || !**piece ? "" : indent,
                               kept ? kept : *piece);
    }
    if (lines && lines->len > 1 && !old->last.length)
        g_string_append_len(text, old->last.source, old->last.start);
    else
        g_string_append(text, indent);
    g_string_append(text, "\"\"\"");
}

/* Tries the plainest way to type the value first. A new key has no entry. */
static GBytes *write_key(const LayoutDraft *draft, DraftKey *key, const char *head,
                         const char *value) {
    static const char *const quotes[] = {"", "\"", "'", NULL}; /* the last is long text */
    const DraftKey before = *key, *old = key->entry ? &before : NULL;
    int index = key->written.first_line - 1, count = key->written.last_line - index;
    key->written.value = g_strdup(value);
    key->written.is_doubtful = false;
    GBytes *edited = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(quotes) && !edited; i++) {
        if (quotes[i] && strchr(value, '\n')) continue;
        g_autoptr(GString) text = g_string_new(head);
        if (quotes[i])
            g_string_append_printf(text, "%s%s%s", quotes[i], value, quotes[i]);
        else
            append_long_text(text, value, old);
        g_string_truncate(text, strlen(g_strchomp(text->str)));
        if (old) append_comment(text, old);
        edited = draft_offer(draft, stored_text_splice(&draft->stored, index, count, text->str));
    }
    g_free(before.written.value);
    return edited;
}

static DraftKey *find_key(const DraftSection *section, const char *name) {
    for (guint i = 0; i < section->written.keys->len; i++) {
        DraftKey *key = section->written.keys->pdata[i];
        if (g_str_equal(key->written.name, name)) return key;
    }
    return NULL;
}

/* After the last key, unless that is long text left open, which would swallow it. */
static DraftKey *add_key(WrittenSection *section, const char *name) {
    int position = (int)section->keys->len, line = section->heading_line + 1;
    if (position) {
        const DraftKey *last = section->keys->pdata[position - 1];
        line = last->entry->is_faulty ? last->written.first_line : last->written.last_line + 1;
        position -= last->entry->is_faulty;
    }
    DraftKey *key = g_new(DraftKey, 1);
    *key = (DraftKey){{g_strdup(name), NULL, line, line - 1}};
    g_ptr_array_insert(section->keys, position, key);
    return key;
}

static char *key_name(const char *typed) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    return canonical_name(valid);
}

GBytes *layout_set_key(GBytes *layout, SectionAddress section, const char *key, const char *value,
                       Diagnostics *diagnostics) {
    g_autofree char *name = key_name(key), *text = tidy_text(value, diagnostics);
    g_autoptr(LayoutDraft) draft = text ? draft_open(layout, diagnostics) : NULL;
    if (!draft) return NULL;
    if (section.ordinal == 1 && !draft_find(draft, section, NULL)) {
        g_autoptr(GBytes) added =
            layout_add_section(layout, section.kind, NULL, USUAL_PLACE, diagnostics);
        draft_free(draft);
        draft = added ? draft_open(added, diagnostics) : NULL;
    }
    DraftSection *home = draft ? draft_find(draft, section, diagnostics) : NULL;
    if (!home) return NULL;
    if (!home->row) {
        report_unknown_section(section.kind, NOWHERE, diagnostics);
        return NULL;
    }
    if (!catalog_key(home->row, name)) {
        report_unknown_key(home->row, name, NOWHERE, diagnostics);
        return NULL;
    }
    DraftKey *old = find_key(home, name);
    if (old && !old->written.is_doubtful && g_str_equal(old->written.value, text))
        return g_bytes_ref(layout);
    g_autofree char *head = old ? kept_head(old) : new_head(home->written.keys, name);
    GBytes *edited = write_key(draft, old ? old : add_key(&home->written, name), head, text);
    if (!edited)
        report_error(
            diagnostics, NOWHERE,
            "%s: '%s' cannot be written in this layout; shorten it, or take out any \"\"\" "
            "marks and any ; or # that would start a comment",
            name, EXCERPT(text));
    return edited;
}

GBytes *layout_remove_key(GBytes *layout, SectionAddress section, const char *key,
                          Diagnostics *diagnostics) {
    g_autoptr(LayoutDraft) draft = draft_open(layout, diagnostics);
    if (!draft) return NULL;
    DraftSection *home = draft_find(draft, section, section.ordinal == 1 ? NULL : diagnostics);
    if (!home) return section.ordinal == 1 ? g_bytes_ref(layout) : NULL;
    g_autofree char *name = key_name(key);
    GArray *lines = g_array_copy(draft->stored.lines);
    GPtrArray *keys = home->written.keys;
    for (guint i = keys->len; i-- > 0;) {
        const WrittenKey *written = keys->pdata[i];
        if (!g_str_equal(written->name, name)) continue;
        g_array_remove_range(lines, written->first_line - 1,
                             written->last_line - written->first_line + 1);
        g_ptr_array_remove_index(keys, i);
    }
    if (!home->written.heading_line && !keys->len) g_ptr_array_remove(draft->sections, home);
    return draft_finish(draft, lines, diagnostics);
}
