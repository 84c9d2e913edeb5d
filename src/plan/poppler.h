/* A user's PDF is read only by Poppler's programs, so that a bad one can harm nothing here. Faults
 * are words to follow the file's name, as a PictureKind gives them. */
#pragma once

#include "base/tool.h"
#include "plan/picture.h"

/* Sets the fault, to NULL if the program did its work. The command is its words, parted by spaces.
 */
ToolResult poppler_run(const char *command, FILE *input, char **fault);

typedef struct {
    PageSize paper;
    Box trim; /* on that paper */
} PdfSheet;

/* Each page as it is shown. NULL after a fault. */
GArray *pdf_sheets(const Picture *file, const Run *run, char **fault);

/* The name of the first font that is not embedded, or NULL. */
char *pdf_absent_font(const Picture *file, const Run *run, char **fault);

/* For each of so many pages, its coarsest picture's pixels to an inch, or 0 if it has none. */
int *pdf_least_dpis(const Picture *file, int pages, const Run *run, char **fault);
