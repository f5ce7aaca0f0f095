#include "config.h"

#include "tray-variants.h"

#include <glib/gi18n.h>

const TrayVariant tray_variants[TRAY_N_VARIANTS] = {
  /* Translators: %s is the name of a roll. */
  { "roll.advantage", DICE_REWRITE_ADVANTAGE, N_ ("%s, with advantage") },
  /* Translators: %s is the name of a roll. */
  { "roll.disadvantage", DICE_REWRITE_DISADVANTAGE, N_ ("%s, with disadvantage") },
  /* Translators: %s is the name of a roll, whose dice were doubled for a critical hit. */
  { "roll.critical", DICE_REWRITE_CRITICAL, N_ ("%s, critical") },
};

const TrayVariant *
tray_variant_find (const char *action)
{
  const TrayVariant *variant = tray_variants;

  while (!g_str_equal (variant->action, action))
    variant++;
  return variant;
}

char *
tray_variant_write_name (const TrayVariant *self, const char *name)
{
  return g_strdup_printf (_ (self->name_format), name);
}
