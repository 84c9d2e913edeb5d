#include "exchange/roster/non_pupils.h"

#include "exchange/roster/names.h"
#include "exchange/roster/words.h"

#include <string.h>

/* A label has one of these, and otherwise only figures and `side_words`. */
static const char label_words[] =
    " total totals subtotal sum count average averages avg mean median mode deviation stdev std "
    "minimum maximum highest lowest points pts marks score scores weight weighting date dates due "
    "deadline category posting muted students pupils boys girls teacher teachers printed generated "
    "gesamt anzahl summe durchschnitt mittelwert notendurchschnitt klassendurchschnitt datum "
    "punkte punktzahl moyenne effectif bareme coefficient eleves promedio media fecha puntos "
    "alumnos "
    "totale punti pontos data totaal gemiddelde aantal punten summa итого всего "
    "合計 合计 总计 總計 平均 平均点 平均分 日付 日期 点数 分数 满分 配点 人数 합계 평균 날짜 "
    "점수 ";
static const char side_words[] =
    " class course group overall grand grade assignment possible available max min standard dev "
    "manual automatic number no of in on the all and out student pupil mark mogliche maximale "
    "der de la du del classe clase klasse generale general posibles possibles possibili possiveis ";
/* Labels only with a figure: "Class 4B", "Page 1 of 2". */
static const char numbered_words[] = " class year page klasse classe clase seite ";
/* These open a label whatever follows. */
static const char opening_words[] = " total gesamt anzahl summe ";
/* Names too, so labels only beside figures. */
static const char namelike_words[] = " media sum summa due mean marks mode date data count ";
/* Common names, so labels only beside figures and below another sum. */
static const char extreme_words[] = " max min high low range ";

/* As Canvas, Blackboard and Brightspace name them, in either order. */
static const char test_accounts[] =
    " teststudent studenttest demostudent studentdemo demouser userdemo studentview viewstudent "
    "zzdemozzstudent zzstudentzzdemo testteilnehmer etudianttest testetudiant "
    "estudiantedeprueba depruebaestudiante pruebaestudiantede ";
static const char preview_ending[] = "_PreviewUser";

static const char staff_words[] =
    " teacher editingteacher instructor ta aide assistant administrator observer parent guardian ";

static bool is_label(const char *cell) {
    g_auto(GStrv) words = plain_words(cell, -1);
    bool figures = has_character(cell, g_unichar_isdigit), labelled = false, foreign = false;
    bool numbered = false;
    for (char **word = words; *word; word++) {
        if (is_among(*word, label_words))
            labelled = true;
        else if (figures && is_among(*word, numbered_words))
            numbered = true;
        else if (!is_among(*word, side_words) && !has_character(*word, g_unichar_isdigit))
            foreign = true;
    }
    if (!foreign) return labelled || numbered || same_text(cell, "out of");
    /* "Printed on 4 January", "Teacher: Ms Obi" and "Total present", but not "Total, Ann". */
    return is_among(words[0], label_words) &&
           (figures || strchr(cell, ':') ||
            (is_among(words[0], opening_words) && !strchr(cell, ',')));
}

static bool is_wordy(const char *cell) {
    return has_character(cell, g_unichar_isalpha) && !has_character(cell, g_unichar_isdigit);
}

static bool any_cell_has(const RosterRow *row, const char *characters) {
    for (int column = 0; column < row->count; column++)
        if (strpbrk(row->cells[column], characters)) return true;
    return false;
}

/* Date is a family name too, so a label counts only where no other part of a name is beside it. */
static bool is_labelled(const RosterRow *row, NameCells name, bool after_sum) {
    bool labelled = false, lettered = false, figures = any_cell_has(row, "0123456789");
    for (int i = 0; i < name.count; i++) {
        const char *cell = roster_cell(row, name.columns[i]);
        g_autofree char *lower = g_ascii_strdown(cell, -1);
        if (!figures && is_among(lower, namelike_words)) return false;
        lettered |= has_character(cell, g_unichar_isalpha);
        if (is_label(cell) || (after_sum && figures && is_among(lower, extreme_words)))
            labelled = true;
        else if (is_wordy(cell))
            return false;
    }
    /* "Year 4" may open the row of "Pupil 1". */
    const char *first = roster_first_cell(row);
    labelled |= is_label(first) && (!lettered || is_wordy(first));
    return labelled && !any_cell_has(row, "@");
}

static bool is_test_account(const RosterRow *row, NameCells cells) {
    g_autofree char *name = join_name(row, cells, false);
    g_auto(GStrv) words = plain_words(name, -1);
    g_autofree char *joined = g_strjoinv("", words);
    return is_among(joined, test_accounts) || strstr(name, preview_ending);
}

static bool is_staff(const char *role) {
    g_auto(GStrv) words = plain_words(role, -1);
    if (!*words || g_strv_contains((const char *const *)words, "student")) return false;
    return is_among(words[g_strv_length(words) - 1], staff_words);
}

static bool same_cells(const RosterRow *a, const RosterRow *b) {
    return g_strv_equal((const char *const *)a->cells, (const char *const *)b->cells);
}

/* As at the top of each printed page. */
static bool repeats_top(const RosterTable *table, const RosterRow *row, NameCells name) {
    for (int i = 0; i < table->titles; i++)
        if (same_cells(row, roster_row(table->rows, i))) return true;
    for (int i = 0; i < name.count; i++)
        if (!same_text(row->cells[name.columns[i]], roster_cell(table->header, name.columns[i])))
            return false;
    return name.count > 0;
}

bool is_non_pupil(const RosterTable *table, const RosterColumns *columns, const RosterRow *row,
                  bool after_sum) {
    NameCells name = roster_name_cells(row, columns);
    return is_labelled(row, name, after_sum) || is_test_account(row, name) ||
           is_staff(roster_cell(row, columns->person)) || repeats_top(table, row, name);
}

static bool opens_as_sum(const char *cell) {
    static const char *const openings[] = {"total",  "points possible", "class average",
                                           "gesamt", "anzahl",          "summe"};
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        size_t length = strlen(openings[i]);
        if (g_ascii_strncasecmp(cell, openings[i], length) == 0 &&
            !g_unichar_isalpha(g_utf8_get_char(cell + length)))
            return true;
    }
    return false;
}

bool holds_seat(const RosterTable *table, const RosterColumns *columns, const RosterRow *row) {
    if (opens_as_sum(roster_first_cell(row)) || (table->header && same_cells(row, table->header)) ||
        (row->filled == 1 && is_formula_error(row->cells[0])))
        return false;
    for (int column = 0; column < row->width; column++)
        if (*row->cells[column] && is_name_column(columns, column)) return true;
    return false;
}
