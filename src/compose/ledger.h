/* What a composer notes as it goes, because it can only be set once all pages are known. */
#pragma once

#include "compose/composer.h"

/* After a paragraph and after an item of a list, in their lines. */
static const double PARAGRAPH_SPACE = 0.55, ITEM_SPACE = 0.42;

typedef struct {
    const char *section; /* the heading that runs above it */
    bool head, foot, border;
    bool opens; /* its section's heading stands on it, so the running head need not repeat that */
    guint surveyed; /* how many of its blocks */
    bool inked;
} PageNote;

typedef struct {
    const char *heading, *detail;
    int page, depth;
} ContentsLine;

typedef struct {
    Page *page;
    const char *text;
    const int *target;
    TextStyle style;
    Box box;
} Reference;

/* The place that is kept for the contents. */
typedef struct {
    void (*set)(Composer *composer); /* NULL without [contents] */
    int page;
    Box area;
    double y; /* below the heading */
    int pages_needed;
} Contents;

struct Ledger {
    GArray *notes; /* of PageNote, for each page of the copy */
    GArray *entries, *references;

    const char *section;
    double head_room, foot_room; /* what the section's running head and foot take */
    bool front_matter;           /* the last part was the title or copyright page */

    Contents contents;
};

static inline PageNote *current_note(const Composer *composer) {
    GArray *notes = composer->ledger->notes;
    return &g_array_index(notes, PageNote, notes->len - 1);
}

/* Inside the margins of a page, running head and foot included. */
Box composer_margin_box(const Composer *composer, int page_number);

/* A page's position in the document as it is printed. */
static inline int printed_number(const Composer *composer, int page_number) {
    return page_number - composer->first_page + 1;
}

/* The height that a running head or foot takes from each page of the section, with its space. */
double running_room(const Composer *composer, const char *template);
void running_place(const Composer *composer, Page *page, const PageNote *note);

/* What the theme's border and corners take from each side of a page. */
double border_room(const Composer *composer);
void border_place(const Composer *composer, Page *page);
