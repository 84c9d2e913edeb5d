/* Chores on plain text, for messages and the terminal. */
#pragma once

#include <glib.h>

/* The ending of an English noun after a number. Pages use words/ instead. */
static inline const char *plural(long count) {
    return count == 1 ? "" : "s";
}

/* By their bytes, so that the order is the same in every locale. */
void sort_texts(GPtrArray *texts);

/* Continues a line that has reached `indent`, in lines of up to `width` columns, and ends it. */
void append_wrapped(GString *out, const char *text, int indent, int width);
