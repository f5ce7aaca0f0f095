#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* The variables, saved rolls and tables that a line may name, in any letter case. Fill one, then
 * share it and change it no more: rolls and odds on other threads rely on that. */
typedef struct _DiceScope DiceScope;

/* In tables/dice-table-index.h. */
typedef struct _DiceTableIndex DiceTableIndex;

#define DICE_TYPE_SCOPE (dice_scope_get_type ())
GType dice_scope_get_type (void);

DiceScope *dice_scope_new (void);
DiceScope *dice_scope_new_for_set (gint64 set_id);
/* With the names of @scope, which it shares, and with @tables. Either may be NULL. */
DiceScope *dice_scope_new_with_tables (const DiceScope *scope, DiceTableIndex *tables);
DiceScope *dice_scope_ref (DiceScope *self);
void dice_scope_unref (DiceScope *self);

/* The id of the set that it came from. 0 for none, and for a NULL scope. */
gint64 dice_scope_get_set_id (const DiceScope *self);
/* For a scope whose variables are no longer those of its set. */
void dice_scope_forget_set (DiceScope *self);

/* (transfer none): NULL for none, and for a NULL scope. */
DiceTableIndex *dice_scope_get_tables (const DiceScope *self);

/* The user's own DiceGames, which it shares. @load, which may be NULL, adds more to them when a
 * line first names an id that is unknown; such a scope is for one thread. */
typedef void (*DiceLoadGamesFunc) (GPtrArray *games, gpointer user_data);
void dice_scope_set_games (DiceScope *self,
                           GPtrArray *games,
                           DiceLoadGamesFunc load,
                           gpointer user_data);
/* (transfer none) (nullable): those that it has so far, and all. These take a NULL scope. */
const GPtrArray *dice_scope_get_games (const DiceScope *self);
const GPtrArray *dice_scope_load_games (const DiceScope *self);

/* Gives @self the tables and the games of @library, which may be NULL. */
void dice_scope_use_library (DiceScope *self, const DiceScope *library);

gboolean dice_scope_has_rolls (const DiceScope *self);

/* (transfer full): two names are the same if they fold to the same text. */
char *dice_fold_name (const char *name);

/* Whether `@name` can be typed: a letter or `_`, then letters, digits and `_`. */
gboolean dice_scope_is_variable_name (const char *name);

/* @name has no `@`. A later value replaces an earlier one. */
void dice_scope_set_variable (DiceScope *self, const char *name, const char *value);
void dice_scope_set_roll (DiceScope *self, const char *name, const char *line);

/* These take a NULL scope, and return NULL for an unknown name. */
const char *dice_scope_get_variable (const DiceScope *self, const char *name);
const char *dice_scope_get_roll (const DiceScope *self, const char *name, const char **saved_name);

typedef gboolean (*DiceNameFunc) (const char *typed, const char *name, const char *folded_name);

/* (transfer full): the first few names that match, as they were given, sorted. */
GStrv dice_scope_find_variables (const DiceScope *self, DiceNameFunc matches, const char *typed);
GStrv dice_scope_find_rolls (const DiceScope *self, DiceNameFunc matches, const char *typed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceScope, dice_scope_unref)

G_END_DECLS
