foreach name, dependency : {
  'scan': core_dep,
  'attacks': core_dep,
  'note-file': store_dep,
  'note-page': store_dep,
  'notebook': store_dep,
}
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: dependency),
    env: test_env,
    protocol: 'tap',
    suite: 'notes',
    timeout: 300,
  )
endforeach

foreach name : ['note-buffer', 'note-player']
  test(name, private_desktop,
    args: [executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep)],
    depends: compiled_schemas,
    env: widget_test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 300,
  )
endforeach

benchmark('scan', executable('bench-scan', 'bench-scan.c', dependencies: store_dep), timeout: 600)

benchmark('notes-view', private_desktop,
  args: [executable('bench-notes-view', 'bench-notes-view.c', dependencies: ui_dep)],
  depends: compiled_schemas,
  env: {'GSETTINGS_SCHEMA_DIR': schema_dir, 'GSETTINGS_BACKEND': 'memory', 'GSK_RENDERER': 'cairo'},
  timeout: 600,
)
