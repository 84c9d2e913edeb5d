/* starpress-studio: the server that `starpress studio` becomes, and each of its workers. */
#include "base/message.h"
#include "base/platform.h"
#include "http/secret.h"
#include "project/bundled.h"
#include "project/data_dir.h"
#include "studio/desktop.h"
#include "studio/routes.h"
#include "studio/save.h"
#include "studio/shared.h"
#include "studio/worker/work.h"
#include "text/typesetter.h"

#include <errno.h>
#include <stdio.h>

enum { USUAL_PORT = 7827 }; /* STAR on a telephone's keys */

typedef struct {
    char *listen, *address;
    gboolean shared, no_browser, desktop;
    GStrv folders;
} StudioOptions;

/* `starpress studio` has checked the words, and explains them. */
static bool read_options(StudioOptions *options, int argc, char **argv, Diagnostics *diagnostics) {
    const GOptionEntry entries[] = {
        {"listen", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->listen},
        {"address", .arg = G_OPTION_ARG_FILENAME, .arg_data = &options->address},
        {"shared", .arg_data = &options->shared},
        {"no-browser", .arg_data = &options->no_browser},
        {"desktop", .arg_data = &options->desktop},
        {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &options->folders},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, false);
    g_option_context_add_main_entries(context, entries, NULL);
    return g_option_context_parse(context, &argc, &argv, NULL) ||
           report_error(diagnostics, NOWHERE, "see 'starpress studio --help'");
}

static char *settle_folder(const StudioOptions *options, Diagnostics *diagnostics) {
    g_autofree char *wanted = options->folders   ? g_strdup(options->folders[0])
                              : options->desktop ? desktop_folder()
                                                 : g_strdup(".");
    char *folder =
        g_mkdir_with_parents(wanted, USUAL_FOLDER_MODE) == 0 ? realpath(wanted, NULL) : NULL;
    if (!folder)
        report_error(diagnostics, (Location){wanted},
                     "the studio cannot use this as its folder: %s; name the folder that holds "
                     "your layouts",
                     g_strerror(errno));
    return folder;
}

static void tell_address(const StudioOptions *options, const char *address, const char *key) {
    printf("%s%s/\n", address, key);
    fflush(stdout);
    if (!options->no_browser && !options->shared && !open_browser(address, key))
        fputs("No browser could be started; open that address in one.\n", stderr);
}

static void serve(Studio *studio, const StudioOptions *options, int note,
                  Diagnostics *diagnostics) {
    g_autoptr(Listener) listener =
        listener_open(options->listen, USUAL_PORT, options->address, diagnostics);
    if (!listener) return;
    studio->key = studio->is_shared ? shared_key(studio->folder, diagnostics) : secret_new();
    if (!studio->key && !diagnostics_failed(diagnostics))
        report_failure(diagnostics, NOWHERE, "the system gives no random numbers for a key");
    if (!studio->key) return;
    studio->work = work_new(studio);
    Site site = studio_site(studio);
    HttpServer *server = http_server_start(listener, &site, diagnostics);
    if (server) {
        desktop_announce(note, listener->address, studio->key);
        tell_address(options, listener->address, studio->key);
        fputs("The studio runs until you press Ctrl-C.\n", stderr);
        http_server_wait(server);
    }
    work_stop(studio->work);
    if (server) http_server_free(server);
    work_free(studio->work);
}

static void run_studio(Studio *studio, const StudioOptions *options, Diagnostics *diagnostics) {
    if (!require_data_dir(&(Run){diagnostics, .data_dir = studio->data_dir})) return;
    studio->is_shared = options->shared;
    studio->folder = settle_folder(options, diagnostics);
    if (!studio->folder) return;
    int note = -1;
    g_autofree char *address = NULL, *key = NULL;
    if (!options->desktop || desktop_claim(studio->folder, &note, &address, &key))
        serve(studio, options, note, diagnostics);
    else
        tell_address(options, address, key);
}

int main(int argc, char **argv) {
    platform_reuse_memory();
    fonts_skip_system_setup();
    g_autofree char *data_dir = find_data_dir(argv[0]);
    if (g_strcmp0(argv[1], "--worker") == 0) return worker_main(argc, argv, data_dir);

    g_autofree char *program = platform_program_path();
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    Studio studio = {program ? program : argv[0], data_dir};
    StudioOptions options = {0};
    if (read_options(&options, argc, argv, diagnostics)) run_studio(&studio, &options, diagnostics);
    g_free(studio.folder);
    g_free(studio.key);
    g_free(options.listen);
    g_free(options.address);
    g_strfreev(options.folders);
    g_autofree char *faults = messages_format(diagnostics, 0);
    fputs(faults, stderr);
    return messages_exit_status(diagnostics);
}
