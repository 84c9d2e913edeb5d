/* A class set: each pupil's sheets for the copier, and the teacher's keys. */
#include "base/table.h"
#include "compose/bare_grids.h"
#include "edition/gather.h"
#include "edition/request.h"
#include "edition/seating.h"
#include "plan/image_size.h"
#include "products/class/sheet.h"
#include "products/product.h"

static void check_own_grade(const Layout *layout, Grade grade, Location where,
                            Diagnostics *diagnostics) {
    for (guint i = 0; i < layout->parts->len; i++) {
        const Part *part = layout->parts->pdata[i];
        if (part->kind != PART_PUZZLES || origin_faulty(part->origin, NULL)) continue;
        const PuzzlesSettings *section = &part->puzzles;
        if (section->source)
            report_warning(diagnostics, origin_where(part->origin, "source"),
                           "the roster's grades do not apply to puzzles from a file");
        else if (stars_fit(section->size, section->stars))
            recipe_check_grade((Recipe){section->size, section->stars, grade}, where, diagnostics);
    }
}

/* Returns how many pupils it has. */
static int check_roster(const Layout *layout, Typesetter *typesetter, const Run *run) {
    g_autoptr(Roster) roster = class_roster(layout, run);
    const GArray *pupils = roster->pupils;
    for (guint i = 0; pupils && i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        Location where = {layout->classroom.roster, pupil->line};
        typesetter_check_text(typesetter, pupil->name, where, run->diagnostics);
        if (pupil->grade != GRADE_ANY)
            check_own_grade(layout, pupil->grade, where, run->diagnostics);
    }
    check_levels(layout, roster, run->diagnostics);
    return pupils ? (int)pupils->len : 0;
}

static void precheck_class(const Planning *planning) {
    const Layout *layout = planning->layout;
    const ClassSettings *classroom = &layout->classroom;
    const Run *run = planning->run;
    g_autoptr(Typesetter) typesetter = typesetter_new(planning->fonts);
    int pupils = classroom->roster ? check_roster(layout, typesetter, run) : classroom->pupils;
    precheck_page_images(layout, run->diagnostics);
    Theme theme = sheet_theme(planning, typesetter);
    precheck_sheets(&theme, planning, pupils + classroom->spares);
}

static Document *plan_keys(const Theme *theme, const Planning *planning) {
    const Layout *layout = planning->layout;
    Document *keys =
        document_new(DOCUMENT_PAGES, "-answers", layout->page.size, layout->output.formats);
    PageSetup setup = page_setup(layout, 0);
    setup.sheet = true;
    setup.mirrored = false;
    setup.header = NULL;
    setup.footer = "{section} | {page}";
    g_autoptr(Composer) composer = composer_new(theme, planning, keys, setup);
    composer_begin_copy(composer, planning->edition->copies->pdata[0]);
    compose_keys(composer, layout_find_part(layout, PART_ANSWERS));
    composer_end_copy(composer);
    return keys;
}

static void plan_class(const Planning *planning) {
    GPtrArray *documents = planning->plan->documents;
    g_autoptr(Typesetter) typesetter = typesetter_new(planning->fonts);
    Theme theme = sheet_theme(planning, typesetter);
    Document *sheets = plan_sheets(&theme, planning);
    if (!sheets) return;
    g_ptr_array_add(documents, sheets);
    theme = theme_make(planning, typesetter, 0);
    if (planning->layout->book.answers) g_ptr_array_add(documents, plan_keys(&theme, planning));
    plan_grids_for_pages(planning);
}

/* Not "a page of them", as in a book: a pupil's puzzles must not change with the page's design. */
static int puzzles_for_pupil(G_GNUC_UNUSED const Layout *layout, const PuzzlesSettings *section) {
    enum { LARGEST_SMALL_SIZE = 10, SMALL_ON_A_SHEET = 4 };
    if (section->source) return 0;
    if (section->per_page.count) return section->per_page.count;
    return section->size <= LARGEST_SMALL_SIZE ? SMALL_ON_A_SHEET : 1;
}

static const char *pupil_or_card(const Layout *layout) {
    return layout->classroom.cards ? "card" : "pupil";
}

static char *name_pupil(const Copy *copy) {
    return g_strdup(copy->pupil ? copy->pupil : DIGITS(copy->seat));
}

static char *describe_loss(Loss loss) {
    if (loss.left)
        return g_strdup_printf("the answer key will no longer have pupil '%s'%s, so keep a copy of "
                               "it if that work is still to be marked",
                               loss.left, loss.copies > 1 ? " and others who are not listed" : "");
    return g_strdup_printf("the answer key is replaced too and will not fit %d of the earlier "
                           "sheets, so if they were handed out, keep a copy of their key first; "
                           "for a new week, name a new 'set' under [class]",
                           loss.copies);
}

static void append_pupil(GString *row, G_GNUC_UNUSED const Layout *layout,
                         const BookPuzzle *puzzle) {
    const Copy *copy = puzzle->copy;
    g_autofree char *name = name_pupil(copy);
    table_append_cell(row, name);
    table_append_cell(row, copy->code);
}

static void append_seat(GString *row, G_GNUC_UNUSED const Layout *layout,
                        const BookPuzzle *puzzle) {
    table_append_cell(row, puzzle->copy->level ? puzzle->copy->level : "");
    table_append_cell(row, DIGITS(puzzle->copy->seat));
    table_append_cell(row, puzzle->draw ? DIGITS(puzzle->draw) : "");
}

const Product class_product = {
    .rules = {"class", FOR_CLASS, &class_section, "a [class] sheet",
              ~(1U << PART_CONTENTS | 1U << PART_OWNER | 1U << PART_INSERT | 1U << PART_TRACKER),
              puzzles_for_pupil, "newsprint"},
    .precheck = precheck_class,
    .gather = gather_class,
    .plan = plan_class,
    .columns = "\tpupil\tcode",
    .append_cells = append_pupil,
    .last_columns = "\tlevel\tseat\tdraw",
    .append_last_cells = append_seat,
    .copy_noun = pupil_or_card,
    .copy_column = "pupil",
    .personal = true,
    .name_copy = name_pupil,
    .describe_loss = describe_loss,
};
