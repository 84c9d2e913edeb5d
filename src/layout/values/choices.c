#include "base/date.h"
#include "base/number.h"
#include "base/suggest.h"
#include "base/texts.h"
#include "core/grade.h"
#include "layout/span.h"
#include "layout/values/value.h"

#include <string.h>

/* Other words for a choice; each counts only where its meaning is on offer. */
static const struct {
    const char *typed, *meaning;
} synonyms[] = {
    {"color", "rgb"},       {"grayscale", "gray"},
    {"monochrome", "mono"}, {"amazon", "kdp"},
    {"amazon_kdp", "kdp"},  {"ingramspark", "ingram"},
    {"warning", "warn"},    {"ingram_spark", "ingram"},
    {"no", "none"},         {"tif", "tiff"},
    {"jpg", "jpeg"},
};

const char *choice_name(Choices choices, int index) {
    if (!choices.rows) return NULL;
    return *(const char *const *)((const char *)choices.rows + index * choices.row_size);
}

char *key_choice_label(const Key *key, int index) {
    const char *name = choice_name(key->choices, index);
    for (const ChoiceLabel *row = key->choice_labels; row && row->name; row++)
        if (strcmp(row->name, name) == 0) return g_strdup(row->label);
    return g_strdup_printf("%c%s", g_ascii_toupper(name[0]), name + 1);
}

static int index_of(Choices choices, const char *name) {
    for (int i = 0; choice_name(choices, i); i++) {
        g_autofree char *known = canonical_name(choice_name(choices, i));
        if (strcmp(known, name) == 0) return i;
    }
    return -1;
}

int find_choice(Choices choices, const char *typed) {
    g_autofree char *name = canonical_name(typed);
    int index = index_of(choices, name);
    for (size_t i = 0; i < G_N_ELEMENTS(synonyms) && index < 0; i++)
        if (strcmp(synonyms[i].typed, name) == 0) index = index_of(choices, synonyms[i].meaning);
    return index;
}

char *choice_fix(Choices choices, const char *typed) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; choice_name(choices, i); i++)
        g_ptr_array_add(names, (char *)choice_name(choices, i));
    return suggest_fix(typed, ended_texts(names));
}

static bool report_no_choice(const Value *value, const char *typed) {
    g_autofree char *fix = choice_fix(value->key->choices, typed);
    return value_fault(value, typed, "is not one of the choices; %s", fix);
}

bool read_choice(const Value *value, void *member) {
    int index = find_choice(value->key->choices, value->text);
    if (index < 0) return report_no_choice(value, value->text);
    *(int *)member = index;
    return true;
}

bool read_switch(const Value *value, void *member) {
    static const char *const names[] = {"no", "yes", "false", "true", "off", "on",
                                        "0",  "1",   "n",     "y",    NULL};
    int index = find_choice((Choices)CHOICES(names), value->text);
    if (index < 0) return value_fault(value, NULL, "is neither yes nor no");
    *(bool *)member = index % 2;
    return true;
}

/* The bits that a word stands for; 0 after reporting an unknown one. */
typedef unsigned (*WordBits)(const Value *value, const char *word);

/* The bits from one word's to another's; 0 if there is no such range. */
typedef unsigned (*RangeBits)(unsigned first, unsigned last);

static const char list_marks[] = " \n,;/+&";

static char *take_word(const char **text) {
    const char *begin = *text += strspn(*text, list_marks);
    if (begin[0] == '.' && g_ascii_isalpha(begin[1])) begin = ++*text; /* as in .pdf */
    while (g_unichar_isalnum(g_utf8_get_char(*text)) || **text == '_')
        *text = g_utf8_next_char(*text);
    char *word = *text > begin ? g_strndup(begin, *text - begin) : NULL;
    bool is_abbreviated = (*text)[0] == '.' && (*text)[1] != '.';
    *text += is_abbreviated;
    return word;
}

static bool take_dash(const char **text) {
    const char *at = *text;
    if (!number_scan_dash(&at) || (g_ascii_isalpha(at[-1]) && *at != ' ')) return false;
    *text = at;
    return true;
}

/* Words parted by commas, spaces or "and", and ranges of them if there is a `range_bits`. */
static bool read_set(const Value *value, WordBits word_bits, RangeBits range_bits, unsigned *set) {
    unsigned all = 0;
    for (const char *text = value->text; *(text += strspn(text, list_marks));) {
        g_autofree char *word = take_word(&text);
        if (!word) return value_fault(value, text, "is not understood; part a list with commas");
        if (g_ascii_strcasecmp(word, "and") == 0) continue;
        unsigned bits = word_bits(value, word);
        if (bits && range_bits && take_dash(&text)) {
            g_autofree char *end = take_word(&text);
            if (!end) return value_fault(value, NULL, "has a range without an end");
            unsigned last = word_bits(value, end);
            if (!last) return false;
            bits = range_bits(bits, last);
            if (!bits) return value_fault(value, NULL, "has a range that runs backwards");
        }
        if (!bits) return false;
        all |= bits;
    }
    if (!all) return value_fault(value, NULL, "names nothing");
    *set = all;
    return true;
}

static unsigned choice_bits(const Value *value, const char *word) {
    int index = find_choice(value->key->choices, word);
    return index < 0 ? report_no_choice(value, word) : 1U << index;
}

static unsigned rising_bits(unsigned first, unsigned last) {
    return first <= last ? 2 * last - first : 0;
}

bool read_choices(const Value *value, void *member) {
    bool is_ordered = value->key->choices.rows == grade_names;
    return read_set(value, choice_bits, is_ordered ? rising_bits : NULL, member);
}

enum { WORKING_DAYS = 0x3E, WEEKEND = 0xC0, WEEK = WORKING_DAYS | WEEKEND };

static unsigned weekday_bits(const Value *value, const char *word) {
    static const struct {
        const char *name;
        unsigned days;
    } groups[] = {{"weekdays", WORKING_DAYS},
                  {"weekend", WEEKEND},
                  {"weekends", WEEKEND},
                  {"daily", WEEK},
                  {"all", WEEK}};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
        if (g_ascii_strcasecmp(word, groups[i].name) == 0) return groups[i].days;
    GDateWeekday day = date_weekday_named(word);
    return day ? 1U << day
               : value_fault(value, word,
                             "is not a weekday; use mon, tue, wed, thu, fri, sat or sun, in a "
                             "list or a range as in mon-sat");
}

/* A range may run over the end of the week, as sun-thu does. */
static unsigned round_the_week(unsigned first, unsigned last) {
    if ((first & (first - 1)) || (last & (last - 1))) return first | last;
    return first <= last ? rising_bits(first, last) : WEEK & ~(first - 2 * last);
}

bool read_weekdays(const Value *value, void *member) {
    return read_set(value, weekday_bits, round_the_week, member);
}

char *write_switch(G_GNUC_UNUSED const Key *key, const void *member) {
    return g_strdup(*(const bool *)member ? "yes" : "no");
}

char *write_choice(const Key *key, const void *member) {
    return g_strdup(choice_name(key->choices, *(const int *)member));
}

static char *write_set(Choices choices, unsigned set) {
    GString *text = g_string_new(NULL);
    for (int i = 0; choice_name(choices, i); i++)
        if (set >> i & 1)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", choice_name(choices, i));
    return g_string_free(text, FALSE);
}

char *write_choices(const Key *key, const void *member) {
    return write_set(key->choices, *(const unsigned *)member);
}

char *write_weekdays(G_GNUC_UNUSED const Key *key, const void *member) {
    static const char *const names[] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun", NULL};
    return write_set((Choices)CHOICES(names), *(const unsigned *)member >> G_DATE_MONDAY);
}
