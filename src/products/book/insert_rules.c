/* Holds a book's inserted pages to its printer's rules. */
#include "base/length.h"
#include "base/memo.h"
#include "compose/insertion.h"
#include "plan/poppler.h"
#include "products/book/compliance.h"
#include "products/book/finish.h"

#include <math.h>

/* A page is looked at with so many pixels to a point. Ink and color are what differs from white
 * and from gray by more than a scan's or a JPEG's noise. */
static const double PIXELS_PER_POINT = 1.5;
enum { NOISE = 24 };

typedef struct {
    Box ink; /* from the top left of the inserted page's box */
    bool has_color;
} Sight;

/* The pages of one [insert]. */
typedef struct {
    const Planning *planning;
    const Printer *printer;
    const Document *book;
    const InsertedPage *pages;
    int count;
    const char *name;
    Sight *sights;
} Insert;

static Location insert_line(const Insert *insert, const char *key) {
    const Origin *origin = insert->pages->part->origin;
    return origin_where(origin, origin_has(origin, key) ? key : "file");
}

static Sight sight_of(const uint32_t *pixels, PixelSize size, Box box) {
    int left = size.width, right = 0, top = size.height, bottom = 0;
    Sight sight = {0};
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++, pixels++) {
            int red = *pixels >> 16 & 255, green = *pixels >> 8 & 255, blue = *pixels & 255;
            int least = MIN(red, MIN(green, blue));
            if (least >= 255 - NOISE) continue;
            sight.has_color |= MAX(red, MAX(green, blue)) - least > NOISE;
            left = MIN(left, x);
            right = MAX(right, x + 1);
            top = MIN(top, y);
            bottom = y + 1;
        }
    }
    double across = box.width / size.width, down = box.height / size.height;
    if (right)
        sight.ink =
            (Box){across * left, down * top, across * (right - left), down * (bottom - top)};
    return sight;
}

static bool look_at(const InsertedPage *page, Sight *sight, const Run *run) {
    const Picture *picture = page->picture;
    PixelSize size = {CLAMP(lround(PIXELS_PER_POINT * page->box.width), 1, picture->width),
                      CLAMP(lround(PIXELS_PER_POINT * page->box.height), 1, picture->height)};
    g_autofree char *name = picture_name(picture),
                    *asked = g_strdup_printf("%a %a %s", page->box.width, page->box.height, name);
    MemoKey key = {"look_at", asked, strlen(asked)};
    if (memo_recall(run->memo, key, sight, sizeof *sight)) return true;
    g_autofree char *fault = NULL;
    g_autofree uint32_t *pixels = picture_read(picture, size, gray(1), run, &fault);
    if (!pixels)
        return !run_cancelled(run) &&
               report_error(run->diagnostics, origin_where(page->part->origin, "file"), "%s",
                            fault);
    *sight = sight_of(pixels, size, page->box);
    memo_store(run->memo, key, sight, sizeof *sight);
    return true;
}

/* Tells of the side with the least to spare. */
static void judge_margins(const Insert *insert) {
    static const char *const sides[] = {"an inside", "an outside", "a top", "a bottom"};
    PageSize size = insert->book->size;
    double outer = least_outer_margin(insert->planning->layout);
    double least[] = {least_inside_margin(insert->printer, (int)insert->book->pages->len), outer,
                      outer, outer};
    Least worst = {0};
    size_t worst_side = 0;
    for (int i = 0; i < insert->count; i++) {
        const InsertedPage *page = &insert->pages[i];
        Box ink = insert->sights[i].ink;
        double left = page->box.x + ink.x, right = size.width - left - ink.width,
               top = page->box.y + ink.y;
        double margins[] = {page->page % 2 ? left : right, page->page % 2 ? right : left, top,
                            size.height - top - ink.height};
        for (size_t side = 0; ink.width > 0 && side < G_N_ELEMENTS(sides); side++) {
            if (worst.page && margins[side] - least[side] >= worst.value - least[worst_side])
                continue;
            worst = (Least){margins[side], page->page};
            worst_side = side;
        }
    }
    if (worst.page)
        judge_rule(insert->planning, worst.value >= least[worst_side] - 1 / PIXELS_PER_POINT,
                   g_strdup_printf("%s margin of at least %s round %s", sides[worst_side],
                                   INCHES(least[worst_side]), insert->name),
                   g_strdup_printf("%s on page %d", INCHES(MAX(0, worst.value)), worst.page),
                   insert_line(insert, "fit"),
                   insert->pages->fit == FIT_MARGINS
                       ? "widen the margins under [page]"
                       : "set fit = margins to shrink it, or fit = bleed "
                         "if it is meant to run off the page");
}

static void judge_blanks(const Insert *insert) {
    int most = insert->printer->most_blanks, longest = 0;
    for (int i = 0, blanks = 0; i < insert->count; i++) {
        blanks = insert->sights[i].ink.width > 0 ? 0 : blanks + 1;
        longest = MAX(longest, blanks);
    }
    if (most && longest)
        judge_rule(insert->planning, longest <= most,
                   g_strdup_printf("at most %d blank pages in a row in %s", most, insert->name),
                   g_strdup(DIGITS(longest)), insert_line(insert, "file"),
                   "take them out of the file");
}

static void judge_fonts(const Insert *insert, char **fault) {
    g_autofree char *font = pdf_absent_font(insert->pages->picture, insert->planning->run, fault);
    if (!*fault)
        judge_rule(insert->planning, !font, g_strdup_printf("embedded fonts in %s", insert->name),
                   font ? g_strdup_printf("%s, which is not", font) : g_strdup("all are"),
                   insert_line(insert, "file"), "save the PDF with its fonts embedded");
}

static void judge_resolution(const Insert *insert, char **fault) {
    const Picture *file = insert->pages->picture;
    int least = insert->printer->least_dpi;
    if (!least) return;
    g_autofree int *dpis =
        file->page ? pdf_least_dpis(file, insert->count, insert->planning->run, fault) : NULL;
    Least worst = {0};
    for (int i = 0; i < insert->count; i++) {
        const InsertedPage *page = &insert->pages[i];
        double dpi = dpis ? dpis[i] / page->scale : file->kind->scalable ? 0 : insertion_dpi(page);
        if (dpi > 0 && (!worst.page || dpi < worst.value)) worst = (Least){dpi, page->page};
    }

    g_autofree char *fix =
        dpis ? g_strdup("save the PDF with finer pictures, in its program's setting for print")
             : picture_fix_for_dpi(insert->pages->box, least);
    if (worst.page)
        judge_rule(insert->planning, lround(worst.value) >= least,
                   g_strdup_printf("pictures of at least %d dpi in %s", least, insert->name),
                   g_strdup_printf("%ld dpi on page %d", lround(worst.value), worst.page),
                   insert_line(insert, "file"), fix);
}

static void note_the_rest(const Insert *insert) {
    const Layout *layout = insert->planning->layout;
    Diagnostics *diagnostics = insert->planning->run->diagnostics;
    bool has_color = false;
    for (int i = 0; i < insert->count; i++) has_color |= insert->sights[i].has_color;
    if (has_color && layout->page.ink == INK_BLACK)
        report_note(diagnostics, insert_line(insert, "file"),
                    "%s has color, which is turned to gray, since the book is printed in black ink",
                    insert->name);
    const Picture *file = insert->pages->picture;
    bool hides_photos = file->kind == &svg_picture && !file->drawing;
    report_note(diagnostics, insert_line(insert, "file"),
                "not checked in %s: the size of its type, the weight of its lines and tints%s%s",
                insert->name, hides_photos ? ", the resolution of its photos" : "",
                insert->pages->fit == FIT_BLEED ? ", and that its text keeps inside the margins"
                                                : "");
}

static void check_insert(Insert *insert) {
    const Run *run = insert->planning->run;
    const Picture *file = insert->pages->picture;
    g_autofree char *base = g_filename_display_basename(file->path),
                    *name = g_strdup_printf("'%s'", base);
    g_autofree Sight *sights = g_new0(Sight, insert->count);
    insert->name = name;
    insert->sights = sights;
    for (int i = 0; i < insert->count; i++)
        if (!look_at(&insert->pages[i], &sights[i], run)) return;
    char *words = NULL;
    if (insert->pages->fit != FIT_BLEED) judge_margins(insert);
    judge_blanks(insert);
    if (file->page) judge_fonts(insert, &words);
    if (!words) judge_resolution(insert, &words);
    g_autofree char *fault = picture_fault(file, words);
    if (fault) report_error(run->diagnostics, insert_line(insert, "file"), "%s", fault);
    note_the_rest(insert);
}

static void note_bleed(const Planning *planning, const Printer *printer, const Document *book) {
    if (!printer->optional_bleed || !inserts_bleed(planning->layout)) return;
    report_note(planning->run->diagnostics, origin_where(planning->layout->page.origin, "printer"),
                "an insert has bleed, so every page of the PDF is %s by %s; tell %s that the book "
                "has bleed, and give the trim size as before",
                LENGTH(book->size.width + book->bleed.outside),
                LENGTH(book->size.height + book->bleed.top + book->bleed.bottom), printer->title);
}

void check_inserts(const Planning *planning, const Document *book) {
    const Printer *printer = &printers[planning->layout->page.printer];
    if (!printer->for_print) return;
    const InsertedPage *pages = (const InsertedPage *)(void *)book->inserts->data;
    for (guint first = 0, next = 0; first < book->inserts->len; first = next) {
        while (next < book->inserts->len && pages[next].part == pages[first].part) next++;
        check_insert(&(Insert){planning, printer, book, &pages[first], (int)(next - first)});
    }
    note_bleed(planning, printer, book);
}
