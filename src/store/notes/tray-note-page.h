#pragma once

#include "notes/tray-note-markdown.h"
#include "scan/dice-scan.h"

G_BEGIN_DECLS

/* Bytes of a page's text in one style. A run is short, and ends where a character does. */
typedef struct
{
  DiceSpan span;
  TrayStyle style;
} TrayPageRun;

/* In characters of a page's text, as a GtkTextBuffer counts them. */
typedef struct
{
  int start;
  int end;
} TrayPageRange;

typedef struct
{
  const DiceFind *find;
  /* Bytes of the page's text. */
  DiceSpan span;
  /* The same with its padding. */
  TrayPageRange range;
} TrayPageRoll;

/* Where a line starts, in characters of the page and of the note's text. */
typedef struct
{
  int start;
  int source_start;
} TrayPageLine;

/* A note as it is shown for play: without its markup, and with its rolls. */
typedef struct
{
  GString *text;
  /* Of the note's text. */
  char *checksum;
  /* TrayPageRuns that cover the text, TrayPageLines and TrayPageRolls; all in order. */
  GArray *runs;
  GArray *lines;
  GArray *rolls;
  GArray *finds;
  DiceTableList *tables;
  /* For each character, twice the byte of the note that it came from; plus one, unless it is white
   * space before that byte. Empty without tables. */
  GArray *origins;
} TrayNotePage;

/* @text is UTF-8. Takes linear time. @scope may be NULL. */
TrayNotePage *tray_note_page_new (const char *text, const DiceScope *scope);
void tray_note_page_free (TrayNotePage *self);
/* Whether they are of one text, and their rolls are the same. */
gboolean tray_note_page_equal (const TrayNotePage *self, const TrayNotePage *other);

/* The index of the first roll that ends after the character at @offset, or the number of rolls. */
guint tray_note_page_find_roll (const TrayNotePage *self, int offset);

/* Between the character offsets of the page and of the note's text. Each goes by the first line
 * that starts at @offset or later, or else by the last. */
int tray_note_page_to_source (const TrayNotePage *self, int offset);
int tray_note_page_from_source (const TrayNotePage *self, int offset);

/* What shows of the bytes at @span of a note that has tables. */
TrayPageRange tray_note_page_locate (const TrayNotePage *self, DiceSpan span);

typedef struct
{
  const DiceTable *table;
  /* NULL in its header. */
  const DiceTableRow *row;
  /* From 1; 0 outside its result columns. */
  guint column;
} TrayTableHit;

/* Whether the character at @offset is in a table or a list, and where. */
gboolean tray_note_page_find_table (const TrayNotePage *self, int offset, TrayTableHit *hit);

/* The characters from @start to before @end, less those that only shape the page. */
char *tray_note_page_dup_text (const TrayNotePage *self, int start, int end);

/* The first words of @text without their markup. Empty if it has none. */
char *tray_note_dup_title (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrayNotePage, tray_note_page_free)

G_END_DECLS
