/* libqpdf's share of a PDF: inks, page boxes, links and metadata. */
#include "layout/printers.h"
#include "output/inks.h"
#include "output/pdf_contents.h"
#include "output/pdf_pictures.h"
#include "plan/pdf_copy.h"

#include <errno.h>
#include <stdlib.h>

/* libqpdf needs three times a file's size to write it into memory. So a file with more than this
 * in pictures goes through a temporary one, which has no name and so cannot be left behind. */
enum { MOST_PICTURE_BYTES_IN_MEMORY = 32 << 20 };

#define LAST_SECOND_OF_9999 G_GINT64_CONSTANT(253402300799)

/* PDF/X wants dates, and the clock's would make every run's bytes differ: 1 January 2000. */
enum { PDFX_FIXED_DATE = 946684800 };

static void set_text(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *text) {
    if (text && *text)
        qpdf_oh_replace_key(pdf, dictionary, key, qpdf_oh_new_unicode_string(pdf, text));
}

/* PDF measures upwards from the foot of the sheet. */
static void set_box(qpdf_data pdf, qpdf_oh dictionary, const char *key, Box box, PageSize sheet) {
    g_autofree char *corners = g_strdup_printf(
        "[%s %s %s %s]", COORDINATE(box.x), COORDINATE(sheet.height - box.y - box.height),
        COORDINATE(box.x + box.width), COORDINATE(sheet.height - box.y));
    pdf_set(pdf, dictionary, key, corners);
}

static bool separate_picture(qpdf_data pdf, qpdf_oh picture, double most_ink) {
    if (!pdf_entry_is(pdf, picture, "/ColorSpace", "/DeviceRGB")) return true;
    unsigned char *rgb = NULL;
    size_t length = 0;
    if (qpdf_oh_get_stream_data(pdf, picture, qpdf_dl_generalized, NULL, &rgb, &length) &
        QPDF_ERRORS)
        return false;
    g_autoptr(GByteArray) cmyk = separate_pixels(rgb, length, most_ink);
    free(rgb);
    pdf_set(pdf, qpdf_oh_get_dict(pdf, picture), "/ColorSpace", "/DeviceCMYK");
    return pdf_set_stream(pdf, picture, cmyk->data, cmyk->len);
}

static bool set_pictures(qpdf_data pdf, qpdf_oh page, Canvas *canvas, size_t *weight) {
    qpdf_oh pictures = qpdf_oh_get_key(pdf, qpdf_oh_get_key(pdf, page, "/Resources"), "/XObject");
    if (!qpdf_oh_is_dictionary(pdf, pictures)) return true;
    for (qpdf_oh_begin_dict_key_iter(pdf, pictures); qpdf_oh_dict_more_keys(pdf);) {
        qpdf_oh picture = qpdf_oh_get_key(pdf, pictures, qpdf_oh_dict_next_key(pdf));
        if (!pdf_replace_stand_in(pdf, picture, canvas, weight) ||
            (canvas->most_ink > 0 && !separate_picture(pdf, picture, canvas->most_ink)))
            return false;
    }
    return true;
}

static qpdf_oh new_link(qpdf_data pdf, const FileJob *job, const Page *page, const Block *block) {
    qpdf_oh link = qpdf_oh_parse(pdf, "<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    Box trim = pdf_trim_box(page), box = block->box;
    set_box(pdf, link, "/Rect", (Box){trim.x + box.x, trim.y + box.y, box.width, box.height},
            pdf_sheet_size(job->document));
    g_autofree char *top =
        g_strdup_printf("[/XYZ 0 %s null]", COORDINATE(pdf_sheet_size(job->document).height));
    qpdf_oh target = qpdf_oh_parse(pdf, top);
    qpdf_oh_insert_item(pdf, target, 0, qpdf_get_page_n(pdf, block->link_page - job->first_page));
    qpdf_oh_replace_key(pdf, link, "/Dest", target);
    return qpdf_make_indirect_object(pdf, link);
}

static void add_links(qpdf_data pdf, qpdf_oh sheet, const FileJob *job, const Page *page) {
    qpdf_oh links = qpdf_oh_new_array(pdf);
    for (guint i = 0; i < page->blocks->len; i++) {
        const Block *block = &g_array_index(page->blocks, Block, i);
        if (block->kind == BLOCK_LINK && block->link_page >= job->first_page &&
            block->link_page <= job->last_page)
            qpdf_oh_append_item(pdf, links, new_link(pdf, job, page, block));
    }
    if (qpdf_oh_get_array_n_items(pdf, links)) qpdf_oh_replace_key(pdf, sheet, "/Annots", links);
}

static void describe_page(qpdf_data pdf, qpdf_oh sheet, const FileJob *job, const Page *page) {
    PageSize size = pdf_sheet_size(job->document);
    Box whole = {0, 0, size.width, size.height};
    set_box(pdf, sheet, "/MediaBox", whole, size);
    if (job->document->for_print || job->document->kind != DOCUMENT_PAGES) {
        set_box(pdf, sheet, "/BleedBox", whole, size);
        set_box(pdf, sheet, "/TrimBox", pdf_trim_box(page), size);
    }
    if (!job->document->for_print) add_links(pdf, sheet, job, page);
}

bool pdf_source_date(int64_t *seconds) {
    const char *text = g_getenv("SOURCE_DATE_EPOCH");
    *seconds = -1;
    return !text || !*text ||
           g_ascii_string_to_signed(text, 10, 0, LAST_SECOND_OF_9999, (gint64 *)seconds, NULL);
}

/* The clock's date would make every run's bytes differ, so there is none unless one is given. */
static void set_date(qpdf_data pdf, qpdf_oh info, bool is_pdfx) {
    int64_t seconds = 0;
    if (!pdf_source_date(&seconds) || (seconds < 0 && !is_pdfx)) return;
    if (seconds < 0) seconds = PDFX_FIXED_DATE;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);
    g_autofree char *date = g_date_time_format(time, "D:%Y%m%d%H%M%SZ");
    set_text(pdf, info, "/CreationDate", date);
    set_text(pdf, info, "/ModDate", date);
}

/* A registered condition needs no profile. This is the one that inks.c separates for. */
static void declare_pdfx(qpdf_data pdf, qpdf_oh info) {
    pdf_set(pdf, info, "/GTS_PDFXVersion", "(PDF/X-1:2001)");
    pdf_set(pdf, info, "/GTS_PDFXConformance", "(PDF/X-1a:2001)");
    pdf_set(pdf, qpdf_get_root(pdf), "/OutputIntents",
            "[<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR 001)"
            " /RegistryName (http://www.color.org) /Info (SWOP, web offset on coated paper) >>]");
}

static void set_metadata(qpdf_data pdf, const FileJob *job, bool for_print) {
    const Layout *layout = job_layout(job);
    qpdf_oh root = qpdf_get_root(pdf), trailer = qpdf_get_trailer(pdf);
    qpdf_oh_remove_key(pdf, trailer, "/Info");
    bool is_pdfx = for_print && job_is_pdfx(job);
    if (for_print && !is_pdfx && printers[layout->page.printer].bare_metadata) return;
    qpdf_oh info = qpdf_oh_new_dictionary(pdf);
    const char *title = job->document->title ? job->document->title : layout->book.title;
    set_text(pdf, info, "/Title", !*title && is_pdfx ? job->name : title);
    set_text(pdf, info, "/Author", layout->book.author);
    set_text(pdf, info, "/Subject", layout->book.subtitle);
    set_text(pdf, info, "/Creator", job->mark ? job->mark : "starpress");
    set_date(pdf, info, is_pdfx);
    if (is_pdfx) declare_pdfx(pdf, info);
    if (for_print) pdf_set(pdf, info, "/Trapped", "/False");
    qpdf_oh_replace_key(pdf, trailer, "/Info", qpdf_make_indirect_object(pdf, info));
    if (!for_print) set_text(pdf, root, "/Lang", layout->book.language);
}

static void set_viewing(qpdf_data pdf, const FileJob *job, PdfUse use, bool for_print) {
    qpdf_oh root = qpdf_get_root(pdf);
    const char *version = "1.4";
    if (for_print) {
        version = "1.3"; /* the last without transparency */
    } else if (use == PDF_FOLDED) {
        version = "1.7";
        pdf_set(pdf, root, "/ViewerPreferences",
                "<< /DisplayDocTitle true /Duplex /DuplexFlipShortEdge >>");
    } else {
        pdf_set(pdf, root, "/ViewerPreferences", "<< /DisplayDocTitle true >>");
    }
    if (use == PDF_PAGES && !for_print && job->first_page > 1) {
        g_autofree char *labels =
            g_strdup_printf("<< /Nums [0 << /S /D /St %d >>] >>", job->first_page);
        pdf_set(pdf, root, "/PageLabels", labels);
    }
    if (job->document->starts_with_cover)
        pdf_set(pdf, root, "/PageLabels", "<< /Nums [0 << /S /r >> 1 << /S /D >>] >>");
    qpdf_force_pdf_version(pdf, version);
}

static bool begin_writing(qpdf_data pdf, size_t weight, FILE **spill) {
    *spill = weight > MOST_PICTURE_BYTES_IN_MEMORY ? tmpfile() : NULL;
    if (!*spill) return !(qpdf_init_write_memory(pdf) & QPDF_ERRORS);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", fileno(*spill));
    return !(qpdf_init_write(pdf, path) & QPDF_ERRORS);
}

/* Returns as an Encoder does. */
static char *append_spill(FILE *spill, GString *file) {
    long length = fseek(spill, 0, SEEK_END) ? -1 : ftell(spill);
    if (length < 0 || fseek(spill, 0, SEEK_SET)) return g_strdup(g_strerror(errno));
    if (length > G_MAXINT) return g_strdup("its pictures make it larger than 2 GB");
    platform_return_memory();
    g_string_set_size(file, file->len + length);
    bool whole = fread(file->str + file->len - length, length, 1, spill);
    return whole ? NULL : g_strdup(g_strerror(errno));
}

static bool rewrite(qpdf_data pdf, const FileJob *job, const GString *drawn, PdfUse use,
                    Canvas *canvas, FILE **spill) {
    size_t weight = 0;
    if (job_cancelled(job) ||
        qpdf_read_memory(pdf, job->name, drawn->str, drawn->len, NULL) & QPDF_ERRORS ||
        !pdf_set_contents(pdf, job, use, canvas->most_ink))
        return false;
    for (int i = 0, count = qpdf_get_num_pages(pdf); i < count; i++) {
        qpdf_oh sheet = qpdf_get_page_n(pdf, i);
        if (job_cancelled(job) || !set_pictures(pdf, sheet, canvas, &weight)) return false;
        if (use == PDF_PAGES) describe_page(pdf, sheet, job, job_page(job, job->first_page + i));
        qpdf_oh_release_all(pdf);
    }
    bool for_print = use == PDF_PAGES && job->document->for_print;
    set_metadata(pdf, job, for_print);
    if (qpdf_has_error(pdf) || !begin_writing(pdf, weight, spill)) return false;
    set_viewing(pdf, job, use, for_print);
    qpdf_set_object_stream_mode(pdf, qpdf_o_disable);
    qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    return !(qpdf_write(pdf) & QPDF_ERRORS);
}

char *pdf_complete(const FileJob *job, Canvas *canvas, const GString *drawn, PdfUse use,
                   GString *file) {
    char *fault = finish_canvas(canvas);
    if (fault) return fault;
    qpdf_data pdf = qpdf_init();
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_set_attempt_recovery(pdf, QPDF_FALSE);
    FILE *spill = NULL;
    bool written = rewrite(pdf, job, drawn, use, canvas, &spill);
    if (written && !spill)
        g_string_append_len(file, (const char *)qpdf_get_buffer(pdf),
                            (gssize)qpdf_get_buffer_length(pdf));
    else if (canvas->fault)
        fault = g_steal_pointer(&canvas->fault);
    else if (qpdf_has_error(pdf))
        fault = g_strdup(qpdf_get_error_full_text(pdf, qpdf_get_error(pdf)));
    else if (!written)
        fault = g_strdup("out of memory");
    qpdf_cleanup(&pdf);
    if (spill && !fault) fault = append_spill(spill, file);
    if (spill) fclose(spill);
    return fault;
}
