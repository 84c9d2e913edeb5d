#include "base/platform.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

char *platform_program_path(void) {
    return realpath("/proc/self/exe", NULL);
}

static int64_t microseconds(struct timespec time) {
    return (int64_t)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

FileStamp platform_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (FileStamp){0};
    return (FileStamp){(int64_t)status.st_ino, status.st_size, microseconds(status.st_mtim),
                       microseconds(status.st_ctim)};
}

bool platform_try_lock(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && errno != EINTR);
}

uint64_t platform_address_limit(void) {
    struct rlimit cap;
    bool capped = getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY;
    return capped ? cap.rlim_cur : UINT64_MAX;
}

void platform_reuse_memory(void) {
#ifdef __GLIBC__
    enum { MOST_REUSED_BLOCK = 8 << 20 };
    mallopt(M_MMAP_THRESHOLD, MOST_REUSED_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 2 * MOST_REUSED_BLOCK);
#endif
}

void platform_return_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
