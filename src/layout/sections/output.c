#include "layout/sections/output.h"

#include "base/limits.h"
#include "layout/file_names.h"
#include "layout/layout.h"

#define AT(member) offsetof(OutputSettings, member)

#define AS_NAME(constant, name, ending, kind) #name,
static const char *const format_names[] = {EACH_PAGE_FORMAT(AS_NAME) "html", NULL};
static const char *const color_names[] = {"gray", "mono", "rgb", NULL};
static const char *const image_names[] = {"pages", "puzzles", NULL};

static const ChoiceLabel format_labels[] = {{"pdf", "PDF"},          {"png", "PNG images"},
                                            {"svg", "SVG images"},   {"eps", "EPS images"},
                                            {"tiff", "TIFF images"}, {"jpeg", "JPEG images"},
                                            {"html", "Web edition"}, {0}};
static const ChoiceLabel color_labels[] = {
    {"gray", "Shades of gray"}, {"mono", "Black and white"}, {"rgb", "Color"}, {0}};
static const ChoiceLabel image_labels[] = {
    {"pages", "Whole pages"}, {"puzzles", "Each bare grid"}, {0}};

static bool usual_color(const Layout *layout, G_GNUC_UNUSED const void *settings, void *member) {
    Color ground = layout->daily.background;
    bool is_gray = ground.red == ground.green && ground.green == ground.blue;
    if (layout->product->bit == FOR_DAILY ? is_gray : layout->page.ink == INK_BLACK) return false;
    *(ColorMode *)member = COLOR_RGB;
    return true;
}

static const Key keys[] = {
    {"formats", "Kinds of file", VALUE_CHOICES, AT(formats), "pdf", "One kind of file, or several.",
     .choices = CHOICES(format_names), .everyday = FOR_ALL, .choice_labels = format_labels},
    {"dpi", "Dots per inch", VALUE_NUMBER, AT(dpi), "300",
     "The resolution of PNG, TIFF and JPEG files.", 18, MAX_DPI, .everyday = FOR_DAILY},
    {"color", "Color", VALUE_CHOICE, AT(color), "gray",
     "Shades of gray, pure black and white, or color, which a color ink or background makes the "
     "default.",
     .choices = CHOICES(color_names), .is_look = true, .usual = usual_color,
     .usual_for = FOR_BOOK | FOR_DAILY, .everyday = FOR_ALL, .choice_labels = color_labels},
    {"transparent", "Clear background", VALUE_SWITCH, AT(transparent), "no",
     "Leaves the background of PNG and SVG files clear."},
    {"images", "Images show", VALUE_CHOICE, AT(images), "pages",
     "Whether image files show whole pages, or each bare grid and answer.",
     .choices = CHOICES(image_names), .choice_labels = image_labels},
    {"image_width", "Width of a bare grid", VALUE_EXTENT, AT(image_width), NULL,
     "The exact width of each bare grid, and of an answer for another page.",
     .phrase = "suits the board, or the panel's width"},
    {"names", "File names", VALUE_TEXT, AT(names), "{name}-{date}",
     "The name of each panel's file, without its ending, as in sb{yy}{mm}{dd}. It may "
     "hold " NAME_BLANKS ".",
     .products = FOR_DAILY, .everyday = FOR_DAILY,
     .misplaced = {"files take the layout's name, so rename that"}},
    {"bare_grids", "Bare grids too", VALUE_SWITCH, AT(bare_grids), "yes",
     "Also writes each grid and answer alone, for a desk that sets its own type.",
     .products = FOR_DAILY, .everyday = FOR_DAILY,
     .misplaced = {"for bare grids, set images = puzzles"}},
    {"proof", "Proof of the run", VALUE_SWITCH, AT(proof), "no",
     "Also writes one PDF of the run at actual size, with each panel beside its own answer.",
     .products = FOR_DAILY, .everyday = FOR_DAILY, .misplaced = {"build with --contact-sheet"}},
    {"booklet", "Folded booklet", VALUE_SWITCH, AT(booklet), "no",
     "Also writes folded, two-sided sheets for an office printer.", .products = FOR_BOOK,
     .everyday = FOR_BOOK, .misplaced = {.is_refused = true}},
    {"pdfx", "PDF/X-1a for a press", VALUE_SWITCH, AT(pdfx), "no",
     "Writes pages, cover and panels to the requirements of PDF/X-1a:2001, in gray or CMYK.",
     .products = FOR_BOOK | FOR_DAILY, .everyday = FOR_BOOK | FOR_DAILY,
     .misplaced = {.is_refused = true}},
    {"shop", "Front picture and download edition", VALUE_SWITCH, AT(shop), "no",
     "Also writes the front cover as an image, and a PDF for the screen that starts with it.",
     .products = FOR_BOOK, .everyday = FOR_BOOK, .misplaced = {.is_refused = true}},
    {"fresh_puzzles", "Endless new puzzles on the web", VALUE_SWITCH, AT(fresh_puzzles), "yes",
     "Lets readers of the web edition play new puzzles, a daily one, and those of any seed."},
    {0},
};

static void finish(void *settings, Layout *layout, Diagnostics *diagnostics) {
    OutputSettings *output = settings;
    bool has_pages = page_section.products & layout->product->bit;
    if (origin_has(output->origin, "image_width") && output->images != IMAGES_PUZZLES &&
        has_pages && !origin_faulty(output->origin, "images"))
        report_warning(diagnostics, origin_where(output->origin, "image_width"),
                       "image_width has no effect on whole pages; add images = puzzles, or set "
                       "'dpi' instead");
    if (origin_has(output->origin, "names") && layout->product->bit == FOR_DAILY)
        file_names_check(layout, diagnostics);
    bool has_cover = origin_present(layout->cover.origin);
    if (output->shop && !has_cover && layout->product->bit == FOR_BOOK)
        report_error(diagnostics, origin_where(output->origin, "shop"),
                     "the shop's files show the front cover; add a [cover] section");
    bool has_pdf = output->formats & 1U << FORMAT_PDF || has_cover;
    if (output->pdfx && !has_pdf && !origin_faulty(output->origin, "formats"))
        report_warning(diagnostics, origin_where(output->origin, "pdfx"),
                       "pdfx has no effect without a PDF; add pdf to 'formats'");
    const Printer *printer = &printers[layout->page.printer];
    if (printer->asks_pdfx && !origin_has(output->origin, "pdfx") &&
        !origin_faulty(output->origin, "pdfx"))
        report_note(diagnostics, origin_where(layout->page.origin, "printer"),
                    "%s asks for PDF/X files; set pdfx = yes under [output]", printer->title);
    bool has_color_ink = layout->page.ink != INK_BLACK;
    /* The printer's ink comes before a theme's wish. */
    if (layout->page.printer && !origin_has(output->origin, "color"))
        output->color = has_color_ink ? COLOR_RGB : COLOR_GRAY;
    if (layout->page.printer && !has_color_ink && layout->style.tints && layout->style.palette)
        report_note(diagnostics, origin_where(layout->style.origin, "palette"),
                    "in black ink the regions are gray; for their colors, set ink = standard or "
                    "premium under [page]");
    if (output->color == COLOR_RGB && layout->page.printer && !has_color_ink)
        report_warning(diagnostics, origin_where(output->origin, "color"),
                       "the pages of a book in black ink are never in color; for color pages, "
                       "set ink = standard or printer = none under [page]");
    if (output->color != COLOR_RGB && layout->page.printer && has_color_ink)
        report_warning(diagnostics, origin_where(output->origin, "color"),
                       "these pages have no color, yet color ink costs more; remove this line, or "
                       "set ink = black under [page]");
}

const Section output_section = {"output", "Files", "Which files are written.", keys, finish};
