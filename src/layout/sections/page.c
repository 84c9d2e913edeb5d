#include "layout/sections/page.h"

#include "base/limits.h"

#define AT(member) offsetof(PageSettings, member)

static const char *const printer_names[] = {"none", "kdp", "ingram", "lulu", NULL};
static const char *const breach_names[] = {"error", "warn", NULL};

static const Key keys[] = {
    {"size", VALUE_PAGE_SIZE, AT(size), "letter",
     "A name such as letter, a4 or a5 landscape, or width x height as in 6x9in."},
    {"margin", VALUE_LENGTH, AT(margin), NULL,
     "All four margins. Without it they suit the page size and the printer.", 0, MAX_PAGE_POINTS},
    {"margin_top", VALUE_LENGTH, AT(margin_top), NULL, "The top margin.", 0, MAX_PAGE_POINTS},
    {"margin_bottom", VALUE_LENGTH, AT(margin_bottom), NULL, "The bottom margin.", 0,
     MAX_PAGE_POINTS},
    {"margin_inside", VALUE_LENGTH, AT(margin_inside), NULL, "The inside margin.", 0,
     MAX_PAGE_POINTS},
    {"margin_outside", VALUE_LENGTH, AT(margin_outside), NULL, "The outside margin.", 0,
     MAX_PAGE_POINTS},
    {"printer", VALUE_CHOICE, AT(printer), "none", "Whose rules the files must meet.",
     .choices = CHOICES(printer_names)},
    {"printer_rules", VALUE_CHOICE, AT(printer_rules), "error",
     "What a value that breaks one of the printer's rules draws.",
     .choices = CHOICES(breach_names)},
    {"header", VALUE_TEXT, AT(header), NULL, "The running head, or none."},
    {"footer", VALUE_TEXT, AT(footer), NULL, "The foot of each page, or none."},
    {0},
};

const Section page_section = {"page", "The paper, its margins and the printer.", keys,
                              sizeof(PageSettings)};
