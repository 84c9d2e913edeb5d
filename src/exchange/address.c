/* puzz.link addresses: ...?starbattle/COLUMNS/ROWS/STARS/WALLS */
#include "base/number.h"
#include "exchange/notations.h"
#include "exchange/walls.h"

enum { BITS = 5, MAX_ADDRESS_BYTES = 1000, MAX_EMBEDDED_BYTES = 8 * MAX_CELLS };

static const char digits[] = "0123456789abcdefghijklmnopqrstuv";
static const char keyword[] = "starbattle";

static int digits_for(int bits) {
    return (bits + BITS - 1) / BITS;
}

static void append_bits(GString *text, const bool *bits, int count) {
    for (int first = 0; first < count; first += BITS) {
        int value = 0;
        for (int i = first; i < first + BITS; i++) value = value << 1 | (i < count && bits[i]);
        g_string_append_c(text, digits[value]);
    }
}

void write_address(GString *text, const Listing *listing) {
    int size = listing->puzzle->size;
    Walls walls = walls_of(listing->puzzle);
    g_string_append_printf(text, "https://puzz.link/p?%s/%d/%d/%d/", keyword, size, size,
                           listing->puzzle->stars);
    append_bits(text, walls.right, wall_count(size));
    append_bits(text, walls.below, wall_count(size));
    g_string_append_c(text, '\n');
}

static void read_bits(const char *code, bool *bits, int count) {
    for (int i = 0; i < count; i++)
        bits[i] = (strchr(digits, code[i / BITS]) - digits) >> (BITS - 1 - i % BITS) & 1;
}

static bool parse_walls(const char *code, PuzzleEntry *entry) {
    int size = entry->puzzle.size, half = digits_for(wall_count(size));
    int length = (int)strspn(code, digits), extra = length - 2 * half;
    if (g_ascii_isalnum(code[length]))
        return entry_refuse(entry, "'%c' cannot be part of a board's address; copy it again",
                            code[length]);
    /* A third list, of one bit for each cell, marks the blocked ones. */
    if (extra == digits_for(size * size)) {
        if ((int)strspn(code + 2 * half, "0") < extra) return entry_refuse_blocked(entry);
    } else if (extra)
        return entry_refuse(entry,
                            "this address is %s: a board of %d×%d needs %d characters after the "
                            "star count, and it has %d; copy the whole address again",
                            extra < 0 ? "cut off" : "too long", size, size, 2 * half, length);
    Walls walls;
    read_bits(code, walls.right, wall_count(size));
    read_bits(code + half, walls.below, wall_count(size));
    return entry_set_walls(entry, &walls);
}

static bool scan_field(const char **at, int *value) {
    if (**at != '/') return false;
    (*at)++;
    return number_scan(at, value);
}

/* False if what follows the keyword is no board, as in a link to a page about the puzzle. */
static bool parse_fields(const char *at, bool in_query, PuzzleEntry *entry) {
    if (g_str_has_prefix(at, "_edit") || g_str_has_prefix(at, "_play")) at += strlen("_edit");
    for (int options = 0; options < 2 && at[0] == '/' && !g_ascii_isdigit(at[1]); options++)
        at += 1 + strcspn(at + 1, "/");
    int columns, rows, stars;
    bool sized = scan_field(&at, &columns) && scan_field(&at, &rows);
    if (!sized && !in_query) return false;
    if (!sized || !scan_field(&at, &stars) || *at != '/')
        entry_refuse(entry, "this address is cut off before its board; copy the whole of it again");
    else if (entry_set_size(entry, rows, columns) && entry_set_stars(entry, stars))
        parse_walls(at + 1, entry);
    return true;
}

/* In lower case, with the escapes undone that a link gets when it is wrapped in others. */
static void copy_plain(const char *text, char plain[MAX_ADDRESS_BYTES]) {
    int length = 0;
    for (; g_ascii_isgraph(*text) && length < MAX_ADDRESS_BYTES - 1; text++) {
        plain[length++] = g_ascii_tolower(*text);
        if (length < 3 || plain[length - 3] != '%') continue;
        int high = g_ascii_xdigit_value(plain[length - 2]), low = g_ascii_xdigit_value(*text);
        if (high < 2 || high > 7 || low < 0) continue;
        length -= 2;
        plain[length - 1] = g_ascii_tolower((char)(high * 16 + low));
    }
    plain[length] = '\0';
}

/* puzz.link's "Duplicate the board" puts a whole pzprv3 file in the address. */
static bool follows_pzprv3(const char *text, const char *at) {
    const char *start = at;
    while (start > text && at - start < MAX_SIZE && g_ascii_strncasecmp(start, "pzprv3", 6) != 0)
        start--;
    return g_ascii_strncasecmp(start, "pzprv3", 6) == 0 &&
           start + 6 + strspn(start + 6, ".0123456789/%Ff") == at;
}

static void parse_embedded_file(const char *at, PuzzleEntry *entry) {
    g_autofree char *cut = g_strndup(at, strnlen(at, MAX_EMBEDDED_BYTES));
    g_autoptr(GString) items = g_string_new("/");
    g_autofree char *valid = g_utf8_make_valid(cut, -1);
    g_string_append(items, valid);
    static const char *const escapes[][2] = {
        {"%25", "%"}, {"%2F", "/"}, {"%2f", "/"}, {"%20", " "}, {"_", " "}};
    for (size_t i = 0; i < G_N_ELEMENTS(escapes); i++)
        g_string_replace(items, escapes[i][0], escapes[i][1], 0);
    parse_pzprv3_items(items->str, entry);
}

const char *parse_address(const char *text, PuzzleEntry *entry) {
    for (const char *at = strpbrk(text, "sS"); at; at = strpbrk(at + 1, "sS")) {
        if (g_ascii_strncasecmp(at, keyword, strlen(keyword)) != 0) continue;
        const char *end = at + strlen(keyword);
        if (follows_pzprv3(text, at)) {
            parse_embedded_file(at, entry);
            return end;
        }
        char plain[MAX_ADDRESS_BYTES];
        copy_plain(end, plain);
        if (parse_fields(plain, at > text && at[-1] == '?', entry)) return end;
    }
    return NULL;
}

bool holds_address(const char *text) {
    PuzzleEntry entry = {0};
    bool found = parse_address(text, &entry);
    entry_clear(&entry);
    return found;
}
