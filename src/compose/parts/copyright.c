#include "compose/ledger.h"
#include "compose/parts/parts.h"

static const double NOTICE_SIZE = 0.82; /* of body text */

/* A blank that is filled with nothing leaves its spaces behind. */
static void add_line(GString *notice, char *line) {
    g_autofree char *owned = g_strstrip(line);
    for (const char *c = owned; *c; c++)
        if (c[0] != ' ' || c[1] != ' ') g_string_append_c(notice, *c);
    g_string_append_c(notice, '\n');
}

static char *notice_of(const Layout *layout, const CopyrightSettings *settings) {
    const Words *words = layout->words;
    GString *notice = g_string_new(NULL);
    if (settings->text) {
        g_string_append_printf(notice, "%s\n\n", settings->text);
    } else {
        const char *holder = settings->holder;
        add_line(notice, g_strdup(layout->book.title));
        if (holder || settings->year)
            add_line(notice, words_fill(words, "copyright_line", "year", settings->year, "holder",
                                        holder, NULL));
        g_string_append_printf(notice, "\n%s\n\n", words_get(words, "copyright_notice"));
    }
    if (settings->publisher)
        add_line(notice,
                 words_fill(words, "copyright_publisher", "publisher", settings->publisher, NULL));
    if (settings->isbn && *settings->isbn)
        add_line(notice, words_fill(words, "copyright_isbn", "isbn", settings->isbn, NULL));
    return g_strstrip(g_string_free(notice, false));
}

void compose_copyright(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    g_autofree char *notice = notice_of(composer->layout, &part->copyright);
    TextStyle style = theme_scaled(theme, theme->body, NOTICE_SIZE);
    if (!composer->setup.sheet) {
        composer_new_page(composer);
        composer_bare_page(composer, false);
        composer_run_heading(composer, NULL);
        composer_label(composer, "copyright");
        /* It stands at the foot, with a line to spare for a difference in wrapping. */
        Box room = composer_room(composer);
        double height = measure_height(theme, notice, style, room.width - style.size);
        composer->y += MAX(0, room.height - height - line_height(style));
        composer->ledger->front_matter = true;
    }
    composer_text(composer, notice, style);
}
