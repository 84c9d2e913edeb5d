#include "cli/watch.h"

#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>

/* Polling follows an editor that saves by renaming, and works on network drives too. */
enum { POLL_MICROSECONDS = 100000 };

/* A text that changes whenever one of the files does. */
static char *files_stamp(const GPtrArray *paths) {
    GString *stamp = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        struct stat status = {0};
        stat(paths->pdata[i], &status);
        g_string_append_printf(stamp, "%lld %lld %lld %ld;", (long long)status.st_ino,
                               (long long)status.st_size, (long long)status.st_mtim.tv_sec,
                               status.st_mtim.tv_nsec);
    }
    return g_string_free(stamp, FALSE);
}

static bool was_saved_since(const char *path, gint64 since) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    gint64 saved = status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000;
    return saved >= since && saved <= g_get_real_time();
}

void await_save(const GPtrArray *paths, gint64 since) {
    g_autofree char *stamp = files_stamp(paths);
    if (was_saved_since(paths->pdata[0], since)) *stamp = 0;
    g_autofree char *previous = g_strdup(stamp);
    for (;;) {
        g_usleep(POLL_MICROSECONDS);
        g_autofree char *now = files_stamp(paths);
        if (strcmp(now, stamp) != 0 && strcmp(now, previous) == 0) return;
        g_free(previous);
        previous = g_steal_pointer(&now);
    }
}
