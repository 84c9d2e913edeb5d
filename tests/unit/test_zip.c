#include "base/tool.h"
#include "base/zip.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static const ZipLimits exact = {3, sizeof "onethree" - 1};

static int write_sample(int descriptor) {
    ZipWriter *writer = zip_writer_to_descriptor(descriptor);
    zip_writer_add(writer, "a.txt", "one", 3);
    zip_writer_add(writer, "Zoë/王.txt", "three", 5);
    zip_writer_add(writer, "empty", NULL, 0);
    return zip_writer_finish(writer);
}

static GByteArray *sample(void) {
    g_autoptr(FILE) file = tmpfile();
    g_assert_cmpint(write_sample(fileno(file)), ==, 0);
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(fileno(file), false, NULL);
    return g_bytes_unref_to_array(g_mapped_file_get_bytes(mapped));
}

static bool list_entry(const ZipEntry *entry, void *listing) {
    const char *text = g_bytes_get_data(entry->contents, NULL);
    g_assert_cmpint(entry->kind, ==, ZIP_FILE);
    if (listing) g_string_append_printf(listing, "%s=%s;", entry->name, text);
    return true;
}

static bool stop(G_GNUC_UNUSED const ZipEntry *entry, G_GNUC_UNUSED void *context) {
    return false;
}

static void test_round_trip(void) {
    g_autoptr(GByteArray) zip = sample();
    g_autoptr(GString) listing = g_string_new(NULL);
    g_assert_cmpint(zip_walk(zip->data, zip->len, exact, list_entry, listing), ==, ZIP_WHOLE);
    g_assert_cmpstr(listing->str, ==, "a.txt=one;Zoë/王.txt=three;empty=;");
    g_assert_cmpint(zip_walk(zip->data, zip->len, exact, stop, NULL), ==, ZIP_STOPPED);
}

static void test_limits_and_damage(void) {
    g_autoptr(GByteArray) zip = sample();
    ZipLimits few = {exact.most_entries - 1, exact.most_bytes};
    ZipLimits small = {exact.most_entries, exact.most_bytes - 1};
    g_assert_cmpint(zip_walk(zip->data, zip->len, few, list_entry, NULL), ==, ZIP_TOO_MANY_ENTRIES);
    g_assert_cmpint(zip_walk(zip->data, zip->len, small, list_entry, NULL), ==, ZIP_TOO_LARGE);
    for (guint length = 0; length < zip->len; length++)
        g_assert_cmpint(zip_walk(zip->data, length, exact, list_entry, NULL), ==, ZIP_DAMAGED);
}

static void test_same_bytes_anywhere(void) {
    g_autoptr(GByteArray) zip = sample();
    g_setenv("TZ", "EAST-13", true);
    tzset();
    g_autoptr(GByteArray) later = sample();
    g_assert_cmpmem(later->data, later->len, zip->data, zip->len);

    g_autoptr(FILE) read_only = fopen("/dev/null", "r");
    g_assert_cmpint(write_sample(fileno(read_only)), ==, EBADF);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/zip/round-trip", test_round_trip);
    g_test_add_func("/zip/limits-and-damage", test_limits_and_damage);
    g_test_add_func("/zip/same-bytes-anywhere", test_same_bytes_anywhere);
    return g_test_run();
}
