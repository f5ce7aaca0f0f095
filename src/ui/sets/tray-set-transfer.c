#include "config.h"

#include "compat/tray-compat.h"
#include "io/tray-decode.h"
#include "io/tray-write.h"
#include "sets/tray-set-file.h"
#include "sets/tray-set-transfer.h"
#include "sets/tray-set-validate.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 420
#define MAX_WARNINGS 5

/* A toast would cut off the sentence, and be gone before the user has fixed the file. */
static void
show_message (GtkWidget *parent, const char *title, const char *message)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, "lines", 12, "ellipsize",
                    PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, "set-message");
  tray_dialog_present (tray_dialog_new (title, label, DIALOG_WIDTH, -1), parent);
  tray_announce (label, message);
}

static void
show_warnings (GtkWidget *parent, GStrv warnings)
{
  g_autoptr (GString) text = g_string_new (warnings[0]);

  for (guint i = 1; i <= MAX_WARNINGS && warnings[i] != NULL; i++)
    g_string_append_printf (text, "\n%s", i < MAX_WARNINGS ? warnings[i] : "…");
  show_message (parent, _ ("Imported with Warnings"), text->str);
}

static gboolean
add_imported (TraySets *sets, TraySet *set, const TraySetReport *report, GError **error)
{
  g_autofree char *summary = NULL;

  if (!tray_set_validate_name_is_free (set, tray_sets_get_all (sets), error))
    {
      tray_set_report_prefix_error (report, error);
      return FALSE;
    }

  /* Translators: %s is the name of a set. */
  summary = g_strdup_printf (_ ("“%s” imported"), set->name);
  tray_sets_put (sets, set, summary);
  return TRUE;
}

static void
import_file (GtkWidget *parent, GFile *file, gpointer sets)
{
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tray_decode_file (file, TRAY_SET_FILE_MAX_BYTES, &error);
  g_autoptr (TraySet) set =
      text != NULL ? tray_set_file_read (text, tray_sets_get_library (sets), &report, &error)
                   : NULL;

  if (set == NULL || !add_imported (sets, set, &report, &error))
    show_message (parent, _ ("Nothing Was Imported"), error->message);
  else if (report.warnings[0] != NULL)
    show_warnings (parent, report.warnings);
}

void
tray_set_import (GtkWidget *parent, TraySets *sets)
{
  tray_choose_file_to_open (parent, _ ("Import Set"), NULL, import_file, sets);
}

static void
export_file (GtkWidget *parent, GFile *file, gpointer session)
{
  const TraySet *set = tray_sets_get_current (tray_session_get_sets (session));
  g_autoptr (GError) error = NULL;
  char *text = set != NULL ? tray_set_file_write (set, &error) : NULL;
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (bytes != NULL && tray_write_file (file, bytes, &error))
    tray_session_show_toast (session, _ ("Set exported"));
  else if (error != NULL)
    show_message (parent, _ ("The Set Was Not Exported"), error->message);
}

void
tray_set_export (GtkWidget *parent, TraySession *session)
{
  const TraySet *set = tray_sets_get_current (tray_session_get_sets (session));
  g_autofree char *stem = tray_set_shorten_name (set->name, TRAY_SET_SHORT_NAME_LENGTH);
  g_autofree char *name = g_strconcat (g_strdelimit (stem, "/", '-'), ".txt", NULL);

  tray_choose_file_to_save (parent, _ ("Export Set"), name, export_file, session);
}
