#pragma once

#include "base/dice-error.h"

G_BEGIN_DECLS

/* The little of HTML that turns up inside Markdown and plain text. */

typedef enum
{
  /* It styles text, which runs on through it: <b>, <a>. */
  DICE_TAG_INLINE,
  /* It ends a line: <br>. */
  DICE_TAG_BREAK,
  /* What is on one side has nothing to do with the other: <td>, <p>, <sup>. */
  DICE_TAG_BLOCK,
} DiceTagKind;

typedef struct
{
  /* In lower case. */
  const char *name;
  DiceTagKind kind;
  gboolean is_closing;
  /* From after the name to the `>`. */
  const char *attributes;
  /* After the `>`. */
  const char *end;
} DiceTag;

/* Whether a tag of an element that HTML knows starts at @text. No byte is looked at for more
 * than one `<` that starts a name, so trying every position of a text takes linear time. */
gboolean dice_html_read_tag (const char *text, const char *end, DiceTag *tag);

/* The values of every attribute called @name, in order. Returns: (transfer full) */
GStrv dice_html_list_values (const DiceTag *tag, const char *name);

/* Whether it opens a <span class="dice-roll">. */
gboolean dice_html_is_roll (const DiceTag *tag);

/* Whether it opens an element that is not shown; or one that is struck out. */
gboolean dice_html_is_hidden (const DiceTag *tag);
gboolean dice_html_is_struck (const DiceTag *tag);

/* The same for the value of a `class` or a `style` attribute, which may be NULL. */
gboolean dice_classes_mark_roll (const char *classes);
gboolean dice_css_hides (const char *style);
gboolean dice_css_strikes (const char *style);

/* Reads the character at *@text and moves past it. An entity is one character, and a byte that
 * is not UTF-8 is U+FFFD. */
gunichar dice_html_read_char (const char **text, const char *end);

/* The text without its tags, and with its entities read. */
char *dice_html_dup_text (const char *text, const char *end);

G_END_DECLS
