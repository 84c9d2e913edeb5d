#include "base/texts.h"
#include "base/zip.h"
#include "studio/bundle.h"
#include "studio/folder.h"
#include "studio/handlers.h"
#include "studio/names.h"
#include "studio/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void get_output(HttpRequest *request) {
    const Visit *visit = visit_of(request);
    const char *name = http_parameter(request, "name");
    g_autofree char *path = g_build_filename(visit->project->out, name, NULL);
    g_autofree char *file = g_path_get_basename(name);
    bool is_offered = is_plain_path(name) && !is_hidden_path(name);
    http_reply_attachment(request, is_offered ? files_open(visit->files, path) : -1, file);
}

/* A file without a name, which is gone once it is closed; -1 after refusing the request. */
static int open_scratch(HttpRequest *request) {
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "starpress-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        refuse_unwritten(request, errno);
    else
        unlink(path);
    return descriptor;
}

static void send_zip(HttpRequest *request, int descriptor, int error, const char *name) {
    if (error) {
        close(descriptor);
        refuse_unwritten(request, error);
    } else {
        http_reply_attachment(request, descriptor, name);
    }
}

static void add_bytes(ZipWriter *zip, const char *name, GBytes *bytes) {
    zip_writer_add(zip, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void get_project_zip(HttpRequest *request) {
    const Visit *visit = visit_of(request);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(Bundle) bundle = bundle_of_project(visit, visit->project, true, diagnostics);
    if (!bundle) refuse_with(request, diagnostics);
    int descriptor = bundle ? open_scratch(request) : -1;
    if (descriptor < 0) return;
    ZipWriter *zip = zip_writer_to_descriptor(descriptor);
    g_autofree char *layout = g_strconcat(bundle->name, LAYOUT_ENDING, NULL);
    add_bytes(zip, layout, bundle->layout);
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(bundle->files), (GCompareFunc)strcmp);
    for (GList *name = names; name; name = name->next)
        add_bytes(zip, name->data, g_hash_table_lookup(bundle->files, name->data));
    g_autofree char *zip_name = g_strconcat(visit->project->name, "-project.zip", NULL);
    send_zip(request, descriptor, zip_writer_finish(zip), zip_name);
}

/* A web edition goes whole, with what earlier builds left in it. */
static GPtrArray *last_build(const Visit *visit) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) names = record_read(visit->project, MADE_BY_LAST_BUILD);
    bool has_web = false;
    for (char **name = names; *name; name++) {
        if (g_str_has_prefix(*name, OUT_FOLDER "/" WEB_EDITION "/"))
            has_web = true;
        else if (g_str_has_prefix(*name, OUT_FOLDER "/"))
            g_ptr_array_add(paths, g_build_filename(visit->project->folder, *name, NULL));
    }
    g_autofree char *web = g_build_filename(visit->project->out, WEB_EDITION, NULL);
    if (has_web) add_files_under(visit, web, paths);
    sort_texts(paths);
    return paths;
}

/* After the puzzle list, whose name tells one week's set from the next. */
static char *name_output_zip(const ProjectFile *project, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++) {
        const char *name = (const char *)paths->pdata[i] + strlen(project->out) + 1;
        if (g_str_has_prefix(name, project->name) && g_str_has_suffix(name, LIST_ENDING) &&
            !strchr(name, '/'))
            return g_strdup_printf("%.*s.zip", (int)(strlen(name) - strlen(LIST_ENDING)), name);
    }
    return g_strconcat(project->name, ".zip", NULL);
}

void get_output_zip(HttpRequest *request) {
    const Visit *visit = visit_of(request);
    g_autoptr(GPtrArray) paths = last_build(visit);
    bool is_whole = paths->len;
    for (guint i = 0; i < paths->len; i++) is_whole &= files_exists(visit->files, paths->pdata[i]);
    if (!is_whole) http_refuse(request, HTTP_NOT_FOUND, "the files are not here; make them again");
    int descriptor = is_whole ? open_scratch(request) : -1, error = 0;
    if (descriptor < 0) return;
    ZipWriter *zip = zip_writer_to_descriptor(descriptor);
    for (guint i = 0; i < paths->len && !error; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GString) bytes = g_string_new(NULL);
        error = files_read(visit->files, path, SIZE_MAX, bytes);
        zip_writer_add(zip, path + strlen(visit->project->out) + 1, bytes->str, bytes->len);
    }
    int zip_error = zip_writer_finish(zip);
    g_autofree char *zip_name = name_output_zip(visit->project, paths);
    send_zip(request, descriptor, error ? error : zip_error, zip_name);
}
