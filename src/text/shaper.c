#include "text/shaper.h"

#include "text/fonts.h"
#include "text/glyphs.h"
#include "text/typography.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#define UNITS_PER_EM (SHAPING_SIZE * PANGO_SCALE)

#define NARROW_LETTER 0.25 /* in ems */

/* Some readers of PDF cannot search through a ligature. */
#define FEATURES "liga=0,clig=0,lnum=1"
/* Without accents to place, the fonts' largest tables need not be searched. */
#define ASCII_FEATURES FEATURES ",ccmp=0,mark=0,mkmk=0"

enum { NO_WRAP = -1, ENTRY_COST = 40, CACHE_BUDGET = 200000, THREAD_POLL_MICROSECONDS = 100 };

struct Shaper {
    Fonts *fonts;
    PangoContext *contexts[REACH_COUNT];
    FontShelf *shelf;
    GHashTable *cache; /* from a GString that spells out the paragraph, to its Shaped */
    GBytes *latest;
    int latest_width;
    size_t cache_cost;
    GString *key;
};

static void key_free(void *key) {
    g_string_free(key, true);
}

Shaper *shaper_new(Fonts *fonts) {
    Shaper *shaper = g_new0(Shaper, 1);
    shaper->fonts = fonts;
    shaper->shelf = font_shelf_new();
    shaper->cache = g_hash_table_new_full((GHashFunc)g_string_hash, (GEqualFunc)g_string_equal,
                                          key_free, (GDestroyNotify)g_bytes_unref);
    shaper->key = g_string_new(NULL);
    return shaper;
}

/* Pango sorts fonts on threads that it never waits for, and each holds the map. Were one of them
 * the last, it would close Cairo's fonts while others open them, which Cairo does not guard. */
static void context_free(PangoContext *context) {
    g_autoptr(GObject) map = g_object_ref(G_OBJECT(pango_context_get_font_map(context)));
    g_object_unref(context);
    while (g_atomic_int_get(&map->ref_count) > 1) g_usleep(THREAD_POLL_MICROSECONDS);
    /* Some versions would never let go of the configuration, nor of the fonts' keys. */
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), NULL);
}

void shaper_free(Shaper *shaper) {
    g_hash_table_unref(shaper->cache);
    g_array_unref(shaper->shelf);
    for (int reach = 0; reach < REACH_COUNT; reach++)
        g_clear_pointer(&shaper->contexts[reach], context_free);
    key_free(shaper->key);
    g_free(shaper);
}

/* Unhinted and unrounded, so that text is as wide on every surface. */
static PangoContext *context_new(Fonts *fonts, Reach reach) {
    PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), fonts_config(fonts, reach));
    pango_cairo_font_map_set_resolution(PANGO_CAIRO_FONT_MAP(map), 72);
    PangoContext *context = pango_font_map_create_context(map);
    g_object_unref(map);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_language(context, pango_language_from_string(fonts->language));
    return context;
}

/* The family list settles the face. Weight and slant steer only the fallback for other scripts. */
static void add_font(PangoAttrList *attributes, const Fonts *fonts, FontRole role, Weight weight,
                     bool italic, unsigned start, unsigned end) {
    static const PangoWeight weights[] = {PANGO_WEIGHT_NORMAL, PANGO_WEIGHT_SEMIBOLD,
                                          PANGO_WEIGHT_BOLD, PANGO_WEIGHT_HEAVY};
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, fonts->families[role][weight][italic]);
    pango_font_description_set_weight(font, weights[weight]);
    pango_font_description_set_style(font, italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, UNITS_PER_EM);
    PangoAttribute *attribute = pango_attr_font_desc_new(font);
    pango_font_description_free(font);
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(attributes, attribute);
}

/* Spacing would tear apart the letters of a joined script. */
static bool takes_tracking(const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(text));
        if (script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_GREEK &&
            script != G_UNICODE_SCRIPT_CYRILLIC && script != G_UNICODE_SCRIPT_COMMON &&
            script != G_UNICODE_SCRIPT_INHERITED)
            return false;
    }
    return true;
}

static PangoAttrList *attributes_of(const Fonts *fonts, const Paragraph *paragraph) {
    const TextStyle *style = &paragraph->style;
    PangoAttrList *attributes = pango_attr_list_new();
    const char *features = g_str_is_ascii(paragraph->text) ? ASCII_FEATURES : FEATURES;
    pango_attr_list_insert(attributes, pango_attr_font_features_new(features));
    if (style->tracking != 0 && takes_tracking(paragraph->text))
        pango_attr_list_insert(
            attributes, pango_attr_letter_spacing_new((int)lround(style->tracking * UNITS_PER_EM)));
    add_font(attributes, fonts, style->font, style->weight, style->italic, 0, G_MAXUINT);
    for (int i = 0; i < paragraph->emphasis_count; i++) {
        const Emphasis *span = &paragraph->emphases[i];
        add_font(attributes, fonts, style->font,
                 span->bold ? MAX(style->weight, WEIGHT_BOLD) : style->weight,
                 span->italic != style->italic, span->start, span->end);
    }
    return attributes;
}

static PangoLayout *lay_out(Shaper *shaper, const Paragraph *typed, int width, Reach reach) {
    Fonts *fonts = shaper->fonts;
    g_auto(PrintedText) printed =
        printed_text(typed, fonts->is_typographic ? fonts->language : NULL);
    const Paragraph *paragraph =
        &(Paragraph){printed.text, typed->style, 0, printed.emphases, typed->emphasis_count};
    if (!shaper->contexts[reach]) shaper->contexts[reach] = context_new(fonts, reach);
    PangoLayout *layout = pango_layout_new(shaper->contexts[reach]);
    g_autoptr(PangoAttrList) attributes = attributes_of(fonts, paragraph);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width);
    pango_layout_set_text(layout, paragraph->text, -1);
    return layout;
}

static gunichar first_missing(PangoLayout *layout) {
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *string = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < string->num_glyphs; i++) {
                PangoGlyph glyph = string->glyphs[i].glyph;
                if (glyph & PANGO_GLYPH_UNKNOWN_FLAG) return glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
            }
        }
    }
    return 0;
}

static bool splits_word(PangoLayout *layout) {
    int count = 0;
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, &count);
    const char *text = pango_layout_get_text(layout), *start = text;
    for (GSList *line = pango_layout_get_lines_readonly(layout)->next; line; line = line->next) {
        const char *next = text + ((PangoLayoutLine *)line->data)->start_index;
        breaks += g_utf8_pointer_to_offset(start, next);
        if (!breaks->is_line_break) return true;
        start = next;
    }
    return false;
}

static ShapedLine measure_line(PangoLayoutLine *glyphs) {
    PangoRectangle ink, advance;
    pango_layout_line_get_extents(glyphs, &ink, &advance);
    return (ShapedLine){advance.width / UNITS_PER_EM,
                        {ink.x / UNITS_PER_EM, ink.y / UNITS_PER_EM, ink.width / UNITS_PER_EM,
                         ink.height / UNITS_PER_EM},
                        glyphs->resolved_dir == PANGO_DIRECTION_RTL};
}

static GBytes *shape_afresh(Shaper *shaper, const Paragraph *paragraph, int width) {
    Reach reach = REACH_CHOSEN;
    g_autoptr(PangoLayout) layout = lay_out(shaper, paragraph, width, reach);
    if (first_missing(layout)) {
        g_object_unref(layout);
        reach = REACH_INSTALLED;
        layout = lay_out(shaper, paragraph, width, reach);
    }
    size_t size = sizeof(Shaped) + pango_layout_get_line_count(layout) * sizeof(ShapedLine);
    Shaped *shaped = g_malloc(size);
    *shaped = (Shaped){.splits_word = splits_word(layout), .missing = first_missing(layout)};
    g_autoptr(GByteArray) glyphs = g_byte_array_new();
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        ShapedLine measured = measure_line(line->data);
        measured.glyphs = glyphs->len;
        glyphs_record(shaper->shelf, reach, line->data, glyphs);
        shaped->lines[shaped->line_count++] = measured;
        shaped->width = MAX(shaped->width, measured.width);
    }
    shaped = g_realloc(shaped, size + glyphs->len);
    memcpy(shaped->lines + shaped->line_count, glyphs->data, glyphs->len);
    return g_bytes_new_take(shaped, size + glyphs->len);
}

static void spell_key(GString *key, const Fonts *fonts, const Paragraph *paragraph, int width) {
    const TextStyle *style = &paragraph->style;
    int head[] = {width,          style->font,
                  style->weight,  (int)lround(style->tracking * UNITS_PER_EM),
                  style->italic,  paragraph->emphasis_count,
                  style->capitals};
    g_string_assign(key, fonts->signature);
    g_string_append_len(key, (const char *)head, sizeof head);
    for (int i = 0; i < paragraph->emphasis_count; i++) {
        const Emphasis *span = &paragraph->emphases[i];
        int numbers[] = {span->start, span->end, span->bold, span->italic};
        g_string_append_len(key, (const char *)numbers, sizeof numbers);
    }
    g_string_append(key, paragraph->text);
}

static GBytes *add_to_cache(Shaper *shaper, const Paragraph *paragraph, int width) {
    const GString *key = shaper->key;
    if (shaper->cache_cost > CACHE_BUDGET) {
        g_hash_table_remove_all(shaper->cache);
        shaper->cache_cost = 0;
    }
    MemoKey asked = {"shaped", key->str, key->len};
    GBytes *shaped = memo_find(shaper->fonts->memo, asked);
    if (!shaped) {
        shaped = shape_afresh(shaper, paragraph, width);
        memo_add(shaper->fonts->memo, asked, shaped);
    }
    g_hash_table_insert(shaper->cache, g_string_new_len(key->str, (gssize)key->len), shaped);
    /* A paragraph of many pages must not crowd itself out and be shaped again for each. */
    shaper->cache_cost += MIN(key->len, CACHE_BUDGET / 50) + ENTRY_COST;
    return shaped;
}

static const Shaped *shape_once(Shaper *shaper, const Paragraph *paragraph, int width) {
    spell_key(shaper->key, shaper->fonts, paragraph, width);
    GBytes *cached = g_hash_table_lookup(shaper->cache, shaper->key);
    shaper->latest = cached ? cached : add_to_cache(shaper, paragraph, width);
    shaper->latest_width = width;
    return g_bytes_get_data(shaper->latest, NULL);
}

static const guint8 *glyphs_of(GBytes *bytes, int line) {
    const Shaped *shaped = g_bytes_get_data(bytes, NULL);
    return (const guint8 *)(shaped->lines + shaped->line_count) + shaped->lines[line].glyphs;
}

void shaper_draw(Shaper *shaper, const Paragraph *paragraph, int line, cairo_t *cr, double x,
                 double y, bool as_outlines) {
    const guint8 *glyphs = glyphs_of(shaper->latest, line);
    g_autoptr(GBytes) again = NULL;
    /* Another shaper has set it, in a font that this one loads by doing the same. */
    if (!glyphs_are_shelved(shaper->shelf, glyphs)) {
        again = shape_afresh(shaper, paragraph, shaper->latest_width);
        if (line >= ((const Shaped *)g_bytes_get_data(again, NULL))->line_count) return;
        glyphs = glyphs_of(again, line);
    }
    glyphs_draw(shaper->shelf, glyphs, cr, x, y, as_outlines);
}

const Shaped *shaper_shape(Shaper *shaper, const Paragraph *paragraph) {
    if (paragraph->width <= 0) return shape_once(shaper, paragraph, NO_WRAP);
    /* The slack lets a line fit the very width that it was measured to have. */
    double width = MIN(paragraph->width / paragraph->style.size * UNITS_PER_EM + 2, G_MAXINT / 2);
    /* Text that may well fit unbroken is shaped once for every width and size. */
    if (g_utf8_strlen(paragraph->text, -1) * NARROW_LETTER * UNITS_PER_EM <= width) {
        const Shaped *natural = shape_once(shaper, paragraph, NO_WRAP);
        if (natural->width * UNITS_PER_EM <= width) return natural;
    }
    return shape_once(shaper, paragraph, (int)width);
}
