project(
  'balltab',
  'c',
  version: '2.4.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

# As a subproject, balltab runs during the build, so it is made for the build machine.
is_tool = meson.is_subproject()
add_languages('c', native: is_tool)
cc = meson.get_compiler('c', native: is_tool)

# Names that are local to one file recur in others, so the files cannot be compiled as one.
no_unity = ['unity=off']

# The source is C11, whatever a parent project or a cross build chooses. Meson also ignores a
# subproject's build type, which would leave the tool unoptimised.
tool_options = no_unity + ['c_std=c11'] + (is_tool ? ['optimization=3'] : [])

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

# libcsv has no pkg-config file, so the compiler looks for it, and Meson's options for a fallback
# have to be heeded here. The fallback is subprojects/libcsv.wrap.
is_wrap_forced = get_option('wrap_mode') == 'forcefallback' or 'libcsv' in get_option('force_fallback_for')
libcsv = dependency('', required: false)
if not is_wrap_forced
  libcsv = cc.find_library('csv', has_headers: ['csv.h'], required: false)
endif
if not libcsv.found()
  advice = 'install libcsv, as with "apt-get install libcsv-dev"'
  if get_option('wrap_mode') == 'nofallback' and not is_wrap_forced
    error('libcsv is not installed, and --wrap-mode=nofallback forbids fetching it;', advice)
  endif
  # A required subproject fails with Meson's own cause, so the advice has to come first.
  message(
    'Building libcsv from the subproject. If that fails,',
    advice + (is_wrap_forced ? ', and do not force the fallback.' : '.'),
  )
  libcsv = subproject('libcsv', default_options: ['native=@0@'.format(is_tool)]).get_variable('libcsv_dep')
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
    install_tag: 'runtime',
  )

  # The pages link to ../data, so the two folders stay side by side.
  doc_folder = get_option('datadir') / 'doc' / 'balltab'
  install_data(
    'docs/analysis.md',
    'docs/changelog.md',
    'docs/commands.md',
    'docs/games.md',
    'docs/header.md',
    'docs/performance.md',
    install_dir: doc_folder / 'manual',
    install_tag: 'doc',
  )
  install_data('data/published.json', install_dir: doc_folder / 'data', install_tag: 'doc')
  install_subdir('data/examples', install_dir: doc_folder / 'data', install_tag: 'doc')
  install_subdir('data/rules', install_dir: doc_folder / 'data', install_tag: 'doc')

  subdir('tests')
endif
