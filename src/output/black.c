#include "output/black.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *start;
    size_t length;
} Token;

static bool same(Token a, Token b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

/* The text of a title may well read "0 0 0 rg". */
static const char *past_string(const char *at, const char *end) {
    for (int depth = 0; at < end; at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else if (*at == '(')
            depth++;
        else if (*at == ')' && --depth == 0)
            return at + 1;
    }
    return end;
}

static Token next_token(const char *at, const char *end) {
    while (at < end && g_ascii_isspace(*at)) at++;
    const char *stop = at;
    if (at < end && *at == '(')
        stop = past_string(at, end);
    else
        while (stop < end && *stop != '(' && !g_ascii_isspace(*stop)) stop++;
    return (Token){at, stop - at};
}

GString *restate_grays(const char *content, size_t length) {
    GString *out = g_string_sized_new(length);
    const char *end = content + length, *copied = content;
    Token red = {content}, green = {content}, blue = {content};
    for (Token token = next_token(content, end); token.length;
         token = next_token(token.start + token.length, end)) {
        if ((same(token, (Token){"rg", 2}) || same(token, (Token){"RG", 2})) && red.length &&
            same(red, green) && same(red, blue)) {
            g_string_append_len(out, copied, red.start + red.length - copied);
            g_string_append(out, token.start[0] == 'r' ? " g" : " G");
            copied = token.start + token.length;
        }
        red = green;
        green = blue;
        blue = token;
    }
    return g_string_append_len(out, copied, end - copied);
}
