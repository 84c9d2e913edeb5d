/* Zip files, read within limits and written reproducibly. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { ZIP_FILE, ZIP_FOLDER, ZIP_OTHER /* a link, a device */ } ZipKind;

/* Lasts only for the visit; `contents` can be kept with g_bytes_ref. */
typedef struct {
    const char *name; /* UTF-8, and otherwise as the zip has it: it may hold ".." or start with / */
    ZipKind kind;
    GBytes *contents; /* empty unless it is a file; a NUL follows it */
} ZipEntry;

typedef struct {
    int most_entries;
    size_t most_bytes; /* of all entries together, counted as they are unpacked */
} ZipLimits;

typedef enum {
    ZIP_WHOLE,
    ZIP_STOPPED, /* by the visitor */
    ZIP_DAMAGED, /* or no zip at all */
    ZIP_ENCRYPTED,
    ZIP_TOO_MANY_ENTRIES,
    ZIP_TOO_LARGE,
    ZIP_NO_LIBRARY, /* libarchive is loaded on first use */
} ZipOutcome;

/* Returns false to stop. */
typedef bool ZipVisitor(const ZipEntry *entry, void *context);

/* Entries before a fault have been visited by the time that it is found. */
ZipOutcome zip_walk(const void *bytes, size_t length, ZipLimits limits, ZipVisitor *visit,
                    void *context);

/* The same files in the same order give the same bytes: no time or owner is recorded. */
typedef struct ZipWriter ZipWriter;

/* The descriptor stays open, and need not be seekable. */
ZipWriter *zip_writer_to_descriptor(int descriptor);

/* `name` is UTF-8, with / between folders. False once anything has failed. */
bool zip_writer_add(ZipWriter *writer, const char *name, const void *contents, size_t length);

/* Ends the zip and frees the writer. Returns 0, or the errno of the first failure. */
int zip_writer_finish(ZipWriter *writer);
