#include "plan/reducer.h"

enum { CHANNELS = 3 };

/* Along either side, an old pixel is `to` units long and a new one `from`, so sums are exact. */
struct Reducer {
    PixelSize from, to;
    uint8_t ground[CHANNELS];
    uint32_t *pixels;   /* the next new row */
    uint32_t *narrowed; /* the latest old row, at the new width */
    uint64_t *sums;     /* of the next new row */
    int filled;         /* units of that row's height */
};

Reducer *reducer_new(PixelSize from, PixelSize to, Color ground, uint32_t *pixels) {
    Reducer *reducer = g_new(Reducer, 1);
    size_t count = (size_t)CHANNELS * to.width;
    *reducer = (Reducer){from, to, {ground.red, ground.green, ground.blue}, pixels};
    reducer->narrowed = g_new(uint32_t, count);
    reducer->sums = g_new0(uint64_t, count);
    return reducer;
}

void reducer_free(Reducer *reducer) {
    g_free(reducer->narrowed);
    g_free(reducer->sums);
    g_free(reducer);
}

static uint32_t laid_on(int ground, int level, int alpha) {
    return (level * alpha + ground * (255 - alpha) + 127) / 255;
}

static void narrow(const Reducer *reducer, const uint8_t *row) {
    int from = reducer->from.width, to = reducer->to.width, filled = 0;
    uint32_t sums[CHANNELS] = {0}, *narrowed = reducer->narrowed;
    for (int x = 0; x < from; x++, row += 4) {
        int share = MIN(to, from - filled);
        filled += to;
        for (int channel = 0; channel < CHANNELS; channel++) {
            uint32_t level = laid_on(reducer->ground[channel], row[channel], row[3]);
            sums[channel] += level * share;
            if (filled < from) continue;
            *narrowed++ = sums[channel];
            sums[channel] = level * (to - share);
        }
        if (filled >= from) filled -= from;
    }
}

static void add_share(Reducer *reducer, int share) {
    for (int i = 0; i < CHANNELS * reducer->to.width; i++)
        reducer->sums[i] += (uint64_t)reducer->narrowed[i] * share;
    reducer->filled += share;
}

static void finish_row(Reducer *reducer) {
    uint64_t area = (uint64_t)reducer->from.width * reducer->from.height, *sum = reducer->sums;
    for (int x = 0; x < reducer->to.width; x++) {
        uint32_t pixel = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            pixel = pixel << 8 | (uint32_t)((*sum + area / 2) / area);
            *sum++ = 0;
        }
        *reducer->pixels++ = pixel;
    }
    reducer->filled = 0;
}

void reducer_add_row(Reducer *reducer, const uint8_t *row) {
    int share = MIN(reducer->to.height, reducer->from.height - reducer->filled);
    narrow(reducer, row);
    add_share(reducer, share);
    if (reducer->filled < reducer->from.height) return;
    finish_row(reducer);
    add_share(reducer, reducer->to.height - share);
}
