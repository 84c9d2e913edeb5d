/* Numbers, lengths, dates and suggestions. */
#include "base/date.h"
#include "base/length.h"
#include "base/suggest.h"

#include <limits.h>
#include <string.h>

static void test_whole_numbers(void) {
    int number = 0, high = 0;
    g_assert_true(number_parse(" 010 ", &number));
    g_assert_cmpint(number, ==, 10);
    g_assert_true(number_parse("4294967297", &number));
    g_assert_cmpint(number, ==, INT_MAX);
    const char *const bad[] = {"", "12abc", "-3", "1.5", "1,000", "0x10", "1e3", "1 2", "\xff"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) g_assert_false(number_parse(bad[i], &number));

    const char *const ranges[] = {"40-60", "40 – 60", "40..60", "40 to 60"};
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        g_assert_true(number_parse_range(ranges[i], &number, &high));
        g_assert_true(number == 40 && high == 60);
    }
    g_assert_false(number_parse_range("40-", &number, &high));
}

static void test_lengths(void) {
    static const struct {
        const char *text;
        double points;
    } good[] = {
        {"0.75in", 54},  {"0,75 in", 54},    {".75\"", 54},     {"3/4 inch", 54},
        {"¾”", 54},      {"8 1/2 in.", 612}, {"8½″", 612},      {"8-1/2''", 612},
        {"25.4 MM", 72}, {"2,54cm", 72},     {"12 points", 12}, {"22p9", 273},
        {"22p", 264},    {"12p4.5", 148.5},  {"0p6", 6},        {"11 picas", 132},
    };
    Length length;
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_true(length_parse(good[i].text, &length));
        g_assert_cmpfloat_with_epsilon(length_points(length), good[i].points, 1e-9);
    }
    const char *const bad[] = {"",      "in",    "1.2.3in", "81/2in", "1/0in", "22p13",
                               "1e3pt", "nanin", "3 inn",   "-1in",   "2ft"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) g_assert_false(length_parse(bad[i], &length));
}

static void test_formatting(void) {
    g_assert_cmpstr(DECIMAL(8.5, 3), ==, "8.5");
    g_assert_cmpstr(DECIMAL(100, 0), ==, "100");
    g_assert_cmpstr(DECIMAL(-0.001, 2), ==, "0");
    g_assert_cmpstr(INCHES(27), ==, "0.375 in");
    g_assert_cmpstr(LENGTH(27), ==, "0.375 in (9.5 mm)");
    g_assert_cmpstr(LENGTH_IN(UNIT_PICA, 273), ==, "22p9");
    g_assert_cmpstr(LENGTH_IN(UNIT_PICA, 23.999), ==, "2p0");
}

static void test_dates(void) {
    const char *const good[] = {"2027-01-25",       "2027/1/25",      "20270125",
                                "25 January 2027",  "Jan 25, 2027",   "Monday, January 25th, 2027",
                                "25-jan-2027",      "25.01.2027",     "1/25/2027",
                                "25th of Jan 2027", "Mon 2027–01–25", "25 October 2027"};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        const char *text = good[i];
        uint32_t date;
        char *problem = NULL;
        g_assert_true(date_scan(&text, &date, &problem));
        g_assert_cmpstr(ISO_DATE(date), ==, strstr(good[i], "Oct") ? "2027-10-25" : "2027-01-25");
        g_assert_cmpstr(text, ==, "");
    }
}

static void test_refused_dates(void) {
    static const char *const bad[][2] = {
        {"03/04/2027", "write 2027-04-03 for 3 April, or 2027-03-04 for March 4"},
        {"27-01-04", "four digits"},
        {"2027-02-29", "February 2027 has 28 days"},
        {"2027-13-01", "no month 13"},
        {"31 April 2027", "has 30 days"},
        {"Tuesday 4 January 2027", "falls on a Monday"},
        {"Dec 25", "needs a year"},
        {"0001-01-01", "from 1900"},
        {"soon", "not a date"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        const char *text = bad[i][0];
        uint32_t date;
        g_autofree char *problem = NULL;
        g_assert_false(date_scan(&text, &date, &problem));
        g_assert_nonnull(strstr(problem, bad[i][1]));
    }
}

static void test_today(void) {
    g_autoptr(GDateTime) before = g_date_time_new_now_local();
    const char *text = "Today";
    uint32_t date;
    char *problem = NULL;
    g_assert_true(date_scan(&text, &date, &problem));
    g_autoptr(GDateTime) after = g_date_time_new_now_local();
    g_autofree char *earliest = g_date_time_format(before, "%F");
    g_autofree char *latest = g_date_time_format(after, "%F");
    g_assert_cmpstr(ISO_DATE(date), >=, earliest);
    g_assert_cmpstr(ISO_DATE(date), <=, latest);
}

static void test_suggestions(void) {
    const char *const names[] = {"size", "stars", "grade", "per_page", NULL};
    g_assert_cmpstr(suggest_name("grde", names), ==, "grade");
    g_assert_cmpstr(suggest_name("SZIE", names), ==, "size");
    g_assert_cmpstr(suggest_name("perpage", names), ==, "per_page");
    g_assert_null(suggest_name("banana", names));
    g_autofree char *fix = suggest_fix("banana", names);
    g_assert_cmpstr(fix, ==, "use size, stars, grade or per_page");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/numbers/whole", test_whole_numbers);
    g_test_add_func("/lengths/read", test_lengths);
    g_test_add_func("/lengths/written", test_formatting);
    g_test_add_func("/dates/read", test_dates);
    g_test_add_func("/dates/refused", test_refused_dates);
    g_test_add_func("/dates/today", test_today);
    g_test_add_func("/suggestions", test_suggestions);
    return g_test_run();
}
