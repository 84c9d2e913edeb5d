#include "compose/qr.h"

#include <qrencode.h>

#define PUZZLE_MARK "#p=" /* as in https://example.com/book/#p=ID */

/* 0.42 mm, which is five whole dots at 300 dpi. */
static const double LEAST_MODULE = 1.2;

enum { QUIET_MODULES = 4 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRcode, QRcode_free)

LinkId puzzle_link_id(const BookPuzzle *puzzle) {
    const Puzzle *board = &puzzle->rated.puzzle;
    PuzzleId code = puzzle_id(board);
    LinkId id = {0};
    size_t length = g_strlcpy(id.text, code.text, sizeof id.text);
    if (strcmp(puzzle->id, code.text) != 0)
        id.text[length] = (char)('0' + puzzle_canonical_symmetry(board));
    return id;
}

/* A folder needs its closing slash, or some hosts look for the page's files one level too high. */
static bool lacks_slash(const char *address) {
    if (strchr(address, '?') || g_str_has_suffix(address, "/")) return false;
    const char *name = strrchr(strstr(address, "://") + strlen("://"), '/');
    return !name || !g_regex_match_simple("\\.[a-z]+$", name, G_REGEX_CASELESS, 0);
}

static char *in_ascii(const char *address) {
    return g_uri_escape_string(address, "%:/?#[]@!$&'()*+,;=", false);
}

char *edition_address(const Layout *layout) {
    const char *url = layout->book.url;
    if (!url) return NULL;
    g_autofree char *bare = g_strndup(url, strcspn(url, "#"));
    g_autofree char *escaped = in_ascii(bare);
    return g_strconcat(escaped, lacks_slash(escaped) ? "/" : "", NULL);
}

bool qr_check_address(const Layout *layout, Diagnostics *diagnostics) {
    g_autofree char *address = edition_address(layout);
    if (!address) return true;
    Location where = origin_where(layout->book.origin, "url");
    if (strlen(address) > MAX_URL_BYTES)
        return report_error(diagnostics, where,
                            "this address is too long for a code beside a puzzle; use one of at "
                            "most %d characters",
                            MAX_URL_BYTES);
    if (!layout->book.seed && !origin_faulty(layout->book.origin, "seed") &&
        layout_any_part(layout, part_generates))
        report_warning(diagnostics, where,
                       "without a seed every build has other puzzles, so those behind the printed "
                       "codes cannot be made again; set 'seed' under [book]");
    if (!(layout->output.formats >> FORMAT_HTML & 1))
        report_note(diagnostics, where,
                    "the codes lead to a web edition that this build does not make; add html to "
                    "formats under [output], then upload the web folder");
    return true;
}

/* The smallest kind of code that holds the address of any puzzle; NULL if there are to be none. */
static QRcode *encode_longest(const Layout *layout) {
    g_autofree char *edition = edition_address(layout);
    if (!edition || strlen(edition) > MAX_URL_BYTES) return NULL;
    size_t length = strlen(edition) + strlen(PUZZLE_MARK) + sizeof(LinkId) - 1;
    g_autofree uint8_t *filler = g_malloc0(length);
    return QRcode_encodeData((int)length, filler, 0, QR_ECLEVEL_L);
}

QrSize qr_least_size(const Layout *layout) {
    g_autoptr(QRcode) code = encode_longest(layout);
    if (!code) return (QrSize){0};
    return (QrSize){code->width * LEAST_MODULE, QUIET_MODULES * LEAST_MODULE};
}

/* With more error correction where that makes the code no larger. */
static QRcode *encode(const char *address, int version) {
    QRcode *code = QRcode_encodeString8bit(address, version, QR_ECLEVEL_M);
    if (code && code->version == version) return code;
    QRcode_free(code);
    return QRcode_encodeString8bit(address, version, QR_ECLEVEL_L);
}

static void add_code(Page *page, QRcode *code, Box box) {
    for (int i = 0; i < code->width * code->width; i++) code->data[i] &= 1;
    double side = MIN(box.width, box.height);
    Box square = {box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side};
    page_add(page, (Block){BLOCK_QR, square, .qr = {code->width, code->data}});
}

void page_add_qr(Page *page, const Layout *layout, const BookPuzzle *puzzle, Box box) {
    g_autoptr(QRcode) longest = encode_longest(layout);
    if (!longest) return;
    g_autofree char *edition = edition_address(layout);
    LinkId id = puzzle_link_id(puzzle);
    g_autofree char *address = g_strconcat(edition, PUZZLE_MARK, id.text, NULL);
    g_autoptr(QRcode) code = encode(address, longest->version);
    g_assert(code);
    add_code(page, code, box);
}

bool page_add_address(Page *page, const char *address, Box box) {
    g_autofree char *ascii = in_ascii(address);
    g_autoptr(QRcode) code =
        strlen(ascii) <= MAX_URL_BYTES ? QRcode_encodeString8bit(ascii, 0, QR_ECLEVEL_M) : NULL;
    if (!code || MIN(box.width, box.height) < code->width * LEAST_MODULE) return false;
    add_code(page, code, box);
    return true;
}
