#include "output/web/json.h"

enum { CHECK_LENGTH = 8 };

void json_set_text(JsonObject *object, const char *name, const char *text) {
    json_object_set_string_member(object, name, text ? text : "");
}

void json_set_cells(JsonObject *object, const char *name, const Cells *cells, int size) {
    JsonArray *numbers = json_start_array(object, name);
    for (int row = 0; row < size; row++)
        for (int column = 0; cells->rows[row] >> column; column++)
            if (cells_has(cells, row, column))
                json_array_add_int_element(numbers, row * size + column);
}

void json_set_regions(JsonObject *object, const Puzzle *puzzle) {
    json_set_text(object, "regions", puzzle_letters(puzzle).text);
}

static bool is_harmless(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '<' && byte != '>' && byte != '&';
}

char *web_script(const char *function, JsonNode *argument) {
    g_autofree char *json = json_to_string(argument, false);
    json_node_unref(argument);
    GString *script = g_string_append_c(g_string_new(function), '(');
    /* The rest can stand only inside strings, where an escape means the same. */
    for (const char *at = json, *end = json; *at; at = end) {
        while (is_harmless(*end)) end++;
        g_string_append_len(script, at, end - at);
        for (at = end; *end && !is_harmless(*end);) end++;
        g_autofree char *valid = g_utf8_make_valid(at, end - at);
        g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
        for (const gunichar2 *unit = units; *unit; unit++)
            g_string_append_printf(script, "\\u%04x", *unit);
    }
    return g_string_free(g_string_append(script, ");\n"), false);
}

char *web_check_of(const char *text) {
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    return g_strndup(sum, CHECK_LENGTH);
}
