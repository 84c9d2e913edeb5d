/* From the text of a value to the member that it fills. */
#pragma once

#include "layout/form.h"
#include "layout/ini.h"

typedef struct {
    const Key *key;
    const char *text;
    const IniEntry *entry; /* NULL for a default */
    const char *folder;    /* that paths start from */
    GPtrArray *inputs;     /* gains the path of each file named */
    Diagnostics *diagnostics;
    const Files *files;
    const char *data_dir;
} Value;

/* Fills the member, or reports the fault and leaves the member alone. */
typedef bool ValueReader(const Value *value, void *member);

/* The text that the reader takes for the member's value. The caller frees it. */
typedef char *ValueWriter(const Key *key, const void *member);

/* Room for a member of any kind. */
typedef union {
    PageSize largest;
    void *pointer;
} AnyMember;

/* What ends a value on its line. */
typedef enum {
    ENDS_WITH_LINE,      /* printed text */
    ENDS_AT_SPACED_MARK, /* " ;" and " # " */
    ENDS_AT_MARK,        /* " ;" and " #", for values that never hold either */
} ValueEnd;

typedef struct {
    const char *name; /* for the reference */
    size_t size;      /* of the member */
    ValueReader *read;
    ValueWriter *write;
    GDestroyNotify free; /* of the pointer that the member holds, if it is one */
    ValueEnd end;
    const Choices *suggestions;
} ValueType;

/* By ValueKind. */
extern const ValueType value_types[];

/* What is held by a pointer may be empty, and is then as if not set, unless it is printed text. */
static inline bool value_is_unset(const char *text, ValueKind kind) {
    return !*text && value_types[kind].free && kind != VALUE_TEXT;
}

/* An entry's value without its quotes and comment, which its Locations lose too. */
char *entry_take_text(IniEntry *entry, ValueKind kind, Diagnostics *diagnostics);

/* Where `piece` of the value stands; the whole value if that cannot be told or `piece` is NULL. */
Location value_where(const Value *value, const char *piece);

/* Reports "KEY: 'PIECE' ..." and returns false. */
bool value_fault(const Value *value, const char *piece, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The index of what was typed, in any of its spellings; -1 if it is not there. */
int find_choice(Choices choices, const char *typed);

/* What suggest_fix says of a text that is none of them. */
char *choice_fix(Choices choices, const char *typed);

/* The path of a file that the value names, in a form that is_own_file tells from a bundled name.
 * NULL after reporting that it is not there. */
char *value_find_own_file(const Value *value, const char *name);

/* The next name of a list, stepping past it. Quotes keep a comma in a name. */
char *take_listed_name(const char **text);

extern const Choices paper_size_names, color_names;

ValueReader read_text;                                             /* value.c */
ValueReader read_number, read_board, read_scores, read_per_page;   /* numbers.c */
ValueReader read_length, read_extent, read_page_size;              /* lengths.c */
ValueReader read_switch, read_choice, read_choices, read_weekdays; /* choices.c */
ValueReader read_date, read_dates;                                 /* dates.c */
ValueReader read_path, read_paths, read_font;                      /* paths.c */
ValueReader read_bundled;                                          /* bundled.c */
ValueReader read_motifs;                                           /* motifs.c */
ValueReader read_color, read_colors;                               /* colors.c */

ValueWriter write_number, write_scores, write_per_page, write_length, write_extent, write_page_size,
    write_switch, write_choice, write_choices, write_weekdays, write_date, write_dates, write_paths,
    write_color, write_colors;
