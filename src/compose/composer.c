#include "compose/composer.h"

#include "base/length.h"
#include "compose/ledger.h"

/* Inside the margins, each way. A page that has so many inches and yet too few ems has large type.
 */
enum { LEAST_ROOM_EMS = 8, FAIR_ROOM_INCHES = 2 };

static const char *unless_none(const char *template) {
    return !template || !*template || g_ascii_strcasecmp(template, "none") == 0 ? NULL : template;
}

PageSetup page_setup(const Layout *layout, int pages) {
    const PageSettings *page = &layout->page;
    return (PageSetup){
        .mirrored = page->facing || !origin_has(page->origin, "facing") ||
                    printers[page->printer].for_print,
        .facing = page->facing,
        .margins = page_margins(page, pages),
        .header = unless_none(page->header),
        .footer = unless_none(page->footer),
        .bordered = true,
    };
}

Composer *composer_new(const Theme *theme, const Planning *planning, Document *document,
                       PageSetup setup) {
    Ledger *ledger = g_new(Ledger, 1);
    *ledger = (Ledger){
        .notes = g_array_new(false, false, sizeof(PageNote)),
        .entries = g_array_new(false, false, sizeof(ContentsLine)),
        .references = g_array_new(false, false, sizeof(Reference)),
    };
    Composer *composer = g_new(Composer, 1);
    *composer = (Composer){theme,    theme->layout, planning,        planning->run,
                           document, setup,         .ledger = ledger};
    return composer;
}

void composer_free(Composer *composer) {
    Ledger *ledger = composer->ledger;
    g_array_unref(ledger->notes);
    g_array_unref(ledger->entries);
    g_array_unref(ledger->references);
    g_free(ledger);
    g_free(composer);
}

Box composer_margin_box(const Composer *composer, int page_number) {
    Margins margins = composer->setup.margins;
    PageSize size = composer->document->size;
    bool left_page = composer->setup.mirrored && page_number % 2 == 0;
    Box box = {left_page ? margins.outside : margins.inside, margins.top,
               size.width - margins.inside - margins.outside,
               size.height - margins.top - margins.bottom};
    return box_shrunk(box, border_room(composer));
}

Box composer_text_area(const Composer *composer, int page_number) {
    Box area = composer_margin_box(composer, page_number);
    area.y += composer->ledger->head_room;
    area.height -= composer->ledger->head_room + composer->ledger->foot_room;
    return area;
}

static void set_section(Composer *composer, const char *heading) {
    Ledger *ledger = composer->ledger;
    ledger->section = heading;
    ledger->head_room = running_room(composer, composer->setup.header);
    ledger->foot_room = running_room(composer, composer->setup.footer);
}

static bool report_no_room(const Composer *composer, const char *key, double whole, double left) {
    return report_error(composer->run->diagnostics, page_margin_where(&composer->layout->page, key),
                        "the margins leave no room: they take %s of the page's %s; use narrower "
                        "margins or a larger page",
                        LENGTH(whole - left), LENGTH(whole));
}

bool composer_check_room(Composer *composer) {
    const Layout *layout = composer->layout;
    Diagnostics *diagnostics = composer->run->diagnostics;
    Margins margins = composer->setup.margins;
    Box box = composer_margin_box(composer, 1);
    double least = LEAST_ROOM_EMS * composer->theme->body.size, side = MIN(box.width, box.height);
    if (side < least && side >= FAIR_ROOM_INCHES * POINTS_PER_INCH)
        return report_error(
            diagnostics,
            origin_where(layout->style.origin,
                         layout->style.text_size ? "text_size" : "large_print"),
            "this type is too large for the page; use smaller type or a larger page");
    if (box.width < least)
        return report_no_room(composer,
                              margins.inside > margins.outside ? "margin_inside" : "margin_outside",
                              layout->page.size.width, box.width);
    if (box.height < least)
        return report_no_room(composer,
                              margins.top > margins.bottom ? "margin_top" : "margin_bottom",
                              layout->page.size.height, box.height);
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        set_section(composer, part->name);
        if (composer_text_area(composer, 1).height < box.height / 2)
            return report_error(diagnostics, origin_where(layout->page.origin, "header"),
                                "the running head and foot would take half the page; shorten the "
                                "title or the part's name, or set header = none under [page]");
    }
    return true;
}

void composer_begin_copy(Composer *composer, const Copy *copy) {
    Ledger *ledger = composer->ledger;
    g_array_set_size(ledger->notes, 0);
    g_array_set_size(ledger->entries, 0);
    g_array_set_size(ledger->references, 0);
    ledger->contents = (Contents){0};
    ledger->front_matter = false;
    composer->copy = copy;
    composer->first_page = (int)composer->document->pages->len + 1;
    composer->page = NULL;
    set_section(composer, NULL);
    composer->area = composer_text_area(composer, composer->first_page);
    composer->y = composer->area.y;
}

static void settle_reference(const Composer *composer, const Reference *reference) {
    int target = *reference->target;
    if (!target) return;
    g_autofree char *text = words_fill_text(composer->theme->words, reference->text, "page",
                                            DIGITS(printed_number(composer, target)), NULL);
    place_fitted(composer->theme, reference->page, text, reference->style, reference->box);
    page_add(reference->page, (Block){BLOCK_LINK, reference->box, .link_page = target});
}

/* Done as a page is turned, while the typesetter still remembers its text, and again at the end. */
static void survey_page(const Composer *composer, const Page *page, PageNote *note) {
    if (!composer->survey) return;
    note->inked |=
        survey_blocks(composer->survey, composer->theme->typesetter, page, note->surveyed);
    note->surveyed = page->blocks->len;
}

void composer_end_copy(Composer *composer) {
    Ledger *ledger = composer->ledger;
    if (ledger->contents.set) ledger->contents.set(composer);
    for (guint i = 0; i < ledger->references->len && !run_cancelled(composer->run); i++)
        settle_reference(composer, &g_array_index(ledger->references, Reference, i));
    for (guint i = 0; i < ledger->notes->len && !run_cancelled(composer->run); i++) {
        Page *page = composer->document->pages->pdata[composer->first_page - 1 + i];
        PageNote *note = &g_array_index(ledger->notes, PageNote, i);
        if (!page->label) page->label = g_strdup(note->section ? note->section : "text");
        running_place(composer, page, note);
        if (note->border) border_place(composer, page);
        survey_page(composer, page, note);
        if (composer->survey) survey_count_page(composer->survey, note->inked);
    }
    composer->page = NULL;
}

void composer_new_page(Composer *composer) {
    if (composer->page) survey_page(composer, composer->page, current_note(composer));
    PageNote note = {composer->ledger->section, true, true, true};
    g_array_append_val(composer->ledger->notes, note);
    composer->page = document_add_page(composer->document);
    composer->area = composer_text_area(composer, composer->page->number);
    composer->y = composer->area.y;
}

void composer_blank_page(Composer *composer) {
    composer_new_page(composer);
    composer_bare_page(composer, false);
    current_note(composer)->border = false;
    composer_label(composer, "blank");
    composer_end_page(composer);
}

void composer_finish_leaf(Composer *composer) {
    if (composer->document->pages->len % 2) composer_blank_page(composer);
}

void composer_right_page(Composer *composer) {
    composer->ledger->front_matter = false;
    composer_finish_leaf(composer);
    composer_new_page(composer);
}

void composer_end_page(Composer *composer) {
    composer->y = box_bottom(composer->area);
}

void composer_bare_page(Composer *composer, bool keep_foot) {
    PageNote *note = current_note(composer);
    note->head = false;
    note->foot = keep_foot;
    if (!composer_at_top(composer)) return;
    composer->area = composer_margin_box(composer, composer->page->number);
    if (keep_foot) composer->area.height -= composer->ledger->foot_room;
    composer->y = composer->area.y;
}

void composer_bare_since(Composer *composer, int first_page) {
    GArray *notes = composer->ledger->notes;
    for (guint i = printed_number(composer, first_page) - 1; i < notes->len; i++)
        g_array_index(notes, PageNote, i).head = g_array_index(notes, PageNote, i).foot = false;
}

void composer_label(Composer *composer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *before = composer->page->label;
    composer->page->label = before ? g_strconcat(before, ", ", words, NULL) : g_strdup(words);
}

bool composer_at_top(const Composer *composer) {
    return composer->y <= composer->area.y + LENGTH_ROUNDING;
}

Box composer_room(Composer *composer) {
    if (!composer->page) composer_new_page(composer);
    Box area = composer->area;
    return (Box){area.x, composer->y, area.width, MAX(0, area.y + area.height - composer->y)};
}

void composer_space(Composer *composer, double height) {
    if (!composer_at_top(composer)) composer->y += height;
}

void composer_need(Composer *composer, double height) {
    if (composer_room(composer).height + LENGTH_ROUNDING < height && !composer_at_top(composer))
        composer_new_page(composer);
}

Box composer_take(Composer *composer, double height) {
    composer_need(composer, height);
    Box box = {composer->area.x, composer->y, composer->area.width, height};
    composer->y += height;
    return box;
}

double composer_measure(const Composer *composer, void (*compose)(Composer *, const void *),
                        const void *data) {
    PageSize endless = {composer->area.width, MAX_PAGE_POINTS};
    g_autoptr(Document) scratch = document_new(DOCUMENT_PAGES, "", endless, 0);
    g_autoptr(Composer) trial =
        composer_new(composer->theme, composer->planning, scratch, (PageSetup){.sheet = true});
    composer_begin_copy(trial, composer->copy);
    composer_new_page(trial);
    trial->y = 1;
    compose(trial, data);
    return trial->y;
}

void composer_start_part(Composer *composer) {
    if (composer->setup.sheet)
        composer_space(composer, composer->theme->gap / 2);
    else if (composer->ledger->front_matter && composer->setup.facing)
        composer_right_page(composer);
    else
        composer_new_page(composer);
    composer->ledger->front_matter = false;
}

void composer_enter(Composer *composer, const char *heading, int depth) {
    Ledger *ledger = composer->ledger;
    if (!composer->page) composer_new_page(composer);
    ContentsLine entry = {document_keep_text(composer->document, heading), NULL,
                          composer->page->number, depth};
    g_array_append_val(ledger->entries, entry);
    Bookmark bookmark = {entry.heading, entry.page, depth};
    if (!composer->setup.sheet) g_array_append_val(composer->document->bookmarks, bookmark);
    if (depth == 0) composer_run_heading(composer, entry.heading);
}

void composer_unlist(Composer *composer) {
    GArray *entries = composer->ledger->entries, *bookmarks = composer->document->bookmarks;
    g_array_set_size(entries, entries->len - 1);
    if (!composer->setup.sheet) g_array_set_size(bookmarks, bookmarks->len - 1);
}

void composer_describe(Composer *composer, const char *detail) {
    GArray *entries = composer->ledger->entries;
    g_array_index(entries, ContentsLine, entries->len - 1).detail =
        document_keep_text(composer->document, detail);
}

void composer_run_heading(Composer *composer, const char *heading) {
    if (!composer->page) composer_new_page(composer);
    set_section(composer, document_keep_text(composer->document, heading));
    PageNote *note = current_note(composer);
    if (!composer_at_top(composer)) return;
    note->section = composer->ledger->section;
    composer->area = composer_text_area(composer, composer->page->number);
    composer->y = composer->area.y;
    if (!note->head) composer_bare_page(composer, note->foot);
}

void composer_refer(Composer *composer, const char *text, const int *page, TextStyle style,
                    Box box) {
    text = document_keep_text(composer->document, text);
    Reference reference = {composer->page, text, page, style, box};
    g_array_append_val(composer->ledger->references, reference);
}
