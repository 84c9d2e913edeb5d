/* What a class's roster gives the form: its pupils, and its headings and levels to choose among. */
#pragma once

#include "base/json.h"
#include "exchange/roster/roster.h"
#include "layout/catalog.h"

typedef struct {
    const Layout *layout;
    Roster *roster;   /* NULL if the layout names none */
    Roster *by_level; /* as it will be read once a section names a level; NULL if one does */
} ClassList;

/* `layout` may be NULL. */
ClassList class_list_read(const Layout *layout, const Run *run);

void class_list_clear(ClassList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassList, class_list_clear)

/* Changes a described field, if the list has a bearing on its key. */
void class_list_adapt_field(const ClassList *list, JsonObject *field, const LayoutSection *at,
                            const Key *key);

/* Sets the form's "roster". */
void class_list_describe(const ClassList *list, JsonObject *form);
