/* Every pupil's pages, fitted to their share of the paper. */
#include "compose/grid.h"
#include "compose/guide/example.h"
#include "compose/ledger.h"
#include "compose/page_limit.h"
#include "compose/parts/parts.h"
#include "products/class/paper.h"
#include "products/class/sheet.h"

/* What a sheet takes off puzzle_cell to stay on its page, and the shares of that left in need. */
static const double CELL_SPARED = 1.25 * POINTS_PER_MM, TIGHT_SHARE = 0.85, LAST_SHARE = 0.6;

/* On a half or a quarter of the paper. */
static const double CUT_TEXT_SIZE = 10, CUT_MARGIN = 25;

Theme sheet_theme(const Planning *planning, Typesetter *typesetter) {
    return theme_make(planning, typesetter, is_cut(planning->layout) ? CUT_TEXT_SIZE : 0);
}

static void check_sheet_total(const Layout *layout, double pieces, Diagnostics *diagnostics) {
    if (pieces > MAX_PAGES * layout->classroom.per_sheet)
        report_error(diagnostics, origin_where(layout->classroom.origin, NULL),
                     "the sheets take more than %d pages; make them in several runs", MAX_PAGES);
}

/* A sheet has a foot of its own, which needs room. */
static PageSetup sheet_setup(const Theme *theme) {
    const Layout *layout = theme->layout;
    PageSetup setup = page_setup(layout, 0);
    setup.sheet = true;
    setup.mirrored = layout->page.facing && !is_cut(layout) && !layout->classroom.cards;
    double *margins[] = {&setup.margins.top, &setup.margins.bottom, &setup.margins.inside,
                         &setup.margins.outside};
    for (size_t i = 0; is_cut(layout) && i < G_N_ELEMENTS(margins); i++)
        *margins[i] = MIN(*margins[i], MAX(CUT_MARGIN, *margins[i] / 2));
    /* A theme's running head and page number would crowd a small page. */
    if (is_cut(layout) && !origin_has(layout->page.origin, "header")) setup.header = NULL;
    if (is_cut(layout) && !origin_has(layout->page.origin, "footer")) setup.footer = NULL;
    setup.margins.bottom += line_height(theme->note) + theme->gap / 2;
    return setup;
}

static Document *pieces_new(const Layout *layout) {
    return document_new(DOCUMENT_PAGES, "", piece_size(layout), layout->output.formats);
}

void precheck_sheets(const Theme *theme, const Planning *planning, int pupils) {
    const Layout *layout = planning->layout;
    check_sheet_total(layout, (double)pupils * page_bounds(theme, NULL, true).fewest,
                      planning->run->diagnostics);
    g_autoptr(Document) scratch = pieces_new(layout);
    g_autoptr(Composer) composer = composer_new(theme, planning, scratch, sheet_setup(theme));
    if (origin_faulty(layout->page.origin, "size") || !composer_check_room(composer)) return;
    composer_begin_copy(composer, NULL);
    for (guint i = 0; i < layout->parts->len; i++) {
        Part part = *(const Part *)layout->parts->pdata[i];
        if (part.kind == PART_PUZZLES && is_cut(layout) && !part.puzzles.per_page.count)
            part.puzzles.per_page.count = 1;
        if (part.kind == PART_TEXT || part.kind == PART_PUZZLES || part.kind == PART_GRIDS)
            precheck_part(composer, &part);
    }
}

/* What the sheets of a class share. */
typedef struct {
    SheetFit fit;
    const RatedPuzzle *examples[MAX_STARS + 1]; /* by star count */
} Shared;

/* The example gives way to a pupil's puzzle, so that no puzzle depends on the choice of it. */
static const RatedPuzzle *example_for(Composer *composer, Shared *shared) {
    const GPtrArray *puzzles = composer->copy->puzzles;
    int stars = puzzles_fewest_stars(puzzles);
    const RatedPuzzle **usual = &shared->examples[stars];
    if (*usual && !puzzles_include(puzzles, &(*usual)->puzzle)) return *usual;
    RatedPuzzle fresh = example_apart_from(puzzles, stars, composer->run);
    const RatedPuzzle *kept = document_keep(composer->document, &fresh, sizeof fresh);
    if (!*usual) *usual = kept;
    return kept;
}

/* What the part after the puzzles needs to share their page; 0 if it does not ask to. */
static double height_wanted(Composer *composer, const Part *part, Shared *shared) {
    if (part->kind == PART_GRIDS) return grids_least_height(composer, part);
    if (part->kind != PART_RULES) return 0;
    SheetRules rules = {part, example_for(composer, shared), shared->fit.rules};
    return composer_measure(composer, compose_sheet_rules, &rules) - composer->theme->gap;
}

static int end_of_puzzles(const GPtrArray *parts, int index) {
    while (index < (int)parts->len && ((const Part *)parts->pdata[index])->kind == PART_PUZZLES)
        index++;
    return index;
}

/* Returns how many of its pages hold nothing but the head, the rules or both. */
static int compose_parts(Composer *composer, Shared *shared) {
    const GPtrArray *parts = composer->layout->parts;
    compose_sheet_head(composer);
    const Page *first = composer->page, *ruled = first;
    guint head = first->blocks->len, rules = 0;
    const Copy *copy = composer->copy;
    composer_label(composer, "%s", copy->pupil ? copy->pupil : copy->code);
    for (int i = 0; i < (int)parts->len; i++) {
        const Part *part = parts->pdata[i];
        if (part->kind == PART_PUZZLES) {
            int end = end_of_puzzles(parts, i);
            double reserved =
                end < (int)parts->len ? height_wanted(composer, parts->pdata[end], shared) : 0;
            compose_sheet_puzzles(composer, i, end, shared->fit, reserved);
            i = end - 1;
        } else if (part->kind == PART_RULES) {
            const Page *page = composer->page;
            guint before = page->blocks->len;
            compose_sheet_rules(
                composer, &(SheetRules){part, example_for(composer, shared), shared->fit.rules});
            ruled = composer->page;
            rules = ruled->blocks->len - (ruled == page ? before : 0);
        } else if (part->kind != PART_TITLE && part->kind != PART_ANSWERS) {
            compose_part(composer, part);
        }
    }
    if (ruled == first) return first->blocks->len == head + rules;
    return (first->blocks->len == head) + (ruled->blocks->len == rules);
}

static void place_feet(const Composer *composer) {
    const GPtrArray *pages = composer->document->pages;
    for (int number = composer->first_page; number <= (int)pages->len; number++) {
        Box box = box_grown(composer_margin_box(composer, number), border_room(composer));
        box.y += box.height + composer->theme->gap / 2;
        box.height = line_height(composer->theme->note);
        place_sheet_foot(composer, pages->pdata[number - 1],
                         printed_number(composer, (int)pages->len), box);
    }
}

static size_t name_length(const Copy *copy) {
    return copy->pupil ? strlen(copy->pupil) : 0;
}

/* For each level, the sheet with the longest name. */
static GPtrArray *fullest_copies(const Edition *edition) {
    GPtrArray *fullest = g_ptr_array_new();
    for (guint i = 0; i < edition->copies->len; i++) {
        Copy *copy = edition->copies->pdata[i];
        guint at = 0;
        while (at < fullest->len && g_strcmp0(copy_at(fullest, at)->level, copy->level) != 0) at++;
        if (at == fullest->len)
            g_ptr_array_add(fullest, copy);
        else if (name_length(copy) > name_length(fullest->pdata[at]))
            fullest->pdata[at] = copy;
    }
    return fullest;
}

typedef struct {
    int bare_pages, pages;
} Waste;

static Waste try_fit(const Theme *theme, const Planning *planning, const GPtrArray *copies,
                     SheetFit fit) {
    g_autoptr(Rehearsal) rehearsal = rehearsal_new(planning);
    g_autoptr(Document) scratch = pieces_new(planning->layout);
    g_autoptr(Composer) composer =
        composer_new(theme, &rehearsal->planning, scratch, sheet_setup(theme));
    Shared shared = {fit};
    Waste waste = {0};
    for (guint i = 0; i < copies->len; i++) {
        composer_begin_copy(composer, copies->pdata[i]);
        waste.bare_pages += compose_parts(composer, &shared);
    }
    waste.pages = (int)scratch->pages->len;
    return waste;
}

/* The roomiest that leaves no page bare. On cut paper, and above blank grids, the rules and
 * the cells also give way to spare a page. */
static SheetFit choose_fit(const Theme *theme, const Planning *planning) {
    double easy = theme->style->puzzle_cell - CELL_SPARED, tight = TIGHT_SHARE * easy;
    const SheetFit fits[] = {
        {RULES_PICTURED, easy}, {RULES_BRIEF, easy},
        {RULES_BARE, easy},     {RULES_BRIEF, tight},
        {RULES_BARE, tight},    {RULES_BARE, MAX(LAST_SHARE * easy, LEAST_PUZZLE_CELL)}};
    g_autoptr(GPtrArray) copies = fullest_copies(planning->edition);
    const Layout *layout = planning->layout;
    bool thrifty = is_cut(layout) || layout_find_part(layout, PART_GRIDS);
    SheetFit best = fits[0];
    Waste least = try_fit(theme, planning, copies, best);
    for (size_t i = 1; i < G_N_ELEMENTS(fits); i++) {
        bool saves_paper = thrifty && least.pages > (int)copies->len && fits[i].least_cell >= tight;
        if (!least.bare_pages && !saves_paper) break;
        Waste waste = try_fit(theme, planning, copies, fits[i]);
        if (waste.bare_pages < least.bare_pages ||
            (saves_paper && waste.bare_pages == least.bare_pages && waste.pages < least.pages)) {
            best = fits[i];
            least = waste;
        }
    }
    if (is_cut(layout) && (least.bare_pages || best.least_cell < tight))
        report_warning(
            planning->run->diagnostics, origin_where(layout->classroom.origin, "per_sheet"),
            "a pupil's share of the paper is so small that %s; put fewer pupils on a "
            "sheet, or use smaller boards or type",
            least.bare_pages ? "no puzzle fits on its first page" : "the cells are cramped");
    return best;
}

/* The pages of the copy that was just composed, each of a card's with its back after it. */
static GPtrArray *finish_pile(Composer *composer, bool two_sided) {
    Document *document = composer->document;
    bool cards = composer->layout->classroom.cards;
    GPtrArray *pile = g_ptr_array_new();
    for (int i = composer->first_page - 1, end = (int)document->pages->len; i < end; i++) {
        g_ptr_array_add(pile, document->pages->pdata[i]);
        if (cards) g_ptr_array_add(pile, compose_card_back(composer, document->pages->pdata[i]));
    }
    if (two_sided && pile->len % 2) {
        Page *blank = document_add_page(document);
        blank->label = g_strdup("blank");
        g_ptr_array_add(pile, blank);
    }
    return pile;
}

/* Each pupil's pile of pages; NULL if it turns out that they should have been two-sided. */
static GPtrArray *compose_piles(const Theme *theme, const Planning *planning, Document *document,
                                SheetFit fit, bool two_sided) {
    const Edition *edition = planning->edition;
    const Run *run = planning->run;
    g_autoptr(Composer) composer = composer_new(theme, planning, document, sheet_setup(theme));
    g_autoptr(GPtrArray) piles = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    Shared shared = {fit};
    bool settled = two_sided || edition->copies->len == 1 ||
                   origin_has(theme->layout->classroom.origin, "two_sided");
    for (guint i = 0;
         i < edition->copies->len && !run_cancelled(run) && !diagnostics_failed(run->diagnostics);
         i++) {
        const Copy *copy = edition->copies->pdata[i];
        composer_begin_copy(composer, copy);
        compose_parts(composer, &shared);
        if (!settled && (int)document->pages->len > composer->first_page) return NULL;
        place_feet(composer);
        composer_end_copy(composer);
        g_ptr_array_add(piles, finish_pile(composer, two_sided));
        if (copy->pupil) {
            Bookmark bookmark = {copy->pupil, composer->first_page};
            g_array_append_val(document->bookmarks, bookmark);
        }
        check_sheet_total(theme->layout, (int)document->pages->len, run->diagnostics);
    }
    return g_steal_pointer(&piles);
}

Document *plan_sheets(const Theme *theme, const Planning *planning) {
    const Layout *layout = planning->layout;
    const ClassSettings *classroom = &layout->classroom;
    SheetFit fit = choose_fit(theme, planning);
    bool two_sided =
        origin_has(classroom->origin, "two_sided") ? classroom->two_sided : classroom->cards;
    for (;; two_sided = true) {
        g_autoptr(Document) pieces = pieces_new(layout);
        g_autoptr(GPtrArray) piles = compose_piles(theme, planning, pieces, fit, two_sided);
        if (!piles) continue;
        if (diagnostics_failed(planning->run->diagnostics)) return NULL;
        Document *sheets = is_cut(layout) || classroom->cards
                               ? lay_on_paper(theme, planning, pieces, piles, two_sided)
                               : g_steal_pointer(&pieces);
        sheets->title = with_set_name(layout, layout->book.title);
        return sheets;
    }
}
