#include "base/number.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

static const char *skip_spaces(const char *text) {
    while (*text && g_unichar_isspace(g_utf8_get_char_validated(text, -1)))
        text = g_utf8_next_char(text);
    return text;
}

static bool scan_any(const char **text, const char *const *spellings) {
    const char *at = skip_spaces(*text);
    for (; *spellings; spellings++) {
        size_t length = strlen(*spellings);
        if (g_ascii_strncasecmp(at, *spellings, length) == 0) {
            *text = at + length;
            return true;
        }
    }
    return false;
}

bool number_scan_dash(const char **text) {
    static const char *const dashes[] = {"--", "-",   "‐",  "‑", "–",  "—",
                                         "−",  "...", "..", "…", "to", NULL};
    return scan_any(text, dashes);
}

bool number_scan_times(const char **text) {
    static const char *const signs[] = {"x", "×", "*", "by", NULL};
    return scan_any(text, signs);
}

bool number_scan_end(const char *text) {
    return !*skip_spaces(text);
}

bool number_scan(const char **text, int *value) {
    const char *at = skip_spaces(*text);
    if (!g_ascii_isdigit(*at)) return false;
    gint64 sum = 0;
    for (; g_ascii_isdigit(*at); at++) sum = MIN(sum * 10 + (*at - '0'), INT_MAX);
    *value = (int)sum;
    *text = at;
    return true;
}

static bool scan_fraction(const char **text, double *value) {
    static const struct {
        const char *sign;
        double value;
    } signs[] = {{"¼", 0.25},  {"½", 0.5},   {"¾", 0.75}, {"⅛", 0.125},
                 {"⅜", 0.375}, {"⅝", 0.625}, {"⅞", 0.875}};
    static const char *const slashes[] = {"/", "⁄", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (scan_any(text, (const char *[]){signs[i].sign, NULL})) {
            *value = signs[i].value;
            return true;
        }
    const char *at = *text;
    int above, below;
    if (!number_scan(&at, &above) || !scan_any(&at, slashes) || !number_scan(&at, &below))
        return false;
    /* 81/2 is more likely eight and a half without its space than forty and a half. */
    if (above >= below) return false;
    *value = (double)above / below;
    *text = at;
    return true;
}

static bool starts_decimals(const char *text) {
    return (*text == '.' || *text == ',') && g_ascii_isdigit(text[1]);
}

bool number_scan_decimal(const char **text, double *value) {
    if (scan_fraction(text, value)) return true;
    const char *at = skip_spaces(*text);
    int whole = 0;
    if (!starts_decimals(at) && !number_scan(&at, &whole)) return false;

    double digits = whole, scale = 1, fraction;
    const char *after_hyphen = at + (*at == '-');
    if (starts_decimals(at)) {
        for (at++; g_ascii_isdigit(*at); at++) {
            if (scale >= 1e9) continue;
            digits = digits * 10 + (*at - '0');
            scale *= 10;
        }
    } else if (scan_fraction(&after_hyphen, &fraction)) {
        digits += fraction;
        at = after_hyphen;
    }
    *value = digits / scale;
    *text = at;
    return true;
}

bool number_parse(const char *text, int *value) {
    int number;
    if (!number_scan(&text, &number) || !number_scan_end(text)) return false;
    *value = number;
    return true;
}

bool number_parse_range(const char *text, int *low, int *high) {
    int first, last;
    if (!number_scan(&text, &first)) return false;
    last = first;
    if (number_scan_dash(&text) && !number_scan(&text, &last)) return false;
    if (!number_scan_end(text)) return false;
    *low = first;
    *high = last;
    return true;
}

const char *number_format(char buffer[NUMBER_TEXT_SIZE], double value, int places) {
    char format[16];
    g_snprintf(format, sizeof format, "%%.%df", places);
    g_ascii_formatd(buffer, NUMBER_TEXT_SIZE, format, value);
    if (strchr(buffer, '.')) {
        char *last = buffer + strlen(buffer) - 1;
        while (*last == '0') *last-- = '\0';
        if (*last == '.') *last = '\0';
    }
    return strcmp(buffer, "-0") == 0 ? buffer + 1 : buffer;
}
