#include "edition/edition.h"

#include "base/date.h"

Edition *edition_new(const char *seed) {
    Edition *edition = g_atomic_rc_box_new0(Edition);
    edition->seed = g_strdup(seed);
    edition->copies = g_ptr_array_new_with_free_func((GDestroyNotify)copy_free);
    edition->puzzles = g_ptr_array_new();
    edition->earlier = g_ptr_array_new_with_free_func((GDestroyNotify)copy_free);
    return edition;
}

void edition_add_copy(Edition *edition, Copy *copy) {
    g_ptr_array_add(edition->copies, copy);
    for (guint i = 0; i < copy->puzzles->len; i++) {
        ((BookPuzzle *)copy->puzzles->pdata[i])->index = (int)edition->puzzles->len;
        g_ptr_array_add(edition->puzzles, copy->puzzles->pdata[i]);
    }
}

static int compare_dates(const void *date, const void *copy) {
    return date_compare(date, &(*(const Copy *const *)copy)->date);
}

const Copy *copy_of_date(const Edition *edition, uint32_t date) {
    const GPtrArray *copies = edition->copies;
    void **found =
        bsearch(&date, (void *)copies->pdata, copies->len, sizeof(void *), compare_dates);
    return found ? *found : NULL;
}

const Edition *edition_ref(const Edition *edition) {
    return g_atomic_rc_box_acquire((Edition *)edition);
}

static void edition_clear(void *data) {
    Edition *edition = data;
    g_ptr_array_unref(edition->earlier);
    g_ptr_array_unref(edition->copies);
    g_ptr_array_unref(edition->puzzles);
    g_free(edition->seed);
    g_free(edition->folder);
}

void edition_unref(const Edition *edition) {
    g_atomic_rc_box_release_full((Edition *)edition, edition_clear);
}
