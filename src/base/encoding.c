#include "base/encoding.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { SAMPLE_BYTES = 4096 };

#define SAVE_SHEET "open it and use Save As to make a CSV file"
#define SAVE_TEXT "open it and use Save As to make a plain text (.txt) file"
#define SAVE_EITHER "open it and use Save As to make a CSV or plain text (.txt) file"
#define TYPE_OUT "type what it shows into a plain text (.txt) file"
#define UNPACK "unpack it and name the text file inside"

/* The first row that matches counts. `inside` tells apart the kinds that are zip archives. */
static const struct {
    const char *start, *inside;
    ForeignKind kind;
} signatures[] = {
    {"PK\3\4", "xl/", {"an Excel workbook (.xlsx)", SAVE_SHEET}},
    {"PK\3\4", "word/", {"a Word document (.docx)", SAVE_TEXT}},
    {"PK\3\4", "opendocument.spreadsheet", {"a spreadsheet (.ods)", SAVE_SHEET}},
    {"PK\3\4", "opendocument.text", {"a word processor's document (.odt)", SAVE_TEXT}},
    {"PK\3\4", ".iwa", {"a Numbers or Pages document", "export it as CSV or plain text"}},
    {"PK\3\4", NULL, {"a zip archive or an office document", UNPACK ", or save it as plain text"}},
    {"\xd0\xcf\x11\xe0", NULL, {"an Excel or Word file (.xls or .doc)", SAVE_EITHER}},
    {"{\\rtf", NULL, {"rich text (.rtf)", SAVE_TEXT "; in TextEdit, choose Make Plain Text"}},
    {"%PDF-", NULL, {"a PDF", TYPE_OUT}},
    {"\x89PNG", NULL, {"a PNG picture", TYPE_OUT}},
    {"\xff\xd8\xff", NULL, {"a JPEG picture", TYPE_OUT}},
    {"\x1f\x8b", NULL, {"a compressed file (.gz)", UNPACK}},
};

static const ForeignKind binary = {"binary data", SAVE_EITHER};

static bool starts_with(const char *bytes, size_t length, const char *start, size_t count) {
    return length >= count && memcmp(bytes, start, count) == 0;
}

static bool contains(const char *bytes, size_t length, const char *text) {
    for (size_t at = 0; at < MIN(length, 16 * (size_t)SAMPLE_BYTES); at++)
        if (starts_with(bytes + at, length - at, text, strlen(text))) return true;
    return false;
}

const ForeignKind *foreign_kind(const char *bytes, size_t length) {
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (starts_with(bytes, length, signatures[i].start, strlen(signatures[i].start)) &&
            (!signatures[i].inside || contains(bytes, length, signatures[i].inside)))
            return &signatures[i].kind;
    bool has_zero = length && memchr(bytes, 0, MIN(length, SAMPLE_BYTES));
    return has_zero && !wide_encoding(bytes, length) ? &binary : NULL;
}

const char *wide_encoding(const char *bytes, size_t length) {
    if (starts_with(bytes, length, "\xff\xfe\0\0", 4)) return "UTF-32LE";
    if (starts_with(bytes, length, "\0\0\xfe\xff", 4)) return "UTF-32BE";
    if (starts_with(bytes, length, "\xff\xfe", 2)) return "UTF-16LE";
    if (starts_with(bytes, length, "\xfe\xff", 2)) return "UTF-16BE";

    /* Without a mark, the zero bytes of spaces, digits and line ends give the form away. */
    size_t sample = MIN(length, SAMPLE_BYTES), zeros[4] = {0};
    for (size_t at = 0; at < sample; at++) zeros[at % 4] += !bytes[at];
    size_t units = sample / 4, even = zeros[0] + zeros[2], odd = zeros[1] + zeros[3];
    if (zeros[3] == units && 2 * zeros[2] > units && 2 * zeros[0] < units) return "UTF-32LE";
    if (zeros[0] == units && 2 * zeros[1] > units && 2 * zeros[3] < units) return "UTF-32BE";
    if (32 * (even + odd) < sample) return NULL;
    if (odd > 4 * even) return "UTF-16LE";
    return even > 4 * odd ? "UTF-16BE" : NULL;
}
