#include "layout/sections/daily.h"

#include "base/date.h"
#include "base/limits.h"
#include "layout/blanks.h"
#include "layout/calendar.h"
#include "layout/layout.h"
#include "words/dates.h"

#define AT(member) offsetof(DailySettings, member)

#define BLANKS DATE_BLANKS " {title} {subtitle} {author} {serial}"

static const char *const logo_places[] = {"title", "credit", NULL};

static bool usual_last_date(G_GNUC_UNUSED const Layout *layout, const void *settings,
                            void *member) {
    const DailySettings *daily = settings;
    *(uint32_t *)member = daily->from;
    return true;
}

static bool usual_date_line(const Layout *layout, G_GNUC_UNUSED const void *settings,
                            void *member) {
    return usual_word(layout, "date_format", member);
}

static bool usual_credit(const Layout *layout, G_GNUC_UNUSED const void *settings, void *member) {
    return layout->book.author && usual_word(layout, "daily_credit", member);
}

static const Key keys[] = {
    {"from", "First date", VALUE_DATE, AT(from), "today",
     "The first date to make: 2027-01-04, or today.", .everyday = FOR_DAILY, .picks = true},
    {"to", "Last date", VALUE_DATE, AT(to), NULL,
     "The last date to make. Without it, one date is made.", .everyday = FOR_DAILY, .picks = true,
     .usual = usual_last_date},
    {"days", "Days with an issue", VALUE_WEEKDAYS, AT(days), "mon-sun",
     "The weekdays that have an issue: mon-sat, or a list.", .everyday = FOR_DAILY, .picks = true},
    {"skip", "Dates without an issue", VALUE_DATES, AT(skip), NULL,
     "Dates without an issue, such as holidays.", .everyday = FOR_DAILY, .picks = true},
    {"first_issue", "Date of the very first puzzle", VALUE_DATE, AT(first_issue), NULL,
     "The date of the very first puzzle, which has no earlier answer to print. {serial} counts "
     "issues from it, starting at the first puzzle number.",
     .everyday = FOR_DAILY, .picks = true},
    {"printed", "List of puzzles already printed", VALUE_PATH, AT(printed), NULL,
     "An earlier run's list. The issue before the range is answered from it, so that the seed or "
     "the puzzles can change.",
     .picks = true, .file = HOLDS_PUZZLES},
    {"width", "Width of the panel", VALUE_EXTENT, AT(width), "22p9",
     "The exact width of the panel and the bare grids: 22p9, 96mm, 3.79in or 600px.",
     .everyday = FOR_DAILY},
    {"height", "Height of the panel", VALUE_EXTENT, AT(height), NULL,
     "The exact height of the panel.", .everyday = FOR_DAILY, .phrase = "follows from the width"},
    {"margin", "Margin", VALUE_EXTENT, AT(margin), NULL,
     "Space around the panel's contents, within its width and height.",
     .phrase = "none, unless there is a background"},
    {"background", "Background", VALUE_COLOR, AT(background), "white",
     "A color behind the panel, as for social media. The grids stay on white."},
    {"across", "Puzzles side by side", VALUE_NUMBER, AT(across), NULL,
     "How many of a day's puzzles stand side by side.", 1, MAX_PER_PAGE,
     .phrase = "as many as suit the width"},
    {"heading", "Heading", VALUE_TEXT, AT(heading), "{title}", "The heading, or none."},
    {"date", "Date line", VALUE_TEXT, AT(date), NULL,
     "The date line, or none. Like the heading, rules, tip and credit, it may hold " BLANKS ".",
     .usual = usual_date_line, .is_left_open = true},
    {"grade", "Line above each grid", VALUE_TEXT, AT(label), NULL,
     "The line above each grid, or none. It may hold {grade}, {section}, {serial} and {number}.",
     .phrase = "the puzzle's grade"},
    {"rules", "Rules", VALUE_TEXT, AT(rules), NULL, "Replaces the short rules, or none.",
     .phrase = "suit the stars", .is_long = true},
    {"tip", "Tip", VALUE_TEXT, AT(tip), NULL, "A line under the rules, or none.",
     .phrase = "a solving tip, where there is room"},
    {"credit", "Credit", VALUE_TEXT, AT(credit), NULL,
     "The credit, or none. Without it: the author.", .usual = usual_credit, .is_left_open = true},
    {"logo", "Logo", VALUE_PATH, AT(logo), NULL,
     "A PNG, JPEG or SVG picture, sized to suit the type.", .file = HOLDS_PICTURE},
    {"logo_by", "Logo stands by the", VALUE_CHOICE, AT(logo_by), "title",
     "Whether the logo stands by the title or the credit.", .choices = CHOICES(logo_places)},
    {0},
};

static void check_range(const DailySettings *daily, Diagnostics *diagnostics) {
    Location from = origin_where(daily->origin, "from"), to = origin_where(daily->origin, "to");
    if (daily->to < daily->from)
        report_error(diagnostics, to,
                     "the range runs backwards: 'to' (%s) is before 'from' (%s); make 'to' the "
                     "later date",
                     ISO_DATE(daily->to), ISO_DATE(daily->from));
    else if (daily->to - daily->from >= MAX_DATES)
        report_error(diagnostics, to,
                     "the range has %u days, and one run makes at most %d; make it in parts",
                     daily->to - daily->from + 1, MAX_DATES);
    else if (daily->from < daily->first_issue)
        report_error(diagnostics, from,
                     "the range starts on %s, before first_issue (%s); change one of the two",
                     ISO_DATE(daily->from), ISO_DATE(daily->first_issue));
    else if (calendar_next(daily, daily->from - 1) > daily->to)
        report_error(diagnostics, from,
                     "'days' and 'skip' leave no issue from %s to %s; the next one is on %s",
                     ISO_DATE(daily->from), ISO_DATE(daily->to),
                     ISO_DATE(calendar_next(daily, daily->to)));
    if (daily->first_issue && !calendar_has_issue(daily, daily->first_issue))
        report_error(diagnostics, origin_where(daily->origin, "first_issue"),
                     "'days' and 'skip' leave no issue on %s; the next one is on %s",
                     ISO_DATE(daily->first_issue),
                     ISO_DATE(calendar_next(daily, daily->first_issue)));
}

static void check_section(const Layout *layout, const Part *part, Diagnostics *diagnostics) {
    if (!(part->puzzles.days & layout->daily.days))
        report_warning(diagnostics, origin_where(part->origin, "days"),
                       "none of these days has an issue, so this section never appears; compare "
                       "'days' under [daily]");
    if (part->puzzles.source && !layout->daily.first_issue)
        report_error(diagnostics, origin_where(part->origin, "source"),
                     "a file's puzzles are given to the issues in turn, so every run must count "
                     "from the same date; set first_issue under [daily]");
}

static void check_puzzles(const Layout *layout, Diagnostics *diagnostics) {
    const DailySettings *daily = &layout->daily;
    int counts[G_DATE_SUNDAY + 1] = {0};
    bool generates = false, sure = !origin_faulty(daily->origin, "days");
    for (guint i = 0; i < layout->sections->len; i++) {
        const Part *part = layout->sections->pdata[i];
        check_section(layout, part, diagnostics);
        sure &= !origin_faulty(part->origin, "days");
        generates |= !part->puzzles.source;
        for (int day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
            if (part->puzzles.days >> day & 1) counts[day] += MAX(1, part->puzzles.count);
    }
    for (int day = G_DATE_MONDAY; sure && day <= G_DATE_SUNDAY; day++) {
        if (!(daily->days >> day & 1)) continue;
        if (!counts[day])
            report_error(diagnostics, origin_where(daily->origin, "days"),
                         "%s has an issue but no puzzle; add it to the 'days' of a [puzzles] "
                         "section, or take it out of the 'days' under [daily]",
                         weekday_word(NULL, day));
        if (counts[day] > MAX_PER_PAGE)
            report_error(diagnostics, origin_where(daily->origin, NULL),
                         "a panel holds at most %d puzzles; under [daily], 'count' is the number "
                         "for each day",
                         MAX_PER_PAGE);
    }
    if (generates && !layout->book.seed && !origin_faulty(layout->book.origin, "seed"))
        report_error(diagnostics, origin_where(daily->origin, NULL),
                     "[daily] needs a seed, so that each run can answer the puzzles of the one "
                     "before; put one under [book], as in: seed = the name of your paper");
}

/* Whether the text holds {serial}. */
static bool check_serial(const Layout *layout, const Origin *origin, const char *key,
                         const char *text, Diagnostics *diagnostics) {
    if (!text || !strstr(text, "{serial}")) return false;
    if (!layout->daily.first_issue && !origin_faulty(layout->daily.origin, "first_issue"))
        report_error(diagnostics, origin_where(origin, key),
                     "{serial} counts issues, so every run must count from the same date; under "
                     "[daily], set first_issue to the date of number %d",
                     layout->book.first_number);
    return true;
}

static void check_texts(Layout *layout, Diagnostics *diagnostics) {
    DailySettings *daily = &layout->daily;
    const struct {
        const char *key, *text, *blanks;
    } texts[] = {{"heading", daily->heading, BLANKS},
                 {"date", daily->date, BLANKS},
                 {"rules", daily->rules, BLANKS},
                 {"tip", daily->tip, BLANKS},
                 {"credit", daily->credit, BLANKS},
                 {"grade", daily->label, "{grade} {section} {number} {serial}"}};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!texts[i].text) continue;
        blanks_check(daily->origin, texts[i].key, texts[i].text, texts[i].blanks,
                     &words_language(layout->words)->grammar, diagnostics);
        daily->counts_issues |=
            check_serial(layout, daily->origin, texts[i].key, texts[i].text, diagnostics);
    }
    const Part *answers = layout_find_part(layout, PART_ANSWERS);
    if (answers)
        daily->counts_issues |=
            check_serial(layout, answers->origin, "heading", answers->answers.heading, diagnostics);
    daily->counts_issues |=
        check_serial(layout, layout->output.origin, "names", layout->output.names, diagnostics);
}

static bool has_several_a_day(const Layout *layout) {
    unsigned taken = 0;
    for (guint i = 0; i < layout->sections->len; i++) {
        const PuzzlesSettings *section = &((const Part *)layout->sections->pdata[i])->puzzles;
        unsigned days = section->days & layout->daily.days;
        if (days && (section->count > 1 || days & taken)) return true;
        taken |= days;
    }
    return false;
}

/* It rightly tells a day's puzzles apart as 1 and 2; any other use was meant to count issues. */
static void check_number(const Layout *layout, Diagnostics *diagnostics) {
    const DailySettings *daily = &layout->daily;
    bool several = has_several_a_day(layout),
         is_asked = daily->label && strstr(daily->label, "{number}");
    int first = first_puzzle_number(layout);
    if (several ? first == 1 || (daily->label && !is_asked) : !is_asked) return;
    report_warning(diagnostics,
                   is_asked ? origin_where(daily->origin, "grade")
                            : origin_where(layout->book.origin, "first_number"),
                   "{number} counts the puzzles of one day, so every issue prints %d; to number "
                   "the issues, use {serial} under [daily], as in: grade = No. {serial}",
                   first);
}

static void finish(void *settings, Layout *layout, Diagnostics *diagnostics) {
    const DailySettings *daily = settings;
    if (!origin_present(daily->origin)) return;
    if (!origin_faulty(daily->origin, NULL)) check_range(daily, diagnostics);
    check_texts(layout, diagnostics);
    check_number(layout, diagnostics);
    check_puzzles(layout, diagnostics);
}

const Section daily_section = {"daily",
                               "Dates and panel",
                               "Repeats the parts as a dated panel for each issue of a newspaper.",
                               keys,
                               finish,
                               FOR_DAILY,
                               {.is_refused = true}};
