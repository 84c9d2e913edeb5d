#include "output/web/earlier.h"

#include "base/date.h"
#include "base/json.h"
#include "compose/qr.h"
#include "products/product.h"

#define CALL_START WEB_EDITION_FUNCTION "("
#define PACK_START WEB_PACK_FUNCTION "("
#define PACK_NAME "^puzzles/([0-9-]{1,12}|retired-[0-9a-f]+)\\.js\\z"
#define PAGE_MARK "<meta name=\"generator\" content=\"starpress\""
#define WAY_OUT "choose another folder with -o, or move this one away"

GString *web_folder_text(const WebFolder *folder, const Files *files, const char *name) {
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    bool read = files_kind(files, path) == FILE_REGULAR &&
                files_read(files, path, MAX_PUZZLE_FILE_BYTES, text) == 0;
    return read ? g_steal_pointer(&text) : NULL;
}

const char *pack_file(JsonObject *pack) {
    return json_text_member(pack, "file", "");
}

uint32_t pack_date(JsonObject *pack) {
    const char *text = json_text_member(pack, "date", NULL);
    g_autofree char *problem = NULL;
    uint32_t date = 0;
    return text && date_scan(&text, &date, &problem) ? date : 0;
}

bool pack_is_retired(JsonObject *pack) {
    return g_str_has_prefix(pack_file(pack), RETIRED_PACK_START);
}

static bool is_pack_name(const char *file) {
    return g_regex_match_simple(PACK_NAME, file, G_REGEX_RAW, 0);
}

/* By their names and first bytes, so that those of a killed build are found too. */
static void find_packs(WebFolder *folder, const Files *files) {
    g_autofree char *puzzles = g_build_filename(folder->path, "puzzles", NULL);
    g_auto(GStrv) names = files_list(files, puzzles);
    for (char **name = names; *name; name++) {
        g_autofree char *file = g_strconcat("puzzles/", *name, NULL);
        g_autofree char *path = g_build_filename(folder->path, file, NULL);
        if (!is_pack_name(file) || files_kind(files, path) != FILE_REGULAR) continue;
        g_autoptr(GString) start = g_string_new(NULL);
        files_read(files, path, strlen(PACK_START), start);
        if (g_str_equal(start->str, PACK_START))
            g_ptr_array_add(folder->on_disk, g_steal_pointer(&file));
    }
}

/* Hidden files, such as .git or .DS_Store, are in nobody's way. */
static bool is_vacant(const Files *files, const char *folder) {
    FileKind kind = files_kind(files, folder);
    g_auto(GStrv) names = files_list(files, folder);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (**name != '.' && !(g_str_equal(*name, "puzzles") && is_vacant(files, path)))
            return false;
    }
    return kind == FILE_MISSING || kind == FILE_FOLDER;
}

static void keep_first(JsonParser *parser G_GNUC_UNUSED, JsonObject *object,
                       const char *member G_GNUC_UNUSED, JsonObject **kept) {
    if (!*kept) *kept = json_object_ref(object);
}

/* False if it is damaged; `edition` then has the members before the damage, which tell whose it is.
 */
static bool parse_edition(GString *script, JsonObject **edition) {
    g_string_replace(script, "\r", "", 0);
    g_string_replace(script, ",\n]", "]", 0); /* version 1.0 ended its lists with a comma */
    const char *json = script->str + strlen(CALL_START);
    g_autoptr(JsonParser) parser = json_parser_new();
    g_signal_connect(parser, "object-member", G_CALLBACK(keep_first), edition);
    size_t length = 0; /* every run writes ASCII, so anything else is damage */
    while (json[length] && (guchar)json[length] <= '~') length++;
    const char *end = json_parse_start(parser, json, length);
    return end && end[strspn(end, " \t\n")] == ')';
}

/* Names are matched narrowly, so that no edited list can lead out of the folder. */
static bool take_file(WebFolder *folder, JsonNode *node) {
    const char *name = json_as_text(node);
    if (name && g_ascii_islower(*name) && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz.")])
        g_ptr_array_add(folder->player, g_strconcat("web/", name, NULL));
    return true;
}

static bool take_pack(WebFolder *folder, JsonNode *node) {
    JsonObject *pack = json_as_object(node);
    if (!is_pack_name(pack_file(pack))) return false;
    g_ptr_array_add(folder->packs, pack);
    return true;
}

static bool take_diagram(WebFolder *folder, JsonNode *node) {
    JsonObject *diagram = json_as_object(node);
    gint64 technique = json_integer_member(diagram, "technique", -1);
    if (technique >= 0 && technique < TECHNIQUE_COUNT) folder->diagrams[technique] = diagram;
    return technique >= 0;
}

/* False if the list is missing or damaged. */
static bool take_each(WebFolder *folder, const char *list, bool take(WebFolder *, JsonNode *)) {
    JsonArray *array = json_array_member(folder->edition, list);
    bool whole = array;
    for (guint i = 0; array && i < json_array_get_length(array); i++)
        whole &= take(folder, json_array_get_element(array, i));
    return whole;
}

static bool offers_dates(const WebFolder *folder) {
    for (guint i = 0; i < folder->packs->len; i++)
        if (pack_date(folder->packs->pdata[i]) && !pack_is_retired(folder->packs->pdata[i]))
            return true;
    return false;
}

static bool has_file(const WebFolder *folder, const Files *files, const char *name) {
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    return files_exists(files, path);
}

/* Returns why this layout may not change the folder; NULL if it may. */
static const char *take_over(WebFolder *folder, const Publication *publication) {
    const Files *files = publication->run->files;
    /* A first build moves its packs in before these two, and may have been killed in between. */
    if (folder->on_disk->len && !has_file(folder, files, "edition.js") &&
        !has_file(folder, files, "index.html"))
        return NULL;
    g_autoptr(GString) script = web_folder_text(folder, files, "edition.js");
    g_autoptr(GString) page = web_folder_text(folder, files, "index.html");
    if (!script || !g_str_has_prefix(script->str, CALL_START) ||
        (page && !strstr(page->str, PAGE_MARK)))
        return "this holds files that starpress did not write, and the web edition would go here";
    bool whole = parse_edition(script, &folder->edition);
    if (json_integer_member(folder->edition, "format", -1) != WEB_FORMAT)
        return "another version of starpress wrote this web edition";
    g_autofree char *name = g_utf8_make_valid(publication->layout->stem, -1);
    if (!g_str_equal(json_text_member(folder->edition, "layout", ""), name))
        return "another layout wrote this web edition";

    whole &= take_each(folder, "files", take_file);
    whole &= take_each(folder, "packs", take_pack);
    if (json_object_has_member(folder->edition, "retired"))
        whole &= take_each(folder, "retired", take_pack);
    bool dated = product_of(publication->layout)->dated;
    folder->keeps_links |= *json_text_member(folder->edition, "address", "") != '\0';
    if (dated || folder->keeps_links || json_object_has_member(folder->edition, "retired"))
        whole &= take_each(folder, "diagrams", take_diagram);
    folder->damaged = !whole;
    if (dated)
        return whole ? NULL : "edition.js in here is damaged, so its earlier dates would be lost";
    if (offers_dates(folder) || (!whole && strstr(script->str, "\"date\":")))
        return "this web edition holds dated puzzles, which a layout without [daily] would lose";
    return NULL;
}

/* Whether this run neither makes it again nor withdraws it. */
static bool was_to_stay(const Publication *publication, JsonObject *pack) {
    const Layout *layout = publication->layout;
    uint32_t date = pack_date(pack);
    return pack_is_retired(pack) || (date && !copy_of_date(publication->edition, date) &&
                                     !product_of(layout)->withdraws(layout, date));
}

/* Readers would get an error for a pack that is listed but gone. */
static void drop_missing_packs(WebFolder *folder, const Publication *publication) {
    const char *first = NULL;
    int lost = 0;
    for (guint i = 0; i < folder->packs->len; i++) {
        JsonObject *pack = folder->packs->pdata[i];
        if (has_file(folder, publication->run->files, pack_file(pack))) continue;
        if (was_to_stay(publication, pack) && !lost++) first = pack_file(pack);
        g_ptr_array_remove_index(folder->packs, i--);
    }
    if (lost)
        report_warning(publication->run->diagnostics, (Location){folder->path},
                       "the web edition lacks %d of its files, starting with %s, so their puzzles "
                       "leave it; to keep those, put the files back first",
                       lost, first);
}

static void warn_of_lost_links(const WebFolder *folder, const Publication *publication) {
    const Layout *layout = publication->layout;
    Diagnostics *diagnostics = publication->run->diagnostics;
    const char *before = json_text_member(folder->edition, "address", "");
    g_autofree char *address = edition_address(layout);
    if (address && *before && !g_str_equal(address, before))
        report_warning(diagnostics, origin_where(layout->book.origin, "url"),
                       "the codes built here before lead to %s; if any are in print, keep the web "
                       "edition at that address too",
                       before);
    if (folder->damaged && folder->keeps_links)
        report_warning(diagnostics, (Location){folder->path},
                       "edition.js in here is damaged, so links to earlier puzzles may be lost; to "
                       "keep them, put back the published web folder and build again");
}

WebFolder *web_folder_read(const Publication *publication) {
    const Run *run = publication->run;
    g_autoptr(WebFolder) folder = g_new(WebFolder, 1);
    *folder =
        (WebFolder){g_build_filename(publication->delivery->folder, "web", NULL),
                    .keeps_links = publication->layout->book.url != NULL,
                    .player = g_ptr_array_new_with_free_func(g_free), .packs = g_ptr_array_new(),
                    .on_disk = g_ptr_array_new_with_free_func(g_free)};
    if (!files_check_reach(run->files, folder->path, NOWHERE, run->diagnostics)) return NULL;
    find_packs(folder, run->files);
    const char *cause = is_vacant(run->files, folder->path) ? NULL : take_over(folder, publication);
    if (cause) {
        report_error(run->diagnostics, (Location){folder->path}, "%s; " WAY_OUT, cause);
        return NULL;
    }
    drop_missing_packs(folder, publication);
    warn_of_lost_links(folder, publication);
    return g_steal_pointer(&folder);
}

void web_folder_free(WebFolder *folder) {
    g_free(folder->path);
    g_clear_pointer(&folder->edition, json_object_unref);
    g_ptr_array_unref(folder->player);
    g_ptr_array_unref(folder->packs);
    g_ptr_array_unref(folder->on_disk);
    g_free(folder);
}
