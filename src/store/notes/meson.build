store_deps += [dependency('libxml-2.0'), dependency('gio-unix-2.0')]
store_sources += files(
  'tray-note.c',
  'tray-note-file.c',
  'tray-note-follower.c',
  'tray-note-html.c',
  'tray-note-markdown.c',
  'tray-note-page.c',
  'tray-note-tables.c',
  'tray-notebook.c',
  'tray-page-tables.c',
)
