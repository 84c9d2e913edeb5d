#include "fixtures.h"

#include <string.h>

Puzzle fixture_puzzle(const char *letters, int stars) {
    Puzzle puzzle = {.stars = stars};
    while (puzzle.size * puzzle.size < (int)strlen(letters)) puzzle.size++;
    for (int cell = 0; letters[cell]; cell++) puzzle.region[cell] = letters[cell] - 'A';
    puzzle_renumber(&puzzle);
    return puzzle;
}
