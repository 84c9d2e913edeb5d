#include "exchange/literal_boards.h"

#include "base/number.h"
#include "exchange/notations.h"

enum { LONGEST_CELL = 3, SHORTEST_CODE = 8 };

/* Parts of names. */
static const char *const answer_words[] = {"solution", "solved", "answer", NULL};
static const char *const aside_words[] = {
    "url",  "link",  "source", "schema", "image", "home", "licen", "star", "queen", "state", "mark",
    "hint", "given", "wall",   "border", "uuid",  "hash", "seed",  "time", "date",  "creat", NULL};
static const char *const board_words[] = {"region", "grid",   "board", "area",
                                          "wall",   "border", NULL};

/* Whole names. */
static const char *const size_names[] = {"size", "gridsize", "boardsize", "width", "height",
                                         "rows", "cols",     "columns",   NULL};
static const char *const region_names[] = {"region", "regionid", "color", "colour", "area", NULL};
static const char *const id_names[] = {"id", "puzzleid", NULL};
static const char *const place_names[] = {"row", "r", "x", NULL};

static bool name_holds(const char *name, const char *const *words) {
    g_autofree char *plain = plain_name(name, strlen(name));
    while (*words && !strstr(plain, *words)) words++;
    return *words;
}

static bool name_is(const char *name, const char *const *names) {
    g_autofree char *plain = plain_name(name, strlen(name));
    return g_strv_contains(names, plain);
}

bool names_answer(const char *name) {
    return name_holds(name, answer_words);
}

static const char *member_text(const SourceLiteral *object, const char *const *names) {
    FOR_EACH_ITEM(item, object)
    if (item->text && name_is(item->name, names)) return item->text;
    return NULL;
}

static bool is_list(const SourceLiteral *literal) {
    return !literal->text && !literal->is_object;
}

static bool is_blank_value(const char *text) {
    return !*text || g_str_equal(text, "null") || g_str_equal(text, "None");
}

static bool is_values(const SourceLiteral *list) {
    FOR_EACH_ITEM(item, list)
    if (!item->text) return false;
    return is_list(list) && list->count;
}

bool literal_is_cells(const SourceLiteral *list) {
    if (!is_values(list)) return false;
    FOR_EACH_ITEM(item, list)
    if (g_utf8_strlen(item->text, -1) > LONGEST_CELL && !is_blank_value(item->text)) return false;
    return true;
}

static PuzzleEntry *add_entry(GArray *entries, const SourceLiteral *literal) {
    g_array_append_val(entries, ((PuzzleEntry){.where.line = literal->line}));
    return &g_array_index(entries, PuzzleEntry, entries->len - 1);
}

/* Cells in rows. */

/* False if an item is neither a value nor an object that names its region. */
static bool append_symbols(GArray *symbols, const SourceLiteral *row) {
    FOR_EACH_ITEM(cell, row) {
        const char *text = cell->is_object ? member_text(cell, region_names) : cell->text;
        if (!text) return false;
        Symbol symbol = is_blank_value(text) ? '.' : symbol_for(text, strlen(text));
        g_array_append_val(symbols, symbol);
    }
    return is_list(row);
}

/* LinkedIn wraps each row, as {"colors": [...]}. */
static const SourceLiteral *row_of(const SourceLiteral *item) {
    return item->is_object && item->count == 1 ? item->first : item;
}

static int usual_width(const SourceLiteral *rows) {
    int width = 0, lead = 0;
    FOR_EACH_ITEM(item, rows) {
        if (!lead) width = row_of(item)->count;
        lead += row_of(item)->count == width ? 1 : -1;
    }
    return width;
}

static void take_rows(const SourceLiteral *rows, const Symbol *symbols, int width,
                      PuzzleEntry *entry) {
    int number = 0;
    FOR_EACH_ITEM(item, rows) {
        number++;
        if (row_of(item)->count == width) continue;
        entry->where.line = item->line;
        entry_refuse_row(entry, number, row_of(item)->count, width, "");
        return;
    }
    entry->symbol_count = count_symbols(symbols, rows->count * width, MIN_SIZE);
    if (entry->symbol_count == 2 && ABS(rows->count - width) == 1)
        entry_refuse(entry, "this board is given by its borders, a form that cannot be read; write "
                            "it as a grid, with a region's letter for each cell");
    if (entry_set_size(entry, rows->count, width)) entry_set_regions(entry, symbols);
}

/* False if this is not meant as the rows of one board. */
static bool read_rows(const SourceLiteral *rows, GArray *entries) {
    if (!is_list(rows) || rows->count < MIN_SIZE - 1) return false;
    g_autoptr(GArray) symbols = g_array_new(false, false, sizeof(Symbol));
    FOR_EACH_ITEM(item, rows)
    if (!append_symbols(symbols, row_of(item))) return false;
    const Symbol *cells = (Symbol *)symbols->data;
    int width = usual_width(rows), count = (int)symbols->len;
    if (!count || width < MIN(rows->count, MIN_SIZE)) return false;
    if (count == rows->count * width && symbols_are_answer(cells, count, width)) return true;
    int side = MAX(rows->count, width), kinds = count_symbols(cells, count, MAX_CELLS);
    /* Each item may instead be a whole board, as its cells or as the texts of its rows. */
    bool holds_boards = symbol_is_name(cells[0])
                            ? kinds > side + 1 && 3 * count_repeats(cells, count) < count
                            : width >= FEWEST_CELLS && 2 * kinds <= width && kinds > 2;
    if (holds_boards || kinds > 2 * side) return false;
    take_rows(rows, cells, width, add_entry(entries, rows));
    return true;
}

/* False if this is not meant as all the cells of one board. */
static bool read_cells(const SourceLiteral *list, GArray *entries) {
    if (!is_values(list) || list->count < SHORTEST_BOARD) return false;
    FOR_EACH_ITEM(item, list)
    if (strlen(item->text) >= FEWEST_CELLS) return false;
    g_autoptr(GArray) symbols = g_array_new(false, false, sizeof(Symbol));
    append_symbols(symbols, list);
    const Symbol *cells = (Symbol *)symbols->data;
    if (!symbols_resemble_board(cells, list->count)) return false;
    if (!symbols_are_answer(cells, list->count, side_of(list->count)))
        entry_set_cells(add_entry(entries, list), cells, list->count, 0);
    return true;
}

/* Strings, which may hold any notation. */

static bool opens_with_date(const char *text) {
    return strspn(text, "0123456789") == 4 && text[4] == '-';
}

static void read_string(const PuzzleReader *reader, const SourceLiteral *string, GArray *entries) {
    if (strlen(string->text) < SHORTEST_CODE || opens_with_date(string->text)) return;
    guint first = entries->len;
    read_inner_text(reader, string->text, entries);
    for (guint i = first; i < entries->len; i++) {
        int *line = &g_array_index(entries, PuzzleEntry, i).where.line;
        *line = MIN(string->line + *line - 1, string->last_line);
    }
}

/* A list of strings is a text of so many lines: a board's rows, or a puzzle in each. */
static bool read_lines(const PuzzleReader *reader, const SourceLiteral *list, GArray *entries) {
    if (!is_values(list)) return false;
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH_ITEM(item, list) {
        if (strchr(item->text, '\n')) return false;
        g_string_append_printf(text, "%s\n", opens_with_date(item->text) ? "" : item->text);
    }
    guint first = entries->len;
    if (!literal_is_cells(list) && !names_cell(list->first->text))
        read_inner_text(reader, text->str, entries);
    const SourceLiteral *item = list->first;
    for (int number = 1; first < entries->len; first++) {
        int *line = &g_array_index(entries, PuzzleEntry, first).where.line;
        for (; number < *line && item->next; number++) item = item->next;
        *line = item->line;
    }
    return true;
}

/* Forms that are not read. */

static int count_values(const SourceLiteral *literal) {
    int count = literal->text != NULL;
    FOR_EACH_ITEM(item, literal) count += count_values(item);
    return count;
}

/* [2, 3] or {"row": 2, ...} */
static int count_places(const SourceLiteral *literal) {
    if (literal->is_object ? member_text(literal, place_names) != NULL
                           : literal->count == 2 && literal_is_cells(literal))
        return 1;
    int count = 0;
    FOR_EACH_ITEM(item, literal) count += count_places(item);
    return count;
}

/* As many cells as a board has, in a list for each region or in one list of objects. */
static bool lists_cells(const SourceLiteral *literal) {
    if (literal->count < MIN_SIZE || literal->count > MAX_CELLS) return false;
    int side = side_of(literal->count);
    if (side >= MIN_SIZE && side * side == literal->count && literal->first->count == 3 &&
        literal_is_cells(literal->first))
        return true; /* row, column and region */
    int places = count_places(literal), board = literal->count * literal->count;
    if (places == literal->count)
        return places >= FEWEST_CELLS && member_text(literal->first, region_names);
    if (places >= FEWEST_CELLS) return ABS(places - board) < literal->count;
    return !literal->first->text && !literal->first->is_object && count_values(literal) == board;
}

/* Members have no order, and a row of 16 or 25 cells could pass for a small board. */
static bool refuse_named_rows(const SourceLiteral *object, GArray *entries) {
    int size = object->count, count = 0;
    if (!object->is_object || size < MIN_SIZE || size > MAX_SIZE) return false;
    Symbol symbols[MAX_CELLS];
    FOR_EACH_ITEM(row, object) {
        if (!row->text || (int)strlen(row->text) != size) return false;
        for (int i = 0; i < size; i++) symbols[count++] = (guchar)row->text[i];
    }
    if (count_symbols(symbols, count, size + 1) != size) return false;
    entry_refuse(add_entry(entries, object),
                 "this board has a name for each row, a form that cannot be read; put its rows in "
                 "a list, in their order");
    return true;
}

static void refuse_unread_form(const SourceLiteral *literal, GArray *entries) {
    if (names_answer(literal->name)) return;
    if (lists_cells(literal))
        entry_refuse_cell_lists(add_entry(entries, literal));
    else if (is_list(literal) && name_holds(literal->name, board_words) &&
             !name_holds(literal->name, (const char *[]){"colors", "colours", "names", NULL}) &&
             count_values(literal) >= FEWEST_CELLS)
        entry_refuse(add_entry(entries, literal),
                     "'%s' holds a board in a form that cannot be read; give it as a list of rows, "
                     "with a region's letter or number for each cell",
                     literal->name);
}

/* Objects, whose members speak of one another. */

typedef struct {
    const SourceLiteral *literal;
    bool is_board; /* rather than holding boards deeper within it */
    GArray *entries;
} Member;

static PuzzleEntry *first_entry(const Member *member) {
    return &g_array_index(member->entries, PuzzleEntry, 0);
}

/* Stars and blanks, walls or an empty board, which are all of one or two symbols. */
static bool has_few_symbols(const PuzzleEntry *entry) {
    return entry->fault && entry->symbol_count && entry->symbol_count <= 2;
}

static bool is_aside(const Member *member) {
    const char *name = member->literal->name;
    return names_answer(name) || name_is(name, id_names) ||
           (name_holds(name, aside_words) &&
            !name_holds(name, (const char *[]){"region", "battle", NULL}));
}

static bool is_same_board(const PuzzleEntry *a, const PuzzleEntry *b) {
    return !a->fault && !b->fault && a->puzzle.size == b->puzzle.size &&
           memcmp(a->puzzle.region, b->puzzle.region, sizeof a->puzzle.region) == 0;
}

/* Beside a puzzle, its answer, its source and its own address are no further puzzles. */
static bool belongs_to(const Member *chief, const Member *member, const PuzzleEntry *entry) {
    PuzzleEntry *puzzle = first_entry(chief);
    if (entry->may_be_remark) return is_aside(member) || (chief->is_board && !member->is_board);
    if (!member->is_board || member->entries->len != 1) return false;
    if (entry->fault) return is_aside(member) || has_few_symbols(entry);
    if (!is_aside(member) || !is_same_board(puzzle, entry)) return false;
    if (!puzzle->puzzle.stars) puzzle->puzzle.stars = entry->puzzle.stars;
    return true;
}

static void check_size(const SourceLiteral *object, PuzzleEntry *entry) {
    int size = entry->puzzle.size, stated;
    FOR_EACH_ITEM(item, object)
    if (item->text && name_is(item->name, size_names) && number_parse(item->text, &stated) &&
        stated != size && stated >= MIN_SIZE && stated <= MAX_SIZE)
        entry_refuse(entry, "this board is %d×%d, but '%s' says %d; correct one of them", size,
                     size, item->name, stated);
}

static const SourceLiteral *find_star_count(const SourceLiteral *object) {
    FOR_EACH_ITEM(item, object)
    if (item->text && !is_blank_value(item->text) && strlen(item->text) < FEWEST_CELLS &&
        names_star_count(item->name, strlen(item->name)))
        return item;
    return NULL;
}

static void apply_star_count(const SourceLiteral *count, PuzzleEntry *entry) {
    if (!count || entry->fault || entry->puzzle.stars) return;
    g_autofree char *line = g_strconcat("stars = ", count->text, NULL);
    Caption caption = NO_CAPTION;
    if (!caption_parse(line, &caption))
        entry_refuse_star_count(entry, count->text);
    else
        entry_set_stars(entry, caption.stars);
    if (entry->fault) entry->where.line = count->line;
}

/* That with the object's own puzzle: the first that is sound, or else the first. */
static const Member *chief_member(const Member *members, int count) {
    const Member *chief = NULL;
    for (const Member *member = members; member < members + count; member++) {
        if (is_aside(member) || first_entry(member)->may_be_remark) continue;
        const PuzzleEntry *best = chief ? first_entry(chief) : NULL;
        if (!best || (best->fault && (!first_entry(member)->fault || has_few_symbols(best))))
            chief = member;
    }
    return chief;
}

static void read_object(const PuzzleReader *reader, const SourceLiteral *object, GArray *entries) {
    g_autofree Member *members = g_new(Member, object->count);
    const SourceLiteral *stars = find_star_count(object);
    int count = 0;
    FOR_EACH_ITEM(item, object) {
        g_autoptr(GArray) found = entry_list_new();
        bool is_board = literal_find_boards(reader, item, found);
        if (found->len)
            members[count++] = (Member){item, is_board, g_steal_pointer(&found)};
        else if (!stars && item->is_object) /* such as "rules" */
            stars = find_star_count(item);
    }
    const Member *chief = chief_member(members, count);
    if (chief && chief->is_board) check_size(object, first_entry(chief));
    for (const Member *member = members; chief && member < members + count; member++)
        for (guint n = member->entries->len; member != chief && n-- > 0;)
            if (belongs_to(chief, member, first_entry(member) + n))
                g_array_remove_index(member->entries, n);
    for (const Member *member = members; member < members + count; member++) {
        for (guint n = 0; n < member->entries->len; n++) {
            apply_star_count(stars, first_entry(member) + n);
            entry_list_take(entries, first_entry(member) + n);
        }
        g_array_unref(member->entries);
    }
}

void literal_pass_over(const SourceLiteral *literal, Lookalike *stretch, GArray *entries) {
    if (strlen(literal->name) >= FEWEST_CELLS)
        lookalike_watch(stretch, literal->name, literal->line, entries);
    if (literal->text) lookalike_watch(stretch, literal->text, literal->line, entries);
    FOR_EACH_ITEM(item, literal) literal_pass_over(item, stretch, entries);
}

static void read_items(const PuzzleReader *reader, const SourceLiteral *list, GArray *entries) {
    Lookalike stretch = {0};
    FOR_EACH_ITEM(item, list) {
        guint first = entries->len;
        literal_find_boards(reader, item, entries);
        if (entries->len == first)
            literal_pass_over(item, &stretch, entries);
        else
            stretch = (Lookalike){0};
    }
}

bool literal_find_boards(const PuzzleReader *reader, const SourceLiteral *literal,
                         GArray *entries) {
    guint first = entries->len;
    if (literal->text) {
        read_string(reader, literal, entries);
        return true;
    }
    if (read_cells(literal, entries) || read_rows(literal, entries) ||
        refuse_named_rows(literal, entries))
        return true;
    bool is_text = read_lines(reader, literal, entries);
    if (literal->is_object)
        read_object(reader, literal, entries);
    else if (!is_text)
        read_items(reader, literal, entries);
    guint end = entries->len;
    for (guint i = first; i < end; i++)
        if (!g_array_index(entries, PuzzleEntry, i).may_be_remark) return is_text;
    refuse_unread_form(literal, entries);
    bool named = entries->len > end;
    if (named) g_array_remove_range(entries, first, end - first);
    if (entries->len == first) literal_pass_over(literal, &(Lookalike){0}, entries);
    return named || is_text;
}
