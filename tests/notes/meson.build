foreach name, dependency : {
  'scan': core_dep,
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

benchmark('scan', executable('bench-scan', 'bench-scan.c', dependencies: store_dep), timeout: 600)
