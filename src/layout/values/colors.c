#include "base/number.h"
#include "layout/span.h"
#include "layout/values/value.h"

#include <math.h>
#include <string.h>

/* Shades that print well, rather than the glaring ones of a screen. */
static const struct {
    const char *name;
    Color color;
} named[] = {
    {"black", {0, 0, 0}},       {"white", {255, 255, 255}},
    {"gray", {110, 114, 122}},  {"cream", {250, 243, 224}},
    {"red", {190, 38, 45}},     {"orange", {232, 112, 32}},
    {"yellow", {255, 210, 60}}, {"gold", {244, 185, 60}},
    {"green", {24, 110, 72}},   {"teal", {10, 112, 122}},
    {"blue", {24, 88, 176}},    {"navy", {20, 36, 78}},
    {"purple", {84, 48, 134}},  {"pink", {238, 120, 156}},
    {"brown", {104, 66, 42}},   {0},
};
const Choices color_names = CHOICES(named);

static double luminance(Color color) {
    return 0.2126 * pow(color.red / 255.0, 2.2) + 0.7152 * pow(color.green / 255.0, 2.2) +
           0.0722 * pow(color.blue / 255.0, 2.2);
}

double color_contrast(Color a, Color b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return MAX(ratio, 1 / ratio);
}

bool color_is_dark(Color color) {
    return color_contrast(color, (Color){255, 255, 255}) >= 4.2;
}

static bool parse_hex(const char *text, Color *color) {
    text += *text == '#';
    size_t length = strlen(text), step = length / 3;
    if ((length != 3 && length != 6) || strspn(text, "0123456789abcdefABCDEF") != length)
        return false;
    uint8_t levels[3];
    for (int i = 0; i < 3; i++, text += step)
        levels[i] = 16 * g_ascii_xdigit_value(text[0]) + g_ascii_xdigit_value(text[step - 1]);
    *color = (Color){levels[0], levels[1], levels[2]};
    return true;
}

/* "51, 102, 153", also inside rgb( ). */
static bool parse_levels(const char *text, Color *color) {
    if (g_ascii_strncasecmp(text, "rgb", 3) == 0) text += 3;
    int levels[3];
    for (int i = 0; i < 3; i++) {
        text += strspn(text, " (,");
        if (!number_scan(&text, &levels[i]) || levels[i] > 255) return false;
    }
    if (text[strspn(text, " )")]) return false;
    *color = (Color){levels[0], levels[1], levels[2]};
    return true;
}

bool read_color(const Value *value, void *member) {
    if (parse_hex(value->text, member) || parse_levels(value->text, member)) return true;
    int index = find_choice(color_names, value->text);
    if (index >= 0) {
        *(Color *)member = named[index].color;
        return true;
    }
    g_autofree char *name = canonical_name(value->text), *fix = choice_fix(color_names, name);
    return value_fault(value, NULL, "is not a color such as #336699; %s", fix);
}

char *write_color(G_GNUC_UNUSED const Key *key, const void *member) {
    const Color *color = member;
    return g_strdup_printf("#%02x%02x%02x", color->red, color->green, color->blue);
}

bool read_colors(const Value *value, void *member) {
    g_autoptr(GArray) colors = g_array_new(false, false, sizeof(Color));
    g_auto(GStrv) words = g_strsplit_set(value->text, " ,\n", -1);
    for (char **word = words; *word; word++) {
        if (!**word) continue;
        if (colors->len == MAX_SIZE)
            return value_fault(value, NULL, "has more than %d colors; remove some", MAX_SIZE);
        /* Three levels in a row would pass for three short codes. */
        if (strlen(*word) <= 3 && strspn(*word, "0123456789") == strlen(*word))
            return value_fault(value, *word, "is not a color such as #336699");
        Value one = *value;
        one.text = *word;
        Color color;
        if (!read_color(&one, &color)) return false;
        g_array_append_val(colors, color);
    }
    if (!colors->len) return value_fault(value, NULL, "names no color");
    *(GArray **)member = g_steal_pointer(&colors);
    return true;
}

char *write_colors(const Key *key, const void *member) {
    const GArray *colors = *(GArray *const *)member;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < colors->len; i++) {
        g_autofree char *code = write_color(key, &g_array_index(colors, Color, i));
        g_string_append_printf(text, i ? ", %s" : "%s", code);
    }
    return g_string_free(text, false);
}
