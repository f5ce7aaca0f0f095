#include "odds/tray-odds-standing.h"

#include "odds/dice-odds-words.h"

/* One line has no room to place more results than these. */
#define MAX_RESULTS 2

struct _TrayOddsStanding
{
  TrayOddsLabel parent_instance;

  DiceOutcome *outcome;
};

G_DEFINE_FINAL_TYPE (TrayOddsStanding, tray_odds_standing, TRAY_TYPE_ODDS_LABEL)

static void
rolled_cb (TrayOddsStanding *self, DiceOutcome *outcome)
{
  g_clear_pointer (&self->outcome, dice_outcome_unref);
  self->outcome = dice_outcome_ref (outcome);
  tray_odds_label_ask (TRAY_ODDS_LABEL (self),
                       outcome->n_results <= MAX_RESULTS ? outcome->expanded : NULL, NULL);
}

static void
tray_odds_standing_follow (TrayOddsLabel *self, TraySession *session)
{
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (rolled_cb),
                           self, G_CONNECT_SWAPPED);
}

static char *
tray_odds_standing_describe (TrayOddsLabel *label, const GPtrArray *rolls)
{
  const DiceOutcome *outcome = TRAY_ODDS_STANDING (label)->outcome;
  const DiceOdds *odds[MAX_RESULTS] = { NULL };
  double totals[MAX_RESULTS] = { 0 };

  for (guint i = 0; i < outcome->n_results; i++)
    {
      const TrayRollOdds *roll = tray_roll_odds_find (rolls, outcome->results[i].expression);

      if (roll == NULL)
        return NULL;
      odds[i] = roll->totals;
      totals[i] = outcome->results[i].total;
    }
  if (outcome->n_results == 1)
    return dice_odds_describe_standing (odds[0], totals[0]);
  return dice_odds_describe_standings (odds, totals);
}

static void
tray_odds_standing_finalize (GObject *object)
{
  g_clear_pointer (&TRAY_ODDS_STANDING (object)->outcome, dice_outcome_unref);
  G_OBJECT_CLASS (tray_odds_standing_parent_class)->finalize (object);
}

static void
tray_odds_standing_class_init (TrayOddsStandingClass *klass)
{
  TrayOddsLabelClass *label_class = TRAY_ODDS_LABEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_odds_standing_finalize;
  label_class->follow = tray_odds_standing_follow;
  label_class->describe = tray_odds_standing_describe;
}

static void
tray_odds_standing_init (TrayOddsStanding *self)
{
}
