#pragma once

#include "odds/tray-odds-query.h"
#include "tray-session.h"

G_BEGIN_DECLS

/* One dim line about some odds, whose height never changes. Property "session". */
#define TRAY_TYPE_ODDS_LABEL (tray_odds_label_get_type ())
G_DECLARE_DERIVABLE_TYPE (TrayOddsLabel, tray_odds_label, TRAY, ODDS_LABEL, AdwBin)

struct _TrayOddsLabelClass
{
  AdwBinClass parent_class;

  /* 0 to start the text at the start of the line, 1 to end it at the end. */
  float xalign;
  /* Starts to watch the session, and to ask. */
  void (*follow) (TrayOddsLabel *self, TraySession *session);
  /* What to say about these TrayRollOdds, or NULL. */
  char *(*describe) (TrayOddsLabel *self, const GPtrArray *rolls);
};

TraySession *tray_odds_label_get_session (TrayOddsLabel *self);
void tray_odds_label_ask (TrayOddsLabel *self, const char *line, DiceScope *scope);

G_END_DECLS
