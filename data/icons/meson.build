# The copies also let a program that runs from the build folder find its icon.
foreach suffix, size : {'': 'scalable', '-symbolic': 'symbolic'}
  configure_file(
    input: 'dicetray' + suffix + '.svg',
    output: app_id + suffix + '.svg',
    copy: true,
    install_dir: datadir / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach
