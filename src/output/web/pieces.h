/* The pieces of a web edition, most of which set their own members of edition.js. */
#pragma once

#include "output/web/earlier.h"

#define WEB_ENGINE_FILE "wasm.js"

/* The text of that file. NULL after warning that this installation has no engine. */
char *web_engine_script(const Run *run);
void set_web_engine(JsonObject *edition, const Layout *layout, const char *script);

/* An earlier diagram stays unless this run's puzzles need one. */
void set_web_guide(JsonObject *json, const Publication *publication, const WebFolder *earlier);

/* Whether the player's own words are in a script that runs from the right. */
bool web_runs_right_to_left(const Words *words);

/* "mark": the shapes of what stands for a star, unless that is the player's own star. */
void set_web_mark(JsonObject *edition, const Publication *publication);

/* The layout must have a `url`. */
char *web_snippet(const Layout *layout);

/* Writes the packs, and lists them for edition.js along with the earlier ones that stay. */
bool write_web_packs(const Publication *publication, const WebFolder *earlier, Staging *staging,
                     JsonArray *summaries);

/* Sets "retired" in an edition that has its "packs", and removes every pack that is in neither. */
bool retire_web_packs(const Publication *publication, const WebFolder *earlier, Staging *staging,
                      JsonObject *edition);
