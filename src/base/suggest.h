/* "Did you mean": the known name that is nearest to a mistyped one. */
#pragma once

/* Start with {.typed = text}, offer every known name, then read `best`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while no name has come close */
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

/* The same over names ended by NULL. */
const char *suggest_name(const char *typed, const char *const *names);

/* Names ended by NULL as "gray, mono or rgb", for a message. The caller frees it. */
char *suggest_list(const char *const *names);

/* The end of a message: "did you mean 'easy'?", or else "use easy, medium or hard".
 * The caller frees it. */
char *suggest_fix(const char *typed, const char *const *names);
