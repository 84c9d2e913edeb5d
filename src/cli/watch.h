/* Notices when a layout, or a file that it names, is saved. */
#pragma once

#include <glib.h>

/* Returns once a file has changed and has come to rest. The first path is the layout, for which
 * any save after `since` (real time, in microseconds) counts: it may have come during a build.
 * The others count from now, since a build may rewrite the list that it reads. */
void await_save(const GPtrArray *paths, gint64 since);
