history_fixture = declare_dependency(
  link_with: static_library('history-fixture', 'faults.c', 'fixture.c', dependencies: store_dep),
  dependencies: [store_dep, dependency('json-glib-1.0')],
)

fill_history_exe = executable('fill-history', 'fill-history.c', dependencies: history_fixture)

foreach name : [
  'codec', 'commands', 'database', 'export', 'faults', 'formats', 'history', 'statistics',
]
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: history_fixture),
    depends: cli_exe,
    env: test_env + {'DICETRAY_CLI': cli_exe.full_path()},
    protocol: 'tap',
    suite: 'history',
    timeout: 300,
  )
endforeach

benchmark('history', private_desktop,
  args: executable('bench-history', 'bench-history.c', dependencies: [history_fixture, ui_dep]),
  env: {'GSK_RENDERER': 'cairo'},
  timeout: 900,
  verbose: true,
)
