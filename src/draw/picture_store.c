#include "draw/picture_store.h"

#include <pthread.h>

enum { MOST_STORED_BYTES = 48 << 20 }; /* the latest picture stays, however large */

typedef struct {
    char *name;
    PicturePacker pack;
    GBytes *bytes;
} StoredPicture;

struct PictureStore {
    pthread_mutex_t lock; /* held while decoding too, so that threads never repeat the work */
    GQueue pictures;      /* the latest first */
    size_t bytes;
};

char *rendition_name(const Rendition *rendition) {
    g_autofree char *shown = picture_name(rendition->picture);
    Color ink = rendition->ink;
    return g_strdup_printf("%dx%d %d %02x%02x%02x from %s", rendition->size.width,
                           rendition->size.height, rendition->gray, ink.red, ink.green, ink.blue,
                           shown);
}

PictureStore *picture_store_new(void) {
    PictureStore *store = g_atomic_rc_box_new0(PictureStore);
    pthread_mutex_init(&store->lock, NULL);
    return store;
}

static void drop_oldest(PictureStore *store) {
    StoredPicture *oldest = g_queue_pop_tail(&store->pictures);
    store->bytes -= g_bytes_get_size(oldest->bytes);
    g_bytes_unref(oldest->bytes);
    g_free(oldest->name);
    g_free(oldest);
}

static void clear_store(void *data) {
    PictureStore *store = data;
    while (store->pictures.length) drop_oldest(store);
    pthread_mutex_destroy(&store->lock);
}

PictureStore *picture_store_ref(PictureStore *store) {
    return g_atomic_rc_box_acquire(store);
}

void picture_store_unref(PictureStore *store) {
    g_atomic_rc_box_release_full(store, clear_store);
}

static GBytes *recall(PictureStore *store, const char *name, PicturePacker pack) {
    for (GList *link = store->pictures.head; link; link = link->next) {
        const StoredPicture *stored = link->data;
        if (stored->pack != pack || !g_str_equal(stored->name, name)) continue;
        g_queue_unlink(&store->pictures, link);
        g_queue_push_head_link(&store->pictures, link);
        return g_bytes_ref(stored->bytes);
    }
    return NULL;
}

static GBytes *remember(PictureStore *store, const char *name, PicturePacker pack, GBytes *bytes) {
    if (!bytes) return NULL;
    StoredPicture stored = {g_strdup(name), pack, g_bytes_ref(bytes)};
    g_queue_push_head(&store->pictures, g_memdup2(&stored, sizeof stored));
    store->bytes += g_bytes_get_size(bytes);
    while (store->bytes > MOST_STORED_BYTES && store->pictures.length > 1) drop_oldest(store);
    return bytes;
}

static GBytes *decode(const Rendition *rendition, const Run *run, char **fault) {
    uint32_t *pixels =
        picture_read(rendition->picture, rendition->size, rendition->ink, run, fault);
    if (!pixels) return NULL;
    size_t count = (size_t)rendition->size.width * rendition->size.height;
    for (size_t i = 0; rendition->gray && i < count; i++)
        pixels[i] = lightness((Color){pixels[i] >> 16, pixels[i] >> 8, pixels[i]}) * 0x010101U;
    return g_bytes_new_take(pixels, count * sizeof *pixels);
}

static GBytes *obtain(PictureStore *store, const Rendition *rendition, PicturePacker pack,
                      const Run *run, char **fault) {
    g_autofree char *name = rendition_name(rendition);
    GBytes *known = recall(store, name, pack);
    if (known) return known;
    g_autoptr(GBytes) pixels = recall(store, name, NULL);
    if (!pixels) pixels = remember(store, name, NULL, decode(rendition, run, fault));
    if (!pixels || !pack) return g_steal_pointer(&pixels);
    GBytes *packed = pack(g_bytes_get_data(pixels, NULL), rendition->size);
    if (!packed) *fault = g_strdup("out of memory");
    return remember(store, name, pack, packed);
}

GBytes *picture_store_get(PictureStore *store, const Rendition *rendition, PicturePacker pack,
                          const Run *run, char **fault) {
    pthread_mutex_lock(&store->lock);
    GBytes *bytes = obtain(store, rendition, pack, run, fault);
    pthread_mutex_unlock(&store->lock);
    return bytes;
}
