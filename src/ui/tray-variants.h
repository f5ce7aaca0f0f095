#pragma once

#include "notation/dice-rewrite.h"

G_BEGIN_DECLS

/* The ways to throw a roll that its menu offers, for saved rolls and those in notes. */
typedef struct
{
  const char *action;
  DiceRewrite rewrite;
  const char *name_format;
} TrayVariant;

#define TRAY_N_VARIANTS 3

extern const TrayVariant tray_variants[TRAY_N_VARIANTS];

/* @action is one of theirs. */
const TrayVariant *tray_variant_find (const char *action);
/* "Longbow, with advantage" */
char *tray_variant_write_name (const TrayVariant *self, const char *name);

G_END_DECLS
