/* The playable edition in web/. */
#pragma once

#include "output/publish.h"

bool write_web(const Publication *publication);
