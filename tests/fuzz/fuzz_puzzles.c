#include "../unit/round_trip.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    assert_puzzles_round_trip(bytes, length);
    return 0;
}
