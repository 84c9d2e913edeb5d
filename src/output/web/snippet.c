/* The HTML that puts the edition in a frame on another page. */
#include "compose/qr.h"
#include "output/web/pieces.h"

char *web_snippet(const Layout *layout) {
    g_autofree char *address = edition_address(layout);
    g_autofree char *folder = g_strndup(address, strcspn(address, "?"));
    if (g_regex_match_simple("://.*/[^/]*\\.(html?|php)$", folder, G_REGEX_CASELESS, 0))
        *strrchr(folder, '/') = '\0';
    return g_markup_printf_escaped(
        "<iframe class=\"starpress\" src=\"%s\" title=\"%s\" allow=\"clipboard-write; web-share\"\n"
        "  style=\"display: block; width: 100%%; height: 680px; border: 0\"></iframe>\n"
        "<script async src=\"%s%sembed.js\"></script>\n",
        address, layout->book.title, folder, g_str_has_suffix(folder, "/") ? "" : "/");
}
