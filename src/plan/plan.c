#include "plan/plan.h"

static void clear_check(void *data) {
    RuleCheck *check = data;
    g_free(check->rule);
    g_free(check->measured);
}

static void clear_estimate(void *data) {
    g_free(((Estimate *)data)->amount);
}

Plan *plan_new(int puzzles) {
    Plan *plan = g_new0(Plan, 1);
    plan->documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_free);
    plan->placements = g_array_set_size(g_array_new(false, true, sizeof(Placement)), puzzles);
    plan->checks = g_array_new(false, false, sizeof(RuleCheck));
    g_array_set_clear_func(plan->checks, clear_check);
    plan->estimates = g_array_new(false, false, sizeof(Estimate));
    g_array_set_clear_func(plan->estimates, clear_estimate);
    return plan;
}

void plan_free(Plan *plan) {
    g_ptr_array_unref(plan->documents);
    g_array_unref(plan->placements);
    g_array_unref(plan->checks);
    g_array_unref(plan->estimates);
    g_free(plan);
}

static void page_free(void *data) {
    Page *page = data;
    g_free(page->label);
    g_array_unref(page->blocks);
    g_free(page);
}

Document *document_new(DocumentKind kind, const char *suffix, PageSize size, unsigned formats) {
    Document *document = g_new(Document, 1);
    *document = (Document){
        .kind = kind,
        .suffix = g_strdup(suffix),
        .formats = formats,
        .size = size,
        .pages = g_ptr_array_new_with_free_func(page_free),
        .bookmarks = g_array_new(false, false, sizeof(Bookmark)),
        .inserts = g_array_new(false, false, sizeof(InsertedPage)),
        .storage = g_ptr_array_new_with_free_func(g_free),
        .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return document;
}

void document_free(Document *document) {
    g_free(document->suffix);
    g_free(document->stem);
    g_free(document->title);
    g_ptr_array_unref(document->pages);
    g_array_unref(document->bookmarks);
    g_array_unref(document->inserts);
    g_ptr_array_unref(document->storage);
    g_hash_table_unref(document->pictures);
    g_free(document);
}

char *document_stem(const Document *document, const char *name) {
    return document->stem ? g_strdup(document->stem) : g_strconcat(name, document->suffix, NULL);
}

Page *document_add_page(Document *document) {
    Page *page = g_new0(Page, 1);
    g_ptr_array_add(document->pages, page);
    page->document = document;
    page->number = (int)document->pages->len;
    page->blocks = g_array_new(false, false, sizeof(Block));
    return page;
}

void *document_keep(Document *document, const void *data, size_t size) {
    void *copy = g_memdup2(data, size);
    if (copy) g_ptr_array_add(document->storage, copy);
    return copy;
}

const char *document_keep_text(Document *document, const char *text) {
    return text ? document_keep(document, text, strlen(text) + 1) : NULL;
}

void page_add(Page *page, Block block) {
    Document *document = page->document;
    if (block.kind == BLOCK_TEXT) {
        Paragraph *paragraph = &block.text.paragraph;
        paragraph->text = document_keep_text(document, paragraph->text);
        paragraph->emphases = document_keep(document, paragraph->emphases,
                                            paragraph->emphasis_count * sizeof(Emphasis));
    } else if (block.kind == BLOCK_GRID) {
        GridBlock *grid = &block.grid;
        grid->marks = document_keep(document, grid->marks, sizeof(Marks));
        grid->fills = document_keep(document, grid->fills, grid->puzzle->size * sizeof(Color));
    } else if (block.kind == BLOCK_QR) {
        block.qr.dark = document_keep(document, block.qr.dark, block.qr.side * block.qr.side);
    }
    g_array_append_val(page->blocks, block);
}

void page_shift(Page *page, guint first, double x, double y) {
    for (guint i = first; i < page->blocks->len; i++) {
        g_array_index(page->blocks, Block, i).box.x += x;
        g_array_index(page->blocks, Block, i).box.y += y;
    }
}

Page *document_repeat_page(Document *document, const Page *source, double x, double y) {
    Page *page = document_add_page(document);
    page->label = g_strdup(source->label);
    for (guint i = 0; i < source->blocks->len; i++) {
        Block block = g_array_index(source->blocks, Block, i);
        block.box.x -= x;
        block.box.y -= y;
        /* Text beyond the edge would still be found by a search. */
        bool is_left_of_it = (block.kind == BLOCK_TEXT ? block.box.x : box_right(block.box)) < 0;
        if (x == 0 || !is_left_of_it) g_array_append_val(page->blocks, block);
    }
    return page;
}

const Document *plan_pages(const Plan *plan) {
    for (guint i = 0; i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        if (document->kind == DOCUMENT_PAGES && document->pages->len && !document->reissue)
            return document;
    }
    return NULL;
}
