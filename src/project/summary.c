#include "project/summary.h"

#include "base/length.h"
#include "base/texts.h"

#include <math.h>
#include <string.h>

enum { MOST_NAMED = 5 }; /* files of one kind that get a line each */

static void append_board(GString *out, int size, int stars, const int counts[GRADE_UNRATED + 1]) {
    g_autoptr(GString) grades = g_string_new(NULL);
    for (Grade grade = GRADE_BEGINNER; grade <= GRADE_UNRATED; grade++)
        if (counts[grade])
            g_string_append_printf(grades, "%s%d %s", grades->len ? ", " : "", counts[grade],
                                   grade_name(grade));
    if (grades->len)
        g_string_append_printf(out, "  %dx%d, %d star%s: %s\n", size, size, stars, plural(stars),
                               grades->str);
}

char *summarize_puzzles(const Project *project) {
    const Edition *edition = project->edition;
    const Product *product = product_of(project->layout);
    int counts[MAX_SIZE + 1][MAX_STARS + 1][GRADE_UNRATED + 1] = {0};
    for (guint i = 0; i < edition->puzzles->len; i++) {
        const RatedPuzzle *rated = &puzzle_at(edition->puzzles, i)->rated;
        counts[rated->puzzle.size][rated->puzzle.stars][rated->rating.grade]++;
    }
    GString *out = g_string_new(NULL);
    guint copies = edition->copies->len;
    g_string_append_printf(out, "%u puzzle%s", edition->puzzles->len,
                           plural(edition->puzzles->len));
    if (product->dated || copies > 1)
        g_string_append_printf(out, " for %u %s%s", copies, product->copy_noun(project->layout),
                               plural(copies));
    g_string_append(out, ", each proved to have one answer\n");
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++)
        for (int stars = 1; stars <= MAX_STARS; stars++)
            append_board(out, size, stars, counts[size][stars]);
    return g_string_free(out, FALSE);
}

static bool is_multiple(double length, double step) {
    return fabs(remainder(length, step)) < 0.001;
}

/* In the unit that makes its width round, as it was probably typed. */
static char *panel_size(PageSize size, int pixels, const char *by) {
    double width = size.width, height = size.height;
    if (pixels)
        return g_strdup_printf("%d %s %s px", pixels, by, DECIMAL(height * pixels / width, 0));
    if (is_multiple(width, POINTS_PER_INCH / 200))
        return g_strdup_printf("%s %s %s in", DECIMAL(width / POINTS_PER_INCH, 3), by,
                               DECIMAL(height / POINTS_PER_INCH, 2));
    if (is_multiple(width, 0.5))
        return g_strdup_printf("%s %s %s picas", LENGTH_IN(UNIT_PICA, width), by,
                               LENGTH_IN(UNIT_PICA, round(2 * height) / 2));
    return g_strdup_printf("%s %s %s", DECIMAL(width / POINTS_PER_MM, 1), by, MILLIMETERS(height));
}

char *summarize_size(const Document *document, const char *by) {
    if (document->kind == DOCUMENT_ARTWORK)
        return panel_size(document->size, document->pixel_width, by);
    /* A cover's size is quoted with its bleed, and a page's without. */
    bool cover = document->kind == DOCUMENT_COVER;
    double width =
        document->size.width + cover * (document->bleed.inside + document->bleed.outside);
    double height = document->size.height + cover * (document->bleed.top + document->bleed.bottom);
    bool metric =
        is_multiple(height / POINTS_PER_MM, 1) && !is_multiple(height / POINTS_PER_INCH, 1);
    double unit = metric ? POINTS_PER_MM : POINTS_PER_INCH;
    return g_strdup_printf("%s %s %s %s", DECIMAL(width / unit, metric ? 2 : 4), by,
                           DECIMAL(height / unit, metric ? 2 : 4), metric ? "mm" : "in");
}

char *summarize_document(const Document *document) {
    g_autofree char *size = summarize_size(document, "x");
    return g_strdup_printf("%u page%s, %s", document->pages->len, plural(document->pages->len),
                           size);
}

static void append_file(GString *out, const Project *project, const Delivery *delivery,
                        const char *name) {
    g_autofree char *path = g_build_filename(delivery->folder, name, NULL);
    g_string_append_printf(out, "  %s", path);
    const GPtrArray *documents = project->plan->documents;
    for (guint i = 0; i < documents->len && !delivery->first_page; i++) {
        const Document *document = documents->pdata[i];
        g_autofree char *stem = document_stem(document, project->layout->name);
        g_autofree char *pdf = g_strconcat(stem, ".pdf", NULL);
        if (strcmp(pdf, name) != 0) continue;
        g_autofree char *details = summarize_document(document);
        g_string_append_printf(out, " (%s)", details);
    }
    g_string_append_c(out, '\n');
}

/* Files are of one kind if they share an ending; all of the web edition is one kind, and so is a
 * proof. */
static const char *kind_of(const char *name) {
    if (g_str_has_suffix(name, "-proof.pdf")) return "proof";
    return strchr(name, '/') ? "web" : strrchr(name, '.');
}

static void append_kind(GString *out, const Project *project, const Delivery *delivery, GStrv names,
                        const char *kind) {
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    for (guint i = 0; names[i]; i++)
        if (strcmp(kind_of(names[i]), kind) == 0) g_ptr_array_add(alike, names[i]);
    if (strcmp(kind, "web") == 0) {
        append_file(out, project, delivery, "web/index.html");
    } else if (alike->len <= MOST_NAMED) {
        for (guint i = 0; i < alike->len; i++) append_file(out, project, delivery, alike->pdata[i]);
    } else {
        g_autofree char *first = g_build_filename(delivery->folder, alike->pdata[0], NULL);
        g_string_append_printf(out, "  %s to %s (%u files)\n", first,
                               (char *)alike->pdata[alike->len - 1], alike->len);
    }
}

char *summarize_build(const Project *project, const Delivery *delivery, GStrv names) {
    g_autofree char *puzzles = summarize_puzzles(project);
    GString *out = g_string_new(puzzles);
    g_string_append(out, "Wrote\n");
    g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; names[i]; i++) {
        const char *kind = kind_of(names[i]);
        if (g_hash_table_add(kinds, (char *)kind)) append_kind(out, project, delivery, names, kind);
    }
    return g_string_free(out, FALSE);
}
