#pragma once

#include "base/dice-error.h"
#include "base/dice-faces.h"

G_BEGIN_DECLS

/* Where dice come from: xoshiro256++, or a list of given faces. A plain value, so a copy
 * throws the same dice again. */
typedef struct
{
  guint64 state[4];
  gboolean is_given;
  /* Not owned. */
  const gint64 *given;
  gsize n_given;
  gsize n_used;
} DiceSource;

void dice_source_init_from_system (DiceSource *self);
void dice_source_init_from_seed (DiceSource *self, guint64 seed);
void dice_source_init_from_faces (DiceSource *self, const gint64 *faces, gsize n_faces);

/* Makes @source for one line. A generator moves on; given faces start from the first again. */
void dice_source_split (DiceSource *self, DiceSource *source);

/* Only given faces can fail, with a `faces` error at @span. */
gboolean dice_source_throw (DiceSource *self,
                            const DiceFaces *faces,
                            DiceSpan span,
                            gint64 *face,
                            GError **error);

/* Fails if given faces are left over. */
gboolean dice_source_finish (const DiceSource *self, DiceSpan span, GError **error);

static inline guint64
dice_source_next (DiceSource *self)
{
  guint64 *s = self->state;
  guint64 sum = s[0] + s[3];
  guint64 bits = ((sum << 23) | (sum >> 41)) + s[0];
  guint64 shifted = s[1] << 17;

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = (s[3] << 45) | (s[3] >> 19);
  return bits;
}

/* 0 to @n - 1, each equally likely, by Lemire's method: the few products that would make some
 * results likelier than others are drawn again. */
static inline guint32
dice_source_below (DiceSource *self, guint32 n)
{
  guint64 product = (dice_source_next (self) >> 32) * n;

  while (G_UNLIKELY ((guint32) product < n) && (guint32) product < -n % n)
    product = (dice_source_next (self) >> 32) * n;
  return product >> 32;
}

G_END_DECLS
