#include "output/stale.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { HEAD_BYTES = 4096 };

char *stale_mark(const char *tail) {
    return g_strdup_printf("starpress NAME%s", tail);
}

static bool has_mark(const char *path, const char *mark) {
    struct stat status;
    FILE *file = lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    char head[HEAD_BYTES + 1] = {0};
    size_t length = fread(head, 1, HEAD_BYTES, file);
    fclose(file);
    for (size_t i = 0; i < length; i++)
        if (!head[i]) head[i] = ' ';
    return strstr(head, mark);
}

void retire_stale_pages(Staging *staging, const char *layout_name) {
    g_autoptr(GDir) dir = g_dir_open(staging_folder(staging), 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!g_str_has_prefix(name, layout_name) || name[strlen(layout_name)] != '-') continue;
        g_autofree char *path = g_build_filename(staging_folder(staging), name, NULL);
        g_autofree char *mark = stale_mark(name + strlen(layout_name));
        if (has_mark(path, mark)) staging_retire(staging, name);
    }
}

void warn_of_leftovers(Staging *staging, const char *layout_name, Diagnostics *diagnostics) {
    static const char *const tails[] = {".pdf", "-answers.pdf", "-cover.pdf", "-booklet.pdf"};
    GPtrArray *written = (GPtrArray *)staging_names(staging);
    for (size_t i = 0; i < G_N_ELEMENTS(tails); i++) {
        g_autofree char *name = g_strconcat(layout_name, tails[i], NULL);
        g_autofree char *path = g_build_filename(staging_folder(staging), name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
            !g_ptr_array_find_with_equal_func(written, name, g_str_equal, NULL))
            report_warning(diagnostics, NOWHERE,
                           "'%s' is not from this build, and may not match the new files; delete "
                           "it, or move it away",
                           path);
    }
}
