#include "base/text_file.h"

#include "base/encoding.h"
#include "base/limits.h"

#include <errno.h>
#include <string.h>

enum {
    CHUNK_BYTES = 1 << 16,
    MAX_STACKED_ACCENTS = 30, /* composing more takes quadratic time */
};

size_t line_end_length(const char *at) {
    static const char *const ends[] = {"\n", "\r\r\n", "\r\n",   "\r",      "\v",
                                       "\f", "\u2028", "\u2029", "\xc2\x85"};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++)
        if (*at == *ends[i] && g_str_has_prefix(at, ends[i])) return strlen(ends[i]);
    return 0;
}

/* Steps past what needs no checking or composing: ASCII, Latin letters, drawn boxes and stars. */
static char *skip_plain_text(char *at) {
    for (;; at = g_utf8_next_char(at)) {
        while ((*at >= ' ' && *at <= '~') || *at == '\t') at++;
        gunichar next = g_utf8_get_char_validated(at, -1);
        if (!(next >= 0xa0 && next < 0x300) && !(next >= 0x2500 && next < 0x27c0)) return at;
    }
}

static bool check_characters(const char *text, Location where, Diagnostics *diagnostics) {
    for (int accents = 0; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character != '\t' && g_unichar_iscntrl(character))
            return report_error(diagnostics, where,
                                "this line holds the invisible control character U+%04X; type the "
                                "line again, or save the file as plain text",
                                character);
        accents = g_unichar_ismark(character) ? accents + 1 : 0;
        if (accents > MAX_STACKED_ACCENTS)
            return report_error(diagnostics, where,
                                "a letter here carries over %d accents; type the line again",
                                MAX_STACKED_ACCENTS);
    }
    return true;
}

/* Line by line, since a file that two programs have edited can hold both UTF-8 and Windows-1252.
 * NULL after an error. */
static char *rewrite_line(TextFile *file, const char *line, gssize length, Diagnostics *found) {
    Location where = {file->name, file->line_count};
    bool legacy = !g_utf8_validate(line, length, NULL);
    g_autofree char *text =
        legacy ? g_convert(line, length, "UTF-8", LEGACY_ENCODING, NULL, NULL, NULL)
               : g_strdup(line);
    if (!text || memchr(line, 0, length)) {
        report_error(found, where,
                     "this line is not text in a known encoding; save the file as UTF-8");
        return NULL;
    }
    if (legacy && !file->legacy_lines++)
        report_note(found, where,
                    "read as Western European (Windows-1252) text; if accented letters come out "
                    "wrong, save the file as UTF-8");
    if (!check_characters(text, where, found)) return NULL;
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    g_autoptr(GString) kept = g_string_new(composed);
    g_string_replace(kept, BYTE_ORDER_MARK, "", 0); /* joined files have one at each seam */
    return g_string_chunk_insert(file->rewritten, kept->str);
}

static bool split_lines(TextFile *file, size_t length, int json_limit, GPtrArray *lines,
                        Diagnostics *diagnostics) {
    char *at = file->storage, *end = at + length;
    if (g_str_has_prefix(at, BYTE_ORDER_MARK)) at += strlen(BYTE_ORDER_MARK);
    while (end > at && end[-1] == DOS_END_OF_FILE) end--;
    while (at < end) {
        char *line = at, *plain_end = at = skip_plain_text(at);
        size_t ending = 0;
        int limit = *line == '[' || *line == '{' ? json_limit : MAX_LINE_BYTES;
        while (at < end && at - line <= limit && !(ending = line_end_length(at))) at++;
        if (++file->line_count > MAX_FILE_LINES)
            return report_error(diagnostics, (Location){file->name},
                                "the file has more than %d lines; split it up", MAX_FILE_LINES);
        if (at - line > limit)
            return report_error(diagnostics, (Location){file->name, file->line_count},
                                "this line is longer than the limit of %d bytes; break it up",
                                limit);
        *at = '\0';
        if (at != plain_end) line = rewrite_line(file, line, at - line, diagnostics);
        if (!line) return false;
        g_ptr_array_add(lines, line);
        at += ending;
    }
    return true;
}

/* Leaves the file's storage as text of one byte a unit. */
static bool narrow(TextFile *file, size_t *length, Diagnostics *diagnostics) {
    Location where = {file->name};
    const ForeignKind *kind = foreign_kind(file->name, file->storage, *length);
    if (kind)
        return report_error(diagnostics, where, "this is %s, not plain text; %s", kind->what,
                            kind->fix);
    const char *encoding = wide_encoding(file->storage, *length);
    if (!encoding) return true;
    g_autofree char *wide = file->storage;
    file->storage = g_convert(wide, (gssize)*length, "UTF-8", encoding, NULL, length, NULL);
    return file->storage || report_error(diagnostics, where,
                                         "the file starts as %s text but is damaged or cut off; "
                                         "save it again as UTF-8",
                                         encoding);
}

/* Takes over the bytes, so that a large file is not held twice. */
static TextFile *decode(const char *name, GString *bytes, int json_limit,
                        Diagnostics *diagnostics) {
    size_t length = bytes->len;
    g_autoptr(TextFile) file = g_new(TextFile, 1);
    *file = (TextFile){g_strdup(name), .storage = g_string_free(bytes, false),
                       .rewritten = g_string_chunk_new(CHUNK_BYTES)};
    GPtrArray *lines = g_ptr_array_new();
    bool sound = narrow(file, &length, diagnostics) &&
                 split_lines(file, length, json_limit, lines, diagnostics);
    g_ptr_array_add(lines, NULL);
    file->lines = (char **)g_ptr_array_free(lines, false);
    return sound ? g_steal_pointer(&file) : NULL;
}

TextFile *text_file_decode(const char *name, const void *bytes, size_t length,
                           Diagnostics *diagnostics) {
    return decode(name, g_string_new_len(bytes, (gssize)length), MAX_LINE_BYTES, diagnostics);
}

char *advice_for_missing_file(const Files *files, const char *path, const char *usual) {
    static const char *const endings[] = {".txt", ".csv", ".tsv", ".ini", ".rtf", ".png", ".xlsx"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *longer = g_strconcat(path, endings[i], NULL);
        if (files_kind(files, longer) == FILE_REGULAR)
            return g_strdup_printf("did you mean '%s'?", longer);
    }
    return g_strdup(usual);
}

void report_unreadable_file(const char *name, int error, size_t max_bytes, Location asked_at,
                            const Run *run) {
    Diagnostics *diagnostics = run->diagnostics;
    g_autofree char *advice =
        advice_for_missing_file(run->files, name, "check its name and folder");
    if (error == EFBIG)
        report_error(diagnostics, asked_at,
                     "'%s' is larger than the limit of %g MB; is it the right file?", name,
                     (double)max_bytes / (1 << 20));
    else if (error == EISDIR)
        report_error(diagnostics, asked_at, "'%s' is a folder; name a file inside it", name);
    else if (error == ENOENT)
        report_error(diagnostics, asked_at, "there is no file '%s'; %s", name, advice);
    else
        report_error(diagnostics, asked_at, "cannot read '%s': %s", name, g_strerror(error));
}

TextFile *text_file_read(const char *path, size_t max_bytes, Location asked_at, const Run *run) {
    if (!files_check_reach(run->files, path, asked_at, run->diagnostics)) return NULL;
    g_autofree char *name = g_utf8_make_valid(g_str_equal(path, "-") ? "<stdin>" : path, -1);
    g_autoptr(GString) bytes = g_string_new(NULL);
    int json_limit = max_bytes > MAX_JSON_LINE_BYTES ? MAX_JSON_LINE_BYTES : MAX_LINE_BYTES;
    int error = files_read(run->files, path, max_bytes, bytes);
    if (!error || (error == EFBIG && foreign_kind(name, bytes->str, bytes->len)))
        return decode(name, g_steal_pointer(&bytes), json_limit, run->diagnostics);
    report_unreadable_file(name, error, max_bytes, asked_at, run);
    return NULL;
}

void text_file_free(TextFile *file) {
    if (!file) return;
    g_free(file->name);
    g_free(file->lines);
    g_free(file->storage);
    g_string_chunk_free(file->rewritten);
    g_free(file);
}

Location text_file_location(const TextFile *file, int index, int start, int length) {
    bool exists = index >= 0 && index < file->line_count;
    return (Location){file->name, index + 1, exists ? file->lines[index] : NULL, start, length};
}
