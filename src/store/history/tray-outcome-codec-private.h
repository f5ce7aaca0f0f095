#pragma once

#include "history/tray-outcome-codec.h"

G_BEGIN_DECLS

/* Version 1 is the same without the tails. */
#define CODEC_VERSION 2
#define CHECKSUM_SIZE 4

enum
{
  FLAG_STAGED = 1 << 0,
  FLAG_ABRIDGED = 1 << 1,
};

/* A string or a list of faces is stored once; later uses refer to it by number. */
enum
{
  REFERENCE_NULL,
  REFERENCE_NEW,
  REFERENCE_FIRST,
};

/* These values are stored. */
G_STATIC_ASSERT (DICE_KIND_COUNT == 1 && DICE_KIND_CHECK == 2 && DICE_KIND_GAME == 3 &&
                 DICE_KIND_TABLE == 4);
G_STATIC_ASSERT (DICE_COMPARE_NOT_EQUAL == 1 && DICE_COMPARE_GREATER == 2 &&
                 DICE_COMPARE_AT_LEAST == 3 && DICE_COMPARE_LESS == 4 && DICE_COMPARE_AT_MOST == 5);
G_STATIC_ASSERT (DICE_FACES_RANGE == 1 && DICE_FACES_FATE == 2 && DICE_FACES_FATE_SPARSE == 3 &&
                 DICE_FACES_DIGITS == 4 && DICE_FACES_LIST == 5);

/* tray-outcome-tail.c. A tail is an `a{sv}`. Those that read one ignore the keys that they do not
 * know, and return FALSE if it is damaged. */
void tray_outcome_write_tail (const DiceLineOutcome *outcome, GVariantDict *tail);
gboolean tray_outcome_read_tail (DiceLineOutcome *outcome, GVariantDict *tail);
void tray_result_write_tail (const DiceRollResult *result, GVariantDict *tail);
gboolean tray_result_read_tail (DiceRollResult *result, GVariantDict *tail, DiceArena *arena);

/* tray-game-tail.c. The second points into @value, and returns NULL if that is damaged. */
GVariant *tray_game_result_to_variant (const DiceGameResult *game);
DiceGameResult *tray_game_result_from_variant (GVariant *value, guint n_parts, DiceArena *arena);

/* Tails are stored little-endian. Takes @tail, and returns a full reference. */
static inline GVariant *
swap_if_big_endian (GVariant *tail)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (tail);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (owned) : g_steal_pointer (&owned);
}

/* A double as its IEEE 754 bits. */
typedef union
{
  double real;
  guint64 bits;
} RealBits;

/* FNV-1a. SQLite does not notice a flipped bit, which would be a wrong die. */
static inline guint32
compute_checksum (const guint8 *data, gsize size)
{
  guint32 hash = 2166136261U;

  for (gsize i = 0; i < size; i++)
    hash = (hash ^ data[i]) * 16777619U;
  return hash;
}

G_END_DECLS
