#include "words/grammar.h"

#include "base/suggest.h"
#include "base/texts.h"
#include "words/changes.h"

#include <stdlib.h>
#include <string.h>

static void form_free(void *data) {
    Form *form = data;
    g_free(form->name);
    g_strfreev(form->after);
    g_strfreev(form->changes);
    g_free(form);
}

void grammar_init(Grammar *grammar) {
    *grammar = (Grammar){.forms = g_ptr_array_new_with_free_func(form_free)};
}

void grammar_clear(Grammar *grammar) {
    for (int i = 0; i < PLURAL_RULES; i++) g_free(grammar->plural_rules[i]);
    g_strfreev(grammar->several);
    g_ptr_array_unref(grammar->forms);
}

Form *grammar_form(Grammar *grammar, const char *name) {
    for (guint i = 0; i < grammar->forms->len; i++) {
        Form *form = grammar->forms->pdata[i];
        if (strcmp(form->name, name) == 0) return form;
    }
    Form *form = g_memdup2(&(Form){g_strdup(name)}, sizeof(Form));
    g_ptr_array_add(grammar->forms, form);
    return form;
}

/* Of a number; or of other text, which is "one" or "other". */
static const char *grammar_category(const Grammar *grammar, const char *filling) {
    if (!*filling || filling[strspn(filling, "0123456789")])
        return grammar && holds_any_of(grammar->several, filling) ? "other" : "one";
    unsigned long number = strtoul(filling, NULL, 10);
    bool has_rules = false;
    for (int i = 0; grammar && i < PLURAL_RULES; i++) {
        const char *rule = grammar->plural_rules[i];
        if (rule && plural_rule_holds(rule, number)) return plural_categories[i];
        has_rules |= rule != NULL;
    }
    return !has_rules && number == 1 ? "one" : "other";
}

size_t blank_name_length(const char *inside) {
    return strcspn(inside, ":|{}\n");
}

/* Cuts "one: star" in two, and gives the text; NULL if it names no category. */
static char *cut_choice(char *choice) {
    char *colon = strchr(choice, ':');
    if (!colon) return NULL;
    *colon = '\0';
    g_strstrip(choice);
    return g_strstrip(colon + 1);
}

static void append_choice(GString *filled, const char *choices, const char *category) {
    g_auto(GStrv) all = g_strsplit(choices, "|", 0);
    const char *chosen = NULL;
    for (char **choice = all; *choice; choice++) {
        const char *text = cut_choice(*choice);
        if (strcmp(*choice, category) == 0 || (!chosen && strcmp(*choice, "other") == 0))
            chosen = text;
    }
    if (chosen) g_string_append(filled, chosen);
}

/* Where the last word starts if a space follows it; else the end. */
static size_t last_word_at(const GString *text) {
    if (!text->len || text->str[text->len - 1] != ' ') return text->len;
    const char *at = text->str + text->len - 1;
    while (at > text->str && g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(at))))
        at = g_utf8_prev_char(at);
    return at - text->str;
}

/* Every language has these forms, which change a filling's first letter. */
#define CAPITAL "capital"
#define LOWERCASE "lowercase"

static void append_with_initial(GString *filled, const char *filling, const char *asked) {
    if (!*filling || !*asked) {
        g_string_append(filled, filling);
        return;
    }
    gunichar initial = g_utf8_get_char(filling);
    if (strcmp(asked, CAPITAL) == 0) initial = g_unichar_totitle(initial);
    if (strcmp(asked, LOWERCASE) == 0) initial = g_unichar_tolower(initial);
    g_string_append(g_string_append_unichar(filled, initial), g_utf8_next_char(filling));
}

static void append_in_form(GString *filled, const char *filling, const Grammar *grammar,
                           const char *asked) {
    if (!grammar || !grammar->forms->len) {
        append_with_initial(filled, filling, asked);
        return;
    }
    size_t start = last_word_at(filled);
    g_autofree char *before = g_strchomp(g_utf8_strdown(filled->str + start, -1));
    append_with_initial(filled, filling, asked);
    for (guint i = 0; i < grammar->forms->len; i++) {
        const Form *form = grammar->forms->pdata[i];
        bool follows = form->after && g_strv_contains((const char *const *)form->after, before);
        if (!follows && strcmp(form->name, asked) != 0) continue;
        g_autofree char *changed = changes_apply(form->changes, filled->str + start);
        g_string_append(g_string_truncate(filled, start), changed);
    }
}

static const char *filling_for(const char *name, size_t length, va_list pairs) {
    for (const char *known; (known = va_arg(pairs, const char *));) {
        const char *filling = va_arg(pairs, const char *);
        if (strncmp(name, known, length) == 0 && !known[length]) return filling ? filling : "";
    }
    return NULL;
}

/* `at` is an opening brace. Gives what follows the blank, or NULL if there is none to fill. */
static const char *append_blank(GString *filled, const char *at, const Grammar *grammar,
                                va_list pairs) {
    const char *mark = at + 1 + blank_name_length(at + 1), *close = mark + strcspn(mark, "{}\n");
    const char *filling = *close == '}' ? filling_for(at + 1, mark - at - 1, pairs) : NULL;
    if (!filling) return NULL;
    g_autofree char *rest = mark < close ? g_strndup(mark + 1, close - mark - 1) : NULL;
    if (*mark == '|')
        append_choice(filled, rest, grammar_category(grammar, filling));
    else
        append_in_form(filled, filling, grammar, rest ? rest : "");
    return close + 1;
}

char *grammar_fill(const Grammar *grammar, const char *text, va_list pairs) {
    GString *filled = g_string_new(NULL);
    for (const char *at = text; *at;) {
        const char *next = NULL;
        if (*at == '{') {
            va_list copy;
            va_copy(copy, pairs);
            next = append_blank(filled, at, grammar, copy);
            va_end(copy);
        }
        if (!next) g_string_append_c(filled, *at);
        at = next ? next : at + 1;
    }
    return g_string_free(filled, FALSE);
}

static char *choices_fault(const char *choices) {
    g_auto(GStrv) all = g_strsplit(choices, "|", 0);
    bool has_other = false;
    for (char **choice = all; *choice; choice++) {
        if (!cut_choice(*choice) || !g_strv_contains(plural_categories, *choice))
            return g_strdup("has a choice that does not start with zero:, one:, two:, few:, many: "
                            "or other:; write it as in {count|one: star|other: stars}");
        has_other |= strcmp(*choice, "other") == 0;
    }
    return has_other ? NULL : g_strdup("lacks a choice for all other numbers; add |other: ...");
}

static char *form_fault(const Grammar *grammar, const char *asked) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_add(names, CAPITAL);
    g_ptr_array_add(names, LOWERCASE);
    for (guint i = 0; grammar && i < grammar->forms->len; i++)
        g_ptr_array_add(names, ((Form *)grammar->forms->pdata[i])->name);
    if (g_ptr_array_find_with_equal_func(names, asked, g_str_equal, NULL)) return NULL;
    g_autofree char *fix = suggest_fix(asked, ended_texts(names));
    return g_strconcat("asks for a form that the language does not have; ", fix, NULL);
}

char *grammar_fault(const Grammar *grammar, const char *blank) {
    const char *mark = blank + 1 + blank_name_length(blank + 1);
    if (*mark == '}') return NULL;
    g_autofree char *rest = g_strndup(mark + 1, strlen(mark) - 2);
    return *mark == '|' ? choices_fault(rest) : form_fault(grammar, rest);
}
