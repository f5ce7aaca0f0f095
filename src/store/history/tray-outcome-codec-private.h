#pragma once

#include "history/tray-outcome-codec.h"

G_BEGIN_DECLS

#define CODEC_VERSION 1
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
G_STATIC_ASSERT (DICE_KIND_COUNT == 1 && DICE_KIND_CHECK == 2);
G_STATIC_ASSERT (DICE_COMPARE_NOT_EQUAL == 1 && DICE_COMPARE_GREATER == 2 &&
                 DICE_COMPARE_AT_LEAST == 3 && DICE_COMPARE_LESS == 4 && DICE_COMPARE_AT_MOST == 5);
G_STATIC_ASSERT (DICE_FACES_RANGE == 1 && DICE_FACES_FATE == 2 && DICE_FACES_FATE_SPARSE == 3 &&
                 DICE_FACES_DIGITS == 4 && DICE_FACES_LIST == 5);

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
