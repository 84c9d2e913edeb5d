#include "layout/sections/book.h"

#include <string.h>

#define AT(member) offsetof(BookSettings, member)

static const Key keys[] = {
    {"title", "Title", VALUE_TEXT, AT(title), "Star Battle", "The title.", .everyday = FOR_ALL},
    {"subtitle", "Subtitle", VALUE_TEXT, AT(subtitle), NULL, "A line under the title.",
     .everyday = FOR_BOOK},
    {"volume", "Volume", VALUE_TEXT, AT(volume), NULL,
     "The book's number or name in a series, for the title page, front and spine.",
     .products = FOR_BOOK, .everyday = FOR_BOOK},
    {"author", "Author", VALUE_TEXT, AT(author), NULL, "The author.",
     .everyday = FOR_BOOK | FOR_DAILY},
    {"seed", "Seed for the puzzles", VALUE_NAME, AT(seed), NULL,
     "Any text. The same seed always gives the same puzzles.", .everyday = FOR_ALL, .picks = true,
     .phrase = "drawn afresh"},
    {"exclude", "Puzzles already used", VALUE_PATHS, AT(exclude), NULL,
     "Puzzle lists of earlier volumes. None of their puzzles comes again.", .picks = true,
     .file = HOLDS_PUZZLES},
    {"url", "Address of the web edition", VALUE_NAME, AT(url), NULL,
     "The address at which the web edition will stand. Each puzzle then carries a QR code."},
    {"language", "Language", VALUE_BUNDLED, AT(language_or_file), "en",
     "Translates the printed text. For another language, such as ja, replace the printed words.",
     .file = HOLDS_LANGUAGE, .bundled = "languages", .everyday = FOR_ALL},
    {"first_number", "First puzzle number", VALUE_NUMBER, AT(first_number), "1",
     "The number of the first puzzle.", 1, 999999, .picks = true},
    {"answers", "Print the answers", VALUE_SWITCH, AT(answers), "yes",
     "Whether the answers are printed.", .everyday = FOR_CLASS},
    {0},
};

static void drop_if_empty(char **text) {
    if (*text && !**text) g_clear_pointer(text, g_free);
}

void settle_address(char **address, const Origin *origin, const char *key,
                    Diagnostics *diagnostics) {
    g_autofree char *typed = g_steal_pointer(address);
    g_autofree char *url = g_strconcat(strstr(typed, "://") ? "" : "https://", typed, NULL);
    if (g_regex_match_simple("^https?://[^\\s/\\\\]+(/\\S*)?$", url, G_REGEX_CASELESS, 0))
        *address = g_steal_pointer(&url);
    else
        report_error(diagnostics, origin_where(origin, key),
                     "%s: this is not a web address; write it without spaces, as in "
                     "https://example.com/puzzles",
                     key);
}

static void finish(void *settings, Layout *layout G_GNUC_UNUSED, Diagnostics *diagnostics) {
    BookSettings *book = settings;
    drop_if_empty(&book->subtitle);
    drop_if_empty(&book->volume);
    drop_if_empty(&book->author);
    if (book->url) settle_address(&book->url, book->origin, "url", diagnostics);
}

const Section book_section = {"book", "Title and author",
                              "What the publication is called, and where its puzzles come from.",
                              keys, finish};
