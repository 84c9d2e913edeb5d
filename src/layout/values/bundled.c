#include "layout/bundled.h"

#include "base/suggest.h"
#include "layout/values/value.h"

static const char *ending_of(const Key *key) {
    return key->file == HOLDS_THEME || key->file == HOLDS_LANGUAGE ? ".ini" : ".svg";
}

GStrv key_names_on_offer(const Key *key, const char *data_dir) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0; choice_name(key->choices, i); i++)
        g_strv_builder_add(names, choice_name(key->choices, i));
    g_autofree char *folder = g_build_filename(data_dir, "layouts", key->bundled, NULL);
    g_auto(GStrv) files = key->bundled && data_dir ? files_list(NULL, folder) : NULL;
    for (char **file = files; file && *file; file++) {
        if (!g_str_has_suffix(*file, ending_of(key))) continue;
        (*file)[strlen(*file) - strlen(ending_of(key))] = '\0';
        if (find_choice(key->choices, *file) < 0) g_strv_builder_add(names, *file);
    }
    return g_strv_builder_end(names);
}

char *key_bundled_file(const Key *key, const char *name, const char *data_dir) {
    if (!data_dir) return NULL;
    g_autofree char *path =
        g_strdup_printf("%s/layouts/%s/%s%s", data_dir, key->bundled, name, ending_of(key));
    return files_exists(NULL, path) ? g_steal_pointer(&path) : NULL;
}

bool read_bundled(const Value *value, void *member) {
    if (is_own_file(value->text)) {
        *(char **)member = value_find_own_file(value, value->text);
        return *(char **)member;
    }
    /* A language without a file takes its words from [words]. */
    if (value->key->file == HOLDS_LANGUAGE) return read_text(value, member);
    g_auto(GStrv) names = key_names_on_offer(value->key, value->data_dir);
    int index = find_choice((Choices)CHOICES(names), value->text);
    if (index >= 0) {
        *(char **)member = g_strdup(names[index]);
        return true;
    }
    g_autofree char *fix = suggest_fix(value->text, (const char *const *)names);
    return value_fault(value, NULL, "is not one of the choices, nor a file that ends in %s; %s",
                       ending_of(value->key), fix);
}
