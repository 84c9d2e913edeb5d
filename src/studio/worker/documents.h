/* A plan's documents and files as the page knows them. */
#pragma once

#include "project/project.h"

/* Those that the preview shows, which is all but the bare grids. None without a plan. */
GPtrArray *shown_documents(const Project *project);

/* In plain words: "Book pages", "Cover". The caller frees it. */
char *document_label(const Layout *layout, const Document *document);

/* A label for each name that project_publish gave. */
GStrv file_labels(const Project *project, GStrv names);
