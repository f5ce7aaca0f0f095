man_pages = []
foreach program : ['dicetray', 'dicetray-cli']
  man_pages += configure_file(
    input: program + '.1.in',
    output: '@BASENAME@',
    configuration: data_config,
  )
endforeach
install_man(man_pages)
