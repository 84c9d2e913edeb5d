#include "solve/rating.h"

#include "solve/ladder.h"

static const int grade_weights[GRADE_COUNT] = {0, 2, 6, 12, 24, 48};

Rating rate_puzzle(const Puzzle *puzzle) {
    Climb climb;
    ladder_climb(puzzle, &climb);
    Rating rating = {.grade = climb.grade, .steps = climb.count, .score = puzzle->size};
    for (const StepNote *note = climb.notes; note < climb.notes + climb.count; note++) {
        rating.uses[note->technique]++;
        rating.score += grade_weights[technique_at(note->technique)->grade];
    }
    return rating;
}
