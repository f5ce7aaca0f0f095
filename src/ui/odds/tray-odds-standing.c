#include "odds/tray-odds-standing.h"

#include "odds/dice-odds-words.h"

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
  tray_odds_label_ask (TRAY_ODDS_LABEL (self), outcome->expanded, NULL);
}

static void
tray_odds_standing_follow (TrayOddsLabel *self, TraySession *session)
{
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (rolled_cb),
                           self, G_CONNECT_SWAPPED);
}

/* Several results are told apart by their totals. */
static void
tray_odds_standing_describe (TrayOddsLabel *label, const GPtrArray *rolls, GPtrArray *phrases)
{
  const DiceOutcome *outcome = TRAY_ODDS_STANDING (label)->outcome;

  for (guint i = 0; i < MIN (outcome->n_results, TRAY_ODDS_MAX_ROLLS); i++)
    {
      const DiceResult *result = &outcome->results[i];
      const TrayRollOdds *roll = tray_roll_odds_find (rolls, result->expression);
      g_autofree char *standing =
          roll != NULL ? dice_odds_describe_standing (roll->totals, result->total) : NULL;
      char total[DICE_NUMBER_BUFFER_SIZE];

      if (standing != NULL && outcome->n_results == 1)
        g_ptr_array_add (phrases, g_steal_pointer (&standing));
      else if (standing != NULL)
        g_ptr_array_add (
            phrases,
            g_strdup_printf ("%s: %s", dice_format_total (result->total, total), standing));
    }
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
