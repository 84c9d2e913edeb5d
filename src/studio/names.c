#include "studio/names.h"

#include "studio/limits.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_ENDING = 8, LONGEST_STEP = 255 };

static char *trim(char *name) {
    size_t length = strlen(name);
    while (length && strchr(". ", name[length - 1])) name[--length] = '\0';
    return name + strspn(name, ". -~");
}

char *safe_name(const char *wanted, const char *fallback) {
    g_autofree char *valid = g_utf8_make_valid(wanted, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_DEFAULT_COMPOSE);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isgraph(letter) && !g_unichar_isspace(letter) &&
            !strchr("/\\:*?\"<>|,;#", *at))
            g_string_append_unichar(kept, letter);
        else if (!g_str_has_suffix(kept->str, " "))
            g_string_append_c(kept, ' ');
    }
    char *name = trim(kept->str);
    if (strlen(name) > MAX_NAME_BYTES) {
        const char *ending = strrchr(name, '.');
        if (!ending || strlen(ending) > LONGEST_ENDING) ending = "";
        char *cut = g_utf8_find_prev_char(name, name + MAX_NAME_BYTES - strlen(ending) + 1);
        memmove(cut, ending, strlen(ending) + 1);
        name = trim(name);
    }
    return g_strdup(*name ? name : fallback);
}

bool is_plain_path(const char *path) {
    if (strlen(path) > MAX_PATH_BYTES || (g_ascii_isalpha(path[0]) && path[1] == ':')) return false;
    for (const char *at = path; *at; at++)
        if (g_ascii_iscntrl(*at) || *at == '\\') return false;
    for (const char *step = path;; step++) {
        size_t length = strcspn(step, "/");
        if (length > LONGEST_STEP || (length <= 2 && strspn(step, ".") == length)) return false;
        step += length;
        if (!*step) return true;
    }
}

bool is_hidden_path(const char *path) {
    return *path == '.' || strstr(path, "/.");
}

bool is_taken(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

char *unused_name(const char *folder, const char *stem, const char *ending) {
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, ending, NULL)
                                            : g_strdup_printf("%s-%d%s", stem, number, ending);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!is_taken(path)) return g_steal_pointer(&name);
    }
}
