#pragma once

#include "base/dice-error.h"

#include <string.h>

G_BEGIN_DECLS

/* Reading a part of a text, which ends at @end and not at a NUL. */

#define DICE_ASCII_SPACES " \t\n\f\r"

/* After the bytes at @p that are in @set. */
static inline const char *
dice_skip (const char *p, const char *end, const char *set)
{
  while (p < end && *p != '\0' && strchr (set, *p) != NULL)
    p++;
  return p;
}

static inline gboolean
dice_starts_with (const char *p, const char *end, const char *prefix)
{
  return p < end && *p == *prefix && (gsize) (end - p) >= strlen (prefix) &&
         memcmp (p, prefix, strlen (prefix)) == 0;
}

static inline gboolean
dice_span_is_empty (DiceSpan span)
{
  return span.start == span.end;
}

/* Without the white space that @text has at either end of it. */
static inline DiceSpan
dice_span_trim (const char *text, DiceSpan span)
{
  while (span.start < span.end && g_ascii_isspace (text[span.start]))
    span.start++;
  while (span.start < span.end && g_ascii_isspace (text[span.end - 1]))
    span.end--;
  return span;
}

G_END_DECLS
