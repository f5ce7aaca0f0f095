#include "scan/dice-scanner.h"

#include "command/dice-rewrite.h"
#include "markup/dice-html.h"

#define MAX_NAME_BYTES 80

DiceCommand *
dice_scanner_parse (const DiceScanner *self, const char *notation, GError **error)
{
  return dice_command_try_resolve (notation, -1, self->scope, error);
}

static DiceFind *
add_find (DiceScanner *self, DiceSpan span)
{
  DiceFind find = { .span = span, .outer_span = span };

  if (self->name->len > 0)
    {
      find.name = g_strdup (self->name->str);
      find.name_span = self->name_span;
    }
  g_array_append_val (self->finds, find);
  return &g_array_index (self->finds, DiceFind, self->finds->len - 1);
}

void
dice_find_rename (DiceFind *find, const char *name)
{
  if (g_strcmp0 (find->name, name) == 0)
    return;

  g_free (find->name);
  find->name = g_strdup (name);
  find->name_span = (DiceSpan){ 0, 0 };
}

DiceFind *
dice_scanner_add (DiceScanner *self, DiceSpan span, const DiceCommand *line)
{
  DiceFind *find = add_find (self, span);
  const char *own_name = line->name != NULL ? line->name : line->rolls[0].name;

  find->roll = dice_command_format (line);
  find->kind = line->rolls[0].kind;
  if (own_name != NULL)
    dice_find_rename (find, own_name);
  return find;
}

DiceFind *
dice_scanner_add_notation (DiceScanner *self, DiceSpan span, const char *notation)
{
  g_autoptr (DiceCommand) line = dice_scanner_parse (self, notation, NULL);

  return line != NULL ? dice_scanner_add (self, span, line) : NULL;
}

DiceFind *
dice_scanner_add_d20 (DiceScanner *self, DiceSpan span, const DicePiece *sign)
{
  g_autofree char *notation =
      g_strconcat (sign->sign == '+' ? "1d20+" : "1d20-", sign[1].text, NULL);

  return dice_scanner_add_notation (self, span, notation);
}

DiceFind *
dice_scanner_add_error (DiceScanner *self, DiceSpan span, GError *error)
{
  DiceFind *find = add_find (self, span);

  find->error = error;
  return find;
}

void
dice_scanner_format_name (const DiceScanner *self,
                          const DicePiece *first,
                          const DicePiece *end,
                          GString *name)
{
  g_string_truncate (name, 0);
  if (end[-1].span.end - first->span.start > MAX_NAME_BYTES)
    return;

  for (const DicePiece *piece = first; piece < end; piece++)
    {
      const char *text = self->text + piece->span.start;
      g_autofree char *word = dice_html_dup_text (text, self->text + piece->span.end);

      if (piece == first)
        g_string_append_unichar (name, g_unichar_totitle (g_utf8_get_char (word)));
      else if (!dice_piece_touches (piece))
        g_string_append_c (name, ' ');
      g_string_append (name, piece == first ? g_utf8_next_char (word) : word);
    }
}
