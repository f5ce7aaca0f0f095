#include "config.h"

#include "base/dice-number.h"
#include "roll/dice-source.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/random.h>

void
dice_source_init_from_system (DiceSource *self)
{
  *self = (DiceSource){ 0 };

  /* Dice that could be predicted are worse than none. */
  if (getentropy (self->state, sizeof self->state) != 0)
    g_error ("The system gives no random numbers: %s", g_strerror (errno));
}

/* SplitMix64, which xoshiro's authors advise for spreading a seed over the state. */
void
dice_source_init_from_seed (DiceSource *self, guint64 seed)
{
  *self = (DiceSource){ 0 };
  for (guint i = 0; i < G_N_ELEMENTS (self->state); i++)
    {
      guint64 bits = seed += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

      bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
      bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
      self->state[i] = bits ^ (bits >> 31);
    }
}

void
dice_source_init_from_faces (DiceSource *self, const gint64 *faces, gsize n_faces)
{
  *self = (DiceSource){ .is_given = TRUE, .given = faces, .n_given = n_faces };
}

void
dice_source_split (DiceSource *self, DiceSource *source)
{
  if (self->is_given)
    dice_source_init_from_faces (source, self->given, self->n_given);
  else
    dice_source_init_from_seed (source, dice_source_next (self));
}

gboolean
dice_source_throw (DiceSource *self,
                   const DiceFaces *faces,
                   DiceSpan span,
                   gint64 *face,
                   GError **error)
{
  if (!self->is_given)
    {
      *face = dice_faces_get (faces, dice_source_below (self, faces->n_faces));
      return TRUE;
    }

  if (self->n_used == self->n_given)
    return dice_error_set (error, DICE_ERROR_FACES, span,
                           _ ("Too few faces were given: these dice need more."));

  *face = self->given[self->n_used++];
  if (!dice_faces_contain (faces, *face))
    {
      g_autofree char *die = dice_faces_dup_name (faces);
      char number[DICE_NUMBER_BUFFER_SIZE];

      /* Translators: a die such as "d6", and a number. */
      return dice_error_set (error, DICE_ERROR_FACES, span, _ ("A %1$s has no face %2$s."), die,
                             dice_format_exact ((double) *face, number));
    }
  return TRUE;
}

gboolean
dice_source_finish (const DiceSource *self, DiceSpan span, GError **error)
{
  guint n_left = self->n_given - self->n_used;

  if (n_left == 0)
    return TRUE;
  return dice_error_set (error, DICE_ERROR_FACES, span,
                         ngettext ("Too many faces were given: %u is left over.",
                                   "Too many faces were given: %u are left over.", n_left),
                         n_left);
}
