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

/* An array of IniSection pointers, whose Locations point into `file`. */
GPtrArray *ini_read(const TextFile *file, Diagnostics *diagnostics);

IniEntry *entry_new(const char *typed_key, Location key_at, Location value_at);
void entry_free(IniEntry *entry);
