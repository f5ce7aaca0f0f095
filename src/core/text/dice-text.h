#pragma once

#include "base/dice-error.h"
#include "base/dice-string.h"

G_BEGIN_DECLS

typedef enum
{
  DICE_STYLE_DROPPED,
  DICE_STYLE_SUCCESS,
  DICE_STYLE_FAILURE,
  DICE_STYLE_CRITICAL,
  DICE_STYLE_FUMBLE,
  /* A total or a name. */
  DICE_STYLE_STRONG,
  DICE_STYLE_LABEL,
} DiceStyle;

typedef struct
{
  DiceStyle style;
  DiceSpan span;
} DiceStyledSpan;

/* Text with styled spans, which never holds markup. Spans nest, and are in the order in which
 * they start, the outer first. */
typedef struct
{
  GString *string;
  DiceStyledSpan *spans;
  guint n_spans;
  guint spans_capacity;
  /* The last list of dice. It needs no escaping in any markup, so rendering does not scan it. */
  DiceSpan harmless;
} DiceText;

DiceText *dice_text_new (void);
void dice_text_free (DiceText *self);
void dice_text_clear (DiceText *self);

G_ALWAYS_INLINE static inline void
dice_text_append (DiceText *self, const char *string)
{
  dice_string_append (self->string, string);
}

void dice_text_append_styled (DiceText *self, const char *string, DiceStyle style);

/* Returns a handle, as below. @span must start no sooner than the last one. */
guint dice_text_add_style (DiceText *self, DiceStyle style, DiceSpan span);

/* Styles what is appended until dice_text_end_style() is given the handle that this returns. */
guint dice_text_begin_style (DiceText *self, DiceStyle style);
void dice_text_end_style (DiceText *self, guint handle);

typedef enum
{
  /* Dropped dice between tildes: ~3~. */
  DICE_MARKUP_PLAIN,
  /* The same, with control characters made visible. */
  DICE_MARKUP_TERMINAL,
  /* That again, with colours. */
  DICE_MARKUP_ANSI,
  /* With everything that Markdown would act on escaped, and each line a paragraph. */
  DICE_MARKUP_MARKDOWN,
} DiceMarkup;

void dice_text_render (const DiceText *self, DiceMarkup markup, GString *output);
/* (transfer full) */
char *dice_text_to_string (const DiceText *self, DiceMarkup markup);

/* Appends a user's text so that it stays text in @markup. */
void dice_markup_escape (DiceMarkup markup, const char *text, gssize length, GString *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceText, dice_text_free)

G_END_DECLS
