/* Holds a book to its printer's rules. */
#pragma once

#include "compose/page_limit.h"
#include "layout/printers.h"
#include "plan/survey.h"

/* Adds a rule to the plan's checks, if there is a plan yet, and reports it if it is not met. Takes
 * over `rule` and `measured`, which complete "KDP asks for ..., but this book has ...". */
void judge_rule(const Planning *planning, bool met, char *rule, char *measured, Location where,
                const char *fix);

/* Reports settings that are bound to break a rule, before any puzzle is made. */
void precheck_printer(const Planning *planning);

/* The same for a page count that is bound to be out of range; false if it is. */
bool precheck_page_count(const Planning *planning, PageBounds bounds);

/* The page count that a book of `pages` is padded to with blank pages. */
int padded_page_count(const Layout *layout, int pages);

/* The printer's least, from the trim to the ink. The outer is also the top and bottom margin. */
double least_inside_margin(const Printer *printer, int pages);
double least_outer_margin(const Layout *layout);

/* Adds each rule to the plan's checks, and reports broken ones. */
void check_printer(const Planning *planning, const Survey *survey, int pages);
