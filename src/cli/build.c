#include "cli/job.h"
#include "cli/summary.h"
#include "cli/watch.h"

static void build(Job *job, Invocation *invocation, const char *spare_seed) {
    if (!job_prepare(job, invocation, spare_seed)) return;
    console_guard(invocation->console, job->staging);
    bool done =
        staging_open(job->staging) && publish(&job->publication) && staging_commit(job->staging);
    g_autofree char *summary = done ? summarize_build(&job->publication) : NULL;
    console_release(invocation->console);
    job->staging = NULL;

    console_flush(invocation->console, invocation->run.diagnostics);
    if (summary) console_print(invocation->console, "%s", summary);
}

/* Builds once, and brings `watched` up to date with the files that were read. */
static void build_and_note_inputs(const Invocation *invocation, const char *spare_seed,
                                  GPtrArray *watched) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_auto(Job) job = {0};
    Invocation attempt = *invocation;
    attempt.run.diagnostics = diagnostics;
    build(&job, &attempt, spare_seed);
    if (job.layout) {
        g_ptr_array_set_size(watched, 0);
        for (guint i = 0; i < job.layout->inputs->len; i++)
            g_ptr_array_add(watched, g_strdup(job.layout->inputs->pdata[i]));
    }
    if (watched->len)
        report_note(diagnostics, NOWHERE, "watching %s for changes; Ctrl-C stops",
                    (char *)watched->pdata[0]);
    else
        diagnostics_append(invocation->run.diagnostics, diagnostics);
    console_finish(attempt.console);
    if (watched->len) console_flush(attempt.console, diagnostics);
    console_restart(attempt.console);
}

static void run_build(Invocation *invocation) {
    g_autofree char *spare_seed = draw_seed();
    if (!option_given(invocation, "watch")) {
        g_auto(Job) job = {0};
        build(&job, invocation, spare_seed);
        return;
    }
    g_autoptr(GPtrArray) watched = g_ptr_array_new_with_free_func(g_free);
    do {
        gint64 started = g_get_real_time();
        build_and_note_inputs(invocation, spare_seed, watched);
        if (watched->len) await_save(watched, started);
    } while (watched->len);
}

static const Example examples[] = {
    {"build book", "Makes the bundled book and its cover in the folder out."},
    {"build my.ini -o proofs", "Builds your own layout into the folder proofs."},
    {"build worksheet --set page.size=a4", "Changes a setting without editing a file."},
    {"build my.ini --pages 5-8 --watch", "Draws four pages again whenever you save the layout."},
    {0},
};

static const Option options[] = {
    OUTPUT_OPTION,
    SET_OPTION,
    {"pages", "FIRST-LAST", "Draws only these pages, to try out a design."},
    {"contact-sheet", NULL, "Also writes all spreads in small, with a chart of difficulty."},
    {"watch", NULL, "Builds again whenever the layout or one of its files is saved.", 'w'},
    JOBS_OPTION,
    {0},
};

const Command build_command = {
    "build",
    "LAYOUT",
    1,
    1,
    "Makes the puzzles and pages of a layout: a file, or a bundled name.",
    examples,
    options,
    run_build,
};
