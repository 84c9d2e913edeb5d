/* Packs that are no longer on offer stay under another name, for links that are in print. */
#include "base/json.h"
#include "core/symmetry.h"
#include "output/web/pieces.h"

typedef struct {
    const Files *files;
    const WebFolder *earlier;
    Staging *staging;
    GHashTable *keys;   /* "DATE/ID" of each puzzle that a link opens, as saved games name them */
    GHashTable *wanted; /* the files of its packs */
    JsonArray *retired;
} Retirement;

static const char *id_at(JsonArray *puzzles, guint index) {
    JsonArray *entry = json_as_array(json_array_get_element(puzzles, index));
    const char *id = entry && json_array_get_length(entry)
                         ? json_as_text(json_array_get_element(entry, 0))
                         : NULL;
    return id ? id : "";
}

/* False if the pack has no puzzle that was not known yet. */
static bool add_keys(Retirement *retirement, JsonObject *pack) {
    JsonArray *puzzles = json_array_member(pack, "puzzles");
    bool added = false;
    for (guint i = 0; puzzles && i < json_array_get_length(puzzles); i++)
        added |= g_hash_table_add(retirement->keys, g_strconcat(json_text_member(pack, "date", ""),
                                                                "/", id_at(puzzles, i), NULL));
    return added;
}

/* Version 1.0, if killed, could leave another build's pack under this one's name. */
static bool is_pack_of(JsonObject *pack, const char *script) {
    JsonArray *puzzles = json_array_member(pack, "puzzles");
    if (!puzzles || !json_array_get_length(puzzles)) return false;
    g_autofree char *code = g_strndup(id_at(puzzles, 0), sizeof(PuzzleId) - 1);
    return strstr(script, code);
}

/* The same summary, for a file named after all that it says. */
static JsonObject *renamed(JsonObject *pack) {
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), pack);
    g_autofree char *text = json_to_string(node, false), *check = web_check_of(text);
    g_autofree char *file = g_strconcat(RETIRED_PACK_START, check, ".js", NULL);
    JsonObject *copy = json_object_new();
    g_autoptr(GList) names = json_object_get_members(pack);
    for (const GList *name = names; name; name = name->next)
        json_object_set_member(copy, name->data, json_object_dup_member(pack, name->data));
    json_set_text(copy, "file", file);
    return copy;
}

static void keep(Retirement *retirement, JsonObject *pack) {
    json_array_add_object_element(retirement->retired, json_object_ref(pack));
    g_hash_table_add(retirement->wanted, (char *)pack_file(pack));
}

static bool retire(Retirement *retirement, JsonObject *pack) {
    if (pack_is_retired(pack)) {
        if (add_keys(retirement, pack)) keep(retirement, pack);
        return true;
    }
    g_autoptr(GString) script =
        web_folder_text(retirement->earlier, retirement->files, pack_file(pack));
    if (!script || !is_pack_of(pack, script->str) || !add_keys(retirement, pack)) return true;
    g_autoptr(JsonObject) copy = renamed(pack);
    keep(retirement, copy);
    g_autofree char *name = g_strconcat("web/", pack_file(copy), NULL);
    return staging_write(retirement->staging, name, script->str, script->len);
}

bool retire_web_packs(const Publication *publication, const WebFolder *earlier, Staging *staging,
                      JsonObject *edition) {
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          wanted = g_hash_table_new(g_str_hash, g_str_equal),
                          offered = g_hash_table_new(NULL, NULL);
    JsonArray *retired = json_start_array(edition, "retired");
    Retirement retirement = {publication->run->files, earlier, staging, keys, wanted, retired};
    JsonArray *packs = json_array_member(edition, "packs");
    for (guint i = 0; i < json_array_get_length(packs); i++) {
        JsonObject *pack = json_array_get_object_element(packs, i);
        add_keys(&retirement, pack);
        g_hash_table_add(wanted, (char *)pack_file(pack));
        g_hash_table_add(offered, pack);
    }
    for (guint i = 0; i < earlier->packs->len; i++) {
        JsonObject *pack = earlier->packs->pdata[i];
        if ((earlier->keeps_links || pack_is_retired(pack)) &&
            !g_hash_table_contains(offered, pack) && !retire(&retirement, pack))
            return false;
    }
    if (!json_array_get_length(retired)) json_object_remove_member(edition, "retired");
    for (guint i = 0; i < earlier->on_disk->len; i++) {
        const char *file = earlier->on_disk->pdata[i];
        /* A copy of edition.js from the host can still bring these back. */
        bool salvageable = earlier->damaged && g_str_has_prefix(file, RETIRED_PACK_START);
        g_autofree char *name = g_strconcat("web/", file, NULL);
        if (!salvageable && !g_hash_table_contains(wanted, file)) staging_retire(staging, name);
    }
    return true;
}
