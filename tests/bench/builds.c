#include "bench.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

typedef struct {
    const char *name, *summary, *layout;
    const char *setting; /* for --set, or NULL */
} Build;

static const Build builds[] = {
    {"book", "300 10/2, hints, answers", LAYOUT_DIR "/book.ini"},
    {"big-book", "the same with 3,000", LAYOUT_DIR "/book.ini", "puzzles.count=3000"},
    {"daily", "a year of panels", LAYOUT_DIR "/daily.ini"},
    {"class", "30 sheets and their keys", LAYOUT_DIR "/class.ini"},
    {0},
};

static double in_ms(struct timeval time) {
    return time.tv_sec * 1e3 + time.tv_usec / 1e3;
}

static void remove_folder(const char *folder) {
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

static bool run_program(const Build *build, const char *folder, struct rusage *usage) {
    const char *command[] = {PROGRAM,        "build", build->layout,
                             "-o",           folder,  build->setting ? "--set" : NULL,
                             build->setting, NULL};
    GPid child;
    int status;
    return g_spawn_async(NULL, (char **)command, NULL,
                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, &child,
                         NULL) &&
           wait4(child, &status, 0, usage) == child && status == 0;
}

static void time_build(const Build *build, const Run *run) {
    g_autofree char *folder = g_dir_make_tmp("starpress-benchmark-XXXXXX", NULL);
    struct rusage usage;
    double start = clock_ms();
    if (folder && run_program(build, folder, &usage))
        printf("%-9s %-25s %8.0f %9.0f %8ld\n", build->name, build->summary,
               in_ms(usage.ru_utime) + in_ms(usage.ru_stime), clock_ms() - start,
               usage.ru_maxrss / 1024);
    else
        report_failure(run->diagnostics, NOWHERE, "the build '%s' failed", build->name);
    if (folder) remove_folder(folder);
}

void bench_builds(char **names, const Run *run) {
    printf("Whole runs of the program, on %u cores\n", g_get_num_processors());
    printf("%-35s %8s %9s %8s\n", "build", "CPU ms", "clock ms", "peak MB");
    for (const Build *build = builds; !*names && build->name; build++) time_build(build, run);
    for (; *names; names++) {
        const Build *build = builds;
        while (build->name && !g_str_equal(build->name, *names)) build++;
        if (build->name)
            time_build(build, run);
        else
            report_error(run->diagnostics, NOWHERE, "there is no build named '%s'", *names);
    }
}
