foreach name : ['decode']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: store_dep),
    env: test_env,
    suite: 'sets',
  )
endforeach
