#include "config.h"

#include "command/dice-amend.h"
#include "history/tray-history-load.h"
#include "roll/dice-attack.h"
#include "rules/dice-action.h"
#include "tray-cli.h"

#include <glib/gi18n.h>

/* The numbers of dice, from 1 and apart by spaces or commas, as indices from 0. */
static GArray *
read_dice (TrayCli *cli, GStrv words)
{
  g_autofree char *text = g_strjoinv (" ", words);
  g_auto (GStrv) numbers = g_strsplit_set (text, " ,", -1);
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (guint));

  for (char **each = numbers; *each != NULL; each++)
    {
      guint64 number;

      if (**each == '\0')
        continue;
      if (!g_ascii_string_to_unsigned (*each, 10, 0, G_MAXINT, &number, NULL))
        {
          tray_cli_refuse (cli, _ ("A die is chosen by its number, from 1, and not by “%s”."),
                           *each);
          return NULL;
        }
      g_array_append_vals (dice, &(guint){ number - 1 }, 1);
    }
  return g_steal_pointer (&dice);
}

static DiceLineOutcome *
load_parent (TrayCli *cli)
{
  g_autoptr (GError) error = NULL;
  DiceLineOutcome *parent = tray_history_load_now (cli->database, cli->entry, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    tray_cli_refuse (cli, "%s", error->message);
  else if (parent == NULL)
    tray_cli_fail (cli, error);
  return parent;
}

static gboolean
refuse (GError **error, const char *sentence)
{
  return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, (DiceSpan){ 0 }, "%s", sentence);
}

/* A game's attack holds its own damage; in notation, the damage is another result of the line. */
static gboolean
aim_at_damage (const DiceLineOutcome *parent, DiceAmendment *amendment, GError **error)
{
  g_autoptr (GArray) attacks = dice_list_attacks (parent->results, parent->n_results);
  const DiceAttack *attack = dice_attacks_find (attacks, amendment->result);
  g_autoptr (DiceCommand) roll = dice_line_outcome_recall_roll (parent, amendment->result, error);

  if (roll == NULL)
    return FALSE;

  if (roll->rolls->call != NULL && dice_call_has_damage (roll->rolls->call))
    amendment->to_damage = TRUE;
  else if (attack == NULL)
    return refuse (error, _ ("This roll is not an attack with damage."));
  else if (amendment->result == attack->to_hit)
    amendment->result = attack->first_damage;
  return TRUE;
}

/* As on the card, all the damage of each natural 20; but a lone attack may be critical on a 19. */
static gboolean
is_critical_damage (const DiceLineOutcome *parent, const GArray *attacks, guint index)
{
  const DiceAttack *attack = dice_attacks_find (attacks, index);

  return index != attack->to_hit && parent->results[index].n_dice > 0 &&
         (attack->is_critical || attacks->len == 1);
}

static gboolean
list_criticals (TrayCli *cli, const DiceLineOutcome *parent, GArray *amendments, GError **error)
{
  g_autoptr (GArray) attacks =
      cli->has_index ? NULL : dice_list_attacks (parent->results, parent->n_results);

  if (attacks == NULL && !cli->has_index && parent->n_results > 1)
    return refuse (error, _ ("This line has several results. “--index” chooses the damage."));

  for (guint i = 0; i < parent->n_results; i++)
    if ((attacks != NULL ? is_critical_damage (parent, attacks, i) : i == cli->index) &&
        !dice_lineage_has_critical (parent->lineage, i))
      g_array_append_vals (amendments, &(DiceAmendment){ DICE_AMENDMENT_CRITICAL, i }, 1);

  return amendments->len > 0 ||
         refuse (error, _ ("No damage is left to double. “--index” chooses a result."));
}

/* Fills @amendments with what @typed means for @parent. */
static gboolean
list_amendments (TrayCli *cli,
                 const DiceLineOutcome *parent,
                 DiceAmendment typed,
                 GArray *amendments,
                 GError **error)
{
  /* A game doubles its own criticals, and may have an action of that name. */
  if (g_strv_equal ((const char *const *) cli->words, (const char *[]){ "critical", NULL }) &&
      typed.result < parent->n_results && parent->results[typed.result].game == NULL)
    return list_criticals (cli, parent, amendments, error);

  if (cli->to_damage && !aim_at_damage (parent, &typed, error))
    return FALSE;
  g_array_append_val (amendments, typed);
  return TRUE;
}

static gboolean
print_odds (TrayCli *cli, const DiceLineOutcome *parent, const GArray *amendments, GError **error)
{
  static const char *const no_hints[] = { NULL };

  for (guint i = 0; i < amendments->len; i++)
    {
      const DiceAmendment *amendment = &g_array_index (amendments, DiceAmendment, i);
      g_auto (DiceRollOdds) odds = { 0 };
      g_autofree char *expression = NULL;
      DiceParsedRoll roll = { .hints = no_hints };

      if (!dice_amend_compute_odds (parent, amendment, cli->scope, &odds, &expression, NULL, error))
        return FALSE;

      roll.kind = parent->results[amendment->result].kind;
      roll.name = parent->results[amendment->result].name;
      roll.expression = expression;
      tray_cli_print_odds (cli, &roll, &odds, 1, i, amendments->len);
    }
  return TRUE;
}

typedef struct
{
  /* Each amends the one before it. */
  GPtrArray *outcomes;
  TrayHistoryRecord last;
} Amended;

static void
insert_amended (TraySql *sql, gpointer data)
{
  Amended *self = data;

  for (guint i = 0; i < self->outcomes->len; i++)
    {
      DiceLineOutcome *outcome = self->last.outcome = self->outcomes->pdata[i];

      self->last.id = tray_history_table_insert (sql, outcome->token, outcome);
      self->last.parent = tray_history_table_find_id (sql, outcome->lineage->parent);
    }
}

static gboolean
throw_and_record (TrayCli *cli, DiceLineOutcome *parent, const GArray *amendments, GError **error)
{
  g_autoptr (DiceRoller) roller = tray_cli_new_roller (cli);
  g_autoptr (GPtrArray) outcomes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) dice_line_outcome_unref);
  Amended amended = { outcomes };

  for (guint i = 0; i < amendments->len; i++)
    {
      parent =
          dice_roller_amend (roller, parent, &g_array_index (amendments, DiceAmendment, i), error);
      if (parent == NULL)
        return FALSE;
      g_ptr_array_add (outcomes, parent);
    }

  if (!tray_database_write (cli->database, insert_amended, &amended, error))
    return FALSE;
  cli->n_recorded += outcomes->len;
  tray_cli_print_recorded (cli, &amended.last);
  return TRUE;
}

static void
amend (TrayCli *cli, DiceAmendment typed)
{
  g_autoptr (DiceLineOutcome) parent = load_parent (cli);
  g_autoptr (GArray) amendments = g_array_new (FALSE, FALSE, sizeof (DiceAmendment));
  g_autoptr (GError) error = NULL;

  if (parent == NULL || (list_amendments (cli, parent, typed, amendments, &error) &&
                         (cli->wants_odds ? print_odds (cli, parent, amendments, &error)
                                          : throw_and_record (cli, parent, amendments, &error))))
    return;

  if (error->domain == DICE_ERROR)
    tray_cli_refuse_line (cli, &(TrayCliLine){ "", 0, 1 }, error);
  else
    tray_cli_fail (cli, error);
}

void
tray_cli_amend (TrayCli *cli)
{
  const char *verb = cli->words[0];
  g_autoptr (GArray) dice = NULL;

  if (verb == NULL)
    /* Translators: the words in lower case in quotes are typed as they are. */
    tray_cli_refuse (
        cli, _ ("Use “amend reroll DIE…”, “amend add TERM”, “amend critical” or a game’s action."));
  else if (g_str_equal (verb, "add"))
    {
      g_autofree char *term = g_strjoinv (" ", cli->words + 1);

      amend (cli, (DiceAmendment){ DICE_AMENDMENT_ADD, cli->index, term });
    }
  else if (cli->to_damage)
    tray_cli_refuse (cli, _ ("“%1$s” does not take “%2$s”."), verb, "--damage");
  else if ((dice = read_dice (cli, cli->words + 1)) != NULL)
    amend (cli, (DiceAmendment){ g_str_equal (verb, "reroll") ? DICE_AMENDMENT_REROLL
                                                              : DICE_AMENDMENT_ACTION,
                                 cli->index, verb, (const guint *) dice->data, dice->len });
}
