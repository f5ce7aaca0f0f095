#pragma once

#include "command/dice-line-outcome.h"
#include "db/tray-database.h"

G_BEGIN_DECLS

/* The history's SQL. */

/* Blocks until all of @outcomes are on the disk; after a failure, none is. */
gboolean tray_history_record_now (TrayDatabase *database,
                                  DiceLineOutcome *const *outcomes,
                                  guint n_outcomes,
                                  GError **error);

/* Returns the row's id. @token names the entry from before it is saved. */
gint64 tray_history_table_insert (TraySql *sql, gint64 token, DiceLineOutcome *outcome);
/* 0 if no row has @token. */
gint64 tray_history_table_find_id (TraySql *sql, gint64 token);
/* 0 if there are no rows. */
gint64 tray_history_table_get_newest_id (TraySql *sql);

/* Deleting only marks rows with a group, which is later restored or purged. */
typedef struct
{
  gint64 group;
  /* Of one entry; or 0 for all that are no later than `time`, or no newer than `id`. */
  gint64 token;
  gint64 time;
  gint64 id;
  gboolean is_undone;
} TrayDeletion;

void tray_history_table_delete (TraySql *sql, const TrayDeletion *deletion);
void tray_history_table_restore (TraySql *sql, gint64 group);
void tray_history_table_purge (TraySql *sql, gint64 group);
/* A TrayReadFunc: a GArray of the groups (gint64) that have marked rows. */
gpointer tray_history_table_list_groups (TraySql *sql, gpointer unused);

typedef struct
{
  /* 0 while it is not saved. */
  gint64 id;
  gint64 token;
  /* The id of the entry that it amends, or 0. */
  gint64 parent;
  gint64 time;
  const char *line;
  /* NULL if what is stored is damaged. */
  DiceLineOutcome *outcome;
} TrayHistoryRecord;

gboolean tray_deletions_cover (GArray *deletions, const TrayHistoryRecord *record);

/* Which entries to visit. A reader on another thread has one of its own. */
typedef struct
{
  /* Folded. */
  char *search;
  /* Only ids below this. */
  gint64 before;
  /* Every die, rather than abridged outcomes. */
  gboolean is_whole;
  /* For counting: saved records come without their line and outcome. */
  gboolean skips_outcomes;
  /* Also visit single entries whose deletion can still be undone. */
  gboolean keeps_deleted;

  /* What the file may not know yet: TrayHistoryRecords, newest first, and TrayDeletions. */
  GArray *unsaved;
  GArray *deletions;
} TrayHistoryQuery;

/* @search is as it was typed, or NULL. */
TrayHistoryQuery *tray_history_query_new (const char *search);
void tray_history_query_free (TrayHistoryQuery *self);
void
tray_history_query_add_unsaved (TrayHistoryQuery *self, gint64 token, DiceLineOutcome *outcome);

/* Returns FALSE to stop. */
typedef gboolean (*TrayHistoryVisitor) (const TrayHistoryRecord *record, gpointer data);

/* Newest first. */
void tray_history_query_run (const TrayHistoryQuery *self,
                             TraySql *sql,
                             TrayHistoryVisitor visit,
                             gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrayHistoryQuery, tray_history_query_free)

G_END_DECLS
