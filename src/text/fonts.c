#include "text/fonts.h"

#include "base/platform.h"

#define SERIF "Source Serif 4"
#define SANS "Source Sans 3"

/* Preferred for other scripts where they are installed, before whatever else has the letter. */
static const char *const preferred[FONT_ROLE_COUNT] = {
    [FONT_BODY] = "Noto Serif,Noto Naskh Arabic,Noto Serif Hebrew",
    [FONT_HEADING] = "Noto Sans,Noto Sans Arabic,Noto Sans Hebrew",
    [FONT_CAPTION] = "Noto Sans,Noto Sans Arabic,Noto Sans Hebrew",
};

static const FcFontSet *installed_faces(Fonts *fonts) {
    if (!fonts->installed) fonts->installed = faces_installed();
    return fonts->installed;
}

/* A family that comes with the program lies in a folder that is named as it begins. */
static FcFontSet *bundled_family(Fonts *fonts, const char *name, const Run *run) {
    g_autofree char *all = g_build_filename(run->data_dir, "fonts", NULL);
    g_autofree char *wanted = g_strdelimit(g_ascii_strdown(name, -1), " ", '-');
    g_auto(GStrv) folders = files_list(NULL, all);
    for (char **folder = folders; *folder; folder++) {
        if (!g_str_has_prefix(wanted, *folder)) continue;
        if (!g_hash_table_contains(fonts->folders, *folder)) {
            g_autofree char *path = g_build_filename(all, *folder, NULL);
            g_hash_table_insert(fonts->folders, g_strdup(*folder), faces_in_folder(NULL, path, ""));
        }
        return faces_of_family(g_hash_table_lookup(fonts->folders, *folder), name);
    }
    return NULL;
}

static FcFontSet *find_named(Fonts *fonts, const char *name, Location where, const Run *run) {
    if (strchr(name, G_DIR_SEPARATOR) ||
        g_regex_match_simple("\\.(ttf|otf|ttc|otc|woff2?)$", name, G_REGEX_CASELESS, 0))
        return faces_of_file(name, where, run);
    FcFontSet *family = faces_of_family(installed_faces(fonts), name);
    if (!family)
        report_error(run->diagnostics, where,
                     "no font called '%s' is installed; name its .ttf or .otf file instead, or "
                     "use one that comes with starpress, such as '" SERIF "' or '" SANS "'",
                     name);
    return family;
}

/* Printers refuse simulated bold and italic, so such text is set in a real face instead. */
static void warn_of_missing_faces(const FcFontSet *family, Location where, Diagnostics *found) {
    const FcPattern *plain = family->fonts[0];
    bool bold = faces_choose(family, WEIGHT_BOLD, false) != plain;
    bool italic = faces_choose(family, WEIGHT_REGULAR, true) != plain;
    if (bold && italic) return;
    report_warning(found, where,
                   "the font '%s' has no %s face, so such text will look like the rest; install "
                   "the whole family, or keep its files together in one folder",
                   face_family(plain), bold ? "italic" : (italic ? "bold" : "bold or italic"));
}

static void check_embedding(const FcFontSet *family, Location where, Diagnostics *found) {
    g_autoptr(GHashTable) checked = g_hash_table_new(NULL, NULL);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        for (int italic = 0; italic < 2; italic++) {
            FcPattern *face = faces_choose(family, weight, italic);
            if (g_hash_table_add(checked, face)) face_check_embedding(face, where, found);
        }
    }
}

static bool open_named(Fonts *fonts, const StyleSettings *style, const Run *run) {
    const char *names[] = {style->font, style->heading_font, style->caption_font};
    const char *keys[] = {"font", "heading_font", "caption_font"};
    bool found = true;
    for (int role = 0; role < FONT_ROLE_COUNT; role++) {
        fonts->by_user[role] = origin_has(style->origin, keys[role]);
        /* The user's font is for all text, whatever a theme has for its captions. */
        bool gives_way = role == FONT_CAPTION && fonts->by_user[FONT_BODY] && !fonts->by_user[role];
        if (!names[role] || !*names[role] || gives_way) continue;
        Location where = origin_where(style->origin, keys[role]);
        FcFontSet *bundled = bundled_family(fonts, names[role], run);
        fonts->named[role] = bundled ? bundled : find_named(fonts, names[role], where, run);
        if (!fonts->named[role]) {
            found = false;
            continue;
        }
        if (!bundled) check_embedding(fonts->named[role], where, run->diagnostics);
        if (role == FONT_BODY && (!bundled || fonts->by_user[role]))
            warn_of_missing_faces(fonts->named[role], where, run->diagnostics);
    }
    return found;
}

/* A name that no other font has makes Fontconfig pick this very face, whatever is installed. */
static void append_face(Fonts *fonts, GString *families, const FcPattern *face) {
    g_autofree char *alias = g_strdup_printf("starpress face %d", fonts->chosen->nfont);
    FcPattern *copy = FcPatternDuplicate(face);
    FcPatternAddString(copy, FC_FAMILY, (const FcChar8 *)alias);
    FcFontSetAdd(fonts->chosen, copy);
    g_string_append_printf(families, "%s,", alias);
}

static bool is_sans(const FcFontSet *family) {
    return g_regex_match_simple("Sans|Atkinson|Karla|Quicksand", face_family(family->fonts[0]), 0,
                                0);
}

/* Behind a role's own font stands the bundled one that is most like it, for missing letters. */
static bool choose_faces(Fonts *fonts, FontRole role, const Run *run) {
    const FcFontSet *own = fonts->named[role] ? fonts->named[role] : fonts->named[FONT_BODY];
    FontRole look = role == FONT_BODY && own && is_sans(own) ? FONT_HEADING : role;
    FcFontSet *usual = fonts->usual[role] =
        bundled_family(fonts, look == FONT_BODY ? SERIF : SANS, run);
    if (!usual)
        return report_failure(
            run->diagnostics, NOWHERE,
            "the fonts that come with starpress are missing from '%s/fonts'; install it again",
            run->data_dir);
    if (!own) own = usual;
    fonts->plain[role] = own->fonts[0];
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        for (int italic = 0; italic < 2; italic++) {
            GString *families = g_string_new(NULL);
            append_face(fonts, families, faces_choose(own, weight, italic));
            if (strcmp(face_family(own->fonts[0]), face_family(usual->fonts[0])) != 0)
                append_face(fonts, families, faces_choose(usual, weight, italic));
            g_string_append(families, preferred[look]);
            fonts->families[role][weight][italic] = g_string_free(families, false);
        }
    }
    return true;
}

static void add_faces(FcConfig *config, const FcFontSet *faces) {
    for (int i = 0; i < faces->nfont; i++)
        FcFontSetAdd(FcConfigGetFonts(config, FcSetSystem), FcPatternDuplicate(faces->fonts[i]));
}

/* It has none of the machine's rules, so nothing is substituted, hinted or simulated. */
static FcConfig *bare_config(void) {
    FcConfig *config = FcConfigCreate();
    FcConfigSetRescanInterval(config, 0);
    FcConfigBuildFonts(config);
    return config;
}

FcConfig *fonts_config(Fonts *fonts, Reach reach) {
    pthread_mutex_lock(&fonts->lock);
    if (!fonts->configs[reach]) {
        fonts->configs[reach] = bare_config();
        add_faces(fonts->configs[reach], fonts->chosen);
        if (reach == REACH_INSTALLED) add_faces(fonts->configs[reach], installed_faces(fonts));
    }
    pthread_mutex_unlock(&fonts->lock);
    return fonts->configs[reach];
}

Shaper *fonts_borrow_shaper(Fonts *fonts) {
    pthread_mutex_lock(&fonts->lock);
    Shaper *shaper = g_queue_pop_head(&fonts->idle_shapers);
    pthread_mutex_unlock(&fonts->lock);
    return shaper ? shaper : shaper_new(fonts);
}

void fonts_return_shaper(Fonts *fonts, Shaper *shaper) {
    pthread_mutex_lock(&fonts->lock);
    g_queue_push_head(&fonts->idle_shapers, shaper);
    pthread_mutex_unlock(&fonts->lock);
}

void fonts_skip_system_setup(void) {
    FcConfig *current = bare_config();
    FcConfigSetCurrent(current);
    FcConfigDestroy(current);
}

static char *sign(const Fonts *fonts) {
    g_autoptr(GString) facts = g_string_new(fonts->language);
    g_string_append_c(facts, fonts->is_typographic ? 'T' : 'P');
    for (int role = 0; role < FONT_ROLE_COUNT; role++)
        g_string_append(facts, fonts->families[role][0][0]);
    for (int i = 0; i < fonts->chosen->nfont; i++) {
        const FcPattern *face = fonts->chosen->fonts[i];
        FileStamp stamp = platform_file_stamp(face_file(face));
        g_string_append_printf(facts, "\n%s %d", face_file(face), face_index(face));
        g_string_append_len(facts, (const char *)&stamp, sizeof stamp);
    }
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, facts->str, (gssize)facts->len);
}

Fonts *fonts_open(const Layout *layout, const Run *run) {
    g_autoptr(Fonts) fonts = g_new0(Fonts, 1);
    pthread_mutex_init(&fonts->lock, NULL);
    fonts->language = g_strdup(layout->book.language ? layout->book.language : "en");
    fonts->is_typographic = layout->style.typographic;
    fonts->folders =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)FcFontSetDestroy);
    fonts->chosen = FcFontSetCreate();
    if (!open_named(fonts, &layout->style, run)) return NULL;
    for (int role = 0; role < FONT_ROLE_COUNT; role++)
        if (!choose_faces(fonts, role, run)) return NULL;
    fonts->signature = sign(fonts);
    fonts->memo = run->memo;
    return g_steal_pointer(&fonts);
}

void fonts_free(Fonts *fonts) {
    g_queue_clear_full(&fonts->idle_shapers, (GDestroyNotify)shaper_free);
    for (int role = 0; role < FONT_ROLE_COUNT; role++) {
        g_clear_pointer(&fonts->named[role], FcFontSetDestroy);
        g_clear_pointer(&fonts->usual[role], FcFontSetDestroy);
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            for (int italic = 0; italic < 2; italic++)
                g_free(fonts->families[role][weight][italic]);
    }
    g_hash_table_unref(fonts->folders);
    for (int i = 0; i < REACH_COUNT; i++) g_clear_pointer(&fonts->configs[i], FcConfigDestroy);
    g_clear_pointer(&fonts->installed, FcFontSetDestroy);
    FcFontSetDestroy(fonts->chosen);
    pthread_mutex_destroy(&fonts->lock);
    g_free(fonts->language);
    g_free(fonts->signature);
    g_free(fonts);
}
