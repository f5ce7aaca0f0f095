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

/* A note as it is shown for play: without its markup, and with its rolls. */
typedef struct
{
  GString *text;
  /* The note's text. */
  char *source;
  /* TrayPageRuns that cover the text, and TrayPageRolls; both in order. */
  GArray *runs;
  GArray *rolls;
  GArray *finds;
  DiceTableList *tables;
  /* For each character, twice the byte of the note that it came from; plus one, unless it is white
   * space before that byte. */
  GArray *origins;
} TrayNotePage;

/* @text is UTF-8. Takes linear time. @scope may be NULL. */
TrayNotePage *tray_note_page_new (const char *text, const DiceScope *scope);
void tray_note_page_free (TrayNotePage *self);
/* Of two pages of one text, which may have had different scopes. */
gboolean tray_note_page_has_same_rolls (const TrayNotePage *self, const TrayNotePage *other);

/* The index of the first roll that ends after the character at @offset, or the number of rolls. */
guint tray_note_page_find_roll (const TrayNotePage *self, int offset);

/* Between the character offsets of the page and of the note's text. Each goes by the first
 * character that shows from @offset on. */
int tray_note_page_to_source (const TrayNotePage *self, int offset);
int tray_note_page_from_source (const TrayNotePage *self, int offset);

/* What shows of the bytes at @span of the note. */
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
