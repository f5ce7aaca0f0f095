ui_sources += files(
  'tray-hold-scrolling.c',
  'tray-roll-buttons.c',
  'tray-set-actions.c',
  'tray-set-editor.c',
  'tray-set-form.c',
  'tray-set-row.c',
  'tray-set-transfer.c',
  'tray-sets-view.c',
)
