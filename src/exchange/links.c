/* The links of a line. One that leads to a puzzle but does not hold its board is refused. */
#include "exchange/fields.h"
#include "exchange/notations.h"

#define USE_ADDRESS "use the puzzle's puzz.link address, or type its grid"

static const char not_star_battle[] = "this address is not that of a Star Battle puzzle; those "
                                      "have 'starbattle' after the question mark";
static const char shortened[] = "a shortened link does not hold its puzzle; open it, and copy the "
                                "address that it leads to";
static const char sudokupad[] = "a SudokuPad link cannot be read; " USE_ADDRESS;
static const char unknown_site[] =
    "this link holds no board that can be read, and starpress fetches nothing; if it is a puzzle, "
    "use its puzz.link address or type its grid, and if not, start the line with '# '";

/* Each is a link to a puzzle wherever it stands, and even without "https://". */
static const struct {
    const char *part, *fault;
} sites[] = {
    {"penpa", "a Penpa drawing cannot be read; use the puzzle's puzz.link address"},
    {"/p?", not_star_battle},
    {"/p.html?", not_star_battle},
    {"sudokupad.", sudokupad},
    {"app.crackingthecryptic.com/", sudokupad},
    {"f-puzzles.com/", "an f-puzzles link cannot be read; " USE_ADDRESS},
    {"puzzle-star-battle.com/?",
     "a link to puzzle-star-battle.com holds only the puzzle's number; type its grid"},
    {"tinyurl.com/", shortened},
    {"bit.ly/", shortened},
    {"git.io/", shortened},
    {"is.gd/", shortened},
    {"//t.co/", shortened},
};

/* What follows the host; NULL if this is no link, or leads only to a site's front page. */
static const char *path_of(const char *word) {
    const char *scheme = strstr(word, "://"), *host = scheme ? scheme + strlen("://") : word;
    const char *path = host + strcspn(host, "/?#");
    const char *dot = memchr(host, '.', path - host);
    if (!scheme && (!dot || !g_ascii_isalpha(dot[1]) || *path != '/')) return NULL;
    return path[strspn(path, "/.,;:!")] ? path : NULL;
}

static const char *fault_of_link(const char *link) {
    g_autofree char *word = g_ascii_strdown(link, -1);
    if (!path_of(word)) return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(sites); i++)
        if (strstr(word, sites[i].part)) return sites[i].fault;
    return strstr(word, "://") || strstr(word, "www.") ? unknown_site : NULL;
}

bool refuse_link(const char *text, PuzzleEntry *entry) {
    const char *fault = fault_of_link(text);
    if (fault) entry_refuse(entry, "%s", fault);
    return fault;
}

static size_t word_length(const char *word) {
    size_t length = 0;
    while (word[length] && !strchr(" \t\"<>()", word[length]) &&
           !(strchr(",;|", word[length]) && strncmp(word + length + 1, "http", 4) == 0))
        length++;
    return length;
}

/* Returns the rest of the line, and adds the words that may be links. */
static char *split_links(const char *line, GPtrArray *links) {
    GString *rest = g_string_new(NULL);
    for (const char *at = line; *at;) {
        size_t length = word_length(at);
        g_autofree char *word = g_strndup(at, length);
        if (path_of(word))
            g_ptr_array_add(links, g_steal_pointer(&word));
        else
            g_string_append_len(rest, at, (gssize)MAX(length, 1));
        at += MAX(length, 1);
    }
    return g_string_free(rest, false);
}

/* A link on the line of a board says where that came from. */
static bool holds_puzzle(const PuzzleReader *reader, const char *text) {
    g_autoptr(GArray) entries = entry_list_new();
    read_inner_text(reader, text, entries);
    return entries->len;
}

static void refuse_other_links(PuzzleReader *reader, const PuzzleEntry *blank) {
    const char *whole = line_in_hand(reader);
    bool is_one_address = reader->waiting->len && !whole[word_length(whole)];
    if (is_one_address || !strchr(whole, '/')) return;
    g_autofree char *line = bare_line(whole);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *rest = split_links(line, links);
    if (!links->len || (!reader->waiting->len && holds_puzzle(reader, rest))) return;
    for (guint i = 0; i < links->len; i++) {
        PuzzleEntry entry = *blank;
        if (holds_address(links->pdata[i]) || !refuse_link(links->pdata[i], &entry)) continue;
        entry.may_be_remark = g_str_equal(entry.fault, unknown_site);
        entry_list_take(reader->waiting, &entry);
    }
}

Found read_links(PuzzleReader *reader, PuzzleEntry *blank) {
    PuzzleEntry entry = *blank;
    for (const char *at = line_in_hand(reader); (at = parse_address(at, &entry)); entry = *blank)
        entry_list_take(reader->waiting, &entry);
    refuse_other_links(reader, blank);
    if (!reader->waiting->len) return FOUND_NOTHING;
    reader->index++;
    return FOUND_FILLER;
}
