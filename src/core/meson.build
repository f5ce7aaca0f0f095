core_sources = files(
  'base/dice-arena.c',
  'base/dice-condition.c',
  'base/dice-error.c',
  'base/dice-faces.c',
  'base/dice-function.c',
  'base/dice-number.c',
  'notation/dice-modifier.c',
  'notation/dice-scope.c',
  'notation/dice-tree.c',
  'roll/dice-outcome.c',
  'roll/dice-result.c',
  'roll/dice-source.c',
  'words/dice-text.c',
)
subdir('odds')
subdir('scan')

core_deps = [dependency('gio-2.0', version: '>= 2.74'), cc.find_library('m')]
core_inc = [config_inc, include_directories('.')]

core_dep = declare_dependency(
  link_with: static_library('dice-core', core_sources,
    dependencies: core_deps,
    include_directories: core_inc,
  ),
  dependencies: core_deps,
  include_directories: core_inc,
)
