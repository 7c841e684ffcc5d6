check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

subdir('fuzz')
if get_option('fuzz')
  subdir_done()
endif

test_environment = environment({
  'ASAN_OPTIONS': 'allocator_may_return_null=1:exitcode=99',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:exitcode=99',
  'PYTHONDONTWRITEBYTECODE': '1',
})

support = static_library(
  'support',
  'reference/piles.c',
  'reference/reference.c',
  'support/formula.c',
  'support/take_set.c',
  'support/suite.c',
  'support/trial.c',
  dependencies: [core, check],
  override_options: no_unity,
)
foreach name : [
  'base/test_number',
  'base/test_sink',
  'expr/test_expr',
  'game/test_block',
  'game/test_game',
  'solve/test_table',
  'values/test_cells',
  'values/test_large',
  'solve/test_laws',
  'solve/test_take_sets',
  'pattern/test_pattern',
  'pattern/test_large',
  'pattern/test_openings',
  'read/test_rule_file',
  'read/csv/test_stages',
  'pack/test_pack',
] + (has_xlsx ? ['write/workbook/test_check'] : [])
  program = executable(name.underscorify(), name + '.c', link_with: support, dependencies: [core, check])
  test(name, program, suite: 'unit', protocol: 'tap', env: test_environment, timeout: 300)
endforeach

# The reference is the yardstick, not the subject, so it runs at full speed in every build.
reference = executable(
  'reference_solver',
  'reference/main.c',
  'reference/reference.c',
  override_options: no_unity + ['optimization=2', 'b_sanitize=none', 'b_coverage=false'],
)

# The end-to-end tests compile these beside headers of their own. Here they get one for clang-tidy.
sample_header = custom_target(
  output: 't.h',
  command: [balltab, 'build', '--quiet', '--balls', '100', '-o', '@OUTPUT@'],
)
foreach name : ['write/header/answers', 'write/header/lowest_bit', 'write/header/additions', 'write/header/large_piles']
  executable(name.underscorify(), name + '.c', sample_header)
endforeach

# End-to-end tests preload these. They are built here for clang-tidy.
shared_module('rival', 'io/rival.c', c_args: common_args)
shared_module('open_drive', 'io/open_drive.c', c_args: common_args)
shared_module('interrupter', 'io/interrupter.c', c_args: common_args)

subdir('bench')

features = get_option('b_sanitize').split(',') + (has_xlsx ? ['libxlsxwriter'] : [])
test_environment.set('BALLTAB', balltab.full_path())
test_environment.set('BALLTAB_FEATURES', features, separator: ' ')
test_environment.set('REFERENCE', reference.full_path())
python = find_program('python3')
# The slowest come first, so that the rest can run beside them.
foreach name : [
  'test_libcsv',
  'test_install',
  'test_portability',
  'test_header_options',
  'test_embedding',
  'test_avr',
  'test_conditions',
  'test_manual',
  'test_header',
  'test_adoption',
  'test_words',
  'test_condition_words',
  'test_doubts',
  'test_awkward',
  'test_reasons',
  'test_ladders',
  'test_wide_ladders',
  'test_faults',
  'test_limits',
  'test_spacing',
  'test_typed',
  'test_slips',
  'test_comments',
  'test_reading',
  'test_titles',
  'test_lost_takes',
  'test_setup',
  'test_workbook',
  'test_picture',
  'test_check',
  'test_header_check',
  'test_ball_game',
  'test_games',
  'test_take_sets',
  'test_sum',
  'test_pattern',
  'test_terminal',
  'test_options',
  'test_query',
  'test_verify',
  'test_sorted_tables',
]
  test(
    'e2e/' + name,
    python,
    args: [files('e2e/tap.py'), name],
    depends: [balltab, reference],
    suite: 'e2e',
    protocol: 'tap',
    env: test_environment,
    timeout: 900,
  )
endforeach
