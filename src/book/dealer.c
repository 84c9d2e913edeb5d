#include "book/dealer.h"

#include "book/selection.h"

static unsigned grades_in_turn(unsigned grades, int count, uint32_t turn) {
    unsigned kinds = __builtin_popcount(grades), chosen = 0;
    for (unsigned rank = 0; grades; grades &= grades - 1, rank++)
        if ((rank + kinds - turn % kinds) % kinds < (unsigned)count) chosen |= grades & -grades;
    return chosen;
}

static int count_twins(const GArray *slots, Recipe recipe) {
    for (guint i = slots->len; i-- > 0;) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        if (!slot->imported && memcmp(&slot->order.recipe, &recipe, sizeof recipe) == 0)
            return slot->twin + 1;
    }
    return 0;
}

void slots_add_section(GArray *slots, const Part *part, unsigned grades, uint32_t turn) {
    Order whole = section_order(part), shares[GRADE_COUNT];
    int share_count = order_share(whole, grades_in_turn(grades, whole.count, turn), shares);
    for (int share = 0; share < share_count; share++)
        for (int i = 0; i < shares[share].count; i++) {
            Slot slot = {part, shares[share], count_twins(slots, shares[share].recipe)};
            slot.order.count = 1;
            g_array_append_val(slots, slot);
        }
}

Copy *copy_from_slots(const Layout *layout, const GArray *slots) {
    Copy *copy = copy_new();
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        const ImportedPuzzle *imported = slot->imported;
        copy_add_puzzle(copy, layout, slot->part, imported ? &imported->rated : &slot->rated,
                        imported ? imported->id : NULL);
    }
    return copy;
}

typedef struct {
    GArray *puzzles; /* of ImportedPuzzle */
    bool *dealt;
} Deck;

typedef struct {
    Deck *deck;
    guint next;
} Hand;

struct Dealer {
    GHashTable *decks; /* by star count and path */
    GHashTable *hands; /* by section */
};

static void deck_free(void *data) {
    Deck *deck = data;
    if (deck->puzzles) g_array_unref(deck->puzzles);
    g_free(deck->dealt);
    g_free(deck);
}

static Deck *deck_for(Dealer *dealer, const Part *part, const Run *run) {
    int stars = origin_has(part->origin, "stars") ? part->puzzles.stars : 0;
    g_autofree char *key = g_strdup_printf("%d %s", stars, part->puzzles.source);
    Deck *deck = g_hash_table_lookup(dealer->decks, key);
    if (deck) return deck;
    deck = g_new0(Deck, 1);
    deck->puzzles =
        import_proved(part->puzzles.source, stars, origin_where(part->origin, "source"), run);
    if (deck->puzzles) deck->dealt = g_new0(bool, deck->puzzles->len);
    g_hash_table_insert(dealer->decks, g_steal_pointer(&key), deck);
    return deck;
}

Dealer *dealer_new(const Layout *layout, const Run *run) {
    g_autoptr(Dealer) dealer = g_new(Dealer, 1);
    dealer->decks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, deck_free);
    dealer->hands = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    bool read = true;
    for (guint i = 0; i < layout->parts->len; i++) {
        Part *part = layout->parts->pdata[i];
        if (part->kind != PART_PUZZLES || !part->puzzles.source) continue;
        Hand hand = {deck_for(dealer, part, run)};
        read &= hand.deck->puzzles != NULL;
        g_hash_table_insert(dealer->hands, part, g_memdup2(&hand, sizeof hand));
    }
    return read ? g_steal_pointer(&dealer) : NULL;
}

void dealer_free(Dealer *dealer) {
    g_hash_table_unref(dealer->hands);
    g_hash_table_unref(dealer->decks);
    g_free(dealer);
}

const ImportedPuzzle *dealer_next(Dealer *dealer, const Part *part) {
    Hand *hand = g_hash_table_lookup(dealer->hands, part);
    Deck *deck = hand->deck;
    for (; hand->next < deck->puzzles->len; hand->next++) {
        const ImportedPuzzle *puzzle = &g_array_index(deck->puzzles, ImportedPuzzle, hand->next);
        if (deck->dealt[hand->next] || !suits_section(part, &puzzle->rated)) continue;
        deck->dealt[hand->next] = true;
        return puzzle;
    }
    return NULL;
}

int copy_common_stars(const Copy *copy) {
    int stars = ((const BookPuzzle *)copy->puzzles->pdata[0])->rated.puzzle.stars;
    for (guint i = 1; i < copy->puzzles->len; i++)
        if (((const BookPuzzle *)copy->puzzles->pdata[i])->rated.puzzle.stars != stars) return 0;
    return stars;
}

int copy_largest_size(const Copy *copy) {
    int size = 0;
    for (guint i = 0; i < copy->puzzles->len; i++)
        size = MAX(size, ((const BookPuzzle *)copy->puzzles->pdata[i])->rated.puzzle.size);
    return size;
}
