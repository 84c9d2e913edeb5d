/* A card is one grid with its captions: a puzzle to solve, or its answer. */
#pragma once

#include "compose/composer.h"
#include "compose/qr.h"

/* What the cards of one run have in common. Their captions are laid out once, for the longest. */
typedef struct {
    const Theme *theme;
    bool answer;
    int size, stars, number; /* the largest of each */
    int most_pages;          /* a generous guess, which leaves room for the digits of references */
    unsigned grades;         /* a bit for each */
    bool labels, graded, states_rule;
    bool unnumbered; /* the only puzzle on a task card goes by the card's number */
    bool refers_to_hint, refers_across; /* across: from puzzle to answer, or back */
    const Motif *motif;                 /* whose name is the widest; or NULL */
    QrSize qr;
    double growth; /* of the label on a page with height to spare, as 0.5 for half as large again */
} Card;

/* Boxes are from the card's top left. One without a width is left out. */
typedef struct {
    double width, height;
    Box grid, label, grade, stars, rule, time, hint, across, qr;
    Box mirror; /* what the boxes within it are mirrored in, for a right-to-left language */
    bool grade_at_end, references_at_end; /* of a line that they share */
    bool is_centered;             /* the label, with the grade before it and the stars after */
    double baseline;              /* of the stars' count */
    bool is_cramped;              /* a caption had to be shortened or left out */
    bool bare_number, short_rule; /* the short forms, for a narrow card */
} CardLayout;

Card card_for(const Composer *composer, bool answer);

/* Makes room on the card for one more puzzle's captions. */
void card_include(Card *card, int size, int stars, Grade grade, int number);

/* The same with the name of its picture. The puzzle must outlive the card. */
void card_include_puzzle(Card *card, const BookPuzzle *puzzle);

/* The grade's caption, which holds that name too. NULL if the card has neither. */
char *card_grade_text(const Card *card, const Motif *motif, Grade grade);

/* An answer's caption is always plain. */
static inline CaptionStyle card_caption(const Card *card) {
    return card->answer ? CAPTION_PLAIN : card->theme->style->caption;
}

typedef struct {
    TextStyle label, grade, note;
    double padding; /* at either end of the label, within its box */
} CardStyles;

CardStyles card_styles(const Card *card);

/* What a caption's box has to spare, for kerning and overhang. */
static inline double card_spare(TextStyle style) {
    return style.size / 10;
}

static inline const char *card_across_key(const Card *card) {
    return card->answer ? "see_puzzle" : "see_answer";
}

/* For a grid of `side`, labels included, with captions above and below it or in a column beside. */
CardLayout card_lay_out(const Card *card, double side, bool beside);

void card_place(Composer *composer, const Card *card, const CardLayout *layout,
                const BookPuzzle *puzzle, double x, double y);
