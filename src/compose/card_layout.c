/* Where a card's captions go. */
#include "compose/card.h"
#include "compose/grid.h"
#include "compose/phrases.h"

/* In ems of the caption concerned. */
static const double BEFORE_TALLY = 0.9, TALLY_BASELINE = 0.8, ABOVE_TIME = 0.7, LEAST_TIME_LINE = 4;

/* Below a badge, in its paddings: over the grid, and in a column beside it. */
static const double BELOW_BADGE = 0.25, BELOW_BADGE_BESIDE = 0.5;

/* In ems of a note: a column of captions beside the grid, and a foot that a code stands beside. */
static const double BEFORE_COLUMN = 1.3, LEAST_COLUMN = 7.6, LEAST_FOOT = 6;

/* The space below a grid, in ems of a note that counts as no larger than LARGEST_EM points. Above,
 * it has a share of that; or, if its labels part it from the head, only a multiple of the growth.
 */
static const double BELOW_GRID = 0.4, LARGEST_EM = 12, ABOVE_GRID = 0.7, ABOVE_LABELS = 1.3;

/* The longest text that a caption will hold. */
typedef struct {
    char *text;
    TextStyle style;
    TextMetrics metrics;
} CardText;

typedef struct {
    CardStyles styles;
    CardText label, number, grade, rule, short_rule, time, hint, across;
} CardTexts;

static void captions_clear(CardTexts *all) {
    CardText *each[] = {&all->label,      &all->number, &all->grade, &all->rule,
                        &all->short_rule, &all->time,   &all->hint,  &all->across};
    for (size_t i = 0; i < G_N_ELEMENTS(each); i++) g_free(each[i]->text);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CardTexts, captions_clear)

/* Takes over the text, and keeps it if it is the longest so far. */
static void offer(const Theme *theme, CardText *caption, char *text, TextStyle style) {
    TextMetrics metrics = measure_text(theme, text, style, 0);
    if (metrics.width <= caption->metrics.width) {
        g_free(text);
        return;
    }
    g_free(caption->text);
    metrics.width += card_spare(style);
    *caption = (CardText){text, style, metrics};
}

static char widest_digit(const Theme *theme, TextStyle style) {
    char widest = '0';
    double most = 0;
    for (char digit[] = "0"; *digit <= '9'; ++*digit) {
        double width = measure_width(theme, digit, style);
        if (width > most) widest = *digit;
        most = MAX(most, width);
    }
    return widest;
}

/* Fills the text's blank with the widest number that has as many digits as `most`. */
static void offer_numbered(const Theme *theme, CardText *caption, const char *text, int most,
                           TextStyle style) {
    g_autofree char *digits = g_strnfill(strlen(DIGITS(most)), widest_digit(theme, style));
    offer(theme, caption,
          words_fill_text(theme->words, text, "number", digits, "page", digits, NULL), style);
}

static CardTexts captions_for(const Card *card) {
    const Theme *theme = card->theme;
    const Words *words = theme->words;
    CardStyles styles = card_styles(card);
    CardTexts all = {styles};
    if (card_caption(card) != CAPTION_NUMBER)
        offer_numbered(theme, &all.label, words_get(words, "puzzle"), card->number, styles.label);
    offer_numbered(theme, &all.number, "{number}", card->number, styles.label);
    all.label.metrics.width += 2 * styles.padding;
    all.number.metrics.width += 2 * styles.padding;
    if (card->refers_across)
        offer_numbered(theme, &all.across, words_get(words, card_across_key(card)),
                       card->most_pages, styles.note);
    if (card->answer) return all;
    for (Grade grade = 0; grade <= GRADE_UNRATED; grade++)
        if ((card->graded || card->motif) && card->grades >> grade & 1)
            offer(theme, &all.grade, card_grade_text(card, card->motif, grade), styles.grade);
    for (int stars = 1; card->states_rule && stars <= card->stars; stars++) {
        offer(theme, &all.rule, phrase_star_rule(words, stars), styles.note);
        offer(theme, &all.short_rule, phrase_stars(words, stars), styles.note);
    }
    if (card->refers_to_hint)
        offer_numbered(theme, &all.hint, words_get(words, "see_hint"), card->most_pages,
                       styles.note);
    if (theme->layout->style.time_line)
        offer(theme, &all.time, g_strdup(words_get(words, "time_line")), styles.note);
    return all;
}

/* A strip of the card that is filled line by line. */
typedef struct {
    const Theme *theme;
    double x, y, width;
} Stack;

/* Gives the caption lines of its own. */
static Box own_lines(Stack *stack, const CardText *caption) {
    if (!caption->text) return (Box){0};
    double height = caption->metrics.height;
    if (caption->metrics.width > stack->width)
        height = measure_height(stack->theme, caption->text, caption->style, stack->width);
    stack->y += height;
    return (Box){stack->x, stack->y - height, stack->width, height};
}

static double cut_width(const CardText *caption) {
    return caption->text ? caption->metrics.width + caption->style.size / 2 : 0;
}

/* Cuts a box for the caption from the end of `line`, on the baseline of the line's own text. */
static Box cut_from_end(Box *line, const CardText *first, const CardText *caption) {
    if (!caption->text) return (Box){0};
    TextMetrics metrics = caption->metrics;
    Box box = {line->x + line->width - metrics.width,
               line->y + first->metrics.baseline - metrics.baseline, metrics.width, metrics.height};
    line->width -= cut_width(caption);
    return box;
}

static Box time_line(Stack *stack, const CardText *time) {
    if (time->text) stack->y += ABOVE_TIME * time->style.size;
    return own_lines(stack, time);
}

static void lay_out_answer_head(CardLayout *layout, Stack *stack, const CardTexts *all) {
    double room = stack->width - cut_width(&all->across);
    layout->bare_number = !all->label.text || all->label.metrics.width > room;
    const CardText *label = layout->bare_number ? &all->number : &all->label;
    layout->label = own_lines(stack, label);
    if (label->metrics.width > room) {
        layout->across = own_lines(stack, &all->across);
        return;
    }
    layout->across = cut_from_end(&layout->label, label, &all->across);
    layout->references_at_end = true;
}

static void lay_out_head(CardLayout *layout, Stack *stack, const CardTexts *all, const Card *card) {
    TextStyle style = all->styles.grade;
    double tally = tally_width(card->theme, card->stars, style), space = BEFORE_TALLY * style.size;
    double room = stack->width - cut_width(&all->grade);
    bool is_long = all->label.metrics.width > room;
    layout->bare_number = !all->label.text || is_long;
    const CardText *label = layout->bare_number ? &all->number : &all->label;
    Box *line = &layout->label;
    *line = own_lines(stack, label);
    layout->baseline = line->y + label->metrics.baseline;
    bool has_tally = label->metrics.width + tally + space <= room;
    layout->is_cramped = is_long || !has_tally;
    if (label->metrics.width > room) {
        layout->grade = own_lines(stack, &all->grade);
        return;
    }
    if (has_tally) layout->stars = (Box){box_right(*line) - tally, line->y, tally, line->height};
    layout->is_centered =
        card_caption(card) == CAPTION_CENTERED &&
        label->metrics.width + 2 * MAX(cut_width(&all->grade), tally + space) <= line->width;
    if (layout->is_centered) {
        TextMetrics grade = all->grade.metrics;
        layout->grade =
            (Box){line->x, layout->baseline - grade.baseline, grade.width, grade.height};
        return;
    }
    if (has_tally) line->width -= tally + space;
    layout->grade = cut_from_end(line, label, &all->grade);
    layout->grade_at_end = true;
}

/* The references end the last line if they fit there, and otherwise start the next. */
static void lay_out_foot(CardLayout *layout, Stack *stack, const CardTexts *all) {
    double references = cut_width(&all->hint) + cut_width(&all->across) + all->hint.style.size / 2;
    layout->short_rule = all->rule.metrics.width > stack->width;
    const CardText *last = layout->short_rule ? &all->short_rule : &all->rule;
    Box *line = &layout->rule;
    *line = own_lines(stack, last);
    double taken = last->metrics.width;
    if (all->time.text && taken + references > stack->width) {
        last = &all->time;
        line = &layout->time;
        *line = time_line(stack, last);
        taken = last->metrics.width + LEAST_TIME_LINE * last->style.size;
    }
    layout->references_at_end = last->text && taken + references <= stack->width;
    if (layout->references_at_end) {
        layout->across = cut_from_end(line, last, &all->across);
        if (all->hint.text) line->width -= last->style.size / 2;
        layout->hint = cut_from_end(line, last, &all->hint);
    } else if (all->hint.text && references <= stack->width) {
        layout->hint = layout->across = own_lines(stack, &all->hint);
        layout->hint.width = all->hint.metrics.width;
        layout->across.x += cut_width(&all->hint);
        layout->across.width = all->across.metrics.width;
    } else {
        layout->hint = own_lines(stack, &all->hint);
        layout->across = own_lines(stack, &all->across);
    }
    if (!layout->time.width) layout->time = time_line(stack, &all->time);
}

static CardLayout lay_out_stacked(const Card *card, const CardTexts *all, double side,
                                  double room) {
    const Theme *theme = card->theme;
    double airy = card->growth * theme->gap;
    double clear = BELOW_GRID * MIN(theme->note.size, LARGEST_EM) + airy;
    CardLayout layout = {.width = side, .mirror = {room, 0, side - room}};
    Stack stack = {theme, room, 0, side - room};
    if (card->answer)
        lay_out_answer_head(&layout, &stack, all);
    else
        lay_out_head(&layout, &stack, all, card);
    stack.y += BELOW_BADGE * all->styles.padding;
    layout.grid = (Box){0, stack.y + (room ? ABOVE_LABELS * airy : ABOVE_GRID * clear), side, side};
    layout.height = layout.grid.y + side;
    if (card->answer) return layout;

    QrSize qr = card->qr;
    stack.y = layout.height + MAX(clear, qr.quiet);
    if (qr.side) {
        layout.qr = (Box){side - qr.side, stack.y, qr.side, qr.side};
        bool shares_lines = stack.width - qr.side - qr.quiet >= LEAST_FOOT * theme->note.size;
        if (shares_lines)
            stack.width -= qr.side + qr.quiet;
        else
            stack.y += qr.side + qr.quiet;
    }
    lay_out_foot(&layout, &stack, all);
    layout.height = MAX(stack.y, box_bottom(layout.qr));
    return layout;
}

static CardLayout lay_out_beside(const Card *card, const CardTexts *all, double side, double room) {
    const Theme *theme = card->theme;
    TextStyle grade = all->styles.grade;
    double em = theme->note.size, star = grade.size;
    double width =
        MAX(MAX(MAX(all->label.metrics.width, all->number.metrics.width), all->grade.metrics.width),
            MAX(all->across.metrics.width, MAX(card->qr.side, LEAST_COLUMN * em)));
    Stack stack = {theme, side + MAX(BEFORE_COLUMN * em, card->qr.quiet), room, width};
    CardLayout layout = {.width = stack.x + width, .grid = {0, 0, side, side}};
    layout.mirror = (Box){.width = layout.width};
    layout.bare_number = !all->label.text;
    layout.label = own_lines(&stack, layout.bare_number ? &all->number : &all->label);
    stack.y += BELOW_BADGE_BESIDE * all->styles.padding;
    layout.grade = own_lines(&stack, &all->grade);
    layout.stars = (Box){stack.x, stack.y + em / 2, tally_width(theme, card->stars, grade), star};
    layout.baseline = layout.stars.y + TALLY_BASELINE * star;
    stack.y += star + em;
    layout.rule = own_lines(&stack, &all->rule);

    stack.y += em;
    layout.time = time_line(&stack, &all->time);
    if (all->time.text) stack.y += em;
    layout.hint = own_lines(&stack, &all->hint);
    layout.across = own_lines(&stack, &all->across);
    if (card->qr.side) {
        layout.qr = (Box){stack.x, stack.y + card->qr.quiet, card->qr.side, card->qr.side};
        stack.y = box_bottom(layout.qr);
    }
    layout.height = MAX(side, stack.y);
    Box *at_foot[] = {&layout.time, &layout.hint, &layout.across, &layout.qr};
    for (size_t i = 0; i < G_N_ELEMENTS(at_foot); i++) at_foot[i]->y += layout.height - stack.y;
    return layout;
}

CardLayout card_lay_out(const Card *card, double side, bool beside) {
    g_auto(CardTexts) all = captions_for(card);
    double room = card->labels ? grid_label_room(card->theme, card->size, side) : 0;
    return beside ? lay_out_beside(card, &all, side, room)
                  : lay_out_stacked(card, &all, side, room);
}
