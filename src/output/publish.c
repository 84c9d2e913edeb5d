#include "output/publish.h"

#include "output/documents.h"
#include "output/inputs.h"
#include "output/list.h"
#include "output/pdf.h"
#include "output/replaced.h"
#include "output/stale.h"
#include "output/web/web.h"
#include "plan/image_size.h"

static bool check_booklet(const Layout *layout, const Plan *plan, Diagnostics *diagnostics) {
    const Document *book = plan_pages(plan);
    Location where = origin_where(layout->output.origin, "booklet");
    if (!book)
        return report_error(diagnostics, where,
                            "this layout makes no pages to fold into a booklet; take this out");
    if (2 * book->size.width > MAX_PAGE_POINTS)
        return report_error(diagnostics, where,
                            "two pages side by side are wider than the %d in that PDF allows; "
                            "choose a smaller page",
                            MAX_PAGE_POINTS / 72);
    return true;
}

void precheck_files(const Layout *layout, const Plan *plan, Diagnostics *diagnostics) {
    for (guint i = 0; i < plan->documents->len; i++)
        if (!check_image_size(layout, plan->documents->pdata[i], diagnostics)) break;
    if (layout->output.booklet) check_booklet(layout, plan, diagnostics);
    int64_t seconds = 0;
    if (!pdf_source_date(&seconds))
        report_error(diagnostics, NOWHERE,
                     "SOURCE_DATE_EPOCH must be a number of seconds since 1970; correct it or "
                     "unset it");
}

/* What earlier runs left in the folder, and this one builds on. */
typedef struct {
    DatedList *list;
    WebFolder *web; /* NULL if no web edition is written */
    Leftovers leftovers;
} Earlier;

static void earlier_clear(Earlier *earlier) {
    g_clear_pointer(&earlier->list, dated_list_free);
    g_clear_pointer(&earlier->web, web_folder_free);
    leftovers_clear(&earlier->leftovers);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Earlier, earlier_clear)

/* Warns only of what this build loses or makes wrong. */
static bool read_earlier(const Publication *publication, Earlier *earlier) {
    const Layout *layout = publication->layout;
    if (!check_own_list(publication)) return false;
    earlier->list = read_earlier_list(publication);
    if (!earlier->list) return false;
    if (layout->output.formats & 1U << FORMAT_HTML) {
        earlier->web = web_folder_read(publication);
        if (!earlier->web) return false;
    }
    earlier->leftovers = find_leftovers(publication);
    const Product *product = product_of(layout);
    History history = {layout,
                       publication->edition,
                       earlier->list,
                       earlier->leftovers.kept,
                       earlier->leftovers.replaced,
                       web_is_left_behind(publication),
                       publication->run->diagnostics};
    if (product->dated && !product->check_history(&history)) return false;
    if (warn_of_replaced(publication, earlier->list, fate_of_links(publication, earlier->web)))
        warn_of_leftovers(publication, &earlier->leftovers, true);
    return true;
}

bool check_folder(const Publication *publication) {
    g_auto(Earlier) earlier = {0};
    return read_earlier(publication, &earlier);
}

/* Any other product's files are all made again. */
static void warn_of_half_moved(const Publication *publication, const DatedList *list) {
    const GPtrArray *copies = publication->edition->copies;
    uint32_t first = copy_at(copies, 0)->date, last = copy_at(copies, copies->len - 1)->date;
    if (dated_list_before(list, first) ||
        dated_list_before(list, last + 1) < dated_list_before(list, UINT32_MAX))
        report_warning(publication->run->diagnostics, (Location){list->path},
                       "an earlier build was stopped while it moved its files, so the files of its "
                       "dates may be missing or old; if it had other dates than this one, build "
                       "them again");
}

/* The list goes last, so that it never names a file that is not there yet. */
static bool write_everything(const Publication *publication, Staging *staging) {
    g_auto(Earlier) earlier = {0};
    if (!read_earlier(publication, &earlier) || !write_documents(publication, staging) ||
        (earlier.web && !write_web(publication, earlier.web, staging)) ||
        !write_list(publication, earlier.list, staging))
        return false;
    const GPtrArray *stale = earlier.leftovers.marked;
    for (guint i = 0; i < stale->len; i++) staging_retire(staging, stale->pdata[i]);
    warn_of_leftovers(publication, &earlier.leftovers, false);
    if (staging_found_half_moved(staging)) warn_of_half_moved(publication, earlier.list);
    return true;
}

GStrv publish(const Publication *publication) {
    const Delivery *delivery = publication->delivery;
    g_autoptr(Staging) staging = staging_open(delivery->folder, publication->run);
    if (!staging) return NULL;
    protect_inputs(publication, staging);
    bool written = delivery->first_page ? write_documents(publication, staging)
                                        : write_everything(publication, staging);
    return written ? staging_commit(staging) : NULL;
}
