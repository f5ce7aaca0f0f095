ui_sources += files(
  'tray-deed.c',
  'tray-note-bubble.c',
  'tray-note-editor.c',
  'tray-note-player.c',
  'tray-note-saver.c',
  'tray-note-table.c',
  'tray-note-text.c',
  'tray-notes-actions.c',
  'tray-notes-view.c',
  'tray-roll-link.c',
  'tray-text-view.c',
  'tray-type-ahead.c',
)
ui_sources += gnome.compile_resources('tray-notes-resources', 'tray-notes.gresource.xml',
  c_name: 'tray_notes',
)
