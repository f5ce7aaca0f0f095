#pragma once

#include "command/dice-command.h"
#include "widgets/tray-roll-odds.h"

G_BEGIN_DECLS

/* The most rolls of one line that get odds. */
#define TRAY_ODDS_MAX_ROLLS 8

typedef enum
{
  /* The line is empty, or is no notation. */
  TRAY_ODDS_NO_LINE,
  TRAY_ODDS_WORKING,
  TRAY_ODDS_READY,
  /* Every throw of one of its rolls fails. */
  TRAY_ODDS_FAILED,
} TrayOddsState;

typedef struct
{
  TrayOddsState state;
  /* TrayRollOdds, no two alike; none unless it is ready. */
  GPtrArray *rolls;
  /* What to say in their place while it works or if it failed; else empty. */
  char *message;
} TrayOddsAnswer;

/* Works out the odds of the line last asked for, on a thread. Asking again cancels the work, and
 * drops its result. A quick answer replaces the old one without TRAY_ODDS_WORKING in between, so
 * that nothing flickers. */
typedef struct _TrayOddsQuery TrayOddsQuery;

/* @answer lasts until the next one. */
typedef void (*TrayOddsFunc) (const TrayOddsAnswer *answer, gpointer user_data);

TrayOddsQuery *tray_odds_query_new (TrayOddsFunc func, gpointer user_data);
void tray_odds_query_free (TrayOddsQuery *self);

/* @name is for those rolls of @line that have none. All three may be NULL. */
void
tray_odds_query_ask (TrayOddsQuery *self, const char *line, const char *name, DiceScope *scope);

G_END_DECLS
