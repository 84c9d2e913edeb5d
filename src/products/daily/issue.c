#include "products/daily/issue.h"

#include "base/date.h"
#include "compose/artwork.h"
#include "compose/parts/parts.h"
#include "products/daily/frame.h"
#include "products/daily/slot.h"
#include "products/daily/week.h"

static const double LEAST_WIDTH_EMS = 6;

/* How the days with so many puzzles fill so much height. */
typedef struct {
    guint puzzles;
    double height;
    SlotPlan plan;
} KnownSlot;

struct Desk {
    const Planning *planning;
    Typesetter *typesetter;
    Theme themes[TYPE_STEPS];
    double margin, width, height; /* the last two within the margin */
    char *longest_date;
    GArray *slots; /* of KnownSlot */
};

/* A week late in each month of some year has every weekday beside every month. No digit is much
 * wider than a zero. */
static char *longest_date(const Theme *theme) {
    char *longest = NULL;
    double most = 0;
    for (int i = 0; i < 12 * DAYS_IN_A_WEEK; i++) {
        GDate day = {0};
        g_date_set_dmy(&day, 22 + i % DAYS_IN_A_WEEK, 1 + i / DAYS_IN_A_WEEK, 2028);
        g_autofree char *date = panel_date(theme->layout, g_date_get_julian(&day));
        double width =
            date ? measure_width(theme, g_strdelimit(date, "123456789", '0'), theme->body) : 0;
        if (width <= most) continue;
        most = width;
        g_free(longest);
        longest = g_steal_pointer(&date);
    }
    return longest;
}

Desk *desk_new(const Planning *planning) {
    const DailySettings *daily = &planning->layout->daily;
    double width = extent_points(daily->width), height = extent_points(daily->height);
    Desk *desk = g_new(Desk, 1);
    *desk = (Desk){planning, typesetter_new(planning->fonts),
                   .margin = frame_margin(planning->layout, width),
                   .slots = g_array_new(false, false, sizeof(KnownSlot))};
    desk->width = width - 2 * desk->margin;
    desk->height = height ? MAX(1, height - 2 * desk->margin) : 0;
    double size = frame_text_size(planning->layout, desk->width, desk->height);
    for (int step = 0; step < TYPE_STEPS; step++)
        desk->themes[step] = frame_theme(planning, desk->typesetter,
                                         in_quarter_points(size * type_step_factor(step)));
    if (planning->edition) desk->longest_date = longest_date(desk->themes);
    return desk;
}

void desk_free(Desk *desk) {
    typesetter_free(desk->typesetter);
    g_array_unref(desk->slots);
    g_free(desk->longest_date);
    g_free(desk);
}

static bool check_width(const Desk *desk, int size, int across) {
    const Theme *theme = desk->themes;
    const DailySettings *daily = &theme->layout->daily;
    Diagnostics *diagnostics = desk->planning->run->diagnostics;
    double width = extent_points(daily->width);
    double least = MAX(across * least_puzzle_side(theme, size) + (across - 1) * theme->body.size,
                       LEAST_WIDTH_EMS * theme->body.size);
    QrSize qr = frame_qr_size(theme);
    least = MAX(least, qr.side + 2 * qr.quiet);
    if (width > MAX_PAGE_POINTS)
        return report_error(diagnostics, origin_where(daily->origin, "width"),
                            "this width is too large; the most is %s", INCHES(MAX_PAGE_POINTS));
    if (desk->width >= least) return true;
    if (width >= least && extent_points(daily->margin))
        return report_error(
            diagnostics, origin_where(daily->origin, "margin"),
            "this margin leaves too little of the width for %dx%d grids that can be "
            "written in; use a smaller margin, or a larger width",
            size, size);
    least = extent_points(daily->margin) ? least + 2 * desk->margin : least * width / desk->width;
    g_autofree char *enough =
        daily->width.pixels ? g_strdup_printf("%.0fpx", ceil(least / width * daily->width.pixels))
                            : g_strdup_printf("%s (%s)", LENGTH_IN(UNIT_PICA, ceil(least)),
                                              MILLIMETERS(ceil(least)));
    return report_error(diagnostics, origin_where(daily->origin, "width"),
                        "this width is too small for %dx%d grids%s that can be written in; use at "
                        "least %s, or a smaller size",
                        size, size, across > 1 ? " side by side" : "", enough);
}

void precheck_panel(const Planning *planning) {
    const Layout *layout = planning->layout;
    int size = layout_largest_size(layout);
    if (origin_faulty(layout->daily.origin, "width") || !size) return;
    g_autoptr(Desk) desk = desk_new(planning);
    check_width(desk, size, 1);
}

/* The layout's other parts, such as a sponsor's line or hints, run on as on a sheet, in `box` on
 * the document's first page. Returns the height that they take. */
static double compose_extras(const Desk *desk, const Planning *planning, const Copy *copy,
                             Document *document, Box box) {
    PageSize size = document->size;
    document->size = (PageSize){box.width, MAX_PAGE_POINTS};
    g_autoptr(Composer) composer =
        composer_new(desk->themes, planning, document, (PageSetup){.sheet = true});
    composer_begin_copy(composer, copy);
    composer_new_page(composer);
    composer_label(composer, "panel");
    composer->y = 1; /* at the very top they would get no space above them */
    for (guint i = 0; i < planning->layout->parts->len; i++) {
        const Part *part = planning->layout->parts->pdata[i];
        if (!(PANEL_PARTS >> part->kind & 1)) compose_part(composer, part);
    }
    double height = document->pages->len > 1 ? INFINITY : composer->y - 1;
    composer_end_copy(composer);
    page_shift(document->pages->pdata[0], 0, box.x, box.y - 1);
    document->size = size;
    return height;
}

/* `planning` hears what is wrong with them. */
static double extras_height(const Desk *desk, const Copy *copy, double width,
                            const Planning *planning) {
    g_autoptr(Document) trial = document_new(DOCUMENT_ARTWORK, "", (PageSize){0}, 0);
    return compose_extras(desk, planning, copy, trial, (Box){.width = width});
}

/* They line up with the notes above them if that takes no more room. */
static Box extras_box(const Desk *desk, const Copy *copy, Box notes, Box room) {
    if (!room.height || notes.width >= room.width) return room;
    g_autoptr(Rehearsal) rehearsal = rehearsal_new(desk->planning);
    bool fits = extras_height(desk, copy, notes.width, &rehearsal->planning) <=
                    room.height + LENGTH_ROUNDING &&
                !diagnostics_failed(rehearsal->run.diagnostics);
    return fits ? (Box){notes.x, room.y, notes.width, room.height} : room;
}

static Panel panel_of(const Desk *desk, const Copy *copy, const Picture *logo) {
    const Layout *layout = desk->planning->layout;
    return (Panel){desk->themes,
                   copy,
                   printed_answers(layout, copy),
                   panel_text(layout, copy),
                   logo,
                   frame_qr_size(desk->themes),
                   desk->width,
                   desk->longest_date,
                   desk->planning->run->diagnostics};
}

/* For the days of an ordinary week that have as many puzzles as this one. */
static SlotPlan usual_slot(Desk *desk, const Panel *panel, double height) {
    KnownSlot slot = {panel->copy->puzzles->len, height};
    for (guint i = 0; i < desk->slots->len; i++) {
        const KnownSlot *known = &g_array_index(desk->slots, KnownSlot, i);
        if (known->puzzles == slot.puzzles && known->height == height) return known->plan;
    }
    g_autoptr(Edition) week = ordinary_week(desk->planning->layout);
    Panel days[DAYS_IN_A_WEEK];
    int count = 0;
    for (guint i = 0; i < week->copies->len; i++) {
        const Copy *copy = week->copies->pdata[i];
        if (copy->puzzles->len == slot.puzzles) days[count++] = panel_of(desk, copy, panel->logo);
    }
    if (count) slot.plan = slot_plan(days, count, desk->themes, height);
    while (count) panel_text_clear(&days[--count].text);

    g_array_append_val(desk->slots, slot);
    return slot.plan;
}

static bool take_slot(const Desk *desk, Panel panel, SlotPlan *plan) {
    panel.theme = &desk->themes[plan->type_step];
    return plan->shape.side && slot_take(plan, &panel);
}

static void forget_all(GPtrArray *texts) {
    for (guint i = 0; i < texts->len; i++) g_clear_pointer(&texts->pdata[i], g_free);
}

static bool take_own_slot(const Desk *desk, const Panel *panel, double height, SlotPlan *plan) {
    *plan = slot_plan(panel, 1, desk->themes, height);
    return take_slot(desk, *panel, plan);
}

/* A day that needs more than is usual, as after a holiday, is arranged by itself. */
static bool fill_slot(Desk *desk, Panel *panel, double height, SlotPlan *plan) {
    Diagnostics *diagnostics = desk->planning->run->diagnostics;
    Location where = origin_where(panel->theme->layout->daily.origin, "height");
    *plan = usual_slot(desk, panel, height);
    if (take_slot(desk, *panel, plan) || take_own_slot(desk, panel, height, plan)) return true;
    forget_all(panel->text.answer_labels);
    forget_all(panel->text.names);
    if (!take_own_slot(desk, panel, height, plan))
        return report_error(diagnostics, where,
                            "this height is too small for a grid that can be written in; use more, "
                            "or leave out the rules or the answer");
    report_warning(diagnostics, where,
                   "this height leaves no room to say which answer or code is which; use more, or "
                   "leave out the rules");
    return true;
}

static bool set_panel(Desk *desk, Panel *panel, Document *document) {
    const Run *run = desk->planning->run;
    const DailySettings *daily = &panel->theme->layout->daily;
    SlotPlan plan = {shape_for_width(panel)};
    if (!check_width(desk, puzzles_largest_size(panel->copy->puzzles), plan.shape.across))
        return false;
    plan.boxes = shape_measure(panel, plan.shape);
    double extras = extras_height(desk, panel->copy, desk->width, desk->planning);
    double rest = frame_head(panel) + extras + frame_foot(panel),
           height = shape_stack(panel, plan.shape, &plan.boxes);
    if (MAX(desk->height, height + rest) + 2 * desk->margin > MAX_PAGE_POINTS)
        return report_error(run->diagnostics, origin_where(daily->origin, "height"),
                            "the panel is too high; the most is %s", INCHES(MAX_PAGE_POINTS));
    if (desk->height && !fill_slot(desk, panel, height = desk->height - rest, &plan)) return false;

    compose_extras(
        desk, desk->planning, panel->copy, document,
        extras_box(desk, panel->copy, plan.boxes.below, (Box){0, height, desk->width, extras}));
    Panel sized = *panel;
    sized.theme = &desk->themes[plan.type_step];
    shape_place(&sized, document->pages->pdata[0], plan.shape, &plan.boxes);
    frame_page(panel, document->pages->pdata[0], height + extras);
    if (desk->height) document->size.height = extent_points(daily->height);
    return true;
}

IssuePieces plan_issue(Desk *desk, const Copy *copy) {
    const Planning *planning = desk->planning;
    const DailySettings *daily = &planning->layout->daily;
    g_autofree char *suffix = g_strconcat("-", copy->stem, NULL);
    g_autoptr(Document) document = artwork_new(planning->layout, suffix, daily->width, 0);
    artwork_name_after(document, planning->layout, copy);
    const Picture *logo = daily->logo
                              ? picture_load(document, daily->logo,
                                             origin_where(daily->origin, "logo"), planning->run)
                              : NULL;
    Panel panel = panel_of(desk, copy, logo);
    bool is_set = set_panel(desk, &panel, document);
    panel_text_clear(&panel.text);
    if (!is_set) return (IssuePieces){0};
    return (IssuePieces){g_steal_pointer(&document),
                         plan_solution(planning, desk->typesetter, copy)};
}
