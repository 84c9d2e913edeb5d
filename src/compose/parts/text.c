#include "base/length.h"
#include "base/text_file.h"
#include "compose/parts/parts.h"

#include "compose/qr.h"
#include "compose/ruled.h"
#include "layout/prose.h"
#include "plan/picture.h"

static const double MOST_PICTURE = 0.6; /* of the page's height, unless its width is set */

/* Easy to scan at arm's length. The clearance is four modules of the coarsest code. */
static const double QR_SIDE = 30 * POINTS_PER_MM, QR_CLEARANCE = QR_SIDE * 4 / 21;

static void flow_block(Composer *composer, const ProseBlock *block, TextStyle style) {
    bool upright = !composer->theme->style->italics;
    g_autofree Emphasis *emphases = prose_emphases(block, upright);
    Paragraph paragraph = {block->text, style, 0, emphases, (int)block->spans->len};
    if (block->kind == PROSE_HEADING) {
        composer_subheading(composer, block->text, 0);
    } else if (block->kind == PROSE_ITEM) {
        paragraph.style.align = ALIGN_START;
        composer_list_item(composer, block->marker, paragraph);
    } else {
        composer_paragraph(composer, paragraph);
    }
}

static void place_picture(Composer *composer, const TextSettings *settings) {
    const Theme *theme = composer->theme;
    Diagnostics *diagnostics = composer->run->diagnostics;
    const Picture *picture = picture_load(composer->document, settings->image,
                                          origin_where(settings->origin, "image"), composer->run);
    if (!picture) return;
    Box area = composer_text_area(composer, 1);
    double shape = (double)picture->height / picture->width;
    double width = settings->image_width, most = MIN(area.width, area.height / shape);
    if (width > most + LENGTH_ROUNDING)
        report_error(diagnostics, origin_where(settings->origin, "image_width"),
                     "the picture would not fit between the margins; set image_width = %s or less",
                     INCHES(most - ADVICE_ROUNDING));
    if (!width) {
        double sharp = picture_sharp_width(picture, theme->printer->least_dpi);
        width = MIN(sharp, MIN(area.width, MOST_PICTURE * area.height / shape));
    }
    composer_space(composer, theme->picture_gap);
    Box box = composer_take(composer, width * shape);
    box.x += (box.width - width) / 2;
    box.width = width;
    page_add(composer->page, (Block){BLOCK_PICTURE, box, .picture = picture});
    composer_space(composer, theme->gap);
}

static void place_code(Composer *composer, const TextSettings *settings) {
    double side = MIN(QR_SIDE, composer_room(composer).width);
    composer_space(composer, MAX(0, QR_CLEARANCE - composer->theme->gap / 2));
    Box row = composer_take(composer, side);
    if (!page_add_address(composer->page, settings->qr, row))
        report_error(composer->run->diagnostics, origin_where(settings->origin, "qr"),
                     "this address is too long for a code that scans well; use a shorter one, of "
                     "at most %d characters",
                     MAX_URL_BYTES);
    composer_space(composer, QR_CLEARANCE);
}

static void place_ruling(Composer *composer, const TextSettings *settings) {
    compose_ruled_lines(composer, settings->lines);
    composer_space(composer, composer->theme->gap);
}

/* What a text can hold beside its words, for each kind of line that marks a place. */
static void (*const inset_placers[PROSE_KIND_COUNT])(Composer *, const TextSettings *) = {
    [PROSE_IMAGE] = place_picture, [PROSE_QR] = place_code, [PROSE_LINES] = place_ruling};

/* A bit for each such kind. */
static unsigned insets_of(const TextSettings *settings) {
    if (!settings) return 0;
    return !!settings->image << PROSE_IMAGE | !!settings->qr << PROSE_QR |
           !!settings->lines << PROSE_LINES;
}

static void place_insets(Composer *composer, const TextSettings *settings, unsigned kinds) {
    for (ProseKind kind = PROSE_IMAGE; kind < PROSE_KIND_COUNT; kind++)
        if (kinds >> kind & 1) inset_placers[kind](composer, settings);
}

/* `settings` is NULL where the text can hold only words. Unless their place is marked, a picture
 * comes first and the other insets last. */
static void flow_prose(Composer *composer, const char *text, TextStyle style, Location where,
                       const TextSettings *settings) {
    Diagnostics *diagnostics = composer->run->diagnostics;
    g_autoptr(GArray) prose = prose_parse(text);
    const ProseBlock *blocks = (const ProseBlock *)(void *)prose->data;
    unsigned insets = insets_of(settings), unmarked = insets, first = 1U << PROSE_IMAGE;
    for (guint i = 0; i < prose->len; i++) unmarked &= ~(1U << blocks[i].kind);
    place_insets(composer, settings, unmarked & first);
    for (guint i = 0; i < prose->len && !run_cancelled(composer->run); i++) {
        Location at = where;
        if (settings && settings->file) at = (Location){settings->file, blocks[i].line + 1};
        if (strlen(blocks[i].text) > MAX_LINE_BYTES)
            report_error(diagnostics, at,
                         "a paragraph is longer than %d bytes; part it with empty lines",
                         MAX_LINE_BYTES);
        else if (insets >> blocks[i].kind & 1)
            inset_placers[blocks[i].kind](composer, settings);
        else if (blocks[i].kind != PROSE_IMAGE)
            flow_block(composer, &blocks[i], style);
        else
            report_error(diagnostics, at,
                         "the text has an {image} line but no picture; name one with image = in a "
                         "[text] part");
        if (blocks[i].kind > PROSE_IMAGE && !(insets >> blocks[i].kind & 1))
            report_warning(
                diagnostics, at,
                "%s is printed as it stands; for what it marks, set that key in a [text] part",
                blocks[i].text);
    }
    place_insets(composer, settings, unmarked & ~first);
}

void compose_prose(Composer *composer, const char *text, TextStyle style, Location where) {
    flow_prose(composer, text, style, where, NULL);
}

static char *text_of(const Composer *composer, const TextSettings *settings) {
    Diagnostics *diagnostics = composer->run->diagnostics;
    if (!settings->file) return g_strdup(settings->text ? settings->text : "");
    g_autoptr(TextFile) file = text_file_read(
        settings->file, MAX_LAYOUT_BYTES, origin_where(settings->origin, "file"), composer->run);
    GString *text = g_string_new(NULL);
    for (int i = 0; file && i < file->line_count; i++) {
        typesetter_check_text(composer->theme->typesetter, file->lines[i],
                              text_file_location(file, i, 0, 0), diagnostics);
        g_string_append_printf(text, "%s\n", file->lines[i]);
    }
    g_autofree char *typed = g_string_free(text, false);
    return words_name_marks(composer->theme->words, typed);
}

/* A copy of the theme, with all of its text lined up as the part asks. */
static Theme lined_up(const Theme *theme, const TextSettings *settings) {
    static const Align aligns[] = {ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT};
    Theme own = *theme;
    if (origin_has(settings->origin, "align"))
        own.heading.align = own.subheading.align = own.body.align = aligns[settings->align];
    return own;
}

static void open_text(Composer *composer, const Part *part) {
    const TextSettings *settings = &part->text;
    if (settings->right_page && !composer->setup.sheet) composer_finish_leaf(composer);
    if (part->name) {
        composer_open_part(composer, part->name);
        if (!settings->in_contents) composer_unlist(composer);
    } else {
        composer_start_part(composer);
        composer_run_heading(composer, NULL);
    }
}

/* Moves down all that stands on the page. */
static void lower_text(Composer *composer, const TextSettings *settings, int first_page) {
    static const double shares[] = {[TEXT_MIDDLE] = OPTICAL_MIDDLE, [TEXT_BOTTOM] = 1};
    if (composer->page->number != first_page) {
        report_warning(composer->run->diagnostics, origin_where(settings->origin, "position"),
                       "this text takes more than a page, so it starts at the top; shorten it, or "
                       "remove this line");
        return;
    }
    GArray *blocks = composer->page->blocks;
    double foot = composer->area.y;
    for (guint i = 0; i < blocks->len; i++)
        foot = MAX(foot, box_bottom(g_array_index(blocks, Block, i).box));
    double drop = shares[settings->position] * MAX(0, box_bottom(composer->area) - foot);
    page_shift(composer->page, 0, 0, drop);
    composer_end_page(composer);
}

void compose_text(Composer *composer, const Part *part) {
    const TextSettings *settings = &part->text;
    const Theme *usual = composer->theme, own = lined_up(usual, settings);
    composer->theme = &own;
    open_text(composer, part);
    int first_page = composer->page->number;
    g_autofree char *text = text_of(composer, settings);
    flow_prose(composer, text, own.body, origin_where(part->origin, "text"), settings);
    composer->theme = usual;
    if (composer->setup.sheet) return;
    if (settings->position != TEXT_TOP) lower_text(composer, settings, first_page);
    if (!settings->running_heads) composer_bare_since(composer, first_page);
}

void precheck_text(Composer *composer, const Part *part) {
    g_free(text_of(composer, &part->text));
    place_insets(composer, &part->text, insets_of(&part->text));
}
