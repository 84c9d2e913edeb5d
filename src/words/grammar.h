/* How blanks are filled: {object}, {object:dative} or {count|one: star|other: stars}.
 * player/grammar.js does the same in a browser. */
#pragma once

#include "words/plurals.h"

#include <glib.h>

/* A case, a contraction or an ordinal: changes to a filling and the word before it. */
typedef struct {
    char *name;
    GStrv after; /* words that call for it; may be NULL */
    GStrv changes;
} Form;

typedef struct {
    char *plural_rules[PLURAL_RULES]; /* with none at all, only 1 is "one" */
    GStrv several;                    /* words that make a filling plural; may be NULL */
    GPtrArray *forms;                 /* in the order in which they apply */
} Grammar;

void grammar_init(Grammar *grammar);
void grammar_clear(Grammar *grammar);

/* The form of that name, which is added if it is new. */
Form *grammar_form(Grammar *grammar, const char *name);

/* `pairs` are names of blanks and their fillings, ended by NULL. Other blanks stay.
 * `grammar` may be NULL, here and below. */
char *grammar_fill(const Grammar *grammar, const char *text, va_list pairs);

/* The length of the name in a blank, given what follows its opening brace. */
size_t blank_name_length(const char *inside);

/* What is wrong with the form or the choices of a blank with its braces, and the fix; or NULL. The
 * caller frees it. */
char *grammar_fault(const Grammar *grammar, const char *blank);
