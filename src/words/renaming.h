/* Puts another noun for "star" in English sentences. */
#pragma once

/* `names` is "crown", or with its plural as in "fox, foxes". Blanks and the game's name stay as
 * they are. The caller frees it. */
char *rename_stars(const char *names, const char *text);
