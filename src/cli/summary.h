/* The few lines that close a run: puzzles by board and grade, pages and files. */
#pragma once

#include "output/publish.h"

char *summarize_puzzles(const Edition *edition);

/* After the commit. */
char *summarize_build(const Publication *publication);

/* "108 pages, 6 x 9 in" */
char *summarize_document(const Document *document);
