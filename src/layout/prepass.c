#include "layout/prepass.h"

#include "layout/span.h"

#include <string.h>

enum { LONGEST_KEY = 60 };

typedef struct {
    const TextFile *file;
    int next; /* the index of the first line not yet read */
    GPtrArray *sections;
    Diagnostics *diagnostics;
} Prepass;

static Location line_at(const Prepass *pass, int index) {
    const char *text = pass->file->lines[index];
    return span_between(text_file_location(pass->file, index, 0, 0), text, text + strlen(text));
}

/* The end of the three quotation marks at `text`, straight or curled; NULL if there are none. */
static const char *after_fence(const char *text) {
    for (int i = 0; i < 3; i++, text = g_utf8_next_char(text)) {
        gunichar mark = g_utf8_get_char(text);
        if (mark != '"' && mark != U'“' && mark != U'”' && mark != U'„') return NULL;
    }
    return text;
}

static const char *closing_fence(Location line) {
    for (const char *at = span_begin(line); at < span_end(line); at = g_utf8_next_char(at))
        if (after_fence(at) && only_comment_left(after_fence(at))) return at;
    return NULL;
}

/* A line such as `text = """` opens long text: the one before it was left open. */
static bool opens_long_text(Location line) {
    const char *sign = strchr(span_begin(line), '=');
    return sign && after_fence(span_begin(span_between(line, sign + 1, span_end(line))));
}

static bool looks_like_heading(Location line) {
    return *span_begin(line) == '[' && strchr(span_begin(line), ']');
}

static void read_long_text(Prepass *pass, IniEntry *entry) {
    Location opening = entry->value_at;
    Location line = span_between(opening, after_fence(span_begin(opening)), span_end(opening));
    entry->value_at.length = (int)(after_fence(span_begin(opening)) - span_begin(opening));
    entry->lines = g_array_new(false, false, sizeof(Location));
    for (int next = pass->next;;) {
        const char *fence = closing_fence(line);
        if (fence) line = span_between(line, span_begin(line), fence);
        g_array_append_val(entry->lines, line);
        if (fence) {
            pass->next = next;
            return;
        }
        if (next == pass->file->line_count) break;
        line = line_at(pass, next++);
        if (opens_long_text(line)) break;
    }
    entry->is_faulty = true;
    report_error(pass->diagnostics, entry->value_at,
                 "this long text is never closed; put \"\"\" after its last line");
    while (pass->next < pass->file->line_count && !looks_like_heading(line_at(pass, pass->next)))
        pass->next++;
}

/* A name may hold brackets of its own, and so may a comment after the heading. */
static const char *closing_bracket(const char *inside) {
    const char *close = NULL;
    for (int depth = 1; *inside && depth > 0; inside++) {
        depth += (*inside == '[') - (*inside == ']');
        if (*inside == ']') close = inside;
    }
    return close;
}

static void section_free(void *data) {
    IniSection *section = data;
    g_ptr_array_unref(section->entries);
    g_free(section);
}

static void add_section(Prepass *pass, Location heading) {
    IniSection *section = g_new(IniSection, 1);
    *section = (IniSection){heading, g_ptr_array_new_with_free_func((GDestroyNotify)entry_free)};
    g_ptr_array_add(pass->sections, section);
}

static void read_heading(Prepass *pass, Location line) {
    const char *inside = span_begin(line) + 1, *close = closing_bracket(inside);
    if (close && !only_comment_left(close + 1)) {
        report_error(pass->diagnostics, span_between(line, close + 1, span_end(line)),
                     "text follows the heading; put a name inside the brackets, a key on a line "
                     "of its own, or ; before a comment");
    } else if (!close) {
        close = inside + strcspn(inside, ";");
        report_error(pass->diagnostics, line, "this heading is never closed; put ] after it");
    }
    add_section(pass, span_between(line, inside, close));
}

static void read_key(Prepass *pass, Location line) {
    const char *sign = strpbrk(span_begin(line), "=:");
    Location key = span_between(line, span_begin(line), sign ? sign : span_begin(line));
    if (!key.length || key.length > LONGEST_KEY) {
        g_autofree char *text = span_text(line);
        report_error(
            pass->diagnostics, line,
            "'%s' is neither a [section] nor a key = value; start a comment with ; and put "
            "text of several lines between \"\"\" marks",
            EXCERPT(text));
        return;
    }
    IniEntry *entry = g_new(IniEntry, 1);
    *entry = (IniEntry){.key_at = key, .value_at = span_between(line, sign + 1, span_end(line))};
    if (!entry->value_at.length && pass->next < pass->file->line_count &&
        after_fence(span_begin(line_at(pass, pass->next))))
        entry->value_at = line_at(pass, pass->next++);
    if (after_fence(span_begin(entry->value_at))) read_long_text(pass, entry);
    IniSection *section = g_ptr_array_index(pass->sections, pass->sections->len - 1);
    g_ptr_array_add(section->entries, entry);
}

GPtrArray *prepass(const TextFile *file, Diagnostics *diagnostics) {
    Prepass pass = {file, 0, g_ptr_array_new_with_free_func(section_free), diagnostics};
    add_section(&pass, (Location){file->name});
    while (pass.next < file->line_count && !too_many_faults(diagnostics)) {
        Location line = line_at(&pass, pass.next++);
        if (only_comment_left(span_begin(line))) continue;
        if (*span_begin(line) == '[')
            read_heading(&pass, line);
        else
            read_key(&pass, line);
    }
    return pass.sections;
}
