#include "base/zip.h"

#include "base/library.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>

enum { CHUNK_BYTES = 1 << 14, FILE_PERMISSIONS = 0644 };

/* clang-format off */
#define ARCHIVE_CALLS(X) \
    X(entry_filetype) X(entry_free) X(entry_is_encrypted) X(entry_new) X(entry_pathname) \
    X(entry_set_mode) X(entry_set_pathname) X(entry_set_size) X(read_data) X(read_free) \
    X(read_new) X(read_next_header) X(read_open_memory) X(read_set_options) \
    X(read_support_format_zip_seekable) X(write_close) X(write_data) X(write_free) \
    X(write_header) X(write_new) X(write_open_fd) X(write_set_bytes_in_last_block) \
    X(write_set_format_zip) X(write_set_options)
/* clang-format on */

typedef struct {
#define DECLARE(name) __typeof__(archive_##name) *(name);
    ARCHIVE_CALLS(DECLARE)
#undef DECLARE
    __typeof__(archive_errno) *last_error;
} ZipLibrary;

static bool load_library(ZipLibrary *calls) {
    GModule *library = LIBRARY_OPEN("libarchive.so.13");
    if (!library) return false;
    bool found = g_module_symbol(library, "archive_errno", (void **)&calls->last_error);
#define FIND(name) found &= g_module_symbol(library, "archive_" #name, (void **)&calls->name);
    ARCHIVE_CALLS(FIND)
#undef FIND
    return found;
}

/* libarchive takes and gives names in the thread's encoding, so that is UTF-8 while it works. */
static locale_t enter_utf8(void) {
    return uselocale(newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
}

static void leave_utf8(locale_t before) {
    locale_t utf8 = uselocale(before);
    if (utf8 != before) freelocale(utf8);
}

/* The size in an entry's header may lie, so what comes out is counted. */
static ZipOutcome unpack(const ZipLibrary *calls, struct archive *zip, size_t *room,
                         GString *contents) {
    char chunk[CHUNK_BYTES];
    for (la_ssize_t length; (length = calls->read_data(zip, chunk, sizeof chunk));) {
        if (length < 0) return ZIP_DAMAGED;
        if ((size_t)length > *room) return ZIP_TOO_LARGE;
        *room -= length;
        g_string_append_len(contents, chunk, length);
    }
    return ZIP_WHOLE;
}

static ZipOutcome walk_entries(const ZipLibrary *calls, struct archive *zip, ZipLimits left,
                               ZipVisitor *visit, void *context) {
    for (;;) {
        struct archive_entry *header;
        int status = calls->read_next_header(zip, &header);
        if (status == ARCHIVE_EOF) return ZIP_WHOLE;
        const char *name = status >= ARCHIVE_WARN ? calls->entry_pathname(header) : NULL;
        if (!name) return ZIP_DAMAGED;
        if (left.most_entries-- <= 0) return ZIP_TOO_MANY_ENTRIES;
        if (calls->entry_is_encrypted(header)) return ZIP_ENCRYPTED;
        mode_t type = calls->entry_filetype(header);
        ZipKind kind = type == AE_IFREG ? ZIP_FILE : type == AE_IFDIR ? ZIP_FOLDER : ZIP_OTHER;
        GString *unpacked = g_string_new(NULL);
        ZipOutcome outcome =
            kind == ZIP_FILE ? unpack(calls, zip, &left.most_bytes, unpacked) : ZIP_WHOLE;
        g_autoptr(GBytes) contents = g_string_free_to_bytes(unpacked);
        if (outcome != ZIP_WHOLE) return outcome;
        if (!visit(&(ZipEntry){name, kind, contents}, context)) return ZIP_STOPPED;
    }
}

ZipOutcome zip_walk(const void *bytes, size_t length, ZipLimits limits, ZipVisitor *visit,
                    void *context) {
    ZipLibrary calls;
    if (!load_library(&calls)) return ZIP_NO_LIBRARY;
    locale_t before = enter_utf8();
    struct archive *zip = calls.read_new();
    /* By its directory, which is at the end: a zip that was cut off is then never half read. */
    calls.read_support_format_zip_seekable(zip);
    calls.read_set_options(zip, "hdrcharset=CP437"); /* the format's, for names not marked UTF-8 */
    ZipOutcome outcome = length && calls.read_open_memory(zip, bytes, length) == ARCHIVE_OK
                             ? walk_entries(&calls, zip, limits, visit, context)
                             : ZIP_DAMAGED;
    calls.read_free(zip);
    leave_utf8(before);
    return outcome;
}

struct ZipWriter {
    ZipLibrary calls;
    struct archive *zip; /* NULL without the library */
    int error;
};

static bool succeeds(ZipWriter *writer, bool success) {
    if (!success && !writer->error)
        writer->error =
            writer->calls.last_error(writer->zip) > 0 ? writer->calls.last_error(writer->zip) : EIO;
    return !writer->error;
}

ZipWriter *zip_writer_to_descriptor(int descriptor) {
    ZipWriter *writer = g_new0(ZipWriter, 1);
    const ZipLibrary *calls = &writer->calls;
    if (!load_library(&writer->calls)) {
        writer->error = ELIBACC;
        return writer;
    }
    struct archive *zip = writer->zip = calls->write_new();
    locale_t before = enter_utf8();
    succeeds(writer, calls->write_set_format_zip(zip) == ARCHIVE_OK &&
                         calls->write_set_options(zip, "hdrcharset=UTF-8") == ARCHIVE_OK);
    leave_utf8(before);
    calls->write_set_bytes_in_last_block(zip, 1); /* no padding, as for a tape */
    succeeds(writer, calls->write_open_fd(zip, descriptor) == ARCHIVE_OK);
    return writer;
}

bool zip_writer_add(ZipWriter *writer, const char *name, const void *contents, size_t length) {
    if (writer->error) return false;
    locale_t before = enter_utf8();
    struct archive_entry *header = writer->calls.entry_new();
    writer->calls.entry_set_pathname(header, name);
    writer->calls.entry_set_mode(header, AE_IFREG | FILE_PERMISSIONS);
    writer->calls.entry_set_size(header, (la_int64_t)length);
    succeeds(writer, writer->calls.write_header(writer->zip, header) == ARCHIVE_OK &&
                         (!length || writer->calls.write_data(writer->zip, contents, length) ==
                                         (la_ssize_t)length));
    writer->calls.entry_free(header);
    leave_utf8(before);
    return !writer->error;
}

int zip_writer_finish(ZipWriter *writer) {
    if (writer->zip) {
        succeeds(writer, writer->calls.write_close(writer->zip) == ARCHIVE_OK);
        writer->calls.write_free(writer->zip);
    }
    int error = writer->error;
    g_free(writer);
    return error;
}
