#include "odds/tray-odds-summary.h"

struct _TrayOddsSummary
{
  TrayOddsLabel parent_instance;
};

G_DEFINE_FINAL_TYPE (TrayOddsSummary, tray_odds_summary, TRAY_TYPE_ODDS_LABEL)

static void
ask (TrayOddsLabel *self)
{
  TraySession *session = tray_odds_label_get_session (self);

  if (session != NULL)
    tray_odds_label_ask (self, tray_session_get_line (session),
                         dice_roller_get_scope (tray_session_get_roller (session)));
}

static void
tray_odds_summary_follow (TrayOddsLabel *self, TraySession *session)
{
  g_signal_connect_object (session, "notify::line", G_CALLBACK (ask), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tray_session_get_roller (session), "notify::scope", G_CALLBACK (ask),
                           self, G_CONNECT_SWAPPED);
  ask (self);
}

static char *
tray_odds_summary_describe (TrayOddsLabel *self, const GPtrArray *rolls)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rolls->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " · " : "",
                            ((TrayRollOdds *) rolls->pdata[i])->summary);
  return g_string_free (text, FALSE);
}

static void
tray_odds_summary_class_init (TrayOddsSummaryClass *klass)
{
  TrayOddsLabelClass *label_class = TRAY_ODDS_LABEL_CLASS (klass);

  label_class->xalign = 1;
  label_class->follow = tray_odds_summary_follow;
  label_class->describe = tray_odds_summary_describe;
}

static void
tray_odds_summary_init (TrayOddsSummary *self)
{
}
