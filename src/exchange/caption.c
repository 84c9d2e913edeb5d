#include "exchange/caption.h"

#include "base/number.h"
#include "base/texts.h"
#include "exchange/fields.h"

static const char *const star_words[] = {"star count", "stars", "star", "★", "☆", "*", "k", NULL};
static const char *const size_words[] = {"size", "n", NULL};

char *plain_name(const char *name, size_t length) {
    char *plain = g_malloc(length + 1), *end = plain;
    for (size_t i = 0; i < length; i++)
        if (g_ascii_isalpha(name[i])) *end++ = g_ascii_tolower(name[i]);
    *end = '\0';
    return plain;
}

bool names_star_count(const char *name, size_t length) {
    static const char *const names[] = {
        "k",          "star",   "stars",    "starcount", "starscount",    "starrating", "starnum",
        "starnumber", "nstars", "numstars", "nbstars",   "numberofstars", "numofstars", NULL};
    static const char *const units[] = {"row",  "col",   "line", "region",
                                        "unit", "group", "area", NULL};
    g_autofree char *plain = plain_name(name, length);
    const char *per = strstr(plain, "starsper");
    if (!per) per = strstr(plain, "queensper");
    for (const char *const *unit = units; per && *unit; unit++)
        if (strstr(per, *unit)) return true;
    return g_strv_contains(names, plain);
}

/* Steps past "star_rating =", "Stars per row:" or "const numStars =". */
static bool scan_star_name(const char **at) {
    const char *name = *at + (g_str_has_prefix(*at, "const ") ? strlen("const ") : 0);
    size_t length = strcspn(name, "=:{[0123456789");
    if ((name[length] != '=' && name[length] != ':') || !names_star_count(name, length))
        return false;
    *at = name + length;
    return true;
}

static void skip_joints(const char **at) {
    while (**at && (strchr("=:,;\"/-()", **at) || is_blank(g_utf8_get_char(*at))))
        *at = g_utf8_next_char(*at);
}

static bool scan_word(const char **at, const char *const *words) {
    skip_joints(at);
    for (; *words; words++) {
        size_t length = strlen(*words);
        if (g_ascii_strncasecmp(*at, *words, length) != 0 || g_ascii_isalpha((*at)[length]))
            continue;
        *at += length;
        return true;
    }
    return false;
}

static bool scan_number(const char **at, int *value) {
    skip_joints(at);
    return number_scan(at, value);
}

/* A spreadsheet may have made "2" into "2.0". */
static bool scan_count(const char **at, int *value) {
    static const char *const names[MAX_STARS] = {"one", "two", "three", "four", "five", "six"};
    if (scan_number(at, value)) {
        if (g_str_has_prefix(*at, ".0")) *at += 1 + strspn(*at + 1, "0");
        return true;
    }
    for (*value = 1; *value <= MAX_STARS; ++*value)
        if (scan_word(at, (const char *[]){names[*value - 1], NULL})) return true;
    return false;
}

/* A small count that does not fit is a mistake to report; a large one is some other number. */
static bool could_be_stars(int size, int number) {
    return number < MIN_SIZE || (number <= MAX_STARS && stars_fit(size, number));
}

static bool at_end(const char *at) {
    skip_joints(&at);
    return !*at;
}

/* "stars = 2", "2 stars", or after a size just "2". Remarks may follow the word after a size. */
static bool parse_stars(const char *at, bool after_size, Caption *caption) {
    bool named = scan_star_name(&at) || scan_word(&at, star_words);
    if (!scan_count(&at, &caption->stars)) return false;
    if (!named) named = scan_word(&at, star_words);
    if (!named) return after_size && at_end(at);
    return after_size || at_end(at) || scan_word(&at, (const char *[]){"per", "in each", NULL});
}

/* "10x10", "size = 10", "10 10" or "10", each perhaps with a star count after it. */
static bool parse_size(const char *at, Caption *caption) {
    bool named = scan_word(&at, size_words);
    int first, second;
    if (!scan_number(&at, &first)) return false;
    if (!named && at_end(at)) {
        if (caption->lone_number >= MIN_SIZE && could_be_stars(caption->lone_number, first)) {
            caption->rows = caption->columns = caption->lone_number;
            caption->stars = first;
        }
        caption->lone_number = first;
        return true;
    }
    if (first < MIN_SIZE || first > MAX_ROW_WIDTH) return false;
    caption->rows = caption->columns = first;
    const char *after = at;
    bool times = *at != '*' && number_scan_times(&after);
    if (scan_number(&after, &second) && second <= MAX_ROW_WIDTH &&
        (times || second == first || second > MAX_STARS || !at_end(after))) {
        const char *rest = after;
        if (times || !scan_word(&rest, star_words) || second > MAX_STARS || second == first) {
            caption->columns = second;
            at = after;
        }
    }
    return at_end(at) || parse_stars(at, true, caption);
}

/* With bare numbers, only a pair that could be a board counts: "25/12/26" is a date. */
static bool is_plausible(const Caption *caption) {
    return could_be_stars(caption->rows, caption->stars) &&
           ABS(caption->rows - caption->columns) < MIN_SIZE && caption->columns >= MIN_SIZE;
}

/* Such as a board or an address, which must not pass for a remark. */
static bool has_long_word(const char *text) {
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, " \t");
        if (length >= FEWEST_CELLS) return true;
    }
    return false;
}

bool caption_parse(const char *line, Caption *caption) {
    const char *at = line + strspn(line, " \t");
    if (g_ascii_strncasecmp(at, "id", 2) == 0) {
        at += 2 + strspn(at + 2, " ");
        if (*at != ':' && *at != '=') return false;
        caption->id = at + 1;
        return true;
    }
    g_autofree char *text = bare_line(line + (*at == '#' ? at + 1 - line : 0));
    const char *unnamed = text;
    scan_star_name(&unnamed);
    if (has_long_word(unnamed)) return false;
    Caption stars = *caption, size = *caption;
    if (parse_stars(text, false, &stars)) {
        *caption = stars;
        return true;
    }
    if (is_comment(line) || !parse_size(text, &size)) return false;
    bool lone = !text[strspn(text, "0123456789")];
    if (lone ? strlen(text) >= MIN_SIZE - 1 : !is_plausible(&size)) return false;
    size.is_bare = !text[strspn(text, "0123456789 \t,;\"/-()")];
    if (size.is_bare && strpbrk(text, "/-")) return false; /* "10/1" may be a date */
    if (lone && size.stars == caption->stars) size.is_bare = caption->is_bare;
    *caption = size;
    return true;
}
