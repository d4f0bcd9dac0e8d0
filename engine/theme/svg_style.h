/* An SVG element's properties, from its attributes, classes and style, and which of their values
 * the rasteriser misreads. Each function adds the names of such features to `faults`. */
#ifndef ENGINE_THEME_SVG_STYLE_H
#define ENGINE_THEME_SVG_STYLE_H

#include "engine/base/problem.h"

#include <glib.h>

/* Of strings. A feature is listed once, and none past the first few. */
typedef GPtrArray SvgFaults;

void svg_fault(SvgFaults *faults, const char *format, ...) PRINTF_LIKE(2, 3);

typedef struct SvgSheet SvgSheet;

SvgSheet *svg_sheet_new(void);
void svg_sheet_free(SvgSheet *sheet);
/* Takes in the text of a <style>. */
void svg_sheet_add(SvgSheet *sheet, const char *css, SvgFaults *faults);

/* Every attribute and property of an element, by name, without spaces around the values. */
GHashTable *svg_properties(const SvgSheet *sheet, const char **names, const char **values,
                           SvgFaults *faults);
/* Judges those that need no context. */
void svg_judge_properties(GHashTable *properties, SvgFaults *faults);

#endif
