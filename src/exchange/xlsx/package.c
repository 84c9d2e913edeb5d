#include "exchange/xlsx/package.h"

#include "base/encoding.h"
#include "base/limits.h"

#include <string.h>

static char *part_path(const char *name, const char *folder) {
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(name, -1), "\\", '/');
    return g_canonicalize_filename(lower, folder);
}

static bool keep_part(const ZipEntry *entry, void *package) {
    if (entry->kind == ZIP_FILE)
        g_hash_table_insert(package, part_path(entry->name, "/"), g_bytes_ref(entry->contents));
    return true;
}

Package *package_unpack(const void *bytes, size_t length, ZipOutcome *outcome) {
    Package *package =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    ZipLimits limits = {MAX_WORKBOOK_PARTS, MAX_WORKBOOK_BYTES};
    *outcome = zip_walk(bytes, length, limits, keep_part, package);
    return package;
}

bool package_parse(Package *package, const char *path, const GMarkupParser *parser, void *state) {
    GBytes *part = path ? g_hash_table_lookup(package, path) : NULL;
    if (!part) return false;
    gsize length = 0;
    const char *text = g_bytes_get_data(part, &length);
    size_t mark = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(parser, G_MARKUP_TREAT_CDATA_AS_TEXT, state, NULL);
    return g_utf8_validate_len(text, length, NULL) &&
           g_markup_parse_context_parse(context, text + mark, (gssize)(length - mark), NULL) &&
           g_markup_parse_context_end_parse(context, NULL);
}

bool xml_is(const char *name, const char *local_name) {
    const char *colon = strchr(name, ':');
    return g_str_equal(colon ? colon + 1 : name, local_name);
}

const char *xml_attribute(const char **names, const char **values, const char *local_name) {
    for (int i = 0; names[i]; i++)
        if (xml_is(names[i], local_name) && !g_str_has_prefix(names[i], "xmlns:")) return values[i];
    return "";
}

typedef struct {
    const char *folder, *type, *id;
    char *found;
} RelationshipSearch;

static void consider_relationship(G_GNUC_UNUSED GMarkupParseContext *context, const char *element,
                                  const char **names, const char **values, void *state,
                                  G_GNUC_UNUSED GError **error) {
    RelationshipSearch *search = state;
    if (!search->found && xml_is(element, "Relationship") &&
        g_str_has_suffix(xml_attribute(names, values, "Type"), search->type) &&
        (!search->id || g_str_equal(xml_attribute(names, values, "Id"), search->id)))
        search->found = part_path(xml_attribute(names, values, "Target"), search->folder);
}

char *package_related(Package *package, const char *source, const char *type, const char *id) {
    g_autofree char *folder = g_path_get_dirname(source);
    g_autofree char *name = g_strconcat("_rels", strrchr(source, '/'), ".rels", NULL);
    g_autofree char *path = part_path(name, folder);
    RelationshipSearch search = {folder, type, id};
    package_parse(package, path, &(GMarkupParser){consider_relationship}, &search);
    return search.found;
}
