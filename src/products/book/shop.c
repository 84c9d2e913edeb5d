/* What a shop's listing needs. */
#include "products/book/finish.h"

static void start_with_front(Document *document, const char *name, const Document *cover,
                             Plan *plan) {
    document->reissue = name;
    document->title = g_strdup(cover->title);
    document_repeat_page(document, cover->pages->pdata[0], cover->front.x, cover->front.y);
    g_ptr_array_add(plan->documents, document);
}

/* Without the blank pages that fill up a printer's last sheet. */
static guint pages_in_use(const Document *book) {
    guint count = book->pages->len;
    while (count && !((const Page *)book->pages->pdata[count - 1])->blocks->len) count--;
    return count;
}

static void add_pages_after_cover(Document *download, const Document *book) {
    download->starts_with_cover = true;
    for (guint i = 0, count = pages_in_use(book); i < count; i++) {
        GArray *blocks = document_repeat_page(download, book->pages->pdata[i], 0, 0)->blocks;
        for (guint j = 0; j < blocks->len; j++) {
            Block *block = &g_array_index(blocks, Block, j);
            if (block->kind == BLOCK_LINK) block->link_page++;
        }
    }
    for (guint i = 0; i < book->bookmarks->len; i++) {
        Bookmark bookmark = g_array_index(book->bookmarks, Bookmark, i);
        bookmark.page++;
        g_array_append_val(download->bookmarks, bookmark);
    }
}

void plan_shop(const Planning *planning, const Document *book, const Document *cover) {
    unsigned images = planning->layout->output.formats & PIXEL_FORMATS;
    Document *front =
        document_new(DOCUMENT_COVER, "-front", book->size, images ? images : 1U << FORMAT_PNG);
    start_with_front(front, "Front cover", cover, planning->plan);
    Document *download = document_new(DOCUMENT_PAGES, "-download", book->size, 1U << FORMAT_PDF);
    start_with_front(download, "Download edition", cover, planning->plan);
    add_pages_after_cover(download, book);
}
