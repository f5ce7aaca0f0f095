store_sources = files(
  'tray-database.c',
  'tray-decode.c',
  'tray-file.c',
  'tray-json.c',
  'tray-program.c',
  'tray-rescue.c',
  'tray-schema.c',
  'tray-sql.c',
  'tray-writer.c',
)
store_deps = [core_dep, dependency('sqlite3')]
subdir('history')
subdir('sets')
subdir('notes')

store_dep = declare_dependency(
  link_with: static_library('tray-store', store_sources, dependencies: store_deps),
  dependencies: store_deps,
  include_directories: include_directories('.'),
)
