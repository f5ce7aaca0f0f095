#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

/* Appending to a GString without a call. The pieces of a roll are a few bytes long, so calls
 * would take longer than all the copying. */

/* Returns where to write up to @most bytes. They count once dice_string_end_at() is called. */
static inline char *
dice_string_reserve (GString *string, gsize most)
{
  gsize length = string->len;

  if (G_UNLIKELY (length + most >= string->allocated_len))
    g_string_truncate (g_string_set_size (string, length + most), length);
  return string->str + length;
}

static inline void
dice_string_end_at (GString *string, char *end)
{
  string->len = end - string->str;
  *end = '\0';
}

static inline void
dice_string_append_len (GString *string, const char *text, gsize length)
{
  dice_string_end_at (string, (char *) memcpy (dice_string_reserve (string, length), text, length) +
                                  length);
}

G_ALWAYS_INLINE static inline void
dice_string_append (GString *string, const char *text)
{
  char *at, *last;

  if (__builtin_constant_p (strlen (text)))
    {
      dice_string_append_len (string, text, strlen (text));
      return;
    }

  at = string->str + string->len;
  last = string->str + string->allocated_len - 1;
  while (*text != '\0' && at < last)
    *at++ = *text++;
  dice_string_end_at (string, at);
  if (G_UNLIKELY (at == last))
    g_string_append (string, text);
}

G_END_DECLS
