/* Finds the headings, keys and values in a layout's lines, which iniparser alone would misread:
 * it cuts text at # and ;, joins lines after a backslash, and forgets where anything stood. */
#pragma once

#include "base/limits.h"
#include "base/text_file.h"

/* Past so many messages a file is plainly no layout, and reading stops. */

static inline bool too_many_faults(const Diagnostics *diagnostics) {
    return diagnostics_failed(diagnostics) && diagnostics_count(diagnostics) >= MAX_LAYOUT_FAULTS;
}

typedef struct {
    bool is_heading;
    Location name;   /* what stands between the brackets, or the key */
    Location value;  /* the rest of a key's line, or the opening marks of long text */
    GArray *lines;   /* of Location: the lines of long text; NULL for any other value */
    bool is_damaged; /* its fault has been reported, and its value is not to be read */
} Statement;

/* An array of Statement that points into `file`. Reports the lines that are neither. */
GArray *prepass(const TextFile *file, Diagnostics *diagnostics);
