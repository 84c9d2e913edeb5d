#include "core/generate/draft.h"
#include "core/generate/generator.h"
#include "core/solve/exact.h"
#include "core/symmetry.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    int smallest, largest, borders;
} Looks;

static Looks looks_of(const Puzzle *puzzle) {
    int size = puzzle->size;
    Looks looks = {MAX_CELLS};
    for (int region = 0; region < size; region++) {
        Cells cells = puzzle_region_cells(puzzle, region);
        looks.smallest = MIN(looks.smallest, cells_count(&cells));
        looks.largest = MAX(looks.largest, cells_count(&cells));
    }
    for (int line = 0; line < size; line++)
        for (int i = 1; i < size; i++)
            looks.borders +=
                (puzzle_region(puzzle, line, i) != puzzle_region(puzzle, line, i - 1)) +
                (puzzle_region(puzzle, i, line) != puzzle_region(puzzle, i - 1, line));
    return looks;
}

static void assert_arrangement(const Cells *planted, int size, int stars) {
    for (int line = 0; line < size; line++) {
        uint32_t row = planted->rows[line], above = line ? planted->rows[line - 1] : 0;
        int in_column = 0;
        for (int y = 0; y < size; y++) in_column += cells_has(planted, y, line);
        g_assert_cmpint(in_column, ==, stars);
        g_assert_cmpint(__builtin_popcount(row), ==, stars);
        g_assert_false(row & (row << 1 | above | above << 1 | above >> 1));
    }
}

static RatedPuzzle checked_puzzle(Recipe recipe, uint64_t seed) {
    RatedPuzzle rated;
    g_assert_true(generate_puzzle(recipe, seed, NULL, &rated));
    g_assert_false(puzzle_has_split_region(&rated.puzzle));
    assert_arrangement(&rated.solution, recipe.size, recipe.stars);
    Search search = exact_search(&rated.puzzle, 2, exact_proof_budget(recipe.size), NULL);
    g_assert_true(search_is_unique(&search));
    g_assert_true(cells_equal(&search.solutions[0], &rated.solution));
    Grade grade = rate_puzzle(&rated.puzzle, NULL).grade;
    g_assert_cmpint(grade, ==, recipe.grade == GRADE_ANY ? rated.rating.grade : recipe.grade);
    g_assert_cmpint(looks_of(&rated.puzzle).smallest == 1, ==, grade == GRADE_BEGINNER);
    return rated;
}

/* Also turned and mirrored, as every puzzle is. */
static void test_planting_reaches_every_arrangement(void) {
    static const int boards[][3] = {{4, 1, 2}, {5, 1, 14},  {6, 1, 90}, {7, 1, 646},
                                    {8, 2, 2}, {9, 2, 664}, {12, 3, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        int size = boards[i][0], stars = boards[i][1], arrangements = boards[i][2];
        g_autoptr(GHashTable) seen =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        Random random = {1};
        for (int tries = 0; tries < 20 * arrangements; tries++) {
            Cells planted = plant_stars(size, stars, &random);
            assert_arrangement(&planted, size, stars);
            for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
                Cells turned = cells_transformed(&planted, size, symmetry);
                g_hash_table_add(seen, g_bytes_new(&turned, sizeof turned));
            }
        }
        g_assert_cmpint(g_hash_table_size(seen), ==, arrangements);
    }
}

/* Seeds that find their puzzle early, by stars, then size, then grade. */
static const uint8_t cheap_seeds[] = {
    1,  1,  1,  1,  1,  1,  1,  1,  4,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,  1,
    1,  2,  1,  1,  1,  1,  12, 1,  1,  1,  1,  1,  1,  1,  1,  1,  14, 1,  1,  1,  2,  10, 1,
    1,  1,  1,  30, 1,  1,  1,  1,  8,  1,  1,  1,  1,  20, 1,  1,  1,  3,  45, 1,  1,  1,  7,
    53, 1,  1,  1,  1,  42, 1,  3,  1,  2,  48, 1,  1,  4,  6,  16, 1,  5,  7,  10, 54, 1,  1,
    1,  9,  38, 1,  4,  5,  13, 46, 1,  3,  3,  8,  62, 1,  1,  1,  1,  1,  1,  1,  1,  1,  2,
    1,  1,  1,  2,  10, 1,  1,  1,  3,  19, 1,  1,  1,  2,  15, 1,  1,  1,  1,  36, 1,  1,  1,
    15, 17, 1,  1,  1,  6,  2,  3,  1,  8,  1,  2,  1,  13, 1,  5,  5,  20, 2,  3,  9,  38, 3,
    1,  11, 43, 1,  8,  8,  13, 4,  9,  15, 49, 5,  9,  9,  41, 9,  12, 18, 43, 8,  11, 8,  42,
    1,  1,  5,  9,  17, 1,  1,  1,  1,  32, 1,  1,  1,  3,  16, 2,  3,  2,  9,  26, 1,  1,  2,
    9,  45, 1,  5,  2,  16, 2,  6,  2,  41, 7,  15, 15, 46, 7,  12, 16, 26, 11, 11, 6,  47, 7,
    9,  11, 50, 7,  16, 21, 4,  18, 24, 21, 44, 39, 1,  1,  1,  1,  6,  15, 1,  1,  2,  32, 12,
    19, 26, 47, 18, 31, 37, 31, 35, 33, 26, 36, 37, 38, 32, 34, 41, 41, 41, 8,  6,  9,  1,  1,
    1,  1,  1,  5,  1,  1,  1,  6,  2,  4,  4,  4,  6,  4,  4,  5,  5,  1,  1,  1,  1,  2};

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { LARGEST_OF_EVERY_GRADE = 14 }; /* larger boards are too slow here */
#else
enum { LARGEST_OF_EVERY_GRADE = MAX_SIZE };
#endif

static void test_every_grade_on_offer(void) {
    size_t made = 0;
    for (int stars = 1; stars <= MAX_STARS; stars++)
        for (int size = 4 * stars; size <= MAX_SIZE; size++)
            for (Grade grade = GRADE_BEGINNER; grade < GRADE_UNRATED; grade++) {
                if (!(available_grades(size, stars) >> grade & 1)) continue;
                g_assert_cmpuint(made, <, G_N_ELEMENTS(cheap_seeds));
                int seed = cheap_seeds[made++];
                if (size <= LARGEST_OF_EVERY_GRADE || (grade <= GRADE_EASY && stars <= 2))
                    checked_puzzle((Recipe){size, stars, grade}, seed);
            }
    g_assert_cmpuint(made, ==, G_N_ELEMENTS(cheap_seeds));
}

static void test_usual_boards(void) {
    static const struct {
        int size, stars;
        Grade easiest, hardest;
    } boards[] = {{5, 1, GRADE_BEGINNER, GRADE_MEDIUM}, {6, 1, GRADE_BEGINNER, GRADE_EXPERT},
                  {8, 1, GRADE_BEGINNER, GRADE_EXPERT}, {10, 2, GRADE_EASY, GRADE_FIENDISH},
                  {14, 3, GRADE_EASY, GRADE_FIENDISH},  {17, 4, GRADE_EASY, GRADE_EXPERT},
                  {21, 5, GRADE_EASY, GRADE_EXPERT},    {25, 6, GRADE_EASY, GRADE_HARD}};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        int size = boards[i].size, stars = boards[i].stars;
        g_assert_cmpint(default_stars(size), ==, stars);
        g_assert_cmpint(default_stars(size - 1), ==, MAX(stars - 1, 1));
        g_assert_cmphex(available_grades(size, stars), ==,
                        (2U << boards[i].hardest) - (1U << boards[i].easiest));
        checked_puzzle((Recipe){size, stars, GRADE_MEDIUM}, 1);
    }
}

static void test_docs_list_what_is_offered(void) {
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(SOURCE_DIR "/docs/grades.md", &page, NULL, NULL));
    for (int stars = 1; stars <= MAX_STARS; stars++)
        for (int low = 4 * stars, high; low <= MAX_SIZE; low = high + 1) {
            unsigned grades = available_grades(low, stars);
            for (high = low; available_grades(high + 1, stars) == grades;) high++;
            g_autofree char *sizes =
                low == high ? g_strdup_printf("%d", low) : g_strdup_printf("%d to %d", low, high);
            g_autofree char *row = g_strdup_printf("| %d | %s | `%s` to `%s` |", stars, sizes,
                                                   grade_name(g_bit_nth_lsf(grades, -1)),
                                                   grade_name(g_bit_nth_msf(grades, -1)));
            if (!strstr(page, row)) g_error("docs/grades.md lacks the row %s", row);
        }
}

static void test_refuses_what_is_not_offered(void) {
    static const Recipe recipes[] = {{4, 1, GRADE_MEDIUM}, {10, 2, GRADE_BEGINNER},
                                     {7, 2, GRADE_ANY},    {26, 1, GRADE_ANY},
                                     {8, 0, GRADE_EASY},   {10, 2, GRADE_UNRATED}};
    RatedPuzzle rated;
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++)
        g_assert_false(generate_puzzle(recipes[i], 1, NULL, &rated));
}

static void test_any_grade_is_a_mix_up_to_hard(void) {
    unsigned grades = 0;
    for (int seed = 0; seed < 50; seed++)
        grades |= 1U << checked_puzzle((Recipe){8, 1, GRADE_ANY}, seed).rating.grade;
    g_assert_cmphex(grades, ==, (2U << GRADE_HARD) - 1);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void test_regions_look_published(void) {
    enum { PUZZLES = 41 };
    static const struct {
        int size, stars, largest_percent, fewest_borders, most_borders; /* per hundred cells */
    } boards[] = {{6, 1, 45, 56, 72},
                  {8, 1, 36, 55, 69},
                  {10, 2, 26, 59, 72},
                  {14, 3, 21, 61, 71},
                  {17, 4, 15, 52, 63}};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        int cells = boards[i].size * boards[i].size, borders[PUZZLES];
        for (int seed = 0; seed < PUZZLES; seed++) {
            Recipe recipe = {boards[i].size, boards[i].stars, GRADE_EASY + seed % 2};
            RatedPuzzle rated = checked_puzzle(recipe, seed);
            Looks looks = looks_of(&rated.puzzle);
            g_assert_cmpint(100 * looks.largest, <=, boards[i].largest_percent * cells);
            borders[seed] = 100 * looks.borders / cells;
        }
        qsort(borders, PUZZLES, sizeof *borders, compare_ints);
        g_assert_cmpint(borders[PUZZLES / 2], >=, boards[i].fewest_borders);
        g_assert_cmpint(borders[PUZZLES / 2], <, boards[i].most_borders);
    }
}

static void test_no_corner_is_favored(void) {
    enum { PUZZLES = 600, SIZE = 10 };
    int cells[4] = {0}, all = 0;
    for (int seed = 0; seed < PUZZLES; seed++) {
        RatedPuzzle rated;
        g_assert_true(generate_puzzle((Recipe){SIZE, 2, GRADE_EASY}, seed, NULL, &rated));
        for (int corner = 0; corner < 4; corner++) {
            int region =
                puzzle_region(&rated.puzzle, corner / 2 * (SIZE - 1), corner % 2 * (SIZE - 1));
            Cells own = puzzle_region_cells(&rated.puzzle, region);
            cells[corner] += cells_count(&own);
            all += cells_count(&own);
        }
    }
    for (int corner = 0; corner < 4; corner++)
        g_assert_cmpint(abs(4 * cells[corner] - all), <, all / 16);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/planting", test_planting_reaches_every_arrangement);
    g_test_add_func("/generator/every-grade-on-offer", test_every_grade_on_offer);
    g_test_add_func("/generator/usual-boards", test_usual_boards);
    g_test_add_func("/generator/docs", test_docs_list_what_is_offered);
    g_test_add_func("/generator/refuses", test_refuses_what_is_not_offered);
    g_test_add_func("/generator/any-grade", test_any_grade_is_a_mix_up_to_hard);
    g_test_add_func("/generator/regions-look-published", test_regions_look_published);
    g_test_add_func("/generator/no-corner-is-favoured", test_no_corner_is_favored);
    return g_test_run();
}
