/* The plan: documents of pages of placed blocks. It is plain data, settled before a file opens.
 * Lengths are in points, from the top left of the trimmed page. */
#pragma once

#include "core/puzzle.h"
#include "text/typesetter.h"

/* Zero is black. Output that is not in color turns a Color into its gray. */
static inline Color gray(double ink) {
    uint8_t level = (uint8_t)(255.5 - 255 * ink);
    return (Color){level, level, level};
}

/* From 0 for black to 255 for white. */
static inline int lightness(Color color) {
    return (77 * color.red + 151 * color.green + 28 * color.blue + 128) >> 8;
}

typedef struct {
    Paragraph paragraph;        /* its top left is that of the block's box */
    int first_line, line_count; /* the part of it that stands here; a count of 0 for all */
    bool turned;                /* a quarter turn clockwise about the box's top right: a spine */
} TextBlock;

typedef struct {
    double cell, region, frame;
} LineWeights;

typedef struct {
    Cells stars, dots;         /* known already */
    Cells new_stars, new_dots; /* just decided: drawn to stand out, in black and white too */
    Cells shaded, striped;
    Cells loops[2]; /* each gets a dashed outline; two sets, so that neighbors stay apart */

    /* A what-if. */
    Cells supposed;  /* hollow, in a ring */
    Cells ruled_out; /* crossed */
    int forced_count;
    uint16_t forced[MAX_SIZE * MAX_STARS]; /* hollow and numbered; cells in reading order from 0 */
} Marks;

typedef struct Picture Picture;

/* What stands for a star: a drawing if there is one, and otherwise the shape. */
typedef struct {
    StarShape shape;
    const Picture *picture;
} StarMark;

/* The box is the square that the frame's outer edge fills. Labels are text blocks of their own. */
typedef struct {
    const Puzzle *puzzle;
    const Marks *marks; /* NULL for an empty grid */
    LineWeights lines;
    StarMark star;
    bool tinted;
    const Color *fills; /* a color for each region instead of the usual tints, or NULL */
    Color mark_color;
    CellStyle cells;
    bool rounded;
} GridBlock;

typedef struct {
    double stroke; /* the width of an outline inside the box; 0 fills it, as for a rule */
    double radius; /* of the corners */
    bool dotted;   /* the outline is a row of dots */
} RectBlock;

typedef struct {
    int side;
    const uint8_t *dark; /* side² modules; the planner keeps the quiet zone clear */
} QrBlock;

typedef enum {
    BLOCK_TEXT,
    BLOCK_GRID,
    BLOCK_RECT,
    BLOCK_STAR,
    BLOCK_PICTURE,
    BLOCK_QR,
    BLOCK_LINK, /* no ink */
} BlockKind;

typedef struct {
    BlockKind kind;
    Box box;
    Color color;
    bool flipped_across, flipped_down; /* about the middle of its box */
    union {
        TextBlock text;
        GridBlock grid;
        RectBlock rect;
        StarMark star;
        const Picture *picture; /* the block's color is an SVG's currentColor */
        QrBlock qr;
        int link_page; /* from 1 */
    };
} Block;

typedef struct Document Document;

typedef struct {
    Document *document;
    int number;     /* its position in the document, from 1 */
    char *label;    /* what stands on it, for `check`: "puzzles 5-8" */
    GArray *blocks; /* of Block, drawn in order */
} Page;

typedef struct {
    const char *title;
    int page, depth; /* the page from 1, the depth from 0 */
} Bookmark;

/* A page that [insert] fills. */
typedef struct {
    const Part *part;
    int page;
    InsertFit fit;
    const Picture *picture; /* the part of it that is shown, which fills `box` */
    Box box;
    double scale; /* of a file that states its size */
} InsertedPage;

typedef enum {
    DOCUMENT_PAGES,   /* NAME.pdf and NAME-001.png; a booklet is made of the first of these */
    DOCUMENT_COVER,   /* in color, whatever [output] says */
    DOCUMENT_ARTWORK, /* one page of exact size, with no number in its file names */
} DocumentKind;

struct Document {
    DocumentKind kind;
    char *suffix;     /* after NAME in its file names: "", "-cover", "-2027-01-04-answer" */
    char *stem;       /* if not NULL, stands instead of NAME and the suffix */
    unsigned formats; /* a bit for each Format that it is written in */
    char *title;
    PageSize size; /* trimmed */
    struct {
        double top, bottom, inside, outside; /* inside is the left of an odd page */
    } bleed;
    Box front;              /* of a cover: the part that shows its front, as large as a page */
    const char *reissue;    /* what it is called, if it only repeats other documents' pages */
    bool starts_with_cover; /* which is in color, and does not count among the numbered pages */
    bool numbered;          /* one of a series, which a later build removes once it has no place */
    int pixel_width;        /* if not 0, the exact width of its PNG, whatever the dpi */
    bool for_print;         /* with trim and bleed boxes, without bookmarks or links */
    GPtrArray *pages;
    GArray *bookmarks;
    GArray *inserts;      /* of InsertedPage */
    GPtrArray *storage;   /* what its blocks point to */
    GHashTable *pictures; /* those in `storage`, by path */
};

/* A printer's rule and what was measured against it. */
typedef struct {
    char *rule, *measured;
    bool met;
} RuleCheck;

/* What the book will cost, in words. */
typedef struct {
    const char *item;
    char *amount;
} Estimate;

/* Where one of the edition's puzzles is printed. */
typedef struct {
    int page, hint_page, answer_page; /* 0 if it is not */
    const Document *grid;             /* its bare grid, or NULL */
} Placement;

typedef struct {
    GPtrArray *documents;
    GArray *placements; /* in the edition's order */
    GArray *checks;     /* of RuleCheck */
    GArray *estimates;  /* of Estimate */
    const char *estimates_source;
} Plan;

Plan *plan_new(int puzzles);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

Document *document_new(DocumentKind kind, const char *suffix, PageSize size, unsigned formats);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Its files' name, before any page number and the ending. `name` is the layout's. */
char *document_stem(const Document *document, const char *name);

Page *document_add_page(Document *document);

/* The first document of numbered pages; NULL if the plan has only artwork. */
const Document *plan_pages(const Plan *plan);
/* A copy that lives as long as the document. */
void *document_keep(Document *document, const void *data, size_t size);
const char *document_keep_text(Document *document, const char *text);

/* Copies the text, marks, fills or modules; a puzzle or picture must outlive the plan. */
void page_add(Page *page, Block block);

/* Moves the blocks from `first` on. */
void page_shift(Page *page, guint first, double x, double y);

/* Adds a page that shows the part of `source` from `x`, `y` on. `source` must outlive it. */
Page *document_repeat_page(Document *document, const Page *source, double x, double y);
