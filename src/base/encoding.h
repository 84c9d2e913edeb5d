/* Tells from a file's bytes what kind of file it is, and how its text is encoded. */
#pragma once

#include <stddef.h>

#define BYTE_ORDER_MARK "\ufeff"
#define DOS_END_OF_FILE '\x1a'
#define LEGACY_ENCODING "WINDOWS-1252"

typedef struct {
    const char *type; /* how its MIME type ends */
    const char *what; /* "a PDF" */
    const char *fix;
} ForeignKind;

/* What the bytes are if they are not plain text, else NULL. The start of a file is enough. */
const ForeignKind *foreign_kind(const char *name, const char *bytes, size_t length);

/* The iconv name of the bytes' form of UTF-16 or UTF-32; NULL if they are neither. */
const char *wide_encoding(const char *bytes, size_t length);
