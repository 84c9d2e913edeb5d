/* Any text gives blocks of valid text, with spans that lie in order on whole characters. */
#include "layout/prose.h"

#include <stdint.h>
#include <string.h>

static void check_block(const ProseBlock *block) {
    g_assert_true(g_utf8_validate(block->text, -1, NULL));
    g_assert_true((block->marker != NULL) == (block->kind == PROSE_ITEM));
    int end = 0;
    for (guint i = 0; i < block->spans->len; i++) {
        ProseSpan span = g_array_index(block->spans, ProseSpan, i);
        g_assert_true(end <= span.start && span.start < span.end);
        g_assert_true(g_utf8_validate(block->text + span.start, span.end - span.start, NULL));
        end = span.end;
    }
    g_assert_cmpint(end, <=, (int)strlen(block->text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(GArray) blocks = prose_parse(text);
    for (guint i = 0; i < blocks->len; i++) check_block(&g_array_index(blocks, ProseBlock, i));
    return 0;
}
