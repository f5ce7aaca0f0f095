#include "parse/diagnostics/dice-fix.h"

void
dice_fix_replace (GError *error, const char *line, DiceSpan span, const char *replacement)
{
  g_autofree char *fixed =
      g_strdup_printf ("%.*s%s%s", (int) span.start, line, replacement, line + span.end);

  dice_error_add_fix (error, g_strstrip (fixed));
}

void
dice_fix_insert (GError *error, const char *line, guint offset, const char *insertion)
{
  dice_fix_replace (error, line, (DiceSpan){ offset, offset }, insertion);
}

void
dice_fix_printf (GError *error, const char *line, DiceSpan span, const char *format, ...)
{
  g_autofree char *replacement = NULL;
  va_list arguments;

  va_start (arguments, format);
  replacement = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  dice_fix_replace (error, line, span, replacement);
}

void
dice_fix_repeat (GError *error, const char *line, DiceSpan span, DiceSpan count, DiceSpan roll)
{
  dice_fix_printf (error, line, span, "%.*s#%.*s", DICE_SLICE (line, count),
                   DICE_SLICE (line, roll));
}

static gboolean
is_same (const char *a, const char *b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

gboolean
dice_fix_is_near (const char *typed, const char *meant)
{
  /* Among shorter words, everything is near. */
  if (strlen (typed) < 3)
    return FALSE;

  for (; *typed != '\0' && g_ascii_tolower (*typed) == g_ascii_tolower (*meant); meant++)
    typed++;

  if (*typed == '\0' || *meant == '\0')
    return strlen (typed) + strlen (meant) == 1;
  if (is_same (typed + 1, meant) || is_same (typed, meant + 1) || is_same (typed + 1, meant + 1))
    return TRUE;
  return typed[0] == meant[1] && typed[1] == meant[0] && is_same (typed + 2, meant + 2);
}
