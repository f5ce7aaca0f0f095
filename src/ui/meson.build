ui_sources = files(
  'tray-attributes.c',
  'tray-compat.c',
  'tray-session.c',
)
ui_deps = [store_dep, dependency('libadwaita-1', version: '>= 1.2')]
subdir('history')
subdir('sets')
subdir('odds')
subdir('notes')

# Linked whole, because nothing refers to the constructors that register the resources.
ui_dep = declare_dependency(
  link_whole: static_library('tray-ui', ui_sources, dependencies: ui_deps),
  dependencies: ui_deps,
  include_directories: include_directories('.'),
)
