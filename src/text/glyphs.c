/* A line's record is a row of numbers: how many runs it has, the font of each, and then for each
 * its direction, its text and its glyphs. */
#include "text/glyphs.h"

#include "text/faces.h"

#include <pango/pangofc-font.h>

typedef struct {
    PangoFont *font;
    gint64 number;
} Shelved;

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

/* Small numbers of either sign take few bytes. */
static void put(GByteArray *record, gint64 number) {
    guint8 digits[sizeof number + 2];
    guint count = 0;
    guint64 rest = number < 0 ? ~((guint64)number << 1) : (guint64)number << 1;
    for (; rest >= MORE_DIGITS; rest >>= DIGIT_BITS) digits[count++] = (guint8)(rest | MORE_DIGITS);
    digits[count++] = (guint8)rest;
    g_byte_array_append(record, digits, count);
}

static gint64 take(const guint8 **at) {
    guint64 all = 0;
    for (int shift = 0;; shift += DIGIT_BITS) {
        guint8 digit = *(*at)++;
        all |= (guint64)(digit % MORE_DIGITS) << shift;
        if (digit < MORE_DIGITS) return (gint64)(all & 1 ? ~(all >> 1) : all >> 1);
    }
}

static void clear_shelved(void *shelved) {
    g_object_unref(((Shelved *)shelved)->font);
}

FontShelf *font_shelf_new(void) {
    GArray *shelf = g_array_new(false, false, sizeof(Shelved));
    g_array_set_clear_func(shelf, clear_shelved);
    return shelf;
}

/* 0 for the missing font of letters that none has. */
static gint64 shelve(FontShelf *shelf, int map, PangoFont *font) {
    if (!font) return 0;
    for (guint i = 0; i < shelf->len; i++)
        if (g_array_index(shelf, Shelved, i).font == font)
            return g_array_index(shelf, Shelved, i).number;
    const FcPattern *pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
    g_autofree char *facts = g_strdup_printf("%d %d %u %s", map, face_index(pattern),
                                             FcPatternHash(pattern), face_file(pattern));
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, facts, -1);
    Shelved shelved = {g_object_ref(font), (gint64)g_ascii_strtoull(sum + 16, NULL, 16)};
    g_array_append_val(shelf, shelved);
    return shelved.number;
}

static PangoFont *find_font(const FontShelf *shelf, gint64 number) {
    for (guint i = 0; i < shelf->len; i++)
        if (g_array_index(shelf, Shelved, i).number == number)
            return g_array_index(shelf, Shelved, i).font;
    return NULL;
}

static void put_run(GByteArray *record, const PangoGlyphItem *run, const char *text) {
    const PangoItem *item = run->item;
    put(record, item->analysis.level);
    put(record, item->num_chars);
    put(record, item->length);
    g_byte_array_append(record, (const guint8 *)text + item->offset, item->length);
    put(record, run->glyphs->num_glyphs);
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
        put(record, glyph->glyph);
        put(record, glyph->geometry.width);
        put(record, glyph->geometry.x_offset);
        put(record, glyph->geometry.y_offset);
        put(record, run->glyphs->log_clusters[i]);
    }
}

/* Returns the run's text. */
static const char *take_run(const guint8 **at, PangoGlyphItem *run) {
    PangoItem *item = run->item;
    item->analysis.level = (guint8)take(at);
    item->num_chars = (int)take(at);
    item->length = (int)take(at);
    const char *text = (const char *)*at;
    *at += item->length;
    pango_glyph_string_set_size(run->glyphs, (int)take(at));
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
        *glyph = (PangoGlyphInfo){(PangoGlyph)take(at)};
        glyph->geometry.width = (int)take(at);
        glyph->geometry.x_offset = (int)take(at);
        glyph->geometry.y_offset = (int)take(at);
        run->glyphs->log_clusters[i] = (int)take(at);
    }
    return text;
}

void glyphs_record(FontShelf *shelf, int map, const PangoLayoutLine *line, GByteArray *record) {
    put(record, g_slist_length(line->runs));
    for (const GSList *run = line->runs; run; run = run->next)
        put(record, shelve(shelf, map, ((PangoGlyphItem *)run->data)->item->analysis.font));
    for (const GSList *run = line->runs; run; run = run->next)
        put_run(record, run->data, pango_layout_get_text(line->layout));
}

bool glyphs_are_shelved(const FontShelf *shelf, const guint8 *record) {
    for (gint64 runs = take(&record); runs; runs--)
        if (!find_font(shelf, take(&record))) return false;
    return true;
}

void glyphs_draw(const FontShelf *shelf, const guint8 *record, cairo_t *cr, double x, double y,
                 bool as_outlines) {
    gint64 runs = take(&record);
    const guint8 *fonts = record;
    for (gint64 i = 0; i < runs; i++) take(&record);
    PangoGlyphString *glyphs = pango_glyph_string_new();
    for (; runs; runs--) {
        PangoItem item = {.analysis.font = find_font(shelf, take(&fonts))};
        PangoGlyphItem run = {&item, glyphs};
        const char *text = take_run(&record, &run);
        cairo_move_to(cr, x, y);
        if (item.analysis.font && as_outlines)
            pango_cairo_glyph_string_path(cr, item.analysis.font, glyphs);
        else if (item.analysis.font)
            pango_cairo_show_glyph_item(cr, text, &run);
        x += (double)pango_glyph_string_get_width(glyphs) / PANGO_SCALE;
    }
    pango_glyph_string_free(glyphs);
    if (as_outlines) cairo_fill(cr);
}
