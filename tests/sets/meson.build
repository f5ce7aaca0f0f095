sets_fixture = declare_dependency(
  link_with: static_library('sets-fixture', 'test-sets-fixture.c', dependencies: history_fixture),
  dependencies: history_fixture,
)

foreach name : ['decode', 'set-file', 'sets', 'starter-sets']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: sets_fixture),
    env: test_env,
    protocol: 'tap',
    suite: 'sets',
    timeout: 300,
  )
endforeach
