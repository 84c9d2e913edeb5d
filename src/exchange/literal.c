/* A first pass respells the text as JSON in which every value is a string, and notes each value's
 * line. The tree is built from the parser's signals, since json-glib's own tree has no lines and
 * keeps only the last of two members with one name. */
#include "exchange/literal.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/texts.h"

enum { LONGEST_SHORT_VALUE = 2 };
G_STATIC_ASSERT((int)MAX_LITERAL_DEPTH < MAX_JSON_DEPTH); /* one more list is put round it */

typedef enum { AFTER_SIGN, AFTER_WORD, AFTER_STRING, AFTER_LIST } LastToken;

typedef struct {
    int first, last;
} LineSpan;

typedef struct {
    const TextFile *file;
    ParsedLiteral *parsed; /* its `index` and `end` are the place in hand */
    int first_index;
    GString *json;
    GArray *spans; /* of the values, in the order in which they open */
    LastToken last;
    size_t last_start; /* of that token in `json` */
    int depth;
    size_t openers[MAX_JSON_DEPTH]; /* in `json` */
} Respelling;

static bool next_line(Respelling *state) {
    if (state->parsed->index + 1 == state->file->line_count) return false;
    state->parsed->end = state->file->lines[++state->parsed->index];
    return true;
}

/* False at the end of the file. */
static bool skip_blanks_and_comments(Respelling *state) {
    const char **at = &state->parsed->end;
    for (bool in_comment = false;;) {
        bool apart = *at == state->file->lines[state->parsed->index] || strchr(" \t,", (*at)[-1]);
        if (!**at || (!in_comment && apart && (**at == '#' || g_str_has_prefix(*at, "//")))) {
            if (!next_line(state)) return false;
        } else if (strncmp(*at, in_comment ? "*/" : "/*", 2) == 0) {
            in_comment = !in_comment;
            *at += 2;
        } else if (in_comment || is_blank(g_utf8_get_char(*at))) {
            *at = g_utf8_next_char(*at);
        } else {
            return true;
        }
    }
}

static void start_value(Respelling *state, LastToken token) {
    LineSpan span = {state->parsed->index + 1, state->parsed->index + 1};
    g_array_append_val(state->spans, span);
    state->last = token;
    state->last_start = state->json->len;
}

static void end_value(Respelling *state) {
    ParsedLiteral *parsed = state->parsed;
    const char *value = state->json->str + state->last_start + 1;
    parsed->short_values += strlen(value) <= LONGEST_SHORT_VALUE || *value == '#'; /* a color */
    parsed->first_line_values += parsed->index == state->first_index;
    g_array_index(state->spans, LineSpan, state->spans->len - 1).last = parsed->index + 1;
    g_string_append_c(state->json, '"');
}

static bool respell_string(Respelling *state) {
    const char **at = &state->parsed->end, *quote = *at;
    size_t length = quote[1] == *quote && quote[2] == *quote ? 3 : 1;
    start_value(state, AFTER_STRING);
    g_string_append_c(state->json, '"');
    for (*at += length; strncmp(*at, quote, length) != 0;) {
        bool escaped = **at == '\\';
        *at += escaped;
        if (!**at) {
            if ((length == 1 && *quote != '`' && !escaped) || !next_line(state)) return false;
            if (!escaped) g_string_append(state->json, "\\n");
            continue;
        }
        if (**at == '"' || (escaped && **at != '\'')) g_string_append_c(state->json, '\\');
        g_string_append_c(state->json, *(*at)++);
    }
    *at += length;
    end_value(state);
    return true;
}

static bool respell_word(Respelling *state) {
    size_t length = strcspn(state->parsed->end, " \t[](){},:;=\\/\"'`");
    start_value(state, AFTER_WORD);
    g_string_append_c(state->json, '"');
    g_string_append_len(state->json, state->parsed->end, (gssize)length);
    state->parsed->end += length;
    end_value(state);
    return length;
}

/* Every bracket opens a list, until a colon shows it to be an object. */
static bool open_list(Respelling *state) {
    if (state->last == AFTER_WORD) { /* as in np.array( or vec![ */
        g_string_truncate(state->json, state->last_start);
        g_array_set_size(state->spans, state->spans->len - 1);
    } else if (state->last != AFTER_SIGN) {
        return false;
    }
    state->parsed->too_deep = state->depth == MAX_LITERAL_DEPTH;
    if (state->parsed->too_deep) return false;
    start_value(state, AFTER_SIGN);
    state->parsed->first_line_lists += state->parsed->index == state->first_index;
    state->openers[state->depth++] = state->json->len;
    g_string_append_c(state->json, '[');
    return true;
}

static void close_list(Respelling *state) {
    GString *json = state->json;
    if (json->str[json->len - 1] == ',') g_string_truncate(json, json->len - 1);
    g_string_append_c(json, json->str[state->openers[--state->depth]] == '{' ? '}' : ']');
    state->last = AFTER_LIST;
}

static bool respell_token(Respelling *state) {
    char sign = *state->parsed->end;
    if (!strchr("[](){},:", sign))
        return state->last == AFTER_SIGN &&
               (strchr("\"'`", sign) ? respell_string(state) : respell_word(state));
    state->parsed->end++;
    if (strchr("[({", sign)) return open_list(state);
    if (strchr("])}", sign)) {
        close_list(state);
        return true;
    }
    if (state->last == AFTER_SIGN || (sign == ':' && state->last == AFTER_LIST)) return false;
    if (sign == ':') {
        state->parsed->has_quoted_name |= state->last == AFTER_STRING;
        state->json->str[state->openers[state->depth - 1]] = '{';
        g_array_set_size(state->spans, state->spans->len - 1); /* a name is no value */
    }
    g_string_append_c(state->json, sign);
    state->last = AFTER_SIGN;
    return true;
}

static bool respell(Respelling *state) {
    while (respell_token(state)) {
        if (!state->depth) return true;
        state->parsed->too_large = state->spans->len > MAX_JSON_VALUES;
        if (state->parsed->too_large || !skip_blanks_and_comments(state)) break;
    }
    return false;
}

typedef struct {
    GStringChunk *texts;
    const GArray *spans;
    guint values;
    int depth;
    SourceLiteral outside;
    SourceLiteral *open[MAX_JSON_DEPTH + 1], *last[MAX_JSON_DEPTH + 1];
} Tree;

static SourceLiteral *add_literal(Tree *tree) {
    SourceLiteral *literal = g_new0(SourceLiteral, 1), *parent = tree->open[tree->depth];
    LineSpan span = g_array_index(tree->spans, LineSpan, MIN(tree->values, tree->spans->len - 1));
    tree->values++;
    *literal = (SourceLiteral){.name = "", .line = span.first, .last_line = span.last};
    *(parent->count++ ? &tree->last[tree->depth]->next : &parent->first) = literal;
    return tree->last[tree->depth] = literal;
}

static void on_start(G_GNUC_UNUSED JsonParser *parser, Tree *tree) {
    SourceLiteral *literal = add_literal(tree);
    tree->open[++tree->depth] = literal;
}

static void on_list_end(G_GNUC_UNUSED JsonParser *parser, G_GNUC_UNUSED void *array, Tree *tree) {
    SourceLiteral *list = tree->open[tree->depth--], *only = list->first;
    if (list->count != 1) return;
    *list = *only;
    g_free(only);
}

static void on_object_end(G_GNUC_UNUSED JsonParser *parser, G_GNUC_UNUSED void *object,
                          Tree *tree) {
    tree->open[tree->depth--]->is_object = true;
}

/* A list or an object has been added already, at its start. */
static SourceLiteral *take_node(Tree *tree, JsonNode *node) {
    const char *text = json_as_text(node);
    if (text) add_literal(tree)->text = g_string_chunk_insert_const(tree->texts, text);
    return tree->last[tree->depth];
}

static void on_element(G_GNUC_UNUSED JsonParser *parser, JsonArray *array, G_GNUC_UNUSED int index,
                       Tree *tree) {
    take_node(tree, json_array_get_element(array, 0));
    json_array_remove_element(array, 0); /* so that only one tree is in memory */
}

static void on_member(G_GNUC_UNUSED JsonParser *parser, JsonObject *object, const char *name,
                      Tree *tree) {
    take_node(tree, json_object_get_member(object, name))->name =
        g_string_chunk_insert_const(tree->texts, name);
}

static void free_literals(SourceLiteral *literal) {
    for (SourceLiteral *next; literal; literal = next) {
        next = literal->next;
        free_literals(literal->first);
        g_free(literal);
    }
}

static SourceLiteral *build_tree(const Respelling *state) {
    Tree tree = {state->parsed->texts, state->spans};
    tree.open[0] = &tree.outside;
    g_autoptr(JsonParser) parser = json_parser_new();
    g_signal_connect(parser, "array-start", G_CALLBACK(on_start), &tree);
    g_signal_connect(parser, "object-start", G_CALLBACK(on_start), &tree);
    g_signal_connect(parser, "array-end", G_CALLBACK(on_list_end), &tree);
    g_signal_connect(parser, "object-end", G_CALLBACK(on_object_end), &tree);
    g_signal_connect(parser, "array-element", G_CALLBACK(on_element), &tree);
    g_signal_connect(parser, "object-member", G_CALLBACK(on_member), &tree);
    if (json_parse_start(parser, state->json->str, state->json->len)) return tree.outside.first;
    free_literals(tree.outside.first);
    return NULL;
}

ParsedLiteral literal_parse(const TextFile *file, int index, const char *start) {
    ParsedLiteral parsed = {.index = index, .end = start};
    g_autoptr(GString) json = g_string_new("["); /* so that a string can stand alone */
    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(LineSpan));
    Respelling state = {file, &parsed, index, json, spans};
    start_value(&state, AFTER_SIGN);
    if (!respell(&state)) return parsed;
    g_string_append_c(json, ']');
    parsed.texts = g_string_chunk_new(json->len / 2);
    parsed.root = build_tree(&state);
    return parsed;
}

void parsed_literal_clear(ParsedLiteral *parsed) {
    free_literals(g_steal_pointer(&parsed->root));
    g_clear_pointer(&parsed->texts, g_string_chunk_free);
}
