/* A layout's text as sections of entries, before anything is known of their meaning. */
#pragma once

#include "base/text_file.h"

typedef struct {
    char *key; /* in its canonical spelling */
    Location key_at;
    Location value_at; /* narrowed to the value itself once quotes and comments are cut */
    GArray *lines;     /* of Location: the lines of long text, or NULL */
    bool is_override;  /* given with --set */
    bool is_faulty;    /* reported, so that the default stands in */
} IniEntry;

typedef struct {
    Location heading; /* what stands between the brackets; no line for keys before any heading */
    GPtrArray *entries;
} IniSection;

/* Has iniparser read a section that the pre-pass found, and gives it the heading, keys and values
 * that come back. Their Locations then point into `texts`. */
bool ini_parse(IniSection *section, GStringChunk *texts, Diagnostics *diagnostics);

/* False after reporting that `earlier`, which may be NULL, has set the key already. */
bool entry_check_unrepeated(const IniEntry *entry, const IniEntry *earlier,
                            Diagnostics *diagnostics);

void entry_free(IniEntry *entry);
