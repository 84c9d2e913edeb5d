/* Any bytes give either printable names or an error: as a file, and as the XML in a workbook. */
#include "base/limits.h"
#include "base/tool.h"
#include "base/zip.h"
#include "exchange/roster/roster.h"

#include <stdint.h>
#include <string.h>

static void check_roster(const void *bytes, size_t length, RosterChoice choice) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(Roster) roster = roster_parse("class.csv", bytes, length, &choice, diagnostics);
    const GArray *pupils = roster->pupils;
    g_assert_true(diagnostics_failed(diagnostics) == !pupils);
    if (!pupils) return;
    g_assert_true(pupils->len >= 1 && pupils->len <= MAX_PUPILS);
    g_assert_true(g_utf8_validate(roster->summary, -1, NULL));
    int line = 0;
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        g_assert_true(*pupil->name && g_utf8_validate(pupil->name, -1, NULL));
        g_assert_null(strpbrk(pupil->name, "\t\r\n"));
        g_assert_true(pupil->line > line);
        line = pupil->line;
    }
}

/* Checksums keep changes to a zip from reaching its XML, so the bytes are packed as every part.
 * Each reader of a part passes over the elements of the others. */
static void check_as_workbook(const void *bytes, size_t length) {
    static const char *const parts[] = {"_rels/.rels", "xl/book", "xl/_rels/book.rels", "xl/sheet"};
    g_autoptr(FILE) file = tmpfile();
    ZipWriter *writer = zip_writer_to_descriptor(fileno(file));
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        zip_writer_add(writer, parts[i], bytes, length);
    g_assert_true(zip_writer_finish(writer) == 0);
    g_autoptr(GMappedFile) zip = g_mapped_file_new_from_fd(fileno(file), false, NULL);
    check_roster(g_mapped_file_get_contents(zip), g_mapped_file_get_length(zip), (RosterChoice){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (length && *bytes == '<') check_as_workbook(bytes, length);
    check_roster(bytes, length, (RosterChoice){0});
    check_roster(bytes, length, (RosterChoice){"A, Surname", "B"});
    return 0;
}
