/* Cairo writes black as red, green and blue, which a press separates into all four inks. */
#pragma once

#include <glib.h>

/* A page's content with each neutral colour restated as a gray, which takes black ink alone. */
GString *restate_grays(const char *content, size_t length);
