/* Keeps a build from replacing a file that it reads. */
#pragma once

#include "output/publish.h"

/* Protects every input of the layout. The one exception is NAME.tsv, which may be rebuilt from
 * itself as long as no puzzle or column is lost; otherwise that is reported here. */
bool protect_inputs(const Publication *publication);
