/* What a cover says about the book inside it. */
#pragma once

#include "edition/edition.h"

typedef struct {
    char *grades;        /* "Easy to Hard" */
    GPtrArray *points;   /* the lines of the list on the back */
    const Puzzle *shown; /* on the front */
} Facts;

Facts facts_gather(const Layout *layout, const Edition *edition, Diagnostics *diagnostics);
void facts_clear(Facts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Facts, facts_clear)
