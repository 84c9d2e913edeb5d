/* Plans what a newspaper prints on one date. */
#pragma once

#include "compose/planning.h"

/* The parts that a panel sets in its own way. */
enum { PANEL_PARTS = 1 << PART_TITLE | 1 << PART_RULES | 1 << PART_PUZZLES | 1 << PART_ANSWERS };

/* What one thread keeps from issue to issue. */
typedef struct Desk Desk;

Desk *desk_new(const Planning *planning);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

/* The caller takes them over. */
typedef struct {
    Document *panel;    /* NULL after reporting why there can be none */
    Document *solution; /* the answers that run the same day on another page, or NULL */
} IssuePieces;

IssuePieces plan_issue(Desk *desk, const Copy *copy);

/* The second of those pieces. */
Document *plan_solution(const Planning *planning, Typesetter *typesetter, const Copy *copy);

/* `issues` has the pieces of each of the edition's copies, which must be in the plan already. */
void plan_proof(const Planning *planning, const IssuePieces *issues);

/* Reports a width or a margin that leaves no room for the layout's boards. */
void precheck_panel(const Planning *planning);
