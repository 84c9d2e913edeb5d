/* web/puzzles/: boards, answers and steps, a few to a file, so that a page loads only its own. */
#include "base/date.h"
#include "compose/qr.h"
#include "core/solve/ladder.h"
#include "output/web/pieces.h"
#include "words/dates.h"
#include "words/describe.h"

enum { PUZZLES_PER_PACK = 10 };

typedef struct {
    const BookPuzzle *puzzle;
    int sheet; /* from 1 where pupils have different sheets, else 0 */
} Listed;

typedef struct {
    const Listed *first;
    int count;
    char *file;
    JsonObject *summary; /* for edition.js */
} Pack;

typedef struct {
    const Publication *publication;
    Staging *staging;
    GArray *packs;
    bool shows_grades;
} Packing;

/* Pupils who share a sheet share its entries. Nothing of a pupil's goes online, not even a name. */
static GArray *list_puzzles(const Edition *edition, bool classroom) {
    bool several_sheets = false;
    GArray *listed = g_array_new(false, false, sizeof(Listed));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint place = 0; place < edition->copies->len; place++) {
        const Copy *copy = edition->copies->pdata[place];
        for (guint i = 0; i < copy->puzzles->len; i++) {
            Listed entry = {puzzle_at(copy->puzzles, i), copy->seat};
            LinkId id = puzzle_link_id(entry.puzzle);
            if (!copy->date && !g_hash_table_add(seen, g_strdup(id.text))) continue;
            several_sheets |= classroom && place > 0;
            g_array_append_val(listed, entry);
        }
    }
    for (guint i = 0; i < listed->len && !several_sheets; i++)
        g_array_index(listed, Listed, i).sheet = 0;
    return listed;
}

/* A sheet does not show that its pupil was given another grade, so neither may the web edition. */
static bool pupils_differ_in_grade(const Edition *edition) {
    for (guint place = 1; place < edition->copies->len; place++) {
        const Copy *copy = edition->copies->pdata[place], *first = edition->copies->pdata[0];
        for (guint i = 0; i < MIN(copy->puzzles->len, first->puzzles->len); i++)
            if (puzzle_at(copy->puzzles, i)->rated.rating.grade !=
                puzzle_at(first->puzzles, i)->rated.rating.grade)
                return true;
    }
    return false;
}

static void clear_pack(void *data) {
    Pack *pack = data;
    g_free(pack->file);
    g_clear_pointer(&pack->summary, json_object_unref);
}

/* Each date has a pack of its own, which no run for other dates need touch. */
static GArray *share_out(const GArray *listed) {
    GArray *packs = g_array_new(false, false, sizeof(Pack));
    g_array_set_clear_func(packs, clear_pack);
    Pack *last = NULL;
    for (guint i = 0; i < listed->len; i++) {
        const Listed *entry = &g_array_index(listed, Listed, i);
        uint32_t date = entry->puzzle->copy->date;
        if (!last ||
            (date ? date != last->first->puzzle->copy->date : last->count == PUZZLES_PER_PACK)) {
            Pack pack = {entry, .file = date ? g_strdup_printf("puzzles/%s.js", ISO_DATE(date))
                                             : g_strdup_printf("puzzles/%04u.js", packs->len + 1)};
            g_array_append_val(packs, pack);
            last = &g_array_index(packs, Pack, packs->len - 1);
        }
        last->count++;
    }
    return packs;
}

static void append_step(JsonArray *steps, const Narrator *narrator, const Step *step) {
    int size = narrator->puzzle->size;
    g_autofree char *text = describe_step(narrator, step);
    JsonObject *json = json_add_row(steps);
    json_set_text(json, "title", technique_title(narrator->words, step->technique));
    json_set_text(json, "text", text);
    json_set_cells(json, "stars", &step->stars, size);
    json_set_cells(json, "dots", &step->dots, size);
    json_set_cells(json, "reason", &step->reason, size);
}

static void append_puzzle(JsonArray *puzzles, const RatedPuzzle *rated, const Words *words) {
    Narrator narrator = {&rated->puzzle, words, NAME_BY_LETTERS};
    g_autoptr(GArray) steps = ladder_steps(&rated->puzzle);
    PuzzleId code = puzzle_id(&rated->puzzle);
    JsonObject *json = json_add_row(puzzles);
    json_set_text(json, "code", code.text);
    json_set_regions(json, &rated->puzzle);
    if (motif_is_set(&rated->puzzle.motif))
        json_set_cells(json, "picture", &rated->puzzle.motif.cells, rated->puzzle.size);
    json_set_cells(json, "answer", &rated->solution, rated->puzzle.size);
    JsonArray *told = json_start_array(json, "steps");
    for (guint i = 0; i < steps->len; i++)
        append_step(told, &narrator, &g_array_index(steps, Step, i));
}

static void append_entry(JsonArray *entries, const Listed *entry, bool shows_grade) {
    const BookPuzzle *puzzle = entry->puzzle;
    LinkId id = puzzle_link_id(puzzle);
    g_autofree char *number = entry->sheet ? g_strdup_printf("%d.%d", entry->sheet, puzzle->number)
                                           : g_strdup(DIGITS(puzzle->number));
    JsonArray *json = json_array_new();
    json_array_add_array_element(entries, json);
    json_array_add_string_element(json, id.text);
    json_array_add_string_element(json, number);
    json_array_add_int_element(json, puzzle->rated.puzzle.size);
    json_array_add_int_element(json, puzzle->rated.puzzle.stars);
    json_array_add_string_element(json, shows_grade ? grade_name(puzzle->rated.rating.grade) : "");
    if (strcmp(id.text, puzzle->id) != 0) json_array_add_string_element(json, puzzle->id);
}

static JsonObject *summarize(const Packing *packing, const Pack *pack, const char *script) {
    const Words *words = packing->publication->layout->words;
    uint32_t date = pack->first->puzzle->copy->date;
    g_autofree char *check = web_check_of(script);
    JsonObject *json = json_object_new();
    json_set_text(json, "file", pack->file);
    json_set_text(json, "check", check);
    if (date) {
        g_autofree char *day = fill_date(words, words_get(words, "date_format"), date);
        json_set_text(json, "date", ISO_DATE(date));
        json_set_text(json, "day", day);
    }
    JsonArray *entries = json_start_array(json, "puzzles");
    for (int i = 0; i < pack->count; i++)
        append_entry(entries, &pack->first[i], packing->shows_grades);
    return json;
}

static bool write_pack(void *data, int index, int worker G_GNUC_UNUSED) {
    const Packing *packing = data;
    const Words *words = packing->publication->layout->words;
    Pack *pack = &g_array_index(packing->packs, Pack, index);
    g_autoptr(JsonArray) puzzles = json_array_new();
    for (int i = 0; i < pack->count; i++)
        append_puzzle(puzzles, &pack->first[i].puzzle->rated, words);
    g_autofree char *script =
        web_script(WEB_PACK_FUNCTION, json_node_init_array(json_node_alloc(), puzzles));
    pack->summary = summarize(packing, pack, script);
    g_autofree char *name = g_strconcat("web/", pack->file, NULL);
    return staging_write(packing->staging, name, script, strlen(script));
}

static void enter(GTree *by_file, JsonObject *summary) {
    g_tree_replace(by_file, (char *)pack_file(summary), summary);
}

static bool stays_on_offer(const Layout *layout, JsonObject *pack) {
    uint32_t date = pack_date(pack);
    return date && !pack_is_retired(pack) && !product_of(layout)->withdraws(layout, date);
}

bool write_web_packs(const Publication *publication, const WebFolder *earlier, Staging *staging,
                     JsonArray *summaries) {
    bool classroom = product_of(publication->layout)->personal;
    g_autoptr(GArray) listed = list_puzzles(publication->edition, classroom);
    g_autoptr(GArray) packs = share_out(listed);
    Packing packing = {publication, staging, packs,
                       !classroom || !pupils_differ_in_grade(publication->edition)};
    if (!run_parallel(publication->run, "Writing the web edition", (int)packs->len, write_pack,
                      &packing))
        return false;
    g_autoptr(GTree) by_file = g_tree_new((GCompareFunc)g_strcmp0);
    for (guint i = 0; i < earlier->packs->len; i++)
        if (stays_on_offer(publication->layout, earlier->packs->pdata[i]))
            enter(by_file, earlier->packs->pdata[i]);
    for (guint i = 0; i < packs->len; i++) enter(by_file, g_array_index(packs, Pack, i).summary);
    for (GTreeNode *node = g_tree_node_first(by_file); node; node = g_tree_node_next(node))
        json_array_add_object_element(summaries, json_object_ref(g_tree_node_value(node)));
    return true;
}
