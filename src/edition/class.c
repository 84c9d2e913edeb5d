/* Gives a class's sheets their sections, and turns them into copies once they have puzzles. */
#include "edition/gather.h"

#include "core/random.h"
#include "edition/class_draws.h"
#include "edition/dealer.h"
#include "edition/initials.h"
#include "edition/request.h"
#include "edition/seating.h"
#include "edition/swap.h"
#include "layout/levels.h"

static void clear_sheet(void *sheet) {
    g_array_unref(((Sheet *)sheet)->slots);
}

static int deal_as_before(Classwork *classwork, Sheet *sheet, const Part *part, Dealer *dealer) {
    const GArray *built = sheet->built ? sheet->built->puzzles : NULL;
    int wanted = part->puzzles.count, dealt = 0;
    for (guint i = 0; built && i < built->len && (!wanted || dealt < wanted); i++) {
        uint64_t fingerprint = g_array_index(built, BuiltPuzzle, i).fingerprint;
        Slot slot = {part, .imported = dealer_find(dealer, part, fingerprint)};
        if (!slot.imported || !fingerprint_set_add(classwork->used, fingerprint)) continue;
        g_array_append_val(sheet->slots, slot);
        dealt++;
    }
    return dealt;
}

static bool deal_section(Classwork *classwork, Sheet *sheet, const Part *part, Dealer *dealer) {
    int wanted = part->puzzles.count, dealt = deal_as_before(classwork, sheet, part, dealer);
    while (!wanted || dealt < wanted) {
        Slot slot = {part, .imported = dealer_next(dealer, part)};
        if (!slot.imported) break;
        if (!claim_fresh(classwork, &slot.imported->rated.puzzle)) continue;
        g_array_append_val(sheet->slots, slot);
        dealt++;
    }
    return (dealt && dealt >= wanted) ||
           report_error(classwork->run->diagnostics, origin_where(part->origin, "source"),
                        "this file has too few puzzles left for pupil %d%s; set 'count' to the "
                        "number for each pupil, or set same_puzzles = yes under [class]",
                        sheet->seat,
                        classwork->layout->classroom.set ? ", after any in earlier sets" : "");
}

/* With the same puzzles for all, levels that share a section share its puzzles. The first sheet
 * to have it lends them; NULL if that is this one. */
static const Sheet *lender_of(const Classwork *classwork, const Sheet *sheet, const Part *part) {
    const Layout *layout = classwork->layout;
    if (!layout->classroom.same_puzzles || !classwork->levels) return NULL;
    for (const Sheet *other = sheet_at(classwork, 0); other < sheet; other++)
        if (section_serves(part, other->level) &&
            sheet_initial(layout, other) == sheet_initial(layout, sheet))
            return other;
    return NULL;
}

static void append_section(GArray *slots, const Sheet *sheet, const Part *part) {
    for (guint i = 0; i < sheet->slots->len; i++)
        if (slot_at(sheet, i)->part == part) g_array_append_vals(slots, slot_at(sheet, i), 1);
}

static bool fill_sheet(Classwork *classwork, Sheet *sheet, Dealer *dealer) {
    const GPtrArray *sections = classwork->layout->sections;
    Grade own = sheet_grade(sheet);
    for (guint i = 0; i < sections->len && sheet->slots->len <= MAX_BOOK_PUZZLES; i++) {
        const Part *part = sections->pdata[i];
        if (!section_serves(part, sheet->level)) continue;
        unsigned grades = own == GRADE_ANY ? part->puzzles.grade : 1U << own;
        guint first = sheet->slots->len;
        const Sheet *lender = lender_of(classwork, sheet, part);
        if (lender)
            append_section(sheet->slots, lender, part);
        else if (!part->puzzles.source)
            slots_add_section(sheet->slots, part, grades, 0, 0);
        else if (!deal_section(classwork, sheet, part, dealer))
            return false;
        /* The section's scores belong to its own grades. */
        for (guint j = first; !(grades & part->puzzles.grade) && j < sheet->slots->len; j++)
            if (own != GRADE_ANY) slot_at(sheet, j)->order.scores = (ScoreRange){0};
    }
    give_initial(classwork, sheet);
    return true;
}

static bool fill_sheets(Classwork *classwork, Dealer *dealer) {
    guint puzzles = 0;
    for (int i = 0; i < (int)classwork->sheets->len; i++) {
        Sheet *sheet = sheet_at(classwork, i);
        if (sheet->model == i && !fill_sheet(classwork, sheet, dealer)) return false;
        puzzles += sheet_at(classwork, sheet->model)->slots->len;
        if (puzzles > MAX_BOOK_PUZZLES)
            return report_error(classwork->run->diagnostics,
                                origin_where(classwork->layout->classroom.origin, NULL),
                                "the sheets have more than %d puzzles in all; under [class], "
                                "'count' is the number for each pupil",
                                MAX_BOOK_PUZZLES);
    }
    return true;
}

/* "7-K4M": the sheet's place finds its key, and the rest tells this set from last week's. It has
 * no vowels, so it spells no word and no spreadsheet takes it for a date. */
static char *sheet_code(const Copy *copy, int place) {
    static const char letters[] = "BCDFGHJKLMNPRSTVWXZ", digits[] = "2345679";
    Random random = {0};
    for (guint i = 0; i < copy->puzzles->len; i++) {
        const BookPuzzle *puzzle = copy->puzzles->pdata[i];
        random.state = seed_derive(random.state, puzzle->fingerprint);
    }
    char mark[4] = {0};
    for (int i = 0; i < 3; i++) {
        const char *choices = i == 1 ? digits : letters;
        mark[i] = choices[random_below(&random, (int)strlen(choices))];
    }
    return g_strdup_printf("%d-%s", place, mark);
}

/* A file's puzzles are what they are, so nothing can even them out. */
static void warn_of_uneven_sheet(const Classwork *classwork, const Sheet *sheet) {
    const Sheet *first = sheet_at(classwork, 0);
    for (guint i = 0; i < MIN(sheet->slots->len, first->slots->len); i++) {
        const Slot *slot = slot_at(sheet, i), *other = slot_at(first, i);
        if (slot->imported && other->imported && slot->part == other->part &&
            (slot->imported->rated.rating.grade != other->imported->rated.rating.grade ||
             slot->imported->rated.puzzle.size != other->imported->rated.puzzle.size))
            report_warning(classwork->run->diagnostics, origin_where(slot->part->origin, "source"),
                           "this file gives some pupils harder puzzles than others; set 'size' and "
                           "'grade' to pick like ones from it");
    }
}

static Copy *copy_of_model(const Classwork *classwork, const Sheet *model) {
    const Layout *layout = classwork->layout;
    g_autoptr(GArray) slots = g_array_new(false, false, sizeof(Slot));
    for (guint i = 0; i < layout->sections->len; i++) {
        const Part *part = layout->sections->pdata[i];
        if (!section_serves(part, model->level)) continue;
        const Sheet *lender = lender_of(classwork, model, part);
        append_section(slots, lender ? lender : model, part);
    }
    Copy *copy = copy_from_slots(layout, slots);
    for (guint i = 0; i < slots->len; i++)
        ((BookPuzzle *)copy->puzzles->pdata[i])->draw = g_array_index(slots, Slot, i).draws;
    bool keeps_code = layout->classroom.same_puzzles && model->built && model->built->place;
    copy->code = sheet_code(copy, keeps_code ? model->built->place : model->seat);
    return copy;
}

static void add_copies(const Classwork *classwork) {
    for (int i = 0; i < (int)classwork->sheets->len; i++) {
        const Sheet *sheet = sheet_at(classwork, i);
        if (sheet->vacant) continue;
        Copy *copy = copy_of_model(classwork, sheet_at(classwork, sheet->model));
        copy->seat = sheet->seat;
        copy->stem = g_strdup_printf("%03d", copy->seat);
        copy->pupil = sheet->pupil ? g_strdup(sheet->pupil->name) : NULL;
        copy->level = g_strdup(sheet->level);
        edition_add_copy(classwork->edition, copy);
        warn_of_uneven_sheet(classwork, sheet);
    }
}

static FingerprintSet *set_of(const GArray *fingerprints) {
    FingerprintSet *set = fingerprint_set_new();
    for (guint i = 0; i < fingerprints->len; i++)
        fingerprint_set_add(set, g_array_index(fingerprints, uint64_t, i));
    return set;
}

/* A file's puzzles are dealt sheet by sheet, so those that a later sheet will keep are set aside.
 */
static void reserve_dealt(const Classwork *classwork) {
    for (int i = 0; i < (int)classwork->sheets->len; i++) {
        const BuiltSheet *built = sheet_at(classwork, i)->built;
        for (guint j = 0; built && j < built->puzzles->len; j++) {
            BuiltPuzzle puzzle = g_array_index(built->puzzles, BuiltPuzzle, j);
            if (!puzzle.draw) fingerprint_set_add(classwork->met, puzzle.fingerprint);
        }
    }
}

bool gather_class(Edition *edition, const Layout *layout, const Run *run) {
    g_autoptr(Roster) roster = layout->classroom.roster ? class_roster(layout, run) : NULL;
    g_autoptr(GArray) excluded = excluded_fingerprints(layout, run);
    g_autoptr(Dealer) dealer = dealer_new(layout, run);
    if ((roster && !roster->pupils) || !excluded || !dealer) return false;

    g_autoptr(SetHistory) history = set_history_read(layout, edition->folder, run);
    g_autoptr(GArray) sheets = g_array_new(false, false, sizeof(Sheet));
    g_array_set_clear_func(sheets, clear_sheet);
    g_auto(GStrv) levels = layout_levels(layout);
    g_autoptr(FingerprintSet) used = set_of(excluded), met = set_of(history->met);
    Classwork classwork = {edition, layout, run, sheets, levels, used, met};
    seat_class(&classwork, roster, history->sheets);
    if (layout_any_part(layout, part_imports)) reserve_dealt(&classwork);
    if (!fill_sheets(&classwork, dealer) || !generate_sheets(&classwork)) return false;
    add_copies(&classwork);
    g_array_append_vals(excluded, history->met->data, history->met->len);
    return swap_puzzles(edition, layout, excluded, run);
}
