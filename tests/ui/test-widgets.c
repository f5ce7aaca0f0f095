/* What cannot be seen from outside: lifetimes, what is built when, and what moves. */

#include "config.h"

#include "../window/wait-until.h"
#include "app/tray-window-private.h"
#include "compat/tray-compat.h"
#include "result/tray-thrown-die.h"

typedef struct
{
  TraySession *session;
  TrayWindow *window;
  guint n_rolls;
} Fixture;

static void
count (guint *counter)
{
  (*counter)++;
}

static void
wait_for_frame (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  guint n_frames = 0;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count), &n_frames);

  gtk_widget_queue_draw (GTK_WIDGET (fixture->window));
  WAIT_UNTIL (n_frames > 0);
  g_signal_handler_disconnect (clock, handler);
}

static void
roll (Fixture *fixture, const char *line)
{
  guint before = fixture->n_rolls;

  tray_session_roll (fixture->session, line, NULL);
  WAIT_UNTIL (fixture->n_rolls > before);
  wait_for_frame (fixture);
}

static void
open_window (Fixture *fixture, gconstpointer width)
{
  g_autofree char *folder = g_dir_make_tmp ("dicetray-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "dicetray.db", NULL);
  g_autoptr (TrayDatabase) database = tray_database_new (path);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  DiceRoller *roller;

  g_settings_set_int (settings, "window-width", GPOINTER_TO_INT (width));
  g_settings_set_int (settings, "window-height", GPOINTER_TO_INT (width) == 360 ? 640 : 760);
  g_settings_reset (settings, "view");
  fixture->session = tray_session_new (database, settings);
  roller = tray_session_get_roller (fixture->session);
  dice_roller_set_seed (roller, 1);
  g_signal_connect_swapped (roller, "rolled", G_CALLBACK (count), &fixture->n_rolls);

  fixture->window = tray_window_new (NULL, fixture->session);
  gtk_window_present (GTK_WINDOW (fixture->window));
}

static void
set_up (Fixture *fixture, gconstpointer width)
{
  open_window (fixture, width);
  wait_for_frame (fixture);
}

static void
forget (gpointer n_alive, GObject *gone)
{
  (*(guint *) n_alive)--;
}

static void
watch_tree (GtkWidget *widget, guint *n_alive)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Tray"))
    {
      (*n_alive)++;
      g_object_weak_ref (G_OBJECT (widget), forget, n_alive);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_tree (child, n_alive);
}

/* Every test ends by showing that none of our widgets outlives the window. */
static void
tear_down (Fixture *fixture, gconstpointer width)
{
  guint n_alive = 0;

  watch_tree (GTK_WIDGET (fixture->window), &n_alive);
  g_assert_cmpuint (n_alive, >, 10);
  tray_window_quit (fixture->window);
  WAIT_UNTIL (n_alive == 0);

  g_object_add_weak_pointer (G_OBJECT (fixture->session), (gpointer *) &fixture->session);
  g_object_unref (fixture->session);
  WAIT_UNTIL (fixture->session == NULL);
}

static void
test_views_are_built_when_shown (Fixture *fixture, gconstpointer width)
{
  TrayWindow *window = fixture->window;

  roll (fixture, "2d6");
  g_assert_null (adw_bin_get_child (window->odds_bin));
  tray_window_show_view (window, "odds");
  g_assert_nonnull (adw_bin_get_child (window->odds_bin));
  g_assert_null (adw_bin_get_child (window->notes_bin));
  g_assert_nonnull (tray_window_show_notes (window));
  wait_for_frame (fixture);
}

/* Each toast of a saved roll dismisses the one before. */
static void
save_rolls (Fixture *fixture, int n_rolls)
{
  WAIT_UNTIL (tray_session_is_loaded (fixture->session));
  for (int i = 1; i <= n_rolls; i++)
    {
      g_autofree char *line = g_strdup_printf ("Attack %d: 1d20+%d", i, i);

      tray_session_save_roll (fixture->session, line, NULL);
    }
  wait_for_frame (fixture);
}

static graphene_rect_t
locate_presets (Fixture *fixture)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (fixture->window->presets),
                                            GTK_WIDGET (fixture->window), &bounds));
  return bounds;
}

static void
assert_presets_at (Fixture *fixture, const graphene_rect_t *expected, const char *line)
{
  graphene_rect_t bounds = locate_presets (fixture);

  if (!graphene_rect_equal (&bounds, expected))
    g_test_fail_printf ("The presets moved for \"%s\": from y %g, height %g to y %g, height %g",
                        line, expected->origin.y, expected->size.height, bounds.origin.y,
                        bounds.size.height);
}

static void
test_nothing_moves (Fixture *fixture, gconstpointer width)
{
  static const char *const rolls[] = {
    "d20",
    "1d20+5 vs 15",
    "6d10!>=8",
    "1d20+7; 2d6+3 slashing + 1d6 fire",
    "6#4d6kh3",
    "12#3d6",
    "1000#3d6",
    "1000000d6",
    "9007199254740991",
    "d1000000000",
    "{4d6, 3d8, (1d4)d6}kh1",
    "0d6",
    "A name so long that no tray could hold it however wide the window might be drawn: 4dF",
  };
  static const char *const faults[] = { "2d6+", "6x4d6", "flor(2)", "1d1!", "2d6 1d8", "" };
  graphene_rect_t at_start = locate_presets (fixture);

  /* The shelf grows as the sets are loaded and rolls are saved. */
  save_rolls (fixture, 24);
  assert_presets_at (fixture, &at_start, "saved rolls");

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      tray_session_edit_line (fixture->session, rolls[i]);
      roll (fixture, rolls[i]);
      assert_presets_at (fixture, &at_start, rolls[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      tray_session_edit_line (fixture->session, faults[i]);
      wait_for_frame (fixture);
      assert_presets_at (fixture, &at_start, faults[i]);
    }
}

static guint
count_shown_with_class (GtkWidget *widget, const char *name)
{
  guint n_shown = gtk_widget_has_css_class (widget, name) && gtk_widget_get_mapped (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_shown += count_shown_with_class (child, name);
  return n_shown;
}

static void
test_a_sign_stands_for_a_tiny_verdict (Fixture *fixture, gconstpointer width)
{
  GtkWidget *card = GTK_WIDGET (fixture->window->card);

  roll (fixture, "6#pbta(20)");
  g_assert_cmpuint (count_shown_with_class (card, "sign"), ==, 6);
  g_assert_cmpuint (count_shown_with_class (card, "headline"), ==, 0);
  roll (fixture, "pbta(20)");
  g_assert_cmpuint (count_shown_with_class (card, "headline"), ==, 1);
}

static void
assert_action_rolls (Fixture *fixture, const char *action, const char *expression)
{
  TrayResultCard *card = fixture->window->card;

  g_action_group_activate_action (tray_result_card_get_actions (card), action, NULL);
  g_assert_cmpstr (tray_result_card_get_outcome (card)->results[0].expression, ==, expression);
}

static void
test_critical_doubles_once (Fixture *fixture, gconstpointer width)
{
  GActionGroup *actions = tray_result_card_get_actions (fixture->window->card);

  /* The second is what Critical would have made of the first, but is no critical hit. */
  roll (fixture, "1d6");
  roll (fixture, "2d6");
  assert_action_rolls (fixture, "critical", "4d6");
  assert_action_rolls (fixture, "critical", "4d6");
  assert_action_rolls (fixture, "roll-again", "4d6");
  assert_action_rolls (fixture, "critical", "4d6");

  roll (fixture, "dnd.attack(30, ac=5, damage=1d8); 1d6");
  g_assert_false (g_action_group_get_action_enabled (actions, "critical"));
}

static void
test_toasts_can_follow_quickly (Fixture *fixture, gconstpointer width)
{
  gboolean is_animated = adw_get_enable_animations (GTK_WIDGET (fixture->window));

  save_rolls (fixture, 24);
  g_assert_cmpint (adw_get_enable_animations (GTK_WIDGET (fixture->window)), ==, is_animated);
}

static void
test_a_save_waits_for_the_sets (Fixture *fixture, gconstpointer width)
{
  TraySets *sets = tray_session_get_sets (fixture->session);

  g_assert_false (tray_sets_is_loaded (sets));
  tray_session_save_roll (fixture->session, "1d20+5", "Stealth");
  tray_session_save_roll (fixture->session, "2d6", NULL);
  WAIT_UNTIL (tray_sets_is_loaded (sets));
  g_assert_cmpstr (tray_set_get (tray_sets_get_current (sets), TRAY_SET_ROLL, 0)->name, ==,
                   "Stealth");
  g_assert_cmpstr (tray_set_get (tray_sets_get_current (sets), TRAY_SET_ROLL, 1)->value, ==, "2d6");
}

/* As in a language with long names for the views, or with more buttons in the title bar. */
static void
test_panes_never_overlap (Fixture *fixture, gconstpointer width)
{
  g_assert_false (tray_panes_get_narrow (fixture->window->panes));
  gtk_widget_set_size_request (GTK_WIDGET (fixture->window->history), 640, -1);
  wait_for_frame (fixture);
  g_assert_true (tray_panes_get_narrow (fixture->window->panes));
}

static guint
count_shown_dice (GtkWidget *widget)
{
  guint n_dice = TRAY_IS_THROWN_DIE (widget) && gtk_widget_get_mapped (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_dice += count_shown_dice (child);
  return n_dice;
}

static void
test_crowded_results_keep_their_dice (Fixture *fixture, gconstpointer width)
{
  static const struct
  {
    const char *line;
    guint n_dice;
  } cases[] = {
    { "8#1d20+3 vs 12", 8 },
    { "12#2d6", 24 },
    { "6#4d6dl1", 24 },
    { "3#1d20+7 vs AC 15; 3#1d8+4", 6 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      roll (fixture, cases[i].line);
      g_assert_cmpuint (count_shown_dice (GTK_WIDGET (fixture->window->card)), ==, cases[i].n_dice);
    }
}

static void
test_guide_is_freed (Fixture *fixture, gconstpointer width)
{
  g_action_group_activate_action (G_ACTION_GROUP (fixture->window), "guide", NULL);
  WAIT_UNTIL (gtk_widget_get_mapped (fixture->window->help_dialog));
  wait_for_frame (fixture);
  wait_for_frame (fixture);
  tray_dialog_close (fixture->window->help_dialog);
  WAIT_UNTIL (fixture->window->help_dialog == NULL);
}

static gboolean
is_asking (TrayWindow *window)
{
  return window->quit_alert != NULL && gtk_widget_get_mapped (window->quit_alert);
}

static void
test_a_failed_export_calls_off_the_quitting (Fixture *fixture, gconstpointer width)
{
  TraySession *session = tray_session_begin_export (fixture->session);

  tray_window_quit (fixture->window);
  WAIT_UNTIL (is_asking (fixture->window));
  tray_session_end_export (session, FALSE);
  WAIT_UNTIL (!is_asking (fixture->window));

  tray_session_end_export (tray_session_begin_export (fixture->session), TRUE);
  roll (fixture, "2d6");
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (fixture->window)));
}

static void
add (const char *path, int width, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GINT_TO_POINTER (width), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  /* The databases go to the home folder, which the private desktop removes. */
  g_setenv ("TMPDIR", g_get_home_dir (), TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/window/views-are-built-when-shown", 960, test_views_are_built_when_shown);
  add ("/window/nothing-moves/wide", 960, test_nothing_moves);
  add ("/window/nothing-moves/narrow", 360, test_nothing_moves);
  add ("/window/critical-doubles-once", 960, test_critical_doubles_once);
  add ("/window/toasts-can-follow-quickly", 960, test_toasts_can_follow_quickly);
  add ("/window/panes-never-overlap", 960, test_panes_never_overlap);
  add ("/window/crowded-results-keep-their-dice", 360, test_crowded_results_keep_their_dice);
  add ("/window/a-sign-stands-for-a-tiny-verdict", 360, test_a_sign_stands_for_a_tiny_verdict);
  add ("/window/guide-is-freed", 960, test_guide_is_freed);
  add ("/window/a-failed-export-calls-off-the-quitting", 960,
       test_a_failed_export_calls_off_the_quitting);
  g_test_add ("/sets/a-save-waits-for-the-sets", Fixture, GINT_TO_POINTER (960), open_window,
              test_a_save_waits_for_the_sets, tear_down);
  return g_test_run ();
}
