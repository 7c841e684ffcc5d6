#include "cli/commands/requests.h"

#include <unistd.h>

#include "io/path.h"
#include "write/header/layout.h"

size_t requests_count(const struct options *options) {
    return options->outputs.count > 0 ? options->outputs.count : 1;
}

uint32_t requests_columns(const struct request *requests, size_t count) {
    uint32_t columns = OPENINGS_ONLY;
    for (size_t i = 0; i < count; i++) {
        columns = max_u32(columns, request_columns(&requests[i]));
    }
    return columns;
}

static bool refuse_missing_size(struct error *error) {
    return FAIL(error, "--balls is missing; give the largest pile, such as --balls 100");
}

/* The pattern layout needs no table, so it can cover every pile of its type, and does so by
 * default. */
static bool read_size(struct request *request, const struct options *options, struct error *error) {
    const bool is_pattern = request->layout == &pattern_layout;
    if (options->given[OPTION_BALLS] == NULL && !is_pattern) {
        return refuse_missing_size(error);
    }
    request->balls = request_largest_number(request);
    if (!options_number("--balls", options->given[OPTION_BALLS],
                        is_pattern ? UINT32_MAX : MAX_BALLS, &request->balls, error)) {
        return false;
    }
    const char *const columns = options->given[OPTION_COLUMNS];
    const bool is_by_pile = request->shape == SHAPE_PILES;
    request->columns = is_by_pile ? 0 : request->balls;
    if (!options_number("--columns", columns, is_by_pile ? MAX_BALLS : request->balls,
                        &request->columns, error)) {
        return false;
    }
    return request->columns > 0 || columns == NULL || (request->balls == 0 && !is_by_pile) ||
           FAIL(error, "--columns 0 leaves no cells; use 1 or more");
}

/* The layout stays NULL if none is named. */
static bool read_header_settings(struct request *request, const struct options *options,
                                 struct error *error) {
    static const char *const types[] = {"uint8_t", "uint16_t", "uint32_t"};
    const char *const extras[] = {value_names[VALUE_GRUNDY], value_names[VALUE_TURNS]};
    const char *layout_names[LAYOUT_COUNT];
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        layout_names[i] = layouts[i]->name;
    }
    size_t layout = LAYOUT_COUNT;
    size_t type = COUNT_OF(types) - 1;
    bool ok = options_choice(options, OPTION_LAYOUT, layout_names, LAYOUT_COUNT, &layout, error) &&
              options_choice(options, OPTION_TYPE, types, COUNT_OF(types), &type, error);
    for (size_t i = 0; ok && i < options->withs.count; i++) {
        size_t extra = 0;
        ok = options_find(OPTION_WITH, options->withs.items[i], extras, COUNT_OF(extras), &extra,
                          error);
        request->with[extra == 0 ? VALUE_GRUNDY : VALUE_TURNS] = true;
    }
    request->layout = layout < LAYOUT_COUNT ? layouts[layout] : NULL;
    request->type_bits = 8U << type;
    request->prefix = options->given[OPTION_PREFIX];
    request->comments = options->comments.items;
    request->comment_count = options->comments.count;
    return ok;
}

/* What all outputs share. The format is the one named by --format, or NULL. */
static bool read_settings(struct request *request, const struct options *options,
                          struct error *error) {
    static const char *const delimiters[] = {",", ";"};
    const char *format_names[FORMAT_COUNT];
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        format_names[i] = formats[i].name;
    }
    size_t format = FORMAT_COUNT;
    size_t shape = SHAPE_GRID;
    size_t value = VALUE_WIN;
    size_t delimiter = 0;
    const bool ok =
        options_choice(options, OPTION_FORMAT, format_names, FORMAT_COUNT, &format, error) &&
        options_choice(options, OPTION_SHAPE, shape_names, SHAPE_COUNT, &shape, error) &&
        options_choice(options, OPTION_VALUE, value_names, VALUE_COUNT, &value, error) &&
        options_choice(options, OPTION_DELIMITER, delimiters, COUNT_OF(delimiters), &delimiter,
                       error);
    request->format = format < FORMAT_COUNT ? &formats[format] : NULL;
    request->shape = (enum shape)shape;
    request->value = (enum value)value;
    request->delimiter = delimiters[delimiter][0];
    request->rule_file = options->given[OPTION_RULE_FILE];
    request->takes_file = options->given[OPTION_TAKES_FILE];
    if (!ok || !read_header_settings(request, options, error) ||
        !read_size(request, options, error)) {
        return false;
    }
    request->layout = request->layout != NULL ? request->layout : layout_default(request->balls);
    return true;
}

static bool settle_format(struct request *request, struct error *error) {
    const struct format *const by_suffix = format_of_path(request->name);
    if (request->format != NULL && by_suffix != NULL && request->format != by_suffix) {
        return FAIL(error, "--format %s contradicts the suffix of %s; drop --format, or rename it",
                    request->format->name, request->name);
    }
    if (request->format == NULL) {
        request->format = path_is_standard(request->name) ? &formats[0] : by_suffix;
    }
    return request->format != NULL ||
           FAIL(error,
                "%s has no known suffix; end it in .csv, .tsv, .h, .hpp, .xlsx or .svg, or give "
                "--format",
                request->name);
}

/* Beside a header of the pattern layout, other outputs still need a size that a table can have. */
static bool admit_size(const struct request *request, const struct options *options,
                       struct error *error) {
    const char *const given = options->given[OPTION_BALLS];
    uint32_t balls = 0;
    return !request_needs_table(request) ||
           (given != NULL ? options_number("--balls", given, MAX_BALLS, &balls, error)
                          : refuse_missing_size(error));
}

static bool admit_destination(const struct request *request, bool is_check, struct error *error) {
    const bool is_standard = path_is_standard(request->name);
    if (is_check && is_standard) {
        return FAIL(error, "--check compares files, not standard output; name them with -o");
    }
    if (is_check && (request_traits(request) & IS_CHECKABLE) == 0) {
        return FAIL(error, "--check is for CSV, TSV and header files; leave out %s", request->name);
    }
    if (is_standard && (request_traits(request) & IS_TEXT) == 0 && isatty(STDOUT_FILENO)) {
        return FAIL(error, "--format %s is not text, and this is a terminal; name a file with -o",
                    request->format->name);
    }
    return true;
}

static bool admit_options(const struct options *options, enum shape shape, uint32_t traits,
                          struct error *error) {
    const bool is_list = shape == SHAPE_LONG || shape == SHAPE_SUMMARY;
    const struct {
        enum option option;
        enum trait trait;
        const char *outputs;
    } needs[] = {
        {OPTION_SHAPE, is_list ? HAS_LIST_SHAPES : HAS_SHAPE,
         is_list ? "CSV and TSV" : "tables, workbooks and pictures"},
        {OPTION_VALUE, HAS_VALUE, "grid, long and piles tables, workbooks and pictures"},
        {OPTION_COLUMNS, HAS_COLUMNS,
         shape == SHAPE_PILES ? "pictures and workbooks, under --shape piles"
                              : "grid and long tables, workbooks and pictures"},
        {OPTION_DELIMITER, HAS_DELIMITER, "CSV"},
        {OPTION_PREFIX, HAS_HEADER_OPTIONS, "headers"},
        {OPTION_LAYOUT, HAS_HEADER_OPTIONS, "headers"},
        {OPTION_TYPE, HAS_HEADER_OPTIONS, "headers"},
        {OPTION_WITH, HAS_HEADER_OPTIONS, "headers"},
        {OPTION_COMMENT, HAS_HEADER_OPTIONS, "headers"},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (options->given[needs[i].option] != NULL && (traits & needs[i].trait) == 0) {
            return FAIL(error, "%s applies to none of the outputs, only to %s; drop it, or add one",
                        option_name(needs[i].option), needs[i].outputs);
        }
    }
    return true;
}

bool requests_make(struct request *requests, const struct invocation *invocation,
                   struct error *error) {
    const struct options *const options = invocation->options;
    struct request shared = {.game = invocation->game, .name = "-"};
    if (!read_settings(&shared, options, error)) {
        return false;
    }
    uint32_t traits = 0;
    for (size_t i = 0; i < requests_count(options); i++) {
        requests[i] = shared;
        if (options->outputs.count > 0) {
            requests[i].name = options->outputs.items[i];
        }
        if (!settle_format(&requests[i], error) || !admit_size(&requests[i], options, error) ||
            !admit_destination(&requests[i], options->given[OPTION_CHECK] != NULL, error)) {
            return false;
        }
        if (options->given[OPTION_SHAPE] == NULL && options->given[OPTION_COLUMNS] == NULL &&
            request_is_by_pile_by_default(&requests[i])) {
            requests[i].shape = SHAPE_PILES;
            requests[i].columns = 0;
        }
        traits |= request_traits(&requests[i]);
    }
    bool ok = admit_options(options, shared.shape, traits, error) &&
              shape_admits(shared.shape, shared.value, error) &&
              game_admits(shared.game, shared.balls, error) &&
              cells_admit(shared.game, shared.value, shared.balls,
                          requests_columns(requests, requests_count(options)), error);
    for (size_t i = 0; ok && i < requests_count(options); i++) {
        ok = requests[i].format->admit(&requests[i], error);
        if (!ok && options->outputs.count > 1) {
            error_prepend(error, "%s: ", requests[i].name);
        }
    }
    return ok;
}
