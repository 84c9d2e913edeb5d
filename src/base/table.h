/* Rows and cells, as spreadsheets save them and as they safely open them. */
#pragma once

#include "base/text_file.h"
#include "base/texts.h"

#define TABLE_SEPARATORS "\t;,|"

/* The tab, comma, semicolon or bar that parts the file's cells; 0 for a single column. */
char table_separator(const TextFile *file);

/* The trimmed, unquoted cells of the row that starts at lines[*index]; steps *index past it.
 * There is always at least one. A `sep=;` line reads as an empty row. */
GStrv table_read_row(const TextFile *file, int *index, char separator);

/* Appends a user's text as a tab-separated cell that no spreadsheet will run as a formula. */
void table_append_text(GString *row, const char *text);

/* The same after a tab. */
void table_append_cell(GString *row, const char *text);
