/* The wording of worksheets and the teacher's keys. */
#include "words/words.h"

const Word class_words[] = {
    {"sheet_name", "Name"},
    {"sheet_class", "Class"},
    {"sheet_date", "Date"},
    {"sheet_example", "Here is one puzzle that is already solved."},
    {"sheet_row_one", "Put one star in every row."},
    {"sheet_row_many", "Put {stars} stars in every row."},
    {"sheet_column_one", "Put one star in every column."},
    {"sheet_column_many", "Put {stars} stars in every column."},
    {"sheet_region_one", "Put one star in every shape with a thick line."},
    {"sheet_region_many", "Put {stars} stars in every shape with a thick line."},
    {"sheet_touch", "Stars must not touch, not even at a corner."},
    {"sheet_tip", "Tip: draw a dot where a star cannot go. You never need to guess!"},
    {"sheet_mixed", "Some puzzles need more stars. Look at the stars next to each puzzle."},
    {"sheet_footer", "This sheet may be photocopied."},
    {"sheet_code", "Sheet {code}"},
    {"sheet_code_page", "Sheet {code}, page {page}"},
    {"key_heading", "Answer Key: {title}"},
    {"key_guide", "Each sheet has its code at the bottom of the page."},
    {"key_pupil", "Pupil {number}"},
    {"key_everyone", "All pupils"},
    {"key_everyone_else", "All other pupils"},
    {"key_caption", "{number}. {grade}"},
    {0},
};
