/* A newspaper's puzzle: for each issue, a panel of exact width and its bare grids. */
#include "base/date.h"
#include "base/table.h"
#include "compose/bare_grids.h"
#include "edition/gather.h"
#include "layout/calendar.h"
#include "layout/file_names.h"
#include "products/daily/history.h"
#include "products/daily/issue.h"
#include "products/daily/listed.h"
#include "products/product.h"

typedef struct {
    const Planning *planning;
    Desk **desks; /* one for each worker */
    IssuePieces *issues;
} Issues;

static bool plan_one(void *data, int index, int worker) {
    const Issues *all = data;
    const Planning *planning = all->planning;
    const Copy *copy = planning->edition->copies->pdata[index];
    if (!all->desks[worker]) all->desks[worker] = desk_new(planning);
    all->issues[index] = plan_issue(all->desks[worker], copy);
    for (guint i = 0; i < copy->puzzles->len; i++)
        placement_of(planning->plan, puzzle_at(copy->puzzles, i))->page = 1;
    return all->issues[index].panel;
}

static void plan_daily(const Planning *planning) {
    const Layout *layout = planning->layout;
    const Run *run = planning->run;
    GPtrArray *documents = planning->plan->documents;
    int count = (int)planning->edition->copies->len;
    g_autofree Desk **desks = g_new0(Desk *, run->jobs);
    g_autofree IssuePieces *issues = g_new0(IssuePieces, count);
    bool is_whole = run_parallel(run, NULL, count, plan_one, &(Issues){planning, desks, issues});
    for (int i = 0; i < count; i++) {
        if (issues[i].panel) g_ptr_array_add(documents, issues[i].panel);
        if (issues[i].solution) g_ptr_array_add(documents, issues[i].solution);
    }
    for (int worker = 0; worker < run->jobs; worker++) g_clear_pointer(&desks[worker], desk_free);
    if (is_whole && layout->output.proof) plan_proof(planning, issues);
    /* A desk that leaves the answer out of the panel prints it on another page. */
    BareGrids grids = {layout->daily.width, layout->output.formats & PAGE_FORMATS, .answers = true};
    if (documents->len && layout->output.bare_grids) plan_bare_grids(planning, grids);
}

static int one_a_day(G_GNUC_UNUSED const Layout *layout,
                     G_GNUC_UNUSED const PuzzlesSettings *section) {
    return 1;
}

static void append_dates(GString *row, G_GNUC_UNUSED const Layout *layout,
                         const BookPuzzle *puzzle) {
    const Copy *copy = puzzle->copy;
    g_autofree char *previous = puzzle_ids(copy->answers);
    table_append_cell(row, ISO_DATE(copy->date));
    table_append_cell(row, ISO_DATE(puzzle->answer_date));
    table_append_cell(row, previous);
}

/* The last cell keeps the date whatever a spreadsheet makes of the others. */
static void append_delivery(GString *row, const Layout *layout, const BookPuzzle *puzzle) {
    uint32_t date = puzzle->copy->date;
    int serial = calendar_serial(layout, date);
    g_autofree char *file = issue_file_stem(layout, date);
    g_autofree char *issue = g_strconcat(layout->name, "-", ISO_DATE(date), NULL);
    table_append_cell(row, serial ? DIGITS(serial) : "");
    table_append_cell(row, answer_time_names[section_of(layout, puzzle)->puzzles.answer]);
    table_append_cell(row, file);
    table_append_cell(row, issue);
}

static const char *issue_noun(G_GNUC_UNUSED const Layout *layout) {
    return "issue";
}

static char *name_issue(const Copy *copy) {
    return g_strdup(ISO_DATE(copy->date));
}

static char *describe_loss(Loss loss) {
    return g_strdup_printf("it gives other puzzles to %d of the issues built before, from %s on, "
                           "and other answers to the panels after them, so make sure that none of "
                           "them has gone to press",
                           loss.copies, ISO_DATE(loss.first_date));
}

const Product daily_product = {
    .rules = {"daily", FOR_DAILY, &daily_section, "a [daily] panel",
              PANEL_PARTS | 1 << PART_TEXT | 1 << PART_HINTS, one_a_day, "newsprint"},
    .precheck = precheck_panel,
    .gather = gather_daily,
    .plan = plan_daily,
    .columns = "\tdate\tanswer_date\tprevious_ids",
    .append_cells = append_dates,
    .last_columns = "\tserial\tanswer_runs\tfile\tissue",
    .append_last_cells = append_delivery,
    .copy_noun = issue_noun,
    .copy_column = "issue",
    .dated = true,
    .name_copy = name_issue,
    .describe_loss = describe_loss,
    .check_history = check_history,
    .withdraws = issue_is_withdrawn,
};
