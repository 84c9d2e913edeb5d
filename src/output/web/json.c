#include "output/web/json.h"

#include "words/words.h"

void json_text(GString *json, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    g_string_append_c(json, '"');
    for (const gunichar2 *unit = units; *unit; unit++)
        if (*unit < ' ' || *unit > '~' || strchr("\"\\<>&", *unit))
            g_string_append_printf(json, "\\u%04x", *unit);
        else
            g_string_append_c(json, (char)*unit);
    g_string_append(json, "\",");
}

void json_number(GString *json, int number) {
    g_string_append(json, DIGITS(number));
    g_string_append_c(json, ',');
}

void json_cells(GString *json, const Cells *cells, int size) {
    json_open(json, '[');
    for (int cell = 0; cell < size * size; cell++)
        if (cells_has(cells, cell / size, cell % size)) json_number(json, cell);
    json_close(json, ']');
}

void json_regions(GString *json, const Puzzle *puzzle) {
    char letters[MAX_CELLS + 1] = {0};
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++)
        letters[cell] = (char)('A' + puzzle->region[cell]);
    json_text(json, letters);
}

GString *json_member(GString *json, const char *name) {
    g_string_append_c(json, '"');
    g_string_append(json, name);
    return g_string_append(json, "\":");
}

void json_open(GString *json, char bracket) {
    g_string_append_c(json, bracket);
}

void json_close(GString *json, char bracket) {
    if (json->str[json->len - 1] == ',') g_string_truncate(json, json->len - 1);
    g_string_append_c(json, bracket);
    g_string_append_c(json, ',');
}

char *web_check_of(const GString *text) {
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, -1);
    return g_strndup(sum, 8);
}
