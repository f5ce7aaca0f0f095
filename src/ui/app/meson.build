ui_sources += files(
  'tray-application.c',
  'tray-banner.c',
  'tray-panes.c',
  'tray-shortcuts.c',
  'tray-window-actions.c',
  'tray-window-backup.c',
  'tray-window-quit.c',
  'tray-window.c',
)
ui_sources += gnome.compile_resources('tray-resources', 'tray.gresource.xml',
  c_name: 'tray',
  source_dir: '..',
)
