#include "bench.h"

#include <time.h>

static double read_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

double cpu_ms(void) {
    return read_ms(CLOCK_PROCESS_CPUTIME_ID);
}

double clock_ms(void) {
    return read_ms(CLOCK_MONOTONIC);
}

static int compare_times(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

Summary summarize(GArray *times) {
    g_array_sort(times, compare_times);
    const double *sorted = (const double *)times->data;
    double total = 0;
    for (guint i = 0; i < times->len; i++) total += sorted[i];
    return (Summary){total / times->len,
                     (sorted[(times->len - 1) / 2] + sorted[times->len / 2]) / 2,
                     sorted[times->len - 1]};
}
