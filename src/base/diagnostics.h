/* Messages as data. Library code collects them; only the command line prints them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_FAILURE, /* the work failed: exit 1 */
    SEVERITY_ERROR,   /* bad usage or input: exit 2 */
} Severity;

/* Any member may be zero. The strings are borrowed; a diagnostic copies them. */
typedef struct {
    const char *file;
    int line;           /* from 1 */
    const char *source; /* that line's text, shown with a mark under the fault */
    int start, length;  /* the fault within `source`, in bytes from 0 */
} Location;

#define NOWHERE ((Location){0})

typedef struct {
    Severity severity;
    Location where;
    char *message; /* the cause, then the fix: "unknown key 'grde'; did you mean 'grade'?" */
} Diagnostic;

typedef struct Diagnostics Diagnostics;

Diagnostics *diagnostics_new(void);
void diagnostics_free(Diagnostics *diagnostics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnostics, diagnostics_free)

/* Thread-safe; a repeated message is kept once. Returns false, for `return report_error(...)`. */
bool report(Diagnostics *diagnostics, Severity severity, Location where, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define report_note(diagnostics, ...) report(diagnostics, SEVERITY_NOTE, __VA_ARGS__)
#define report_warning(diagnostics, ...) report(diagnostics, SEVERITY_WARNING, __VA_ARGS__)
#define report_failure(diagnostics, ...) report(diagnostics, SEVERITY_FAILURE, __VA_ARGS__)
#define report_error(diagnostics, ...) report(diagnostics, SEVERITY_ERROR, __VA_ARGS__)

int diagnostics_count(const Diagnostics *diagnostics);
const Diagnostic *diagnostics_get(const Diagnostics *diagnostics, int index);
Severity diagnostics_worst(const Diagnostics *diagnostics);

/* True once there is an error or a failure. */
bool diagnostics_failed(const Diagnostics *diagnostics);

/* Adds all of `more`, as when a trial run turns out to be the final one. */
void diagnostics_append(Diagnostics *diagnostics, const Diagnostics *more);
