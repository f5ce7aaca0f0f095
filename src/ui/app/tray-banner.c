#include "app/tray-banner.h"

struct _TrayBanner
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkWidget *dismiss_button;

  TrayDatabase *database;
};

G_DEFINE_FINAL_TYPE (TrayBanner, tray_banner, ADW_TYPE_BIN)

/* Folded away is not enough: a screen reader would still find the old text. */
static void
update_visible (TrayBanner *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->revealer),
                          gtk_revealer_get_reveal_child (self->revealer) ||
                              gtk_revealer_get_child_revealed (self->revealer));
}

static void
update (TrayBanner *self)
{
  const char *status = tray_database_get_status (self->database);

  if (status != NULL)
    {
      gtk_label_set_text (self->label, status);
      gtk_widget_set_visible (self->dismiss_button,
                              tray_database_can_dismiss_status (self->database));
      gtk_widget_set_visible (GTK_WIDGET (self->revealer), TRUE);
    }
  gtk_revealer_set_reveal_child (self->revealer, status != NULL);
}

static void
dismiss (TrayBanner *self)
{
  tray_database_dismiss_status (self->database);
}

static void
tray_banner_class_init (TrayBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/app/tray-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayBanner, revealer);
  gtk_widget_class_bind_template_child (widget_class, TrayBanner, label);
  gtk_widget_class_bind_template_child (widget_class, TrayBanner, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, update_visible);
}

static void
tray_banner_init (TrayBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tray_banner_set_database (TrayBanner *self, TrayDatabase *database)
{
  self->database = database;
  g_signal_connect_object (database, "notify::status", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
