/* What `build` and `check` share: from a LAYOUT operand to a plan that is ready to publish. */
#pragma once

#include "cli/command.h"
#include "output/publish.h"

#define OUTPUT_OPTION                                                                              \
    { "output", "DIR", "The folder for the files. Without it, out.", 'o' }
#define SET_OPTION                                                                                 \
    { "set", "SECTION.KEY=VALUE", "Changes one setting for this run. May be repeated.", 's', true }

typedef struct {
    Layout *layout;
    Fonts *fonts;
    Edition *edition;
    Plan *plan; /* may be there after a failure, to be shown */
    Staging *staging;
    Publication publication;
} Job;

/* Writes nothing. `spare_seed` serves a layout that has none, and outlives the job. */
bool job_prepare(Job *job, Invocation *invocation, const char *spare_seed);

void job_clear(Job *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)
