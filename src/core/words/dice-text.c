#include "words/dice-text.h"

#define N_STYLES (DICE_STYLE_LABEL + 1)

/* The last would call someone in a chat. */
#define MARKDOWN_SIGNS "\\`*_~[]<>#|&@"

/* What stands before and after a span. */
typedef struct
{
  const char *open;
  const char *close;
} Tags;

static const Tags tags[][N_STYLES] = {
  [DICE_MARKUP_PLAIN] = { [DICE_STYLE_DROPPED] = { "~", "~" } },
  [DICE_MARKUP_TERMINAL] = { [DICE_STYLE_DROPPED] = { "~", "~" } },
  /* The tildes stay, because not every terminal can strike through. */
  [DICE_MARKUP_ANSI] = {
    [DICE_STYLE_DROPPED] = { "\033[2;9m~", "~\033[22;29m" },
    [DICE_STYLE_SUCCESS] = { "\033[34m", "\033[39m" },
    [DICE_STYLE_FAILURE] = { "\033[31m", "\033[39m" },
    [DICE_STYLE_CRITICAL] = { "\033[32m", "\033[39m" },
    [DICE_STYLE_FUMBLE] = { "\033[31m", "\033[39m" },
    [DICE_STYLE_STRONG] = { "\033[1m", "\033[22m" },
    [DICE_STYLE_LABEL] = { "\033[3m", "\033[23m" },
  },
  [DICE_MARKUP_MARKDOWN] = {
    [DICE_STYLE_DROPPED] = { "~~", "~~" },
    [DICE_STYLE_STRONG] = { "**", "**" },
  },
};

DiceText *
dice_text_new (void)
{
  DiceText *self = g_new (DiceText, 1);

  self->string = g_string_new (NULL);
  self->spans = g_array_new (FALSE, FALSE, sizeof (DiceStyledSpan));
  return self;
}

void
dice_text_free (DiceText *self)
{
  g_string_free (self->string, TRUE);
  g_array_unref (self->spans);
  g_free (self);
}

void
dice_text_clear (DiceText *self)
{
  g_string_truncate (self->string, 0);
  g_array_set_size (self->spans, 0);
}

void
dice_text_append (DiceText *self, const char *string)
{
  /* Pieces are a few bytes long, for which this inline macro beats a call. */
  for (; *string != '\0'; string++)
    g_string_append_c (self->string, *string);
}

void
dice_text_append_styled (DiceText *self, const char *string, DiceStyle style)
{
  guint handle = dice_text_begin_style (self, style);

  dice_text_append (self, string);
  dice_text_end_style (self, handle);
}

guint
dice_text_begin_style (DiceText *self, DiceStyle style)
{
  DiceStyledSpan span = { style, { self->string->len, self->string->len } };

  g_array_append_val (self->spans, span);
  return self->spans->len - 1;
}

void
dice_text_end_style (DiceText *self, guint handle)
{
  g_array_index (self->spans, DiceStyledSpan, handle).span.end = self->string->len;
}

/* Beyond ASCII: controls, and what reorders or breaks the text around it. */
static gboolean
is_unsafe (gunichar c)
{
  return c < 0xa0 || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* The end of the characters from @text on that can stand as they are. */
static const char *
skip_safe (DiceMarkup markup, const char *text, const char *end)
{
  while (text < end)
    {
      gunichar c = (guchar) *text;

      if (c >= ' ' && c < 0x7f &&
          (markup != DICE_MARKUP_MARKDOWN || strchr (MARKDOWN_SIGNS, *text) == NULL))
        text++;
      else if (c >= 0x80 && g_unichar_validate (c = g_utf8_get_char_validated (text, end - text)) &&
               !is_unsafe (c))
        text = g_utf8_next_char (text);
      else
        break;
    }
  return text;
}

/* Appends what stands for the character at @text, and returns the next. */
static const char *
replace (const char *text, const char *end, gboolean keep_lines, GString *output)
{
  const gunichar control_pictures = 0x2400, replacement = 0xfffd;
  guchar byte = *text;

  if (byte == '\t' || (byte == '\n' && keep_lines))
    g_string_append_c (output, byte == '\t' ? ' ' : '\n');
  else if (byte < ' ')
    g_string_append_unichar (output, control_pictures + byte);
  else if (byte < 0x7f)
    g_string_append_printf (output, "\\%c", byte);
  else
    {
      g_string_append_unichar (output, replacement);
      if (g_unichar_validate (g_utf8_get_char_validated (text, end - text)))
        return g_utf8_next_char (text);
    }
  return text + 1;
}

static void
escape (DiceMarkup markup, const char *text, const char *end, gboolean keep_lines, GString *output)
{
  while (text < end)
    {
      const char *unsafe = markup == DICE_MARKUP_PLAIN ? end : skip_safe (markup, text, end);

      g_string_append_len (output, text, unsafe - text);
      text = unsafe < end ? replace (unsafe, end, keep_lines, output) : end;
    }
}

void
dice_markup_escape (DiceMarkup markup, const char *text, gssize length, GString *output)
{
  escape (markup, text, text + (length < 0 ? strlen (text) : (gsize) length), FALSE, output);
}

/* Renders @range with the spans from @next on that start inside it, and returns the first span
 * that does not. A style in @open is not opened again, since Markdown cannot nest one. */
static guint
render (const DiceText *self,
        DiceMarkup markup,
        DiceSpan range,
        guint next,
        guint open,
        GString *output)
{
  const char *text = self->string->str;

  while (next < self->spans->len)
    {
      const DiceStyledSpan *inner = &g_array_index (self->spans, DiceStyledSpan, next);
      const Tags *tag = &tags[markup][inner->style];
      guint bit = 1U << inner->style;

      if (inner->span.start >= range.end)
        break;

      next++;
      if (tag->open == NULL || (open & bit) != 0 || inner->span.start == inner->span.end)
        continue;

      escape (markup, text + range.start, text + inner->span.start, TRUE, output);
      g_string_append (output, tag->open);
      next = render (self, markup, inner->span, next, open | bit, output);
      g_string_append (output, tag->close);
      range.start = inner->span.end;
    }
  escape (markup, text + range.start, text + range.end, TRUE, output);
  return next;
}

void
dice_text_render (const DiceText *self, DiceMarkup markup, GString *output)
{
  render (self, markup, (DiceSpan){ 0, self->string->len }, 0, 0, output);
}

char *
dice_text_to_string (const DiceText *self, DiceMarkup markup)
{
  GString *output = g_string_new (NULL);

  dice_text_render (self, markup, output);
  return g_string_free (output, FALSE);
}
