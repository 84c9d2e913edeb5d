#include "base/platform.h"
#include "http/server.h"
#include "products/product.h"
#include "project/bundled.h"
#include "studio/folder.h"
#include "studio/handlers.h"
#include "studio/limits.h"
#include "studio/project_file.h"
#include "studio/save.h"
#include "studio/workspace.h"

#include <string.h>

static void reply_data_file(HttpRequest *request, const char *below, const char *name) {
    g_autofree char *folder = g_build_filename(visit_of(request)->studio->data_dir, below, NULL);
    http_reply_static(request, folder, name);
}

void get_page(HttpRequest *request) {
    reply_data_file(request, "studio", "index.html");
}

void get_page_file(HttpRequest *request) {
    reply_data_file(request, "studio", http_parameter(request, "file"));
}

void get_font(HttpRequest *request) {
    reply_data_file(request, "fonts", http_parameter(request, "file"));
    if (request->status == HTTP_OK) http_let_cache(request);
}

static JsonObject *describe(const char *id, const char *name, const Snapshot *snapshot) {
    const Layout *layout = snapshot ? snapshot->layout : NULL;
    const char *title =
        layout && origin_has(layout->book.origin, "title") ? layout->book.title : "";
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "id", id);
    json_object_set_string_member(object, "title", *title ? title : name);
    json_object_set_string_member(object, "product",
                                  (layout ? layout->product : products[0])->name);
    return object;
}

static JsonArray *list_projects(const Visit *visit) {
    g_autoptr(GPtrArray) projects = project_files(visit);
    JsonArray *list = json_array_new();
    for (guint i = 0; i < projects->len; i++) {
        const ProjectFile *project = projects->pdata[i];
        if (use_of_ini(visit, project->path)) continue;
        g_autoptr(Snapshot) snapshot = snapshot_take(visit, project->path);
        g_autofree char *file = g_strconcat(project->id, LAYOUT_ENDING, NULL);
        JsonObject *object = describe(project->id, project->name, snapshot);
        json_object_set_string_member(object, "name", project->name);
        json_object_set_string_member(object, "file", file);
        json_object_set_int_member(object, "modified",
                                   platform_file_stamp(project->path).modified / G_USEC_PER_SEC);
        json_object_set_string_member(object, "stamp", snapshot ? snapshot->stamp : "");
        json_array_add_object_element(list, object);
    }
    return list;
}

/* A bundled layout describes itself in the comment on its first line. */
static JsonArray *list_starters(Studio *studio) {
    Run run = {.data_dir = studio->data_dir};
    g_auto(GStrv) names = bundled_names(&run);
    JsonArray *list = json_array_new();
    for (char **name = names; *name; name++) {
        g_autofree char *path = bundled_path(&run, *name);
        g_autoptr(Snapshot) snapshot = snapshot_take(&(Visit){studio}, path);
        if (!snapshot) continue;
        const char *text = g_bytes_get_data(snapshot->bytes, NULL);
        text += strspn(text, "; ");
        g_autofree char *description = g_strndup(text, strcspn(text, "\n"));
        g_autofree char *title = g_strdelimit(g_strdup(*name), "-", ' ');
        *title = g_ascii_toupper(*title);
        JsonObject *object = describe(*name, *name, snapshot);
        json_object_set_string_member(object, "title", title);
        json_object_set_string_member(object, "description", description);
        json_array_add_object_element(list, object);
    }
    return list;
}

static JsonObject *list_limits(const Studio *studio) {
    JsonObject *limits = json_object_new();
    json_object_set_null_member(limits, "diskBytes");
    json_object_set_null_member(limits, "projects");
    if (!studio->is_shared) return limits;
    json_object_set_int_member(limits, "diskBytes", MAX_WORKSPACE_BYTES);
    json_object_set_int_member(limits, "projects", MAX_WORKSPACE_PROJECTS);
    return limits;
}

void get_home(HttpRequest *request) {
    const Visit *visit = visit_of(request);
    bool is_shared = visit->studio->is_shared;
    JsonObject *home = json_object_new();
    json_object_set_boolean_member(home, "shared", is_shared);
    json_object_set_boolean_member(home, "door", !visit->workspace);
    json_object_set_boolean_member(home, "canQuit", !is_shared);
    json_object_set_string_member(home, "folder", is_shared ? NULL : visit->workspace);
    json_object_set_object_member(home, "limits", list_limits(visit->studio));
    json_object_set_int_member(
        home, "usedBytes", is_shared && visit->workspace ? (gint64)tree_size(visit->workspace) : 0);
    json_object_set_array_member(home, "projects", list_projects(visit));
    json_object_set_array_member(home, "starters", list_starters(visit->studio));
    http_reply_json(request, HTTP_OK, home);
}

void quit_studio(HttpRequest *request) {
    if (visit_of(request)->studio->is_shared) {
        http_refuse(request, HTTP_FORBIDDEN, "others use this server too; just close the tab");
        return;
    }
    http_reply_json(request, HTTP_OK, json_object_new());
    http_server_quit(request);
}
