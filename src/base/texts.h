/* Chores on plain text and lists of it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The ending of an English noun after a number. Pages use words/ instead. */
static inline const char *plural(long count) {
    return count == 1 ? "" : "s";
}

/* Blanks are of any kind, no-break and zero-width ones too. */
bool is_blank(gunichar character);
const char *skip_blanks(const char *text);

/* At both ends. Returns `text`. */
char *trim_blanks(char *text);

/* Adds a copy, unless the text is empty or is there already. */
void add_text_once(GPtrArray *texts, const char *text);

/* Ends the array with NULL, as lists of names are. */
const char *const *ended_texts(GPtrArray *texts);

/* By their bytes, so that the order is the same in every locale. */
void sort_texts(GPtrArray *texts);

/* Continues a line that has reached `indent`, in lines of up to `width` columns, and ends it. */
void append_wrapped(GString *out, const char *text, int indent, int width);
