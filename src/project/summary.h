/* The few lines that close a run: puzzles by board and grade, pages and files. */
#pragma once

#include "project/project.h"

char *summarize_puzzles(const Project *project);

char *summarize_build(const Project *project, const Delivery *delivery, GStrv names);

/* "6 x 9 in" or "22p9 x 34p6 picas", with `by` between the two. */
char *summarize_size(const Document *document, const char *by);

/* "108 pages, 6 x 9 in" */
char *summarize_document(const Document *document);
