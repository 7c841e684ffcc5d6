project(
  'balltab',
  'c',
  version: '1.3.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

# As a subproject, balltab runs during the build, so it is made for the build machine.
is_tool = meson.is_subproject()
add_languages('c', native: is_tool)
cc = meson.get_compiler('c', native: is_tool)

# Meson ignores a subproject's build type, which would leave the tool unoptimised.
tool_options = is_tool ? ['optimization=3'] : []

common_args = ['-D_XOPEN_SOURCE=700', '-D_DEFAULT_SOURCE', '-D_FILE_OFFSET_BITS=64']

subdir('src')
meson.override_find_program('balltab', balltab)

if not is_tool
  install_man('docs/balltab.1')
  install_data(
    'data/completion.bash',
    rename: 'balltab',
    install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  )
  subdir('tests')
endif
