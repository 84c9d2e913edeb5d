#pragma once

#include "layout/key.h"

typedef enum { BREACH_IS_ERROR, BREACH_IS_WARNING } RuleBreach;

typedef struct {
    Origin *origin;
    PageSize size;
    double margin;
    double margin_top;
    double margin_bottom;
    double margin_inside;
    double margin_outside;
    int printer;
    RuleBreach printer_rules;
    char *header;
    char *footer;
} PageSettings;

extern const Section page_section;
