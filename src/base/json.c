#include "base/json.h"

enum { UNIT_LENGTH = 6, FIRST_HIGH_HALF = 0xd800, FIRST_LOW_HALF = 0xdc00, HALF_MASK = 0xfc00 };

/* The value of \uXXXX; 0 if that is not what stands here. */
static int code_unit(const char *at, const char *end) {
    if (end - at < UNIT_LENGTH || at[0] != '\\' || at[1] != 'u') return 0;
    int unit = 0;
    for (int i = 2; i < UNIT_LENGTH; i++) {
        if (!g_ascii_isxdigit(at[i])) return 0;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

/* Of the character or escape within a string; 0 if it is unsound. */
static int character_length(const char *at, const char *end) {
    if (*at != '\\') {
        bool valid = (gint32)g_utf8_get_char_validated(at, end - at) > 0;
        return valid ? (int)(g_utf8_next_char(at) - at) : 0;
    }
    if (end - at > 1 && at[1] && strchr("\"\\/bfnrt", at[1])) return 2;
    int unit = code_unit(at, end);
    if ((unit & HALF_MASK) == FIRST_HIGH_HALF)
        return (code_unit(at + UNIT_LENGTH, end) & HALF_MASK) == FIRST_LOW_HALF ? 2 * UNIT_LENGTH
                                                                                : 0;
    return unit && (unit & HALF_MASK) != FIRST_LOW_HALF ? UNIT_LENGTH : 0;
}

/* Past the bracket that closes the first, or at the first thing that json-glib must not see. Its
 * comments and single quotes are among those, since brackets could hide in them. */
static const char *end_of_safe_text(const char *at, const char *end, size_t values_left) {
    bool quoted = false;
    for (int depth = 0; at < end;) {
        int length =
            quoted ? character_length(at, end) : !strchr("'/\\", *at) && (guchar)*at <= '~';
        if (!length || (!quoted && *at == ',' && !values_left--)) break;
        if (*at == '"') quoted = !quoted;
        if (!quoted && (*at == '[' || *at == '{') && ++depth > MAX_JSON_DEPTH) break;
        if (!quoted && (*at == ']' || *at == '}') && --depth == 0) return at + 1;
        at += length;
    }
    return at;
}

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && g_ascii_isspace(*at)) at++;
    return at;
}

static const char *parse_start(JsonParser *parser, const char *text, size_t length,
                               size_t most_values) {
    const char *start = skip_spaces(text, text + length);
    if (start == text + length || (*start != '[' && *start != '{')) return NULL;
    const char *end = end_of_safe_text(start, text + length, most_values);
    return json_parser_load_from_data(parser, text, end - text, NULL) ? end : NULL;
}

static JsonNode *parse_whole(const char *text, size_t length, size_t most_values) {
    g_autoptr(JsonParser) parser = json_parser_new();
    const char *end = parse_start(parser, text, length, most_values);
    bool whole = end && skip_spaces(end, text + length) == text + length;
    return whole ? json_node_copy(json_parser_get_root(parser)) : NULL;
}

const char *json_parse_start(JsonParser *parser, const char *text, size_t length) {
    return parse_start(parser, text, length, length);
}

JsonNode *json_parse(const char *text, size_t length) {
    return parse_whole(text, length, length);
}

JsonObject *json_parse_message(GBytes *bytes) {
    size_t length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    g_autoptr(JsonNode) root = length ? parse_whole(text, length, MAX_MESSAGE_VALUES) : NULL;
    return json_as_object(root) ? json_node_dup_object(root) : NULL;
}

static bool holds(JsonNode *node, GType type) {
    return node && json_node_get_value_type(node) == type;
}

const char *json_as_text(JsonNode *node) {
    return holds(node, G_TYPE_STRING) ? json_node_get_string(node) : NULL;
}

JsonArray *json_as_array(JsonNode *node) {
    return holds(node, JSON_TYPE_ARRAY) ? json_node_get_array(node) : NULL;
}

JsonObject *json_as_object(JsonNode *node) {
    return holds(node, JSON_TYPE_OBJECT) ? json_node_get_object(node) : NULL;
}

gint64 json_as_integer(JsonNode *node, gint64 otherwise) {
    return holds(node, G_TYPE_INT64) ? json_node_get_int(node) : otherwise;
}

static JsonNode *member(JsonObject *object, const char *name) {
    return object ? json_object_get_member(object, name) : NULL;
}

const char *json_text_member(JsonObject *object, const char *name, const char *otherwise) {
    const char *text = json_as_text(member(object, name));
    return text ? text : otherwise;
}

gint64 json_integer_member(JsonObject *object, const char *name, gint64 otherwise) {
    return json_as_integer(member(object, name), otherwise);
}

int json_int_member(JsonObject *object, const char *name) {
    return (int)CLAMP(json_integer_member(object, name, 0), G_MININT, G_MAXINT);
}

JsonArray *json_array_member(JsonObject *object, const char *name) {
    return json_as_array(member(object, name));
}

JsonObject *json_object_member(JsonObject *object, const char *name) {
    return json_as_object(member(object, name));
}

JsonArray *json_start_array(JsonObject *object, const char *name) {
    JsonArray *array = json_array_new();
    json_object_set_array_member(object, name, array);
    return array;
}

JsonObject *json_start_object(JsonObject *object, const char *name) {
    JsonObject *inner = json_object_new();
    json_object_set_object_member(object, name, inner);
    return inner;
}

JsonObject *json_add_row(JsonArray *rows) {
    JsonObject *row = json_object_new();
    json_array_add_object_element(rows, row);
    return row;
}

JsonObject *json_object_of_text(const char *name, const char *text) {
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, name, text);
    return object;
}

GBytes *json_bytes(JsonObject *object) {
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, false);
    char *valid = g_utf8_make_valid(text, -1);
    return g_bytes_new_take(valid, strlen(valid));
}
