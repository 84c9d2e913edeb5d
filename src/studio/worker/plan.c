#include "studio/worker/plan.h"

#include "edition/swap.h"
#include "layout/form.h"
#include "project/summary.h"
#include "studio/worker/documents.h"
#include "studio/worker/messages.h"

static const char *const kind_names[] = {
    [DOCUMENT_PAGES] = "pages", [DOCUMENT_COVER] = "cover", [DOCUMENT_ARTWORK] = "artwork"};

/* Indexes among the shown documents and their pages; the document is -1 for nowhere. */
typedef struct {
    int document, page;
} PreviewPlace;

static void describe_document(JsonObject *object, const Layout *layout, const Document *document) {
    g_autofree char *label = document_label(layout, document);
    g_autofree char *size = summarize_size(document, "×");
    json_object_set_string_member(object, "label", label);
    json_object_set_string_member(object, "kind", kind_names[document->kind]);
    json_object_set_double_member(object, "width", document->size.width);
    json_object_set_double_member(object, "height", document->size.height);
    json_object_set_string_member(object, "size", size);
    json_object_set_boolean_member(object, "facing",
                                   document->kind == DOCUMENT_PAGES && layout->page.facing);
    JsonArray *pages = json_start_array(object, "pages");
    for (guint i = 0; i < document->pages->len; i++) {
        const Page *page = document->pages->pdata[i];
        json_object_set_string_member(json_add_row(pages), "label", page->label ? page->label : "");
    }
}

static void add_checks(JsonArray *rows, const GArray *checks) {
    for (guint i = 0; i < checks->len; i++) {
        const RuleCheck *check = &g_array_index(checks, RuleCheck, i);
        JsonObject *row = json_add_row(rows);
        json_object_set_string_member(row, "rule", check->rule);
        json_object_set_string_member(row, "measured", check->measured);
        json_object_set_boolean_member(row, "met", check->met);
    }
}

static void add_estimates(JsonObject *object, const Plan *plan) {
    if (!plan->estimates->len) return;
    JsonObject *costs = json_start_object(object, "costs");
    json_object_set_string_member(costs, "source", plan->estimates_source);
    JsonArray *rows = json_start_array(costs, "estimates");
    for (guint i = 0; i < plan->estimates->len; i++) {
        const Estimate *estimate = &g_array_index(plan->estimates, Estimate, i);
        JsonObject *row = json_add_row(rows);
        json_object_set_string_member(row, "item", estimate->item);
        json_object_set_string_member(row, "amount", estimate->amount);
    }
}

static void describe_place(JsonObject *object, PreviewPlace place) {
    if (place.document < 0) {
        json_object_set_null_member(object, "document");
        json_object_set_null_member(object, "page");
    } else {
        json_object_set_int_member(object, "document", place.document);
        json_object_set_int_member(object, "page", place.page);
    }
}

/* Artwork is named after its copy; all other puzzles stand in the first document of pages. */
static PreviewPlace *place_puzzles(const Project *project, GPtrArray *shown) {
    g_autoptr(GHashTable) by_stem = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < shown->len; i++) {
        const Document *document = shown->pdata[i];
        if (document->kind == DOCUMENT_ARTWORK)
            g_hash_table_insert(by_stem, document->suffix + 1, shown->pdata + i);
    }
    guint pages = 0;
    bool has_pages = g_ptr_array_find(shown, plan_pages(project->plan), &pages);
    const GPtrArray *puzzles = project->edition->puzzles;
    PreviewPlace *places = g_new(PreviewPlace, puzzles->len);
    for (guint i = 0; i < puzzles->len; i++) {
        const char *stem = puzzle_at(puzzles, i)->copy->stem;
        void **artwork = stem ? g_hash_table_lookup(by_stem, stem) : NULL;
        int page = g_array_index(project->plan->placements, Placement, i).page;
        places[i] = artwork             ? (PreviewPlace){(int)(artwork - shown->pdata), 0}
                    : has_pages && page ? (PreviewPlace){(int)pages, page - 1}
                                        : (PreviewPlace){-1};
    }
    return places;
}

static void add_grid_box(JsonObject *row, const Page *page, const BookPuzzle *puzzle) {
    for (guint i = 0; i < page->blocks->len; i++) {
        const Block *block = &g_array_index(page->blocks, Block, i);
        if (block->kind != BLOCK_GRID || block->grid.puzzle != &puzzle->rated.puzzle ||
            block->grid.marks)
            continue;
        JsonArray *box = json_start_array(row, "grid");
        json_array_add_double_element(box, block->box.x);
        json_array_add_double_element(box, block->box.y);
        json_array_add_double_element(box, block->box.width);
        return;
    }
}

/* The key that swaps the puzzle: the one that the layout has, or else the one to write. */
static void add_swap(JsonObject *row, const Layout *layout, const BookPuzzle *puzzle) {
    const Swap *swap = swap_of(layout, puzzle);
    g_autofree char *key = swap ? g_strdup(swap->key) : swap_key_for(puzzle);
    json_object_set_string_member(row, "swapKey", key);
}

static void add_puzzles(JsonArray *rows, const Project *project, const GPtrArray *shown,
                        const PreviewPlace *places) {
    const GPtrArray *puzzles = project->edition->puzzles;
    for (guint i = 0; i < puzzles->len; i++) {
        const BookPuzzle *puzzle = puzzle_at(puzzles, i);
        const Copy *copy = puzzle->copy;
        JsonObject *row = json_add_row(rows);
        json_object_set_int_member(row, "number", puzzle->number);
        json_object_set_string_member(row, "grade", grade_name(puzzle->rated.rating.grade));
        json_object_set_int_member(row, "score", puzzle->rated.rating.score);
        json_object_set_int_member(row, "size", puzzle->rated.puzzle.size);
        json_object_set_int_member(row, "stars", puzzle->rated.puzzle.stars);
        describe_place(row, places[i]);
        add_swap(row, project->layout, puzzle);
        const Document *document = places[i].document < 0 ? NULL : shown->pdata[places[i].document];
        if (document) add_grid_box(row, document->pages->pdata[places[i].page], puzzle);
        json_object_set_string_member(row, "copy", copy->pupil ? copy->pupil : copy->stem);
    }
}

/* A page is labeled with the heading of the part that opens it, or else with that part's kind. */
static char *label_of(const Layout *layout, const LayoutSection *at) {
    const Key *key = catalog_key(catalog_find(at->section->name), "heading");
    char *heading = key ? key_value_text(key, at->settings) : NULL;
    if (key && !heading) heading = key_default_text(key, at->settings, layout);
    if (heading) return heading;
    return g_strdup(at->part && at->part->name ? at->part->name : at->section->name);
}

static PreviewPlace find_labeled(const GPtrArray *shown, const Layout *layout,
                                 const LayoutSection *at) {
    g_autofree char *label = label_of(layout, at);
    const char *last_blank = strrchr(label, '}'), *name = last_blank ? last_blank + 1 : label;
    for (guint i = 0; *name && i < shown->len; i++) {
        const Document *document = shown->pdata[i];
        for (guint j = 0; j < document->pages->len; j++) {
            const Page *page = document->pages->pdata[j];
            if (page->label && strstr(page->label, name)) return (PreviewPlace){(int)i, (int)j};
        }
    }
    return (PreviewPlace){-1};
}

static PreviewPlace find_first_puzzle(const GPtrArray *puzzles, const PreviewPlace *places,
                                      int section) {
    for (guint i = 0; i < puzzles->len; i++)
        if (puzzle_at(puzzles, i)->section == section) return places[i];
    return (PreviewPlace){-1};
}

static void add_parts(JsonArray *rows, const Version *version, const GPtrArray *shown,
                      const PreviewPlace *places) {
    const Project *project = &version->project;
    LayoutSection at;
    for (int i = 0; layout_section_at(project->layout, i, &at); i++) {
        if (!at.part && at.section != &cover_section) continue;
        SectionAddress address = version_address(version, i);
        PreviewPlace place =
            at.section == &puzzles_section
                ? find_first_puzzle(project->edition->puzzles, places, address.ordinal - 1)
                : find_labeled(shown, project->layout, &at);
        if (place.document < 0) continue;
        JsonObject *row = json_add_row(rows);
        json_object_set_object_member(row, "section", address_json(address));
        describe_place(row, place);
    }
}

GBytes *plan_json(const Version *version) {
    const Project *project = &version->project;
    JsonObject *plan = json_object_new();
    json_object_set_string_member(plan, "revision", version->revision);
    json_object_set_string_member(plan, "stamp", version->stamp);
    json_object_set_boolean_member(plan, "ok", version_is_ready(version));
    json_object_set_array_member(plan, "messages", messages_json(version, version->said));
    JsonArray *documents = json_start_array(plan, "documents"),
              *checks = json_start_array(plan, "checks");
    JsonArray *puzzles = json_start_array(plan, "puzzles"),
              *parts = json_start_array(plan, "parts");
    if (!project->edition || !project->plan) return json_bytes(plan);

    g_autoptr(GPtrArray) shown = shown_documents(project);
    for (guint i = 0; i < shown->len; i++)
        describe_document(json_add_row(documents), project->layout, shown->pdata[i]);
    add_checks(checks, project->plan->checks);
    add_estimates(plan, project->plan);
    g_autofree PreviewPlace *places = place_puzzles(project, shown);
    add_puzzles(puzzles, project, shown, places);
    add_parts(parts, version, shown, places);
    return json_bytes(plan);
}
