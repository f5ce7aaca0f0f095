#include "base/dice-arena.h"

#include <string.h>

/* An everyday line fits the first block, so parsing it costs one allocation. */
#define BLOCK_SIZE 4096
#define ALIGNMENT 8

struct _DiceArena
{
  gatomicrefcount references;
  char *next;
  gsize room;
  GSList *more_blocks;
  DiceArena *kept;
  gint64 first_block[];
};

DiceArena *
dice_arena_new (void)
{
  return dice_arena_new_sized (BLOCK_SIZE);
}

DiceArena *
dice_arena_new_sized (gsize size)
{
  DiceArena *self = g_malloc (sizeof (DiceArena) + size);

  g_atomic_ref_count_init (&self->references);
  self->next = (char *) self->first_block;
  self->room = size;
  self->more_blocks = NULL;
  self->kept = NULL;
  return self;
}

DiceArena *
dice_arena_ref (DiceArena *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

void
dice_arena_unref (DiceArena *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  if (self->more_blocks != NULL)
    g_slist_free_full (self->more_blocks, g_free);
  g_clear_pointer (&self->kept, dice_arena_unref);
  g_free (self);
}

void
dice_arena_keep (DiceArena *self, DiceArena *other)
{
  g_return_if_fail (self->kept == NULL);
  self->kept = dice_arena_ref (other);
}

gpointer
dice_arena_alloc (DiceArena *self, gsize size)
{
  gpointer memory;

  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (size > self->room)
    {
      self->room = MAX (size, BLOCK_SIZE);
      self->next = g_malloc (self->room);
      self->more_blocks = g_slist_prepend (self->more_blocks, self->next);
    }

  memory = self->next;
  self->next += size;
  self->room -= size;
  return memory;
}

char *
dice_arena_strndup (DiceArena *self, const char *text, gsize length)
{
  char *copy = dice_arena_alloc (self, length + 1);

  memcpy (copy, text, length);
  copy[length] = '\0';
  return copy;
}

char *
dice_arena_strdup (DiceArena *self, const char *text)
{
  return text != NULL ? dice_arena_strndup (self, text, strlen (text)) : NULL;
}
