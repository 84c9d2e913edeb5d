#include "exchange/fields.h"

#include "base/number.h"
#include "base/texts.h"

/* Drawn boards are mostly three-byte characters, and GLib's call is slow for so many. */
static inline gunichar character_at(const char *text) {
    const guchar *at = (const guchar *)text;
    if (at[0] < 0x80) return at[0];
    if (at[0] == 0xe2) return 0x2000 | (at[1] & 0x3f) << 6 | (at[2] & 0x3f);
    return g_utf8_get_char(text);
}

/* What spreadsheets, word processors and quoted mail put round a line's content. */
static inline bool is_padding(gunichar character) {
    if (character < 0x80)
        return character == ' ' || character == '\t' || character == ',' || character == ';' ||
               character == '"' || character == '>';
    return character == U'•' || (character >= U'‘' && character <= U'„') || is_blank(character);
}

static inline bool is_separator(gunichar character) {
    if (character < 0x80)
        return is_padding(character) ||
               (g_ascii_ispunct(character) && strchr("|[]{}'", (int)character));
    return draws_box(character) || character == 0xfe0f /* follows an emoji */ ||
           is_padding(character);
}

static bool is_star(gunichar character) {
    return character == '*' || character == 0x2605 || character == 0x2606;
}

static inline const char *skip_while(const char *at, bool (*matches)(gunichar)) {
    while (*at && matches(character_at(at))) at = g_utf8_next_char(at);
    return at;
}

int count_stars(const char *line) {
    int stars = 0;
    for (; *line; line = g_utf8_next_char(line)) stars += is_star(character_at(line));
    return stars;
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
    const char *bullet = line + strspn(line, " \t");
    if (g_str_has_prefix(bullet, "- ") && !strchr(bullet + 1, '-')) line = bullet + 1;
    bool shows_answer = strchr(line, '*') || strstr(line, "★") || strstr(line, "☆");
    const char *end = end_of_content(line), *field = line;
    for (const char *at = line; at < end && row.width <= MAX_ROW_WIDTH;) {
        gunichar character = character_at(at);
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

const char *skip_label(const char *line, char first, int number) {
    int label;
    line = skip_while(line, is_separator);
    if (g_ascii_strncasecmp(line, "row", 3) == 0) line += 3;
    bool found = first == 'A' ? g_ascii_toupper(*line++) == first + number - 1
                              : number_scan(&line, &label) && label == first - '0' + number - 1;
    if (!found) return NULL;
    if (*line && strchr(":.)", *line)) line++;
    return *line && is_separator(g_utf8_get_char(line)) ? line : NULL;
}

bool opens_drawing(const char *line) {
    const char *rest = skip_label(line, '1', 1);
    return rest && g_str_has_prefix(rest, " ┃");
}

bool is_gap(const char *line) {
    const char *first = skip_while(line, is_separator);
    if (!*first || g_ascii_isalnum(*first)) return !*first;
    Row row = row_of_characters(first);
    for (int i = 0; i < MIN(row.width, MAX_ROW_WIDTH); i++) {
        Symbol symbol = row.symbols[i];
        bool is_dash = symbol >= 0x2010 && symbol <= 0x2015;
        if (!is_dash && (symbol >= 0x80 || !strchr("-+=_~:", (int)symbol))) return false;
    }
    return true;
}
