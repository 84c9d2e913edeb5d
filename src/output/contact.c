/* The whole book at a glance: a chart of its difficulty, then every page in spreads. */
#include "draw/chart.h"
#include "draw/draw.h"
#include "output/pdf.h"
#include "products/measures.h"

#include <math.h>

/* In points. */
static const double MARGIN = 36, GAP = 14, CHART_HEIGHT = 130;
static const double TITLE_TOP = 30, TITLE_SIZE = 17, TITLE_HEIGHT = 26, CHART_TOP = 60;
static const double ABOVE_CAPTION = 2, CAPTION_SIZE = 7.5, CAPTION_HEIGHT = 13;
static const double THUMB_AREA = 7200; /* of one page */

static const double HAIRLINE_INK = 0.45;

typedef struct {
    PageSize sheet;
    GPtrArray *pages;
    bool facing;
    PageSize thumb; /* the room for one page */
    int across;     /* spreads, or single pages if they do not face */
} Contacts;

/* A layout without pages shows its panels, which are the artwork that has any text. */
static GPtrArray *pages_to_show(const FileJob *job) {
    GPtrArray *pages = g_ptr_array_new();
    if (job->document->kind == DOCUMENT_PAGES) {
        g_ptr_array_extend(pages, job->document->pages, NULL, NULL);
        return pages;
    }
    const GPtrArray *documents = job->publication->plan->documents;
    for (guint i = 0; i < documents->len; i++) {
        Page *page = ((const Document *)documents->pdata[i])->pages->pdata[0];
        if (i == 0 || (page->blocks->len > 1 && !page->document->reissue))
            g_ptr_array_add(pages, page);
    }
    return pages;
}

static void arrange(Contacts *contacts) {
    PageSize page = {0};
    for (guint i = 0; i < contacts->pages->len; i++) {
        PageSize size = ((const Page *)contacts->pages->pdata[i])->document->size;
        page = (PageSize){MAX(page.width, size.width), MAX(page.height, size.height)};
    }
    int abreast = contacts->facing ? 2 : 1;
    double room = contacts->sheet.width - 2 * MARGIN + GAP, aspect = page.height / page.width;
    contacts->across = MAX(1, lround(room / (abreast * sqrt(THUMB_AREA / aspect) + GAP)));
    double width =
        MIN((room / contacts->across - GAP) / abreast, contacts->sheet.height / 2 / aspect);
    contacts->thumb = (PageSize){width, width * aspect};
}

static void draw_words(Canvas *canvas, const char *text, TextStyle style, Box box) {
    Paragraph paragraph = {text, style, box.width};
    typesetter_shrink_to_fit(canvas->typesetter, &paragraph, box.height, style.size / 2);
    draw_block(canvas, &(Block){BLOCK_TEXT, box, .text = {paragraph, .line_count = 2}});
}

static void draw_thumb(Canvas *canvas, const Contacts *contacts, int index, double x, double y) {
    const Page *page = contacts->pages->pdata[index];
    const Document *document = page->document;
    double scale = contacts->thumb.width / document->size.width;
    Box box = {x, y, contacts->thumb.width, document->size.height * scale};
    pdf_place_page(canvas, page, x, y, scale);
    draw_block(canvas, &(Block){BLOCK_RECT, box_grown(box, PROOF_HAIRLINE / 2), gray(HAIRLINE_INK),
                                .rect = {PROOF_HAIRLINE}});
    const char *caption =
        contacts->facing ? DIGITS(page->number) : document->suffix + (document->suffix[0] == '-');
    draw_words(canvas, caption, (TextStyle){FONT_CAPTION, CAPTION_SIZE, .align = ALIGN_CENTER},
               (Box){x, y + box.height + ABOVE_CAPTION, box.width, CAPTION_HEIGHT});
}

/* The first page is a right-hand one, so it stands alone in its spread. */
static void draw_thumbs(const FileJob *job, Canvas *canvas, const Contacts *contacts, double y) {
    int abreast = contacts->facing ? 2 : 1, in_row = contacts->across * abreast;
    double pitch = contacts->thumb.height + CAPTION_HEIGHT + GAP / 2;
    for (int index = 0; index < (int)contacts->pages->len && !job_cancelled(job); index++) {
        int slot = (index + contacts->facing) % in_row, gaps = slot / abreast;
        if (slot == 0 && index > 0) y += pitch;
        if (slot == 0 && y + contacts->thumb.height > contacts->sheet.height - MARGIN) {
            cairo_show_page(canvas->cr);
            y = MARGIN;
        }
        draw_thumb(canvas, contacts, index, MARGIN + slot * contacts->thumb.width + gaps * GAP, y);
    }
    cairo_show_page(canvas->cr);
}

char *encode_contact_sheet(const FileJob *job, GString *file) {
    g_autoptr(GPtrArray) pages = pages_to_show(job);
    Contacts contacts = {
        {PROOF_PAPER.height, PROOF_PAPER.width}, pages, job->document->kind == DOCUMENT_PAGES};
    arrange(&contacts);
    g_autoptr(GString) drawn = g_string_new(NULL);
    g_auto(Canvas) canvas = pdf_begin(job, contacts.sheet, drawn);
    double width = contacts.sheet.width - 2 * MARGIN;
    draw_words(&canvas, job_layout(job)->book.title,
               (TextStyle){FONT_HEADING, TITLE_SIZE, WEIGHT_BOLD},
               (Box){MARGIN, TITLE_TOP, width, TITLE_HEIGHT});
    draw_chart(&canvas, job->publication->edition, job_layout(job)->words,
               (Box){MARGIN, CHART_TOP, width, CHART_HEIGHT});
    draw_thumbs(job, &canvas, &contacts, CHART_TOP + CHART_HEIGHT + GAP);
    return pdf_complete(job, &canvas, drawn, PDF_PROOF, file);
}
