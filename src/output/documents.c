#include "output/documents.h"

#include "output/format.h"
#include "output/stale.h"

typedef struct {
    const Publication *publication;
    Staging *staging;
    GArray *jobs;
    Typesetter *typesetters[MAX_JOBS];
} FileQueue;

static void clear_job(void *data) {
    FileJob *job = data;
    g_free(job->name);
    g_free(job->mark);
}

/* Takes over `tail`. */
static void add_job(FileQueue *queue, FileJob job, char *tail, bool numbered) {
    job.publication = queue->publication;
    if (!job.name) job.name = g_strconcat(job_layout(&job)->name, tail, NULL);
    job.mark = numbered ? stale_mark(tail) : NULL;
    g_free(tail);
    g_array_append_val(queue->jobs, job);
}

static void add_page_files(FileQueue *queue, const Document *document, const FileFormat *format,
                           int first, int last) {
    for (int page = first; page <= last; page++)
        add_job(queue, (FileJob){NULL, document, page, page, format->encode},
                g_strdup_printf("%s-%03d.%s", document->suffix, page, format->extension), true);
}

static void add_document(FileQueue *queue, const Document *document, const FileFormat *format) {
    int count = (int)document->pages->len;
    if (document->kind == DOCUMENT_PAGES && format->kind != HOLDS_PAGES)
        add_page_files(queue, document, format, 1, count);
    else if (count)
        add_job(queue,
                (FileJob){NULL, document, 1, count, format->encode,
                          document->stem ? g_strconcat(document->stem, ".", format->extension, NULL)
                                         : NULL},
                g_strdup_printf("%s.%s", document->suffix, format->extension), document->numbered);
}

static void add_whole_file(FileQueue *queue, const Document *document, Encoder encode,
                           const char *tail) {
    add_job(queue, (FileJob){NULL, document, 1, (int)document->pages->len, encode}, g_strdup(tail),
            false);
}

/* Files of many pages come first, so that no thread is left with one at the end. */
static void add_everything(FileQueue *queue) {
    const Plan *plan = queue->publication->plan;
    if (queue->publication->layout->output.booklet)
        add_whole_file(queue, plan_pages(plan), encode_booklet, "-booklet.pdf");
    for (size_t format = 0; format < G_N_ELEMENTS(file_formats); format++) {
        for (guint i = 0; i < plan->documents->len; i++) {
            const Document *document = g_ptr_array_index(plan->documents, i);
            if (document->formats & 1U << format)
                add_document(queue, document, &file_formats[format]);
        }
    }
}

static bool add_selection(FileQueue *queue) {
    const Publication *publication = queue->publication;
    const Document *book = plan_pages(publication->plan);
    Diagnostics *diagnostics = publication->run->diagnostics;
    if (!book)
        return report_error(diagnostics, NOWHERE,
                            "--pages needs a layout with pages; to try out a few days, set "
                            "'from' and 'to' under [daily]");
    int count = (int)book->pages->len;
    int first = publication->delivery->first_page,
        last = MIN(publication->delivery->last_page, count);
    if (first > last)
        return report_error(diagnostics, NOWHERE,
                            "there is no page %d; give --pages numbers from 1 to %d", first, count);
    guint before = queue->jobs->len;
    for (size_t format = 0; format < G_N_ELEMENTS(file_formats); format++)
        if (book->formats & IMAGE_FORMATS & 1U << format)
            add_page_files(queue, book, &file_formats[format], first, last);
    if (book->formats & 1U << FORMAT_PDF || queue->jobs->len == before)
        add_job(queue, (FileJob){NULL, book, first, last, encode_pdf},
                first == last ? g_strdup_printf("-pages-%d.pdf", first)
                              : g_strdup_printf("-pages-%d-%d.pdf", first, last),
                false);
    return true;
}

static bool run_job(void *data, int index, int worker) {
    FileQueue *queue = data;
    const Publication *publication = queue->publication;
    if (!queue->typesetters[worker])
        queue->typesetters[worker] = typesetter_new(publication->fonts);
    FileJob *job = &g_array_index(queue->jobs, FileJob, index);
    job->typesetter = queue->typesetters[worker];
    g_autoptr(GBytes) file = encode_file(job);
    return file && staging_write(queue->staging, job->name, g_bytes_get_data(file, NULL),
                                 g_bytes_get_size(file));
}

static bool add_delivery(FileQueue *queue) {
    const Publication *publication = queue->publication;
    const Plan *plan = publication->plan;
    g_array_set_clear_func(queue->jobs, clear_job);
    if (publication->delivery->contact_sheet)
        add_whole_file(queue, plan_pages(plan) ? plan_pages(plan) : plan->documents->pdata[0],
                       encode_contact_sheet, "-contact.pdf");
    if (publication->delivery->first_page) return add_selection(queue);
    add_everything(queue);
    return true;
}

GHashTable *document_files(const Publication *publication) {
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(FileJob));
    add_delivery(&(FileQueue){publication, NULL, jobs});
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < jobs->len; i++)
        g_hash_table_add(names, g_steal_pointer(&g_array_index(jobs, FileJob, i).name));
    return names;
}

bool write_documents(const Publication *publication, Staging *staging) {
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(FileJob));
    FileQueue queue = {publication, staging, jobs};
    if (!add_delivery(&queue)) return false;
    bool written = run_parallel(publication->run, "Drawing", (int)jobs->len, run_job, &queue);
    for (int i = 0; i < MAX_JOBS; i++) g_clear_pointer(&queue.typesetters[i], typesetter_free);
    return written;
}
