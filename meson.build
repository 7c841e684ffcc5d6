project(
  'balltab',
  'c',
  version: '1.4.0',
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
strict_args = cc.get_supported_arguments(
  '-Wcast-qual',
  '-Wconversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wsign-conversion',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

# libcsv has no pkg-config file. Where the system lacks it, subprojects/libcsv.wrap fetches it.
libcsv = cc.find_library('csv', has_headers: ['csv.h'], required: false)
if not libcsv.found()
  libcsv = dependency(
    '',
    fallback: ['libcsv', 'libcsv_dep'],
    default_options: ['native=@0@'.format(is_tool)],
    native: is_tool,
    required: false,
  )
endif
if not libcsv.found()
  error(
    'libcsv is not installed, and Meson could not fetch it or was told not to.',
    'Either install it, as with "apt-get install libcsv-dev", or let Meson fetch it,',
    'which needs git, a network and the default --wrap-mode.',
  )
endif

core_dependencies = [
  libcsv,
  cc.find_library('m', required: false),
  # This links the library that belongs to the iconv.h in use, which need not be the C library's.
  dependency('iconv', native: is_tool),
]

# Not through pkg-config: on Debian 13 that asks for packages which the library does not pull in.
# zlib, which libxlsxwriter needs anyway, reads each workbook back.
xlsxwriter = cc.find_library('xlsxwriter', has_headers: ['xlsxwriter.h'], required: get_option('xlsx'))
zlib = cc.find_library('z', has_headers: ['zlib.h'], required: get_option('xlsx'))
has_xlsx = xlsxwriter.found() and zlib.found()
if has_xlsx
  core_dependencies += [xlsxwriter, zlib]
endif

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
