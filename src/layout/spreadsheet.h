/* A spreadsheet that saves a layout puts quotes round each line that has a comma or a quote. */
#pragma once

#include "base/text_file.h"

/* Takes them off again. Any other file stays as it is. */
void undo_spreadsheet_quotes(TextFile *file);
