#include "studio/worker/messages.h"

#include "layout/form.h"

#define SEED_NOTE "no seed was given"

/* The library's advice for the command line, and what it comes to in the studio. */
static const struct {
    const char *pattern, *replacement;
} rewordings[] = {
    {"(delete this list or )?choose another folder with -o(, or move this one away)?",
     "start afresh, which forgets the earlier downloads"},
    {"add --set (\\w+)\\.(\\w+)=([^,]+)", "set \\2 = \\3 under [\\1]"},
    {"'levels' under a \\[puzzles\\] section", "'For these levels' in a part with puzzles"},
    {"set 'levels' under each \\[puzzles\\]",
     "choose 'For these levels' in each part with puzzles"},
    {"set first_issue = (.*)", "make \\1 the 'Date of the very first puzzle', and download again"},
    {"name a PDF or a picture, as in file = .*", "choose a PDF or a picture"},
    {"^this title is a starter's.*", "the starter's title is translated; type your own over it"},
    {"^" SEED_NOTE ".* seed = ",
     "this project has no seed, so a copy of it would get other puzzles; to keep these, set the "
     "seed to "},
};

static char *reword(const char *message) {
    char *text = g_utf8_make_valid(message, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(rewordings); i++) {
        g_autoptr(GRegex) pattern = g_regex_new(rewordings[i].pattern, 0, 0, NULL);
        g_autofree char *before = text;
        text = g_regex_replace(pattern, before, -1, 0, rewordings[i].replacement, 0, NULL);
    }
    return text;
}

JsonObject *address_json(SectionAddress address) {
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "kind", address.kind);
    json_object_set_int_member(object, "ordinal", address.ordinal);
    return object;
}

JsonObject *message_json(Severity severity, const char *text) {
    JsonObject *message = json_object_new();
    json_object_set_string_member(message, "severity",
                                  severity == SEVERITY_NOTE      ? "note"
                                  : severity == SEVERITY_WARNING ? "warning"
                                                                 : "error");
    json_object_set_string_member(message, "text", text);
    json_object_set_null_member(message, "file");
    json_object_set_int_member(message, "line", 0);
    json_object_set_null_member(message, "section");
    json_object_set_null_member(message, "key");
    return message;
}

static void tie(JsonObject *message, SectionAddress section, const char *key) {
    json_object_set_object_member(message, "section", address_json(section));
    json_object_set_string_member(message, "key", key);
}

/* Offers the one edit that settles the matter. A NULL value removes the key. */
static void offer_fix(JsonObject *message, const char *label, SectionAddress section,
                      const char *key, const char *value) {
    JsonObject *fix = json_start_object(message, "fix");
    JsonObject *edit = json_add_row(json_start_array(fix, "edits"));
    json_object_set_string_member(edit, "op", value ? "set" : "unset");
    tie(edit, section, key);
    if (value) json_object_set_string_member(edit, "value", value);
    json_object_set_string_member(fix, "label", label);
}

/* A key that the form does not show can only be taken out from its message. */
static void tie_to_line(JsonObject *message, const Version *version, int line) {
    const WrittenSection *section = NULL;
    for (guint i = 0; i < version->written->len; i++) {
        const WrittenSection *later = version->written->pdata[i];
        if (later->heading_line <= line) section = later;
    }
    const SectionRow *row = section ? catalog_find(section->kind) : NULL;
    if (!row) return;
    SectionAddress address = {section->kind, section->ordinal};
    tie(message, address, NULL);
    for (guint i = 0; i < section->keys->len; i++) {
        const WrittenKey *written = section->keys->pdata[i];
        if (line < written->first_line || line > written->last_line) continue;
        const Key *key = catalog_key(row, written->name);
        if (key && key_applies(key, version->project.layout->product))
            tie(message, address, written->name);
        else
            offer_fix(message, "Remove this line", address, written->name, NULL);
    }
}

static bool names_file(const Key *key, const void *settings, const char *path) {
    if (!key->file) return false;
    if (!lists_files(key->kind)) {
        g_autofree char *value = key_value_text(key, settings);
        return g_strcmp0(value, path) == 0;
    }
    const char *const *paths = *(const char *const *const *)((const char *)settings + key->offset);
    return paths && g_strv_contains(paths, path);
}

static void tie_to_file(JsonObject *message, const Version *version, const char *path) {
    LayoutSection at;
    for (int i = 0; layout_section_at(version->project.layout, i, &at); i++)
        for (const Key *key = at.section->keys; key->name; key++)
            if (names_file(key, at.settings, path)) {
                tie(message, version_address(version, i), key->name);
                return;
            }
}

static JsonObject *describe_message(const Version *version, const Diagnostic *item) {
    const Layout *layout = version->project.layout;
    g_autofree char *text = reword(item->message);
    JsonObject *message = message_json(item->severity, text);
    if (!item->where.file) return message;
    g_autofree char *file = g_path_is_absolute(item->where.file)
                                ? g_filename_display_basename(item->where.file)
                                : g_utf8_make_valid(item->where.file, -1);
    json_object_set_string_member(message, "file", file);
    json_object_set_int_member(message, "line", item->where.line);
    if (!layout) return message;
    if (!g_str_equal(item->where.file, layout->path)) {
        tie_to_file(message, version, item->where.file);
    } else if (item->where.line) {
        tie_to_line(message, version, item->where.line);
    } else if (g_str_has_prefix(item->message, SEED_NOTE)) {
        SectionAddress book = {book_section.name, 1};
        tie(message, book, "seed");
        offer_fix(message, "Keep these puzzles", book, "seed", version->spare_seed);
    }
    return message;
}

JsonArray *messages_json(const Version *version, const Diagnostics *diagnostics) {
    JsonArray *messages = json_array_new();
    for (int i = 0; i < diagnostics_count(diagnostics); i++)
        json_array_add_object_element(messages,
                                      describe_message(version, diagnostics_get(diagnostics, i)));
    return messages;
}
