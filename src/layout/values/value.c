#include "layout/values/value.h"

#include "layout/span.h"

#include <string.h>

bool read_text(const Value *value, void *member) {
    *(char **)member = g_strdup(value->text);
    return true;
}

static char *write_text(G_GNUC_UNUSED const Key *key, const void *member) {
    return g_strdup(*(char *const *)member);
}

const ValueType value_types[] = {
    [VALUE_TEXT] = {"text", sizeof(char *), read_text, write_text, g_free, ENDS_WITH_LINE},
    [VALUE_NAME] = {"name", sizeof(char *), read_text, write_text, g_free, ENDS_AT_SPACED_MARK},
    [VALUE_PATH] = {"file", sizeof(char *), read_path, write_text, g_free, ENDS_AT_SPACED_MARK},
    [VALUE_PATHS] = {"files", sizeof(GStrv), read_paths, write_paths, (GDestroyNotify)g_strfreev,
                     ENDS_AT_SPACED_MARK},
    [VALUE_FONT] = {"font", sizeof(char *), read_font, write_text, g_free, ENDS_AT_SPACED_MARK},
    [VALUE_BUNDLED] = {"a file, or", sizeof(char *), read_bundled, write_text, g_free,
                       ENDS_AT_SPACED_MARK},
    [VALUE_MOTIFS] = {"pictures, sets or files", sizeof(GStrv), read_motifs, write_paths,
                      (GDestroyNotify)g_strfreev, ENDS_AT_SPACED_MARK},
    [VALUE_NUMBER] = {"number", sizeof(int), read_number, write_number, NULL, ENDS_AT_MARK},
    [VALUE_BOARD] = {"board size", sizeof(int), read_board, write_number, NULL, ENDS_AT_MARK},
    [VALUE_SCORES] = {"range", sizeof(ScoreRange), read_scores, write_scores, NULL, ENDS_AT_MARK},
    [VALUE_SWITCH] = {"yes or no", sizeof(bool), read_switch, write_switch, NULL, ENDS_AT_MARK},
    [VALUE_CHOICE] = {"one of", sizeof(int), read_choice, write_choice, NULL, ENDS_AT_MARK},
    [VALUE_CHOICES] = {"any of", sizeof(unsigned), read_choices, write_choices, NULL, ENDS_AT_MARK},
    [VALUE_LENGTH] = {"length", sizeof(double), read_length, write_length, NULL, ENDS_AT_MARK},
    [VALUE_EXTENT] = {"length or pixels", sizeof(Extent), read_extent, write_extent, NULL,
                      ENDS_AT_MARK},
    [VALUE_PAGE_SIZE] = {"page size", sizeof(PageSize), read_page_size, write_page_size, NULL,
                         ENDS_AT_MARK, .suggestions = &paper_size_names},
    [VALUE_PER_PAGE] = {"number or 2x3", sizeof(PerPage), read_per_page, write_per_page, NULL,
                        ENDS_AT_MARK},
    [VALUE_COLOR] = {"color", sizeof(Color), read_color, write_color, NULL, ENDS_AT_SPACED_MARK,
                     .suggestions = &color_names},
    [VALUE_COLORS] = {"colors", sizeof(GArray *), read_colors, write_colors,
                      (GDestroyNotify)g_array_unref, ENDS_AT_SPACED_MARK},
    [VALUE_DATE] = {"date", sizeof(uint32_t), read_date, write_date, NULL, ENDS_AT_MARK},
    [VALUE_DATES] = {"dates", sizeof(GArray *), read_dates, write_dates,
                     (GDestroyNotify)g_array_unref, ENDS_AT_MARK},
    [VALUE_WEEKDAYS] = {"weekdays", sizeof(unsigned), read_weekdays, write_weekdays, NULL,
                        ENDS_AT_MARK},
};

Choices key_suggestions(const Key *key) {
    const Choices *names = value_types[key->kind].suggestions;
    return names ? *names : (Choices){0};
}

static bool follows_space(Location span, const char *mark) {
    return mark == span_begin(span) || starts_blank(g_utf8_prev_char(mark));
}

static bool precedes_space(Location span, const char *mark) {
    return mark + 1 == span_end(span) || starts_blank(mark + 1);
}

/* The mark that starts a comment, or that looks as if it did in printed text; NULL if none. */
static const char *find_mark(Location span, ValueEnd end) {
    for (const char *at = span_begin(span); at < span_end(span); at++) {
        if ((*at != ';' && *at != '#') || !follows_space(span, at)) continue;
        bool needs_space = end == ENDS_WITH_LINE || (end == ENDS_AT_SPACED_MARK && *at == '#');
        if (!needs_space || precedes_space(span, at)) return at;
    }
    return NULL;
}

static void cut_comment(Location *span, ValueEnd end) {
    const char *mark = end == ENDS_WITH_LINE ? NULL : find_mark(*span, end);
    if (mark) *span = span_between(*span, span_begin(*span), mark);
}

static void warn_of_printed_mark(Location span, Diagnostics *diagnostics) {
    const char *mark = find_mark(span, ENDS_WITH_LINE);
    if (mark)
        report_warning(diagnostics, span_between(span, mark, span_end(span)),
                       "'%c' and what follows it will be printed; move a comment to a line of its "
                       "own, or put the whole text in quotes to keep it",
                       *mark);
}

/* File names keep their own spaces. */
static char *line_text(Location span, ValueKind kind) {
    if (kind == VALUE_TEXT) return span_printed_text(span);
    bool names_file = kind == VALUE_PATH || lists_files(kind) || kind == VALUE_BUNDLED;
    return names_file ? span_text(span) : span_plain_text(span);
}

static char *take_long_text(GArray *lines, ValueKind kind) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        Location *line = &g_array_index(lines, Location, i);
        cut_comment(line, value_types[kind].end);
        g_autofree char *piece = line_text(*line, kind);
        g_string_append_printf(text, "%s\n", piece);
    }
    return g_strstrip(g_string_free(text, FALSE));
}

char *entry_take_text(IniEntry *entry, ValueKind kind, Diagnostics *diagnostics) {
    if (entry->lines) return take_long_text(entry->lines, kind);
    if (!span_unquote(&entry->value_at) && !entry->is_override) {
        if (kind == VALUE_TEXT) warn_of_printed_mark(entry->value_at, diagnostics);
        cut_comment(&entry->value_at, value_types[kind].end);
        span_unquote(&entry->value_at);
    }
    return line_text(entry->value_at, kind);
}

static bool narrow(Location *span, const char *piece) {
    const char *found = g_strstr_len(span_begin(*span), span->length, piece);
    if (found) *span = span_between(*span, found, found + strlen(piece));
    return found;
}

Location value_where(const Value *value, const char *piece) {
    if (!value->entry) return NOWHERE;
    const GArray *lines = value->entry->lines;
    for (guint i = 0; piece && lines && i < lines->len; i++) {
        Location line = g_array_index(lines, Location, i);
        if (narrow(&line, piece)) return line;
    }
    Location where = value->entry->value_at;
    if (piece) narrow(&where, piece);
    return where;
}

bool value_fault(const Value *value, const char *piece, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return report_error(value->diagnostics, value_where(value, piece), "%s: '%s' %s",
                        value->key->name, EXCERPT(piece ? piece : value->text), problem);
}
