#include "output/web/web.h"

#include "compose/qr.h"
#include "output/web/pieces.h"

#define PAGE_FILE "index.html"

static int by_name(const void *a, const void *b, void *data G_GNUC_UNUSED) {
    return strcmp(a, b);
}

/* The texts under their files' names. NULL after reporting that the installation lacks it. */
static GTree *read_player(const Run *run) {
    g_autofree char *folder = g_build_filename(run->data_dir, "player", NULL);
    g_auto(GStrv) names = files_list(NULL, folder);
    g_autoptr(GTree) files = g_tree_new_full(by_name, NULL, g_free, g_free);
    bool whole = true;
    for (int i = 0; whole && names[i]; i++) {
        const char *name = names[i];
        if (!g_regex_match_simple("^[a-z]+\\.(html|css|js|svg)$", name, G_REGEX_RAW, 0)) continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GString *text = g_string_new(NULL);
        whole = files_read(NULL, path, SIZE_MAX, text) == 0;
        g_tree_insert(files, g_strdup(name), g_string_free(text, false));
    }
    if (whole && g_tree_lookup(files, PAGE_FILE)) return g_steal_pointer(&files);
    report_failure(run->diagnostics, (Location){folder},
                   "the files of the web player cannot be read; install starpress again");
    return NULL;
}

/* It opens with what tells whose the folder is, so that a damaged one still does. */
static JsonObject *start_edition(const Layout *layout, GTree *files) {
    g_autofree char *address = edition_address(layout);
    JsonObject *json = json_object_new();
    json_object_set_int_member(json, "format", WEB_FORMAT);
    json_set_text(json, "layout", layout->stem);
    JsonArray *names = json_start_array(json, "files");
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
        json_array_add_string_element(names, g_tree_node_key(file));
    json_set_text(json, "title", layout->book.title);
    json_set_text(json, "subtitle", layout->book.subtitle);
    json_set_text(json, "author", layout->book.author);
    json_set_text(json, "address", address);
    return json;
}

static char *word_as_html(const Layout *layout, const char *key) {
    return g_markup_escape_text(words_get(layout->words, key), -1);
}

static char *fill_page(const Layout *layout, GTree *files) {
    g_autoptr(GString) everything = g_string_new(NULL);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
        g_string_append(everything, g_tree_node_value(file));
    g_autofree char *check = web_check_of(everything->str);
    g_autofree char *title = g_markup_escape_text(layout->book.title, -1);
    g_autofree char *language = g_markup_escape_text(layout->book.language, -1);
    g_autofree char *plea = word_as_html(layout, "web_needs_script");
    g_autofree char *loading = word_as_html(layout, "web_loading");
    g_autofree char *not_started = word_as_html(layout, "web_not_started");
    g_autofree char *old_browser = word_as_html(layout, "web_old_browser");
    const char *direction = web_runs_right_to_left(layout->words) ? "rtl" : "ltr";
    return fill_blanks(g_tree_lookup(files, PAGE_FILE), "title", title, "language", language,
                       "direction", direction, "needs_script", plea, "loading", loading,
                       "not_started", not_started, "old_browser", old_browser, "check", check,
                       NULL);
}

bool web_is_left_behind(const Publication *publication) {
    g_autofree char *path = g_build_filename(publication->delivery->folder, "web/edition.js", NULL);
    return !(publication->layout->output.formats & 1U << FORMAT_HTML) &&
           files_kind(publication->run->files, path) == FILE_REGULAR;
}

const char *fate_of_links(const Publication *publication, const WebFolder *earlier) {
    if (web_is_left_behind(publication))
        return "the web edition keeps the earlier puzzles until html is among the formats again";
    if (!earlier || !earlier->packs->len) return NULL;
    return earlier->keeps_links
               ? "printed links will still open the earlier puzzles"
               : "links to puzzles that leave the web edition stop working, unless 'url' is set";
}

bool write_web(const Publication *publication, const WebFolder *earlier, Staging *staging) {
    g_autoptr(GTree) files = read_player(publication->run);
    if (!files) return false;
    for (guint i = 0; i < earlier->player->len; i++)
        staging_retire(staging, earlier->player->pdata[i]);
    char *engine = web_engine_script(publication->run);
    if (engine) g_tree_insert(files, g_strdup(WEB_ENGINE_FILE), engine);
    if (publication->layout->book.url)
        g_tree_insert(files, g_strdup("embed.txt"), web_snippet(publication->layout));
    g_autoptr(JsonObject) json = start_edition(publication->layout, files);
    if (engine) set_web_engine(json, publication->layout, engine);
    set_web_guide(json, publication, earlier);
    set_web_mark(json, publication);
    if (!write_web_packs(publication, earlier, staging, json_start_array(json, "packs")) ||
        !retire_web_packs(publication, earlier, staging, json))
        return false;

    g_tree_insert(files, g_strdup("edition.js"),
                  web_script(WEB_EDITION_FUNCTION, json_node_init_object(json_node_alloc(), json)));
    g_tree_insert(files, g_strdup(PAGE_FILE), fill_page(publication->layout, files));
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *name = g_strconcat("web/", g_tree_node_key(file), NULL);
        const char *text = g_tree_node_value(file);
        if (!staging_write(staging, name, text, strlen(text))) return false;
    }
    return true;
}
