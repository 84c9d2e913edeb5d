#include "studio/worker/documents.h"

#include <string.h>

static const char *first_label(const Document *document) {
    const Page *page = document->pages->len ? document->pages->pdata[0] : NULL;
    return page && page->label ? page->label : "";
}

static bool is_bare_grid(const Document *document) {
    return document->kind == DOCUMENT_ARTWORK && g_str_has_prefix(first_label(document), "bare ");
}

GPtrArray *shown_documents(const Project *project) {
    GPtrArray *shown = g_ptr_array_new();
    for (guint i = 0; project->plan && i < project->plan->documents->len; i++) {
        Document *document = project->plan->documents->pdata[i];
        if (document->pages->len && !is_bare_grid(document) && !document->reissue)
            g_ptr_array_add(shown, document);
    }
    return shown;
}

static char *capitalized(const char *text) {
    char *copy = g_strdup(text);
    *copy = g_ascii_toupper(*copy);
    return copy;
}

char *document_label(const Layout *layout, const Document *document) {
    if (document->reissue) return g_strdup(document->reissue);
    if (document->kind == DOCUMENT_COVER) return g_strdup("Cover");
    if (is_bare_grid(document)) return capitalized(first_label(document));
    if (document->kind == DOCUMENT_ARTWORK && g_str_has_prefix(first_label(document), "answer "))
        return capitalized(first_label(document));
    if (document->kind == DOCUMENT_ARTWORK) return capitalized(document->suffix + 1);
    if (g_str_has_suffix(document->suffix, "-answers")) return g_strdup("Answer keys");
    if (product_of(layout)->personal) return g_strdup("Worksheets");
    return g_strdup(layout->page.facing ? "Book pages" : "Pages");
}

/* `tail` follows the layout's name: "-cover.pdf", "-answers-007.png". */
static char *label_for_tail(const Layout *layout, GHashTable *by_suffix, const char *tail) {
    if (g_str_has_suffix(tail, ".tsv")) return g_strdup("Puzzle list");
    g_autofree char *suffix = g_strndup(tail, strcspn(tail, "."));
    const Document *document = g_hash_table_lookup(by_suffix, suffix);
    if (document) return document_label(layout, document);
    char *last = strrchr(suffix, '-');
    if (!last) return g_strdup("File");
    *last++ = '\0';
    document = g_hash_table_lookup(by_suffix, suffix);
    return document && g_ascii_isdigit(*last) ? document_label(layout, document)
                                              : capitalized(last);
}

GStrv file_labels(const Project *project, GStrv names) {
    const Layout *layout = project->layout;
    g_autoptr(GHashTable) by_suffix = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_stem = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < project->plan->documents->len; i++) {
        Document *document = project->plan->documents->pdata[i];
        g_hash_table_insert(by_suffix, document->suffix, document);
        if (document->stem) g_hash_table_insert(by_stem, document->stem, document);
    }
    GStrv labels = g_new0(char *, g_strv_length(names) + 1);
    for (guint i = 0; names[i]; i++) {
        size_t start = g_str_has_prefix(names[i], layout->name) ? strlen(layout->name) : 0;
        const char *ending = strrchr(names[i], '.');
        g_autofree char *stem = g_strndup(names[i], ending ? ending - names[i] : 0);
        const Document *named =
            g_str_has_suffix(names[i], ".tsv") ? NULL : g_hash_table_lookup(by_stem, stem);
        labels[i] = named                   ? document_label(layout, named)
                    : strchr(names[i], '/') ? g_strdup("Web edition")
                                            : label_for_tail(layout, by_suffix, names[i] + start);
    }
    return labels;
}
