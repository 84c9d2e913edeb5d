#include "studio/worker/form.h"

#include "layout/bundled.h"
#include "layout/form.h"
#include "layout/languages.h"
#include "studio/folder.h"
#include "studio/worker/class_list.h"
#include "studio/worker/messages.h"
#include "studio/worker/motifs.h"
#include "studio/worker/samples.h"
#include "studio/worker/suggestions.h"

#include <limits.h>

static const char *const type_names[] = {
    [VALUE_TEXT] = "text",         [VALUE_NAME] = "name",           [VALUE_PATH] = "path",
    [VALUE_PATHS] = "paths",       [VALUE_FONT] = "font",           [VALUE_NUMBER] = "number",
    [VALUE_BOARD] = "board",       [VALUE_SCORES] = "scores",       [VALUE_SWITCH] = "switch",
    [VALUE_CHOICE] = "choice",     [VALUE_CHOICES] = "choices",     [VALUE_LENGTH] = "length",
    [VALUE_EXTENT] = "extent",     [VALUE_PAGE_SIZE] = "page_size", [VALUE_PER_PAGE] = "per_page",
    [VALUE_COLOR] = "color",       [VALUE_DATE] = "date",           [VALUE_DATES] = "dates",
    [VALUE_WEEKDAYS] = "weekdays", [VALUE_BUNDLED] = "bundled",     [VALUE_COLORS] = "colors",
    [VALUE_MOTIFS] = "motifs",
};

/* A kind that has no name here gets the page's plain text box. */
static const char *type_name(ValueKind kind) {
    return kind < G_N_ELEMENTS(type_names) && type_names[kind] ? type_names[kind] : "other";
}

/* A number has choices if only some are allowed. A gap among those is never filled. */
static void add_choices(JsonArray *choices, const Key *key, const Layout *layout,
                        const void *settings) {
    unsigned offered = key->offered ? key->offered(layout, settings) : UINT_MAX;
    for (int i = 0; choice_name(key->choices, i); i++) {
        g_autofree char *label = key_choice_label(key, i);
        json_object_set_boolean_member(add_option(choices, choice_name(key->choices, i), label),
                                       "offered", !key->offered || offered >> i & 1);
    }
    if (key->choices.rows || !key->offered) return;
    for (int number = (int)key->min; number <= (int)key->max; number++) {
        bool is_offered = offered >> number & 1;
        bool is_gap = !is_offered && offered >> number && offered & ((1U << number) - 1);
        if (is_gap) continue;
        JsonObject *option = add_option(choices, DIGITS(number), DIGITS(number));
        json_object_set_boolean_member(option, "offered", is_offered);
    }
}

static void add_bundled(JsonArray *choices, const Key *key, const Layout *layout,
                        const char *data_dir) {
    g_auto(GStrv) names = key_names_on_offer(key, data_dir);
    Key listed = {.choices = CHOICES(names), .choice_labels = key->choice_labels};
    for (int i = 0; names[i]; i++) {
        g_autofree char *label = g_strdelimit(key_choice_label(&listed, i), "-", ' ');
        add_sample_addresses(json_start_array(add_option(choices, names[i], label), "samples"), key,
                             names[i], layout, data_dir);
    }
}

static void offer_languages(JsonObject *field, const Key *key, const char *data_dir) {
    json_object_set_string_member(field, "type", "language");
    g_auto(GStrv) codes = key_names_on_offer(key, data_dir);
    for (char **code = codes; *code; code++) {
        g_autofree char *name = language_name(*code, data_dir);
        add_option(json_object_get_array_member(field, "choices"), *code, name ? name : *code);
    }
}

/* A starter's text is shown, and so is edited, in the language in which it is printed. */
static const char *as_printed(const Layout *layout, const char *written, const char *effective) {
    const char *translation = starter_translation(layout, written);
    return translation && g_strcmp0(written, effective) != 0 ? translation : written;
}

static void describe_range(JsonObject *field, const Key *key) {
    bool is_board = key->kind == VALUE_BOARD;
    if (is_board || key->max > key->min) {
        json_object_set_double_member(field, "min", is_board ? MIN_SIZE : key->min);
        json_object_set_double_member(field, "max", is_board ? MAX_SIZE : key->max);
    } else {
        json_object_set_null_member(field, "min");
        json_object_set_null_member(field, "max");
    }
}

static void describe_field(JsonObject *field, const Version *version, const LayoutSection *at,
                           const Key *key, const WrittenKey *written) {
    const Layout *layout = version->project.layout;
    bool is_seed = (const char *)at->settings + key->offset == (const char *)&layout->book.seed;
    g_autofree char *effective = key_value_text(key, at->settings);
    g_autofree char *usual = is_seed && version_lacks_seed(version)
                                 ? g_strdup(version->spare_seed)
                                 : key_default_text(key, at->settings, layout);
    json_object_set_string_member(field, "key", key->name);
    json_object_set_string_member(field, "label", key->label);
    json_object_set_string_member(field, "help", key->help);
    json_object_set_string_member(field, "topic", style_topic(key));
    json_object_set_string_member(field, "type", type_name(key->kind));
    json_object_set_boolean_member(field, "everyday", key->everyday & layout->product->bit);
    json_object_set_string_member(field, "value",
                                  written ? as_printed(layout, written->value, effective) : NULL);
    json_object_set_string_member(field, "effective", effective);
    json_object_set_string_member(field, "placeholder", usual ? usual : key->phrase);
    describe_range(field, key);
    json_object_set_boolean_member(field, "long", key->is_long);
    json_object_set_string_member(field, "file", use_name(key->file));
    JsonArray *choices = json_start_array(field, "choices");
    if (key->file == HOLDS_LANGUAGE)
        offer_languages(field, key, version->data_dir);
    else if (key->kind == VALUE_BUNDLED)
        add_bundled(choices, key, layout, version->data_dir);
    else
        add_choices(choices, key, layout, at->settings);
    add_suggestions(json_start_array(field, "suggestions"), key, layout, version->data_dir);
    if (key->kind == VALUE_MOTIFS && at->part)
        describe_motifs(field, at->part);
    else if (key->kind == VALUE_MOTIFS)
        json_object_set_string_member(field, "type", type_name(VALUE_NAME));
    if (is_seed) json_object_set_boolean_member(field, "seed", true);
}

static void describe_kind(JsonObject *object, const SectionRow *row) {
    json_object_set_string_member(object, "kind", row->section->name);
    json_object_set_string_member(object, "label", row->section->label);
    json_object_set_string_member(object, "help", row->section->help);
    json_object_set_boolean_member(object, "named", row->role == ROLE_NAMED_PART);
}

/* Whether being there at all makes a difference, as with a part or the cover. */
static bool is_optional(const SectionRow *row) {
    return row_is_part(row) || row->section == &cover_section;
}

/* A section that is written is shown even where it has no place, so that it can be removed. */
static void add_section(JsonArray *sections, const Version *version, const LayoutSection *at,
                        SectionAddress address, const ClassList *class_list) {
    const ProductRules *product = version->project.layout->product;
    const SectionRow *row = catalog_find(address.kind);
    const WrittenSection *written = version_section(version, address);
    bool applies = section_applies(row, product);
    if (!applies && !written) return;
    JsonObject *section = json_add_row(sections);
    describe_kind(section, row);
    json_object_set_int_member(section, "ordinal", address.ordinal);
    json_object_set_boolean_member(section, "part", at->part != NULL);
    json_object_set_string_member(
        section, "name",
        written && at->part ? as_printed(version->project.layout, written->name, at->part->name)
                            : "");
    json_object_set_boolean_member(section, "present", written != NULL);
    json_object_set_boolean_member(
        section, "removable",
        at->part ? written != NULL : !applies || is_optional(row) || row->role == ROLE_SWAP);
    JsonArray *fields = json_start_array(section, "fields");
    for (const Key *key = at->section->keys; applies && key->name; key++) {
        if (!key_applies(key, product)) continue;
        JsonObject *field = json_add_row(fields);
        describe_field(field, version, at, key, written_key(written, key->name));
        class_list_adapt_field(class_list, field, at, key);
    }
}

static void add_addable(JsonArray *addable, const Version *version) {
    const Layout *layout = version->project.layout;
    for (const SectionRow *row = catalog; row->section; row++) {
        bool is_there = version_section(version, (SectionAddress){row->section->name, 1}) ||
                        (row_is_part(row) && layout_find_part(layout, row->part));
        if (is_optional(row) && section_applies(row, layout->product) &&
            (row->role == ROLE_NAMED_PART || !is_there))
            describe_kind(json_add_row(addable), row);
    }
}

static void add_words(JsonArray *words, const Version *version) {
    const Layout *layout = version->project.layout;
    const WrittenSection *section = version_section(version, (SectionAddress){"words", 1});
    for (const WordTopic *topic = word_topics; topic->title; topic++)
        for (const Word *word = topic->words; word->key; word++) {
            const WrittenKey *written = written_key(section, word->key);
            JsonObject *row = json_add_row(words);
            json_object_set_string_member(row, "topic", topic->title);
            json_object_set_string_member(row, "key", word->key);
            json_object_set_string_member(
                row, "usual", layout ? words_usual(layout->words, word->key) : word->text);
            json_object_set_string_member(row, "value", written ? written->value : NULL);
        }
}

GBytes *form_json(const Version *version, const Run *run) {
    const Layout *layout = version->project.layout;
    g_autoptr(Diagnostics) found = diagnostics_new();
    diagnostics_append(found, version->opening);
    JsonObject *form = json_object_new();
    json_object_set_string_member(form, "revision", version->revision);
    json_object_set_string_member(form, "stamp", version->stamp);
    json_object_set_string_member(form, "product", layout ? layout->product->name : NULL);
    json_object_set_string_member(form, "title", layout ? layout->book.title : "");
    JsonArray *sections = json_start_array(form, "sections"),
              *addable = json_start_array(form, "addable");
    add_words(json_start_array(form, "words"), version);
    Run reading = {found, 1, run->data_dir, .files = run->files};
    g_auto(ClassList) class_list = class_list_read(layout, &reading);
    LayoutSection at;
    for (int i = 0; layout && layout_section_at(layout, i, &at); i++)
        add_section(sections, version, &at, version_address(version, i), &class_list);
    if (layout) add_addable(addable, version);
    class_list_describe(&class_list, form);
    json_object_set_boolean_member(form, "ok", !diagnostics_failed(found));
    json_object_set_array_member(form, "messages", messages_json(version, found));
    return json_bytes(form);
}
