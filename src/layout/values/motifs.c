#include "layout/motifs.h"

#include "base/suggest.h"
#include "base/texts.h"
#include "layout/bundled.h"
#include "layout/values/value.h"

static bool refuse_name(const Value *value, const char *name, GStrv sets, const char *nearest) {
    if (nearest)
        return value_fault(value, name, "is not a bundled picture; did you mean '%s'?", nearest);
    g_autofree char *list = suggest_list((const char *const *)sets);
    return value_fault(value, name,
                       "is not a bundled picture, nor a file that ends in .txt; name one such as "
                       "heart, or a set: %s",
                       list);
}

/* A picture, or all of a set. */
static bool add_bundled(const Value *value, const char *name, GPtrArray *names) {
    g_auto(GStrv) sets = bundled_pictures(NULL, value->data_dir);
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    int named_set = find_choice((Choices)CHOICES(sets), name);
    for (int set = 0; sets[set]; set++) {
        g_auto(GStrv) pictures = bundled_pictures(sets[set], value->data_dir);
        int named = find_choice((Choices)CHOICES(pictures), name);
        g_ptr_array_add(known, g_strdup(sets[set]));
        for (int i = 0; pictures[i]; i++)
            g_ptr_array_add(set == named_set || i == named ? names : known, g_strdup(pictures[i]));
        if (set == named_set || named >= 0) return true;
    }
    return refuse_name(value, name, sets, suggest_name(name, ended_texts(known)));
}

static bool add_file(const Value *value, const char *name, GPtrArray *names) {
    char *path = value_find_own_file(value, name);
    if (path) g_ptr_array_add(names, path);
    return path;
}

bool read_motifs(const Value *value, void *member) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *text = value->text; *text;) {
        g_autofree char *name = take_listed_name(&text);
        if (*name && !(is_own_file(name) ? add_file : add_bundled)(value, name, names))
            return false;
        if (names->len > MAX_MOTIFS)
            return value_fault(value, NULL, "names more than %d pictures", MAX_MOTIFS);
    }
    if (!names->len) return value_fault(value, NULL, "names no picture; try heart");
    g_ptr_array_add(names, NULL);
    *(GStrv *)member = (GStrv)g_ptr_array_steal(names, NULL);
    return true;
}

GStrv picture_names_read(const char *text, const Run *run) {
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free);
    Value value = {&(Key){"--picture"}, text,       NULL,         ".", inputs,
                   run->diagnostics,    run->files, run->data_dir};
    GStrv names = NULL;
    read_motifs(&value, &names);
    return names;
}
