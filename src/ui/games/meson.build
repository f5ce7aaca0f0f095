ui_sources += files(
  'tray-field.c',
  'tray-game-actions.c',
  'tray-game-editor.c',
  'tray-game-picker.c',
  'tray-game-text.c',
  'tray-games-view.c',
  'tray-pad-line.c',
  'tray-pad.c',
  'tray-pool-icon.c',
)
