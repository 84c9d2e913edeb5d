/* The pages of a user's PDF in ours, with their text and vectors. */
#include "output/inks.h"
#include "output/pdf_pictures.h"
#include "plan/pdf_copy.h"

#include <stdlib.h>

static const PdfCopy *copy_of(Canvas *canvas, const Picture *picture, size_t *weight) {
    if (!canvas->pdf_copies)
        canvas->pdf_copies =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)pdf_copy_free);
    PdfCopy *copy = g_hash_table_lookup(canvas->pdf_copies, picture->path);
    if (copy) return copy;
    char *words = NULL;
    copy = pdf_copy_open(picture, canvas->run, &words);
    canvas->fault = picture_fault(picture, words);
    if (!copy) return NULL;
    g_hash_table_insert(canvas->pdf_copies, (char *)picture->path, copy);
    *weight += copy->bytes;
    return copy;
}

/* libqpdf compresses it as it writes. */
static void set_plain_stream(qpdf_data pdf, qpdf_oh stream, const void *bytes, size_t length) {
    qpdf_oh_replace_stream_data(pdf, stream, bytes, length, qpdf_oh_new_null(pdf),
                                qpdf_oh_new_null(pdf));
}

/* Gives `form` the drawing, which it frees, in the canvas's inks. */
static void set_drawing(qpdf_data pdf, qpdf_oh form, unsigned char *drawing, size_t length,
                        const Canvas *canvas) {
    g_autoptr(GString) adopted =
        adopt_colors(drawing ? (char *)drawing : "", length, canvas->color != COLOR_RGB);
    g_autoptr(GString) restated = restate_colors(adopted->str, adopted->len, canvas->most_ink);
    free(drawing);
    set_plain_stream(pdf, form, restated->str, restated->len);
}

static void set_picture_inks(qpdf_data pdf, qpdf_oh picture, const Canvas *canvas) {
    qpdf_oh dictionary = qpdf_oh_get_dict(pdf, picture);
    bool in_gray = canvas->color != COLOR_RGB;
    if (canvas->for_print) qpdf_oh_remove_key(pdf, dictionary, "/Interpolate");
    if (!pdf_entry_is(pdf, picture, "/ColorSpace", "/DeviceRGB") ||
        (!in_gray && canvas->most_ink == 0))
        return;
    unsigned char *rgb = NULL;
    size_t length = 0;
    qpdf_oh_get_stream_data(pdf, picture, qpdf_dl_all, NULL, &rgb, &length);
    if (in_gray) {
        for (size_t i = 0; i < length / 3; i++)
            rgb[i] = lightness((Color){rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]});
        set_plain_stream(pdf, picture, rgb, length / 3);
    } else {
        g_autoptr(GByteArray) cmyk = separate_pixels(rgb, length, canvas->most_ink);
        set_plain_stream(pdf, picture, cmyk->data, cmyk->len);
    }
    free(rgb);
    pdf_set(pdf, dictionary, "/ColorSpace", in_gray ? "/DeviceGray" : "/DeviceCMYK");
}

static void set_inner_inks(const PdfCopy *copy, qpdf_oh page, const Canvas *canvas) {
    g_autoptr(GArray) objects = pdf_copy_objects(copy, page);
    for (guint i = 0; i < objects->len; i++) {
        qpdf_oh object = g_array_index(objects, qpdf_oh, i);
        if (!pdf_entry_is(copy->pdf, object, "/Subtype", "/Form")) {
            set_picture_inks(copy->pdf, object, canvas);
            continue;
        }
        unsigned char *drawing = NULL;
        size_t length = 0;
        qpdf_oh_get_stream_data(copy->pdf, object, qpdf_dl_generalized, NULL, &drawing, &length);
        set_drawing(copy->pdf, object, drawing, length, canvas);
        if (canvas->for_print)
            qpdf_oh_remove_key(copy->pdf, qpdf_oh_get_dict(copy->pdf, object), "/Group");
    }
}

static void set_numbers(qpdf_data pdf, qpdf_oh dictionary, const char *key, const double *numbers,
                        size_t count) {
    enum { PLACES = 10 };
    qpdf_oh array = qpdf_oh_new_array(pdf);
    for (size_t i = 0; i < count; i++)
        qpdf_oh_append_item(pdf, array, qpdf_oh_new_real_from_double(pdf, numbers[i], PLACES));
    qpdf_oh_replace_key(pdf, dictionary, key, array);
}

/* It is drawn in a unit square, as the picture that stood in for it was. */
static void make_form(qpdf_data pdf, qpdf_oh dictionary, const Picture *picture) {
    static const char *const picture_keys[] = {"/Width", "/Height", "/ColorSpace",
                                               "/BitsPerComponent", "/Interpolate"};
    for (size_t i = 0; i < G_N_ELEMENTS(picture_keys); i++)
        qpdf_oh_remove_key(pdf, dictionary, picture_keys[i]);
    pdf_set(pdf, dictionary, "/Subtype", "/Form");
    double across = picture->paper.width / picture->whole.width,
           down = picture->paper.height / picture->whole.height;
    double left = across * picture->left, width = across * picture->width,
           height = down * picture->height;
    double foot = picture->paper.height - down * picture->top - height;
    const double bounds[] = {left, foot, left + width, foot + height};
    const double matrix[] = {1 / width, 0, 0, 1 / height, -left / width, -foot / height};
    set_numbers(pdf, dictionary, "/BBox", bounds, G_N_ELEMENTS(bounds));
    set_numbers(pdf, dictionary, "/Matrix", matrix, G_N_ELEMENTS(matrix));
}

bool pdf_insert_page(qpdf_data pdf, qpdf_oh object, const Picture *picture, Canvas *canvas,
                     size_t *weight) {
    const PdfCopy *copy = copy_of(canvas, picture, weight);
    if (!copy ||
        pdf_copy_needs_pixels(copy, picture->page, canvas->for_print, canvas->color != COLOR_RGB))
        return false;
    qpdf_oh page = qpdf_get_page_n(copy->pdf, picture->page - 1);
    set_inner_inks(copy, page, canvas);
    unsigned char *drawing = NULL;
    size_t length = 0;
    qpdf_oh_get_page_content_data(copy->pdf, page, &drawing, &length);
    set_drawing(pdf, object, drawing, length, canvas);
    qpdf_oh dictionary = qpdf_oh_get_dict(pdf, object);
    make_form(pdf, dictionary, picture);
    qpdf_oh_replace_key(
        pdf, dictionary, "/Resources",
        qpdf_oh_copy_foreign_object(pdf, copy->pdf, pdf_entry(copy->pdf, page, "/Resources")));
    if (qpdf_has_error(copy->pdf))
        canvas->fault = picture_fault(picture, say_damaged(qpdf_get_error_message_detail(
                                                   copy->pdf, qpdf_get_error(copy->pdf))));
    return !canvas->fault;
}
