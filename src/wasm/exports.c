/* What the web edition asks of the engine. Each answer is JSON, and null if there is none. */
#include "core/solve/exact.h"
#include "core/stream/stream.h"
#include "core/support.h"
#include "core/symmetry.h"
#include "wasm/reply.h"
#include "words/narrator.h"

/* Zeroed room for a text that the page passes in. */
char *EXPORTED(reserve)(size_t length) {
    return allocated(calloc(length + 1, 1));
}

static Grade grade_named(const char *name) {
    for (Grade grade = GRADE_BEGINNER; grade_names[grade]; grade++)
        if (strcmp(name, grade_names[grade]) == 0) return grade;
    return GRADE_ANY;
}

static bool pick_next(Picker *picker, Candidate *candidate) {
    Pick pick = PICK_SKIPPED;
    while (pick == PICK_SKIPPED) {
        picker_propose(picker, candidate);
        stream_generate(picker->stream, NULL, candidate);
        pick = picker_judge(picker, candidate);
    }
    return pick == PICK_FOUND;
}

static void reply_puzzle(Reply *reply, const RatedPuzzle *rated) {
    const Puzzle *puzzle = &rated->puzzle;
    PuzzleId id = puzzle_id(puzzle);
    reply_text(reply, "code", id.text);
    reply_text(reply, "regions", puzzle_letters(puzzle).text);
    reply_cells(reply, "answer", &rated->solution, puzzle->size);
    reply_text(reply, "grade", grade_name(rated->rating.grade));
    reply_number(reply, "score", rated->rating.score);
    reply_number(reply, "stepCount", rated->rating.steps);
}

/* The first `count` puzzles of a seed, which must be in NFC. */
const char *EXPORTED(generate)(const char *seed, int size, int stars, const char *grade,
                               int count) {
    if (!available_grades(size, stars)) return "null";
    Picker picker = {stream_new(seed, (Recipe){size, stars, grade_named(grade)}),
                     fingerprint_set_new()};
    Reply reply = {0};
    reply_append(&reply, "[");
    for (int i = 0; i < count; i++) {
        Candidate candidate;
        if (!pick_next(&picker, &candidate)) return "null";
        reply_append(&reply, i ? ",{" : "{");
        reply_puzzle(&reply, &candidate.rated);
        reply_append(&reply, "}");
    }
    reply_append(&reply, "]");
    return reply.text;
}

/* False unless the letters, from A, part a board of this size into as many regions. */
static bool read_board(const char *letters, int size, int stars, Puzzle *puzzle) {
    if (size > MAX_SIZE || !stars_fit(size, stars) || (int)strlen(letters) != size * size)
        return false;
    *puzzle = (Puzzle){size, stars};
    uint32_t seen = 0;
    for (int cell = 0; letters[cell]; cell++) {
        if (letters[cell] < 'A' || letters[cell] >= 'A' + size) return false;
        puzzle->region[cell] = letters[cell] - 'A';
        seen |= 1U << puzzle->region[cell];
    }
    return __builtin_popcount(seen) == size;
}

/* How many solutions a board has, counting to 2, and the first of them. */
const char *EXPORTED(prove)(const char *regions, int size, int stars) {
    Puzzle puzzle;
    Search search = {0};
    if (read_board(regions, size, stars, &puzzle))
        search = exact_search(&puzzle, 2, exact_proof_budget(size), NULL);
    if (search.out_of_steps) return "null";
    Reply reply = {0};
    reply_append(&reply, "{");
    reply_number(&reply, "solutions", search.count);
    reply_cells(&reply, "answer", &search.solutions[0], search.count ? size : 0);
    reply_append(&reply, "}");
    return reply.text;
}

/* The easiest step from `marks`, which has a ., * or x for each cell. All of them must be right. */
const char *EXPORTED(explain)(const char *regions, int size, int stars, const char *marks) {
    Puzzle puzzle;
    if (!read_board(regions, size, stars, &puzzle) || strlen(marks) != strlen(regions))
        return "null";
    Decided decided = {0};
    for (int cell = 0; marks[cell]; cell++)
        if (marks[cell] != '.')
            cells_add(marks[cell] == '*' ? &decided.stars : &decided.dots, cell / size,
                      cell % size);
    Step step;
    if (!ladder_next(&puzzle, &decided, &step)) return "null";
    Reply reply = {0};
    reply_append(&reply, "{");
    reply_text(&reply, "technique", technique_at(step.technique)->key);
    reply_json(&reply, "sentences",
               describe_step(&(Narrator){&puzzle, NULL, NAME_BY_LETTERS}, &step));
    reply_cells(&reply, "stars", &step.stars, size);
    reply_cells(&reply, "dots", &step.dots, size);
    reply_cells(&reply, "reason", &step.reason, size);
    reply_append(&reply, "}");
    return reply.text;
}
