/* File names, from what a user typed or dropped in. */
#pragma once

#include <stdbool.h>

/* One step of a path that any system can store and that a layout can name without quotes. It is
 * not hidden, and keeps its ending when it is cut short. `fallback` if nothing is left. */
char *safe_name(const char *wanted, const char *fallback);

/* Whether a path stays below the folder that it starts from: no empty step, "." or "..", no
 * backslash, drive or control character. */
bool is_plain_path(const char *path);

bool is_hidden_path(const char *path);

/* Whether anything has this path, even a broken link. */
bool is_taken(const char *path);

/* The stem and ending, with -2 or a later number between them if the folder has that name. */
char *unused_name(const char *folder, const char *stem, const char *ending);
