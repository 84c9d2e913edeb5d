/* The reader and the writer of each notation. Others use them through reader.h and writer.h. */
#pragma once

#include "exchange/caption.h"
#include "exchange/lookalike.h"
#include "exchange/reader.h"
#include "exchange/writer.h"

typedef enum {
    COLUMN_ID,
    COLUMN_SIZE,
    COLUMN_STARS,
    COLUMN_REGIONS,
    COLUMN_MOTIF_NAME,
    COLUMN_MOTIF_CELLS,
    COLUMN_COUNT
} ListColumn;

/* A place in a file, and what earlier lines have said about the ones to come. */
struct PuzzleReader {
    const TextFile *file;
    int index;          /* the line in hand */
    int depth;          /* how many strings this text lies within */
    int after_one_line; /* the line after the last board that had a line to itself */
    char file_separator, list_separator;
    int list_columns[COLUMN_COUNT]; /* -1 for one that the list lacks */
    GArray *waiting;                /* entries that were found together */
    guint next_waiting;
    int entries_given;
    int failed_index, failures; /* the furthest line at which literals broke off, and how many */
    Lookalike passed_over;
    Caption caption; /* of the puzzle to come */
};

static inline const char *line_in_hand(const PuzzleReader *reader) {
    return reader->file->lines[reader->index];
}

typedef enum {
    FOUND_NOTHING, /* another notation may know this line */
    FOUND_FILLER,  /* stepped past lines that hold no puzzle, or whose puzzles are now waiting */
    FOUND_ENTRY,   /* stepped past a puzzle, sound or not */
} Found;

Found read_list_header(PuzzleReader *reader, PuzzleEntry *entry);
Found read_list_row(PuzzleReader *reader, PuzzleEntry *entry);
Found read_damaged_list_row(PuzzleReader *reader, PuzzleEntry *entry);
Found read_headless_row(PuzzleReader *reader, PuzzleEntry *entry);
Found read_literal(PuzzleReader *reader, PuzzleEntry *entry);
Found read_flat_literal(PuzzleReader *reader, PuzzleEntry *entry);
Found read_links(PuzzleReader *reader, PuzzleEntry *blank);
Found read_cell_lists(PuzzleReader *reader, PuzzleEntry *entry);
Found read_drawn_walls(PuzzleReader *reader, PuzzleEntry *entry);
Found read_pzprv3(PuzzleReader *reader, PuzzleEntry *entry);
Found read_sbn(PuzzleReader *reader, PuzzleEntry *entry);
Found read_one_line(PuzzleReader *reader, PuzzleEntry *entry);
Found read_next_one_line(PuzzleReader *reader, PuzzleEntry *entry);
Found read_grid(PuzzleReader *reader, PuzzleEntry *entry);
Found read_damaged_grid(PuzzleReader *reader, PuzzleEntry *entry);

/* Appends the entries of a text that stands within the reader's file. Their lines are its own. */
void read_inner_text(const PuzzleReader *outer, const char *text, GArray *entries);

/* Steps past a plain row of a list without reading its board. False for any other line. */
bool skip_list_row(PuzzleReader *reader);

/* Reads the first address in a text and returns its end; NULL if there is none. */
const char *parse_address(const char *text, PuzzleEntry *entry);
bool holds_address(const char *text);

/* False, and nothing changes, unless the text is a link to a puzzle that cannot be read. */
bool refuse_link(const char *text, PuzzleEntry *entry);

/* Whether a text is one cell's place, such as "3,4", "r3c4" or "c4". */
bool names_cell(const char *text);

/* Reads the items after "pzprv3", each of which has a slash before it. */
void parse_pzprv3_items(const char *text, PuzzleEntry *entry);

/* Whether a text is meant as the cells of a whole board: letters, or numbers joined by commas. */
bool resembles_board(const char *text);

/* Reads such a text. `size` is 0 if it is to follow from the number of cells. */
bool parse_board(const char *text, int size, PuzzleEntry *entry);

void write_address(GString *text, const Listing *listing);
void write_pzprv3(GString *text, const Listing *listing);
void write_sbn(GString *text, const Listing *listing);
