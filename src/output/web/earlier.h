/* What an earlier run left in web/. Its edition.js has one member or pack to a line, so that it
 * can be read back without a parser. */
#pragma once

#include "output/publish.h"

#define WEB_EDITION_END "]});\n"

/* The first lines of edition.js, which tell whose it is. */
GString *web_edition_opening(const Layout *layout);

/* Retires the earlier run's files, except for dated packs: their lines go into `lines`, under
 * their files' names. False after reporting a web/ that is not this layout's to change. */
bool take_over_web(const Publication *publication, GTree *lines);
