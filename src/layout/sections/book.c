#include "layout/sections/book.h"

#include "base/limits.h"

#define AT(member) offsetof(BookSettings, member)

static const Key keys[] = {
    {"title", VALUE_TEXT, AT(title), "Star Battle", "The title."},
    {"subtitle", VALUE_TEXT, AT(subtitle), NULL, "A line under the title."},
    {"author", VALUE_TEXT, AT(author), NULL, "The author."},
    {"seed", VALUE_NAME, AT(seed), NULL,
     "Any text. The same seed gives the same puzzles; without one, a seed is drawn and printed."},
    {"exclude", VALUE_PATHS, AT(exclude), NULL,
     "Puzzle lists of earlier volumes, parted by commas. None of their puzzles comes again."},
    {"url", VALUE_NAME, AT(url), NULL,
     "The address at which the web edition will stand. Each puzzle then carries a QR code."},
    {"language", VALUE_NAME, AT(language), "en",
     "The language of the text, as a code such as de or pt-BR."},
    {"first_number", VALUE_NUMBER, AT(first_number), "1", "The number of the first puzzle.", 1,
     999999},
    {"answers", VALUE_SWITCH, AT(answers), "yes", "Whether the answers are printed."},
    {0},
};

const Section book_section = {"book",
                              "What the publication is called, and where its puzzles come from.",
                              keys, sizeof(BookSettings)};
