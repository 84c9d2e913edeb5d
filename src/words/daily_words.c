/* Dates, the wording of a newspaper panel, and the descriptions of bare grids. */
#include "words/words.h"

const Word daily_words[] = {
    {"monday", "Monday"},
    {"tuesday", "Tuesday"},
    {"wednesday", "Wednesday"},
    {"thursday", "Thursday"},
    {"friday", "Friday"},
    {"saturday", "Saturday"},
    {"sunday", "Sunday"},
    {"january", "January"},
    {"february", "February"},
    {"march", "March"},
    {"april", "April"},
    {"may", "May"},
    {"june", "June"},
    {"july", "July"},
    {"august", "August"},
    {"september", "September"},
    {"october", "October"},
    {"november", "November"},
    {"december", "December"},
    {"date_format", "{weekday}, {month} {day}, {year}"},
    {"daily_grade", "{grade}"},
    {"daily_grade_numbered", "{number}. {grade}"},
    {"daily_rules_one", "Place one star in each row, column and outlined region. Stars may not "
                        "touch, not even at a corner."},
    {"daily_rules_many", "Place {stars} stars in each row, column and outlined region. Stars may "
                         "not touch, not even at a corner."},
    {"daily_rules_mixed", "Give each row, column and outlined region as many stars as are shown "
                          "above the grid. Stars may not touch, not even at a corner."},
    {"daily_tip", "Tip: {tip}"},
    {"daily_answer_one", "{weekday}’s answer"},
    {"daily_answer_many", "{weekday}’s answers"},
    {"daily_answer_dated_one", "Answer for {month} {day}"},
    {"daily_answer_dated_many", "Answers for {month} {day}"},
    {"daily_first_issue", "Answers appear in the next issue."},
    {"daily_online", "Scan to play online, with hints."},
    {"daily_credit", "By {author}"},
    {"board_description", "A {size} by {size} Star Battle grid: {star_rule}. Each cell is given "
                          "here by the letter of its region. {rows}"},
    {"board_description_row", "Row {row}: {cells}."},
    {"answer_description", "The answer to a {size} by {size} Star Battle grid. These are the "
                           "columns that hold stars. {rows}"},
    {0},
};
