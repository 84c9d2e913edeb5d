#include "layout/motifs.h"

#include "core/lettering.h"
#include "exchange/stencils.h"
#include "layout/bundled.h"
#include "layout/span.h"

#define ENDING ".txt"

GStrv bundled_pictures(const char *set, const char *data_dir) {
    if (!data_dir) return g_new0(char *, 1);
    g_autofree char *folder = g_build_filename(data_dir, "layouts", "pictures", set, NULL);
    g_auto(GStrv) files = files_list(NULL, folder);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (char **file = files; *file; file++) {
        if (set && g_str_has_suffix(*file, ENDING)) (*file)[strlen(*file) - strlen(ENDING)] = '\0';
        if (!is_own_file(*file)) g_strv_builder_add(names, *file);
    }
    return g_strv_builder_end(names);
}

char *picture_word_key(const char *name) {
    return g_strdelimit(g_strconcat("picture_", name, NULL), "-", '_');
}

static char *bundled_file(const char *name, const char *data_dir) {
    g_auto(GStrv) sets = bundled_pictures(NULL, data_dir);
    for (char **set = sets; *set; set++) {
        char *path = g_strdup_printf("%s/layouts/pictures/%s/%s" ENDING, data_dir, *set, name);
        if (files_exists(NULL, path)) return path;
        g_free(path);
    }
    return g_strdup(name);
}

GArray *picture_stencils(const char *name, Location where, const Run *run) {
    Run reading = *run;
    if (!is_own_file(name)) reading.files = NULL;
    g_autofree char *path = is_own_file(name) ? g_strdup(name) : bundled_file(name, run->data_dir);
    g_autoptr(TextFile) file = text_file_read(path, MAX_STENCIL_FILE_BYTES, where, &reading);
    return file ? stencils_parse(file, run->diagnostics) : NULL;
}

/* The largest that fits, in the middle of the board. False if none does. */
static bool stencils_place(const GArray *stencils, int size, Cells *cells) {
    int largest = 0;
    for (guint i = 0; i < stencils->len; i++) {
        const Stencil *stencil = &g_array_index(stencils, Stencil, i);
        if (stencil_side(stencil) > size || stencil_side(stencil) < largest) continue;
        largest = stencil_side(stencil);
        *cells = stencil_at(stencil, (size - stencil->height) / 2, (size - stencil->width) / 2);
    }
    return largest;
}

/* Both house.txt and a later drawing of it, house.2.txt, are "house". */
static char *stem_of(const char *path) {
    char *stem = g_filename_display_basename(path), *dot = strrchr(stem, '.');
    if (!dot || dot == stem) return stem;
    *dot = '\0';
    dot = strrchr(stem, '.');
    if (dot && dot != stem && !dot[1 + strspn(dot + 1, "0123456789")]) *dot = '\0';
    return stem;
}

static bool draw_picture(const MotifRequest *request, const char *name, const Run *run,
                         Motif *motif) {
    g_autoptr(GArray) stencils = picture_stencils(name, request->pictures_at, run);
    if (!stencils) return false;
    g_autofree char *stem = stem_of(name);
    motif_set_name(motif, stem);
    if (stencils_place(stencils, request->size, &motif->cells)) return true;
    int least = MAX_SIZE;
    for (guint i = 0; i < stencils->len; i++)
        least = MIN(least, stencil_side(&g_array_index(stencils, Stencil, i)));
    return report_error(
        run->diagnostics, request->pictures_at,
        "the picture '%s' does not fit a board of %dx%d; use a size of %d or more, or %s",
        motif->name, request->size, request->size, least,
        is_own_file(name) ? "draw it smaller" : "letters, which fit from 6");
}

GStrv letters_split(const char *text) {
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    g_auto(GStrv) typed = g_strsplit_set(text ? text : "", ",; \t\n", -1);
    for (char **item = typed; *item; item++) {
        g_autofree char *capitals = g_ascii_strup(*item, -1);
        /* No board has room for the word itself. */
        bool is_blank = g_str_equal(capitals, "{INITIAL}") || g_str_equal(capitals, "INITIAL") ||
                        g_str_equal(capitals, "INITIALS");
        if (*capitals) g_strv_builder_add(items, is_blank ? INITIAL_BLANK : capitals);
    }
    return g_strv_builder_end(items);
}

static bool refuse_long_text(const MotifRequest *request, const char *text, Diagnostics *found) {
    int size = request->size, least = size;
    while (least <= MAX_SIZE && !lettering_draw(text, least, &(Cells){0})) least++;
    g_autofree char *larger = g_strdup_printf("use a size of %d or more", least);
    g_autofree char *apart =
        g_strdup_printf("put commas between them for one in each puzzle: %c, %c%s", text[0],
                        text[1] ? text[1] : ' ', text[1] && text[2] ? ", ..." : "");
    bool fits_larger = least <= MAX_SIZE, fits_apart = lettering_draw("W", size, &(Cells){0});
    return report_error(found, request->letters_at,
                        "there is no room for the letters '%s' on a board of %dx%d; %s%s%s",
                        EXCERPT(text), size, size, fits_larger ? larger : "",
                        fits_larger && fits_apart ? ", or " : "",
                        fits_apart || !fits_larger ? apart : "");
}

static bool draw_letters(const MotifRequest *request, const char *text, Diagnostics *found,
                         Motif *motif) {
    motif_set_name(motif, text);
    if (g_str_equal(text, INITIAL_BLANK)) {
        if (request->has_pupils)
            return lettering_draw("A", request->size, &(Cells){0}) ||
                   refuse_long_text(request, "A", found);
        return report_error(found, request->letters_at,
                            "an initial needs a pupil's name; give a 'roster' under [class], or "
                            "write the letter itself");
    }
    const char *other = text + strspn(text, LETTERING_CHARACTERS);
    if (*other)
        return report_error(found, request->letters_at,
                            "'%.*s' cannot be drawn; use the letters A to Z and digits, or draw it "
                            "in a picture file",
                            (int)(g_utf8_next_char(other) - other), other);
    return lettering_draw(text, request->size, &motif->cells) ||
           refuse_long_text(request, text, found);
}

GArray *motifs_for_board(const MotifRequest *request, const Run *run) {
    g_autoptr(GArray) motifs = g_array_new(false, false, sizeof(Motif));
    for (char **name = request->pictures; name && *name; name++) {
        Motif motif = {0};
        if (!draw_picture(request, *name, run, &motif)) return NULL;
        g_array_append_val(motifs, motif);
    }
    g_auto(GStrv) texts = letters_split(request->letters);
    if (request->letters && !*texts) {
        report_error(run->diagnostics, request->letters_at,
                     "there are no letters to draw; give some, such as A or 40");
        return NULL;
    }
    if (g_strv_length(texts) > MAX_MOTIFS) {
        report_error(run->diagnostics, request->letters_at,
                     "these letters are for more than %d puzzles; share them among sections",
                     MAX_MOTIFS);
        return NULL;
    }
    for (char **text = texts; *text; text++) {
        Motif motif = {0};
        if (!draw_letters(request, *text, run->diagnostics, &motif)) return NULL;
        g_array_append_val(motifs, motif);
    }
    return motifs->len ? g_steal_pointer(&motifs) : NULL;
}
