#include "puzzle/exchange/fields.h"

#include "base/number.h"
#include "base/table.h"

static bool is_padding(gunichar character) {
    return character == ',' || character == ';' || character == '"' || is_blank(character);
}

static bool is_separator(gunichar character) {
    if (character < 0x80) return is_padding(character) || strchr("|[]{}'", (int)character);
    bool draws_box = character >= 0x2500 && character <= 0x257f;
    return draws_box || character == 0xfe0f /* follows an emoji */ || is_blank(character);
}

static bool is_star(gunichar character) {
    return character == '*' || character == 0x2605 || character == 0x2606;
}

static const char *skip_while(const char *at, bool (*matches)(gunichar)) {
    while (*at && matches(g_utf8_get_char(at))) at = g_utf8_next_char(at);
    return at;
}

bool is_empty_line(const char *line) {
    return !*skip_while(line, is_padding);
}

int skip_empty_lines(const TextFile *file, int index) {
    while (index < file->line_count && is_empty_line(file->lines[index])) index++;
    return index;
}

bool is_comment(const char *line) {
    line = skip_while(line, is_padding);
    return *line == '#' || g_str_has_prefix(line, "//");
}

/* In "A A # B" the sign is a blocked cell. It opens a comment only in a line with a longer word. */
static const char *end_of_content(const char *line) {
    const char *end = line + strlen(line), *first = skip_while(line, is_padding);
    const char *sign = *first ? strchr(first + 1, '#') : NULL;
    if (!sign || !g_ascii_isspace(sign[-1])) return end;
    for (const char *at = first; at[0] && at[1]; at++)
        if (g_ascii_isalnum(at[0]) && g_ascii_isalnum(at[1]) && g_ascii_isalnum(at[2])) return sign;
    return end;
}

char *bare_line(const char *line) {
    const char *start = skip_while(line, is_padding), *end = end_of_content(line);
    while (end > start && is_padding(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, end - start);
}

static void add_symbol(Row *row, Symbol symbol) {
    if (row->width < MAX_ROW_WIDTH) row->symbols[row->width] = symbol;
    row->width++;
}

static Row split(const char *line, bool by_character) {
    Row row = {0};
    bool shows_answer = strchr(line, '*') || strstr(line, "★") || strstr(line, "☆");
    const char *end = end_of_content(line), *field = line;
    for (const char *at = line; at < end && row.width <= MAX_ROW_WIDTH;) {
        gunichar character = g_utf8_get_char(at);
        const char *next = g_utf8_next_char(at);
        bool is_dot = character == '.' || character == 0xb7;
        if (is_separator(character) || is_star(character) || (shows_answer && is_dot)) {
            if (field < at) add_symbol(&row, symbol_for(field, at - field));
            field = next;
        } else if (by_character || next == end) {
            add_symbol(&row, symbol_for(field, next - field));
            field = next;
        }
        at = next;
    }
    return row;
}

Row row_of_fields(const char *line) {
    Row row = split(line, false);
    int words = 0;
    for (int i = 0; i < MIN(row.width, MAX_ROW_WIDTH); i++) words += symbol_is_name(row.symbols[i]);
    row.parted = row.width >= MIN_SIZE && 4 * words < row.width;
    return row;
}

Row row_of_characters(const char *line) {
    return split(line, true);
}

const char *skip_label(const char *line, int label) {
    int number;
    line = skip_while(line, is_separator);
    if (!number_scan(&line, &number) || number != label) return NULL;
    if (*line && strchr(":.)", *line)) line++;
    return *line && is_separator(g_utf8_get_char(line)) ? line : NULL;
}

bool is_gap(const char *line) {
    const char *first = skip_while(line, is_separator);
    if (g_ascii_isalnum(*first)) return false;
    Row row = row_of_characters(first);
    for (int i = 0; i < MIN(row.width, MAX_ROW_WIDTH); i++) {
        Symbol symbol = row.symbols[i];
        bool is_dash = symbol >= 0x2010 && symbol <= 0x2015;
        if (!is_dash && (symbol >= 0x80 || !strchr("-+=_~:", (int)symbol))) return false;
    }
    return true;
}
