#include "base/limits.h"
#include "base/text_file.h"
#include "layout/bundled.h"
#include "layout/span.h"
#include "layout/values/value.h"

#include <string.h>

/* A tail is what is left of a path on Windows, which allows 260 characters. */
enum { LONGEST_TAIL = 260 };

static char *join(const char *folder, const char *name) {
    if (g_str_has_prefix(name, "~/")) return g_build_filename(g_get_home_dir(), name + 2, NULL);
    bool stands_alone = g_path_is_absolute(name) || strcmp(folder, ".") == 0;
    return stands_alone ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

static char *fold(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_ALL_COMPOSE);
    return g_utf8_casefold(composed, -1);
}

/* The one file in a folder whose name differs only in letter case or in how accents are stored. */
static char *find_namesake(const Files *files, const char *folder, const char *name) {
    g_auto(GStrv) names = files_list(files, folder);
    g_autofree char *wanted = fold(name);
    g_autofree char *found = NULL;
    for (char **other = names; *other; other++) {
        g_autofree char *folded = fold(*other);
        if (strcmp(folded, wanted) != 0) continue;
        if (found) return NULL;
        found = join(folder, *other);
    }
    return g_steal_pointer(&found);
}

/* Follows a path as Windows would: either slash, any letter case. NULL if it leads nowhere; what is
 * out of reach is taken as typed. */
static char *find_file(const Value *value, const char *name) {
    if (strlen(name) > MAX_PATH_BYTES) return NULL;
    g_autofree char *as_typed = join(value->folder, name);
    if (files_kind(value->files, as_typed) != FILE_MISSING) return g_steal_pointer(&as_typed);
    g_auto(GStrv) steps = g_strsplit_set(name, "/\\", -1);
    char *path = g_strdup(strchr("/\\", name[0]) ? "/" : value->folder);
    for (int i = 0; path && steps[i]; i++) {
        if (!steps[i][0] || strcmp(steps[i], ".") == 0) continue;
        g_autofree char *parent = path;
        path = join(parent, steps[i]);
        if (files_kind(value->files, path) != FILE_MISSING) continue;
        g_free(path);
        path = find_namesake(value->files, parent, steps[i]);
    }
    return path;
}

/* A drive of another computer: the file may have come along with the layout. */
static char *find_from_drive(const Value *value, const char *name) {
    for (const char *tail = name; (tail = strpbrk(tail, "/\\")) && *++tail;) {
        bool is_near = strlen(tail) < LONGEST_TAIL && !strchr("/\\", *tail);
        char *path = is_near ? find_file(value, tail) : NULL;
        if (!path) continue;
        report_warning(value->diagnostics, value_where(value, name),
                       "there is no drive %c: here, so '%s' is used; write that path instead",
                       name[0], path);
        return path;
    }
    value_fault(value, name,
                "is on a Windows drive that is not here; put the file beside the layout and give "
                "its name alone");
    return NULL;
}

/* Where a missing file would be, in the folders that are there as they are really spelt. */
static char *expected_path(const Value *value, const char *name) {
    g_autofree char *folders = g_strdup(name);
    for (char *slash; (slash = strrchr(folders, '/')) && slash > folders;) {
        *slash = '\0';
        g_autofree char *found = find_file(value, folders);
        if (found) return g_build_filename(found, name + (slash - folders), NULL);
    }
    return join(value->folder, name);
}

static char *value_find_file(const Value *value, const char *name) {
    if (g_str_has_prefix(name, "http://") || g_str_has_prefix(name, "https://"))
        return g_strdup(name);
    if (strlen(name) > MAX_PATH_BYTES) {
        value_fault(value, name, "is longer than the limit of %d bytes for a path", MAX_PATH_BYTES);
        return NULL;
    }
    bool has_drive = g_ascii_isalpha(name[0]) && name[1] == ':' && strspn(name + 2, "/\\");
    g_autofree char *path = !has_drive     ? find_file(value, name)
                            : value->files ? NULL
                                           : find_from_drive(value, name);
    if (value->files && (has_drive || (path && files_kind(value->files, path) == FILE_OUTSIDE))) {
        value_fault(value, name,
                    "lies outside this project's folder; put the file beside the layout and give "
                    "its name alone");
        return NULL;
    }
    if (path) {
        g_ptr_array_add(value->inputs, g_strdup(path));
    } else if (!has_drive) {
        char *expected = expected_path(value, name);
        g_ptr_array_add(value->inputs, expected); /* --watch waits for it */
        g_autofree char *advice = advice_for_missing_file(
            value->files, expected,
            !value->entry || value->entry->is_override ? "a path starts from the current folder"
                                                       : "a path starts from the layout's folder");
        report_error(value->diagnostics, value_where(value, name),
                     "%s: cannot find the file '%s'; %s", value->key->name, expected, advice);
    }
    return g_steal_pointer(&path);
}

char *value_find_own_file(const Value *value, const char *name) {
    g_autofree char *path = value_find_file(value, name);
    return path ? g_strconcat(is_own_file(path) ? "" : "./", path, NULL) : NULL;
}

bool read_path(const Value *value, void *member) {
    *(char **)member = value_find_file(value, value->text);
    return *(char **)member;
}

char *take_listed_name(const char **text) {
    const char *begin = *text + strspn(*text, " "), *end = begin;
    if (*begin == '"') end += 1 + strcspn(begin + 1, "\"\n");
    end += strcspn(end, ",;\n");
    Location name = span_between((Location){.source = begin}, begin, end);
    span_unquote(&name);
    *text = end + (*end != '\0');
    return span_text(name);
}

bool read_paths(const Value *value, void *member) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *whole = find_file(value, value->text);
    if (whole && !files_exists(value->files, whole)) g_clear_pointer(&whole, g_free);
    bool found_all = true;
    if (whole) g_ptr_array_add(paths, value_find_file(value, value->text));
    for (const char *text = value->text; !whole && *text;) {
        g_autofree char *name = take_listed_name(&text);
        if (!*name) continue;
        if (paths->len == MAX_NAMED_FILES)
            return value_fault(value, NULL, "names more than %d files", MAX_NAMED_FILES);
        char *path = value_find_file(value, name);
        found_all &= path != NULL;
        g_ptr_array_add(paths, path);
    }
    if (!found_all) return false;
    g_ptr_array_add(paths, NULL);
    *(GStrv *)member = (GStrv)g_ptr_array_steal(paths, NULL);
    return true;
}

bool read_font(const Value *value, void *member) {
    static const char *const endings[] = {".ttf", ".otf",  ".ttc",  ".otc",
                                          ".pfb", ".woff", ".woff2"};
    g_autofree char *name = g_ascii_strdown(value->text, -1);
    bool is_file = strpbrk(name, "/\\");
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        is_file |= g_str_has_suffix(name, endings[i]);
    return is_file ? read_path(value, member) : read_text(value, member);
}

char *write_paths(G_GNUC_UNUSED const Key *key, const void *member) {
    GString *text = g_string_new(NULL);
    for (char **path = *(const GStrv *)member; *path; path++)
        g_string_append_printf(text, strpbrk(*path, ",;") ? "%s\"%s\"" : "%s%s",
                               text->len ? ", " : "", *path);
    return g_string_free(text, FALSE);
}
