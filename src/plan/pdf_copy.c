#include "plan/pdf_copy.h"

#include "plan/poppler.h"

/* Restating a picture's colors holds all of it in memory. */
enum { MOST_RESTATED_PIXELS = 40000000 };

static PdfCopy *read_copy(ToolResult *result, char **fault) {
    g_autoptr(PdfCopy) copy = g_new0(PdfCopy, 1);
    copy->pdf = qpdf_init();
    qpdf_silence_errors(copy->pdf);
    qpdf_set_suppress_warnings(copy->pdf, QPDF_TRUE);
    if (result->complaint && strstr(result->complaint, "Syntax Error"))
        copy->complaint = g_steal_pointer(&result->complaint);
    if (!fseek(result->output, 0, SEEK_END)) copy->bytes = (size_t)ftell(result->output);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", fileno(result->output));
    if (!(qpdf_read(copy->pdf, path, NULL) & QPDF_ERRORS)) return g_steal_pointer(&copy);
    *fault = say_damaged(qpdf_get_error_message_detail(copy->pdf, qpdf_get_error(copy->pdf)));
    return NULL;
}

PdfCopy *pdf_copy_open(const Picture *file, const Run *run, char **fault) {
    g_autoptr(FILE) input = picture_open(file, run);
    g_auto(ToolResult) result =
        poppler_run("pdftocairo -pdf -origpagesizes " TOOL_INPUT " -", input, fault);
    return *fault ? NULL : read_copy(&result, fault);
}

void pdf_copy_free(PdfCopy *copy) {
    qpdf_get_error(copy->pdf); /* else libqpdf prints it */
    qpdf_cleanup(&copy->pdf);
    g_free(copy->complaint);
    g_free(copy);
}

qpdf_oh pdf_entry(qpdf_data pdf, qpdf_oh holder, const char *key) {
    if (qpdf_oh_is_stream(pdf, holder)) holder = qpdf_oh_get_dict(pdf, holder);
    return qpdf_oh_get_key_if_dict(pdf, holder, key);
}

bool pdf_entry_is(qpdf_data pdf, qpdf_oh holder, const char *key, const char *name) {
    return qpdf_oh_is_name_and_equals(pdf, pdf_entry(pdf, holder, key), name);
}

static bool has_entry(qpdf_data pdf, qpdf_oh holder, const char *key) {
    return !qpdf_oh_is_null(pdf, pdf_entry(pdf, holder, key));
}

static GArray *resources_of(qpdf_data pdf, qpdf_oh holder, const char *kind) {
    GArray *found = g_array_new(false, false, sizeof(qpdf_oh));
    qpdf_oh named = pdf_entry(pdf, pdf_entry(pdf, holder, "/Resources"), kind);
    if (!qpdf_oh_is_dictionary(pdf, named)) return found;
    for (qpdf_oh_begin_dict_key_iter(pdf, named); qpdf_oh_dict_more_keys(pdf);) {
        qpdf_oh resource = qpdf_oh_get_key(pdf, named, qpdf_oh_dict_next_key(pdf));
        g_array_append_val(found, resource);
    }
    return found;
}

GArray *pdf_copy_objects(const PdfCopy *copy, qpdf_oh page) {
    GArray *objects = resources_of(copy->pdf, page, "/XObject");
    for (guint i = 0; i < objects->len; i++) {
        g_autoptr(GArray) inner =
            resources_of(copy->pdf, g_array_index(objects, qpdf_oh, i), "/XObject");
        g_array_append_vals(objects, inner->data, inner->len);
    }
    return objects;
}

static double number_at(qpdf_data pdf, qpdf_oh holder, const char *key, double usual) {
    qpdf_oh number = pdf_entry(pdf, holder, key);
    return qpdf_oh_is_number(pdf, number) ? qpdf_oh_get_numeric_value(pdf, number) : usual;
}

static bool is_transparent(qpdf_data pdf, qpdf_oh object) {
    g_autoptr(GArray) states = resources_of(pdf, object, "/ExtGState");
    for (guint i = 0; i < states->len; i++) {
        qpdf_oh state = g_array_index(states, qpdf_oh, i);
        if (number_at(pdf, state, "/ca", 1) < 1 || has_entry(pdf, state, "/SMask") ||
            (has_entry(pdf, state, "/BM") && !pdf_entry_is(pdf, state, "/BM", "/Normal")))
            return true;
    }
    return has_entry(pdf, object, "/SMask");
}

static bool has_fixed_colors(qpdf_data pdf, qpdf_oh object) {
    g_autoptr(GArray) patterns = resources_of(pdf, object, "/Pattern"),
                      shadings = resources_of(pdf, object, "/Shading");
    double pixels = number_at(pdf, object, "/Width", 0) * number_at(pdf, object, "/Height", 0);
    return patterns->len || shadings->len || pdf_entry_is(pdf, object, "/Filter", "/JPXDecode") ||
           pdf_entry_is(pdf, object, "/Filter", "/JBIG2Decode") ||
           pdf_entry_is(pdf, object, "/ColorSpace", "/DeviceCMYK") ||
           (pdf_entry_is(pdf, object, "/ColorSpace", "/DeviceRGB") &&
            pixels > MOST_RESTATED_PIXELS);
}

bool pdf_copy_needs_pixels(const PdfCopy *copy, int page, bool for_print, bool in_gray) {
    if (page > qpdf_get_num_pages(copy->pdf)) return true;
    qpdf_oh sheet = qpdf_get_page_n(copy->pdf, page - 1);
    g_autoptr(GArray) objects = pdf_copy_objects(copy, sheet);
    g_array_append_val(objects, sheet);
    for (guint i = 0; i < objects->len; i++) {
        qpdf_oh object = g_array_index(objects, qpdf_oh, i);
        if ((for_print && is_transparent(copy->pdf, object)) ||
            ((for_print || in_gray) && has_fixed_colors(copy->pdf, object)))
            return true;
    }
    return false;
}
