/* Diagnostics as a compiler words them, each with its line and a mark under the fault. */
#pragma once

#include "base/diagnostics.h"

/* The messages from index `first` on, ordered by file and line. */
char *messages_format(const Diagnostics *diagnostics, int first);
