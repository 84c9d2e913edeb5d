#include "bench.h"
#include "draw/draw.h"
#include "output/format.h"
#include "plan/image_size.h"
#include "project/project.h"

#include <stdio.h>

enum { ROUNDS = 9 };

/* The usual way: the whole page on one color surface, and Cairo's writer. */
static char *encode_with_cairo(const FileJob *job, GString *file) {
    ImageSize size = image_size_of(job_layout(job), job->document, 0);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height);
    g_auto(Canvas) canvas = job_bare_canvas(job);
    canvas.color = COLOR_RGB;
    canvas.scale = size.scale;
    canvas.cr = cairo_create(surface);
    cairo_set_source_rgb(canvas.cr, 1, 1, 1);
    cairo_paint(canvas.cr);
    cairo_scale(canvas.cr, size.scale, size.scale);
    draw_page(&canvas, job_page(job, job->first_page));
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_to_string, file);
    return status ? g_strdup(cairo_status_to_string(status)) : NULL;
}

static double time_encoder(const char *name, Encoder encode, const FileJob *job, const Run *run) {
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GString) file = g_string_new(NULL);
    for (int round = 0; round < ROUNDS; round++) {
        g_string_truncate(file, 0);
        double start = cpu_ms();
        g_autofree char *fault = encode(job, file);
        double time = cpu_ms() - start;
        g_array_append_val(times, time);
        if (fault) report_failure(run->diagnostics, NOWHERE, "%s: %s", name, fault);
    }
    double median = summarize(times).median;
    printf("%-10s %7.1f ms %6zu kB\n", name, median, file->len / 1000);
    return median;
}

void bench_page(char **arguments G_GNUC_UNUSED, const Run *run) {
    g_auto(Project) project = {0};
    if (!project_open(&project, &(ProjectSource){LAYOUT_DIR "/page.ini"}, run) ||
        !project_gather(&project, NULL, run) || !project_plan(&project, run))
        return;
    g_autoptr(Fonts) fonts = fonts_open(project.layout, run);
    g_autoptr(Typesetter) typesetter = typesetter_new(fonts);
    Publication publication = {project.layout, project.edition, project.plan, fonts, NULL, run};
    FileJob job = {&publication, plan_pages(project.plan), 1, 1, .typesetter = typesetter};
    printf("Drawing and encoding a letter page at 300 dpi; median CPU time of %d\n", ROUNDS);
    double ours = time_encoder("starpress", encode_png, &job, run);
    double theirs = time_encoder("Cairo", encode_with_cairo, &job, run);
    printf("%.1f times as fast\n", theirs / ours);
}
