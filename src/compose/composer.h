/* Fills a document's pages from the top down, one copy and one part after another. */
#pragma once

#include "compose/place.h"
#include "compose/planning.h"
#include "plan/survey.h"

typedef struct {
    /* A worksheet: parts run on in the space left, and no grade or page of
     * an answer is shown. Otherwise a book, where each part opens a page. */
    bool sheet;
    bool mirrored; /* even pages swap the inside and outside margins */
    bool facing;   /* it is bound: even pages mirror the head and foot, and may be left blank */
    Margins margins;
    const char *header, *footer; /* templates as in [page]; NULL for none */
    bool bordered;               /* if the theme has a border */
    int contents_pages;          /* to keep free for [contents]; 0 for one */
} PageSetup;

/* As [page] asks, for a book of about so many pages. */
PageSetup page_setup(const Layout *layout, int pages);

typedef struct Ledger Ledger;

typedef struct {
    const Theme *theme;
    const Layout *layout;
    const Planning *planning;
    const Run *run;
    Document *document;
    PageSetup setup;

    const Copy *copy;
    int first_page; /* of the copy, which prints it as page 1 */
    Page *page;     /* being filled; NULL before the copy's first */
    Box area;       /* of that page: inside the margins, between running head and foot */
    double y;       /* the cursor: where the next thing goes */
    Survey *survey; /* optional: takes in the ink of every page */
    Ledger *ledger; /* what is settled when the copy ends */
} Composer;

Composer *composer_new(const Theme *theme, const Planning *planning, Document *document,
                       PageSetup setup);
void composer_free(Composer *composer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Composer, composer_free)

/* Reports margins or running heads that leave no room. Nothing may be composed if they do. */
bool composer_check_room(Composer *composer);

/* A copy starts on a new page. Its end adds running heads, references and the contents. */
void composer_begin_copy(Composer *composer, const Copy *copy);
void composer_end_copy(Composer *composer);

/* Pages. A blank page has no running head or foot. */
void composer_new_page(Composer *composer);
void composer_right_page(Composer *composer);
void composer_blank_page(Composer *composer);
void composer_finish_leaf(Composer *composer); /* adds one if the next would be a left page */
void composer_end_page(Composer *composer);    /* nothing more goes on this one */

/* Leaves the running head off this page, and the foot too unless `keep_foot`. */
void composer_bare_page(Composer *composer, bool keep_foot);

/* Leaves both off every page from that one to this, without changing their room. */
void composer_bare_since(Composer *composer, int first_page);
/* Adds to what `check` says of this page. Without it, a page is named after its part. */
void composer_label(Composer *composer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Of a full page of the current section: inside the margins, between running head and foot. */
Box composer_text_area(const Composer *composer, int page_number);

/* The cursor. */
bool composer_at_top(const Composer *composer);
Box composer_room(Composer *composer); /* from the cursor to the foot of the area */
void composer_space(Composer *composer, double height); /* none at the top of a page */
void composer_need(Composer *composer, double height);  /* turns the page unless it fits */
Box composer_take(Composer *composer, double height);   /* needs it, and moves past it */

/* The height that `compose` would take in the middle of a sheet as wide as this page's area. */
double composer_measure(const Composer *composer, void (*compose)(Composer *, const void *),
                        const void *data);

/* Starts a part: its page, heading, line in the contents, bookmark and running head. */
void composer_open_part(Composer *composer, const char *heading);

/* Its page alone. In a bound book, what follows the title and copyright starts on the right. */
void composer_start_part(Composer *composer);

/* Its heading alone, with a few words of `detail` at the end of the line, or NULL. */
void composer_heading(Composer *composer, const char *heading, const char *detail);

/* The theme's divider at the cursor, or a short rule if it has none. */
void composer_divider(Composer *composer, double height, Align align);

/* The theme's frieze, if it has one, along the foot of this page's area, which ends above it. */
void composer_frieze(Composer *composer);

/* Its line in the contents, bookmark and running head alone, for a part that sets its own heading.
 * A depth of 1 gives only an indented line in the contents and a bookmark. */
void composer_enter(Composer *composer, const char *heading, int depth);

/* Takes back the last line in the contents, and its bookmark. */
void composer_unlist(Composer *composer);
/* A few words under the last line in the contents. */
void composer_describe(Composer *composer, const char *detail);

/* The running head alone; NULL for none. */
void composer_run_heading(Composer *composer, const char *heading);

/* Text at the top of a box on this page, wherever the cursor is. Returns its height. */
double composer_put(const Composer *composer, const char *text, TextStyle style, Box box);

/* The same on the baseline of the text that starts the line, which measures `first`. */
void composer_put_beside(const Composer *composer, const char *text, TextStyle style, Box line,
                         TextMetrics first);

/* Flowing text, with the space after it. No line is left alone at the top or foot of a page. */
void composer_text(Composer *composer, const char *text, TextStyle style);
void composer_paragraph(Composer *composer, Paragraph paragraph); /* its width is set here */
void composer_list_item(Composer *composer, const char *marker, Paragraph paragraph);

/* Stays on one page with the next `keep` points, and with at least two lines. */
void composer_subheading(Composer *composer, const char *text, double keep);

/* One line in `box`, linked to a page that may not be known yet: when the copy ends, {page} in
 * `text` is filled from *page. Nothing is printed if that is still 0. */
void composer_refer(Composer *composer, const char *text, const int *page, TextStyle style,
                    Box box);

static inline Placement *composer_placement(const Composer *composer, const BookPuzzle *puzzle) {
    return placement_of(composer->planning->plan, puzzle);
}
