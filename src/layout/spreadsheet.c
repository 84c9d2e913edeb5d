#include "layout/spreadsheet.h"

#include <string.h>

/* The closing quote of a line that is one quoted cell; else NULL. */
static const char *cell_end(const char *line) {
    const char *at = line + strspn(line, "\t");
    if (*at++ != '"') return NULL;
    while ((at = strchr(at, '"')) && at[1] == '"') at += 2;
    return at && !at[1 + strspn(at + 1, "\t")] ? at : NULL;
}

static void unquote(char *line) {
    const char *end = cell_end(line);
    if (!end) return;
    for (const char *at = strchr(line, '"') + 1; at < end; at += *at == '"' ? 2 : 1) *line++ = *at;
    *line = '\0';
}

/* A typed layout can have such lines only in long text, whose opening marks then stand bare. */
void undo_spreadsheet_quotes(TextFile *file) {
    for (int i = 0; i < file->line_count; i++) {
        const char *line = file->lines[i];
        bool may_open_long_text = strchr(line, '"') || strstr(line, "““") || strstr(line, "””") ||
                                  strstr(line, "“”") || strstr(line, "„");
        if (may_open_long_text && !cell_end(line)) return;
    }
    for (int i = 0; i < file->line_count; i++) unquote(file->lines[i]);
}
