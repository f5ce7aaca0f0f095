#pragma once

#include "scan/dice-scan.h"

G_BEGIN_DECLS

/* What a page shows of its tables beyond their text. */

/* Gives each random table a find, in the place of any over its die. One that has no die of its own
 * gets an empty find at its start. */
void tray_page_tables_add_finds (const DiceTableList *tables, GArray *finds);

/* Adds the styles of rows, and of keys beside a gap or an overlap. */
void tray_page_tables_mark (const DiceTableList *tables, const char *text, guint32 *styles);

/* Sentences on its gaps and overlaps. Returns: (transfer full) (nullable) */
char *tray_page_table_describe_faults (const DiceTable *table);

G_END_DECLS
