/* Puts a workbook together from its sheets. libxlsxwriter can only write to a named file that it
 * can seek in. So it writes to a scratch file, which is checked, and then copied to the output like
 * any other format. The library also creates temporary files and then unlinks them. An interrupt
 * can come between the two, so they all lie in a scratch folder of our own. */
#include "write/writers.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/number.h"
#include "io/litter.h"
#include "io/remedy.h"
#include "write/sheet.h"
#include "write/workbook/draft.h"

enum { MAX_CELLS = 25000000, COPY_BYTES = 16 * 1024, HEADROOM_BYTES = 8 * 1024 * 1024 };
enum { FIXED_DATE = 946684800 }; /* the start of 2000, so that the bytes are the same every day */
enum { UPRIGHT_DEGREES = 90 };
enum { LABEL_GREY = 0xF2F2F2, INPUT_YELLOW = 0xFFF2B3 };

bool workbook_admit(const struct request *request, struct error *error) {
    const uint64_t cells = ((uint64_t)request->balls + 1) * request_columns(request);
    if (request->balls > SHEET_ROWS - 2) {
        return FAIL(error, "a sheet has rows for %s balls; use fewer --balls, or CSV",
                    number_grouped(SHEET_ROWS - 2).text);
    }
    if (request_columns(request) > SHEET_COLUMNS - 1) {
        return FAIL(error, "a sheet has columns for %s limits; use fewer --balls or --columns",
                    number_grouped(SHEET_COLUMNS - 1).text);
    }
    if (request->columns > SHEET_COLUMNS - 1) {
        return FAIL(error, "a sheet has no more than %s piles in a row; use fewer --columns",
                    number_grouped(SHEET_COLUMNS - 1).text);
    }
    return cells <= MAX_CELLS ||
           FAIL(error, "%s cells are past a workbook's limit of %s; use fewer --balls or --columns",
                number_grouped(cells).text, number_grouped(MAX_CELLS).text);
}

struct style {
    lxw_format **format;
    double font_size;    /* 0 for a table's cell, which is centred */
    uint32_t background; /* 0 for none */
    bool is_bold;
    bool is_dark;
    uint8_t indent;
};

static void add_style(struct draft *draft, struct style style) {
    lxw_format *const format = *style.format = workbook_add_format(draft->workbook);
    if (format == NULL) {
        memory_run_out();
    }
    if (style.font_size > 0) {
        format_set_font_size(format, style.font_size);
        format_set_indent(format, style.indent);
    } else {
        format_set_align(format, LXW_ALIGN_CENTER);
    }
    if (style.background != 0) {
        format_set_bg_color(format, style.background);
        format_set_border(format, LXW_BORDER_THIN);
        format_set_border_color(format, LXW_COLOR_WHITE);
    }
    if (style.is_bold) {
        format_set_bold(format);
    }
    if (style.is_dark) {
        format_set_font_color(format, LXW_COLOR_WHITE);
    }
}

static void add_shades(struct draft *draft, const struct legend *legend, lxw_format **shades) {
    for (size_t i = 0; i < legend->count; i++) {
        const struct colour *const colour = legend->shades[i].colour;
        add_style(draft, (struct style){&shades[i], .background = colour->rgb,
                                        .is_dark = colour->is_dark});
    }
}

static void add_styles(struct draft *draft) {
    const struct style styles[] = {
        {&draft->title, .font_size = 16, .is_bold = true},
        {&draft->heading, .font_size = 12, .is_bold = true},
        {&draft->note, .font_size = 11, .indent = 1},
        {&draft->label, .background = LABEL_GREY, .is_bold = true},
        {&draft->column_label, .background = LABEL_GREY, .is_bold = true},
        {&draft->offset_label, .background = LABEL_GREY, .is_bold = true},
        {&draft->marked, .background = losing_colour.rgb, .is_bold = true},
        {&draft->input, .background = INPUT_YELLOW},
        {.format = &draft->centred},
    };
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        add_style(draft, styles[i]);
    }
    format_set_num_format(draft->column_label,
                          draft->cells->value == VALUE_TAKE ? "\"take \"0" : "\"limit \"0");
    format_set_rotation(draft->column_label, UPRIGHT_DEGREES);
    format_set_num_format(draft->offset_label, "\"+\"0");
    add_shades(draft, &draft->legend, draft->shades);
    add_shades(draft, &draft->pile_legend, draft->pile_shades);
}

static const char *remedy(int cause) {
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
        return "make room there, or set TMPDIR to another folder";
    case ENOENT:
    case ENOTDIR:
        return "set TMPDIR to a folder that exists";
    case EACCES:
    case EPERM:
    case EROFS:
        return "set TMPDIR to a folder that you can write to";
    default:
        return remedy_for_limit(cause, "set TMPDIR to another folder");
    }
}

/* `cause` is an errno, or 0 if there are only `words` for it. */
static bool fail_with(const char *folder, const char *words, int cause, struct error *error) {
    return FAIL(error, "cannot build the workbook in %s: %s; %s", folder, words, remedy(cause));
}

static bool fail_in(const char *folder, int cause, struct error *error) {
    return fail_with(folder, strerror(cause), cause, error);
}

/* The library has lost a write without a trace. A limit on the size of files would do that, and
 * otherwise a full disk. */
static bool fail_for_cut(const char *folder, struct error *error) {
    struct rlimit limit;
    const bool has_limit = getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return fail_with(folder, "it was cut short", has_limit ? EFBIG : ENOSPC, error);
}

static bool fill(struct draft *draft, const char *path, const char *scratch, const char *folder,
                 const struct progress *progress, struct error *error) {
    /* Older versions of the library take no const text. */
    char *const tmpdir = memory_copy_text(scratch);
    lxw_workbook_options options = {.constant_memory = LXW_TRUE, .tmpdir = tmpdir};
    /* The library can crash when an allocation fails, so make sure first of more than it will use.
     * The pointer is volatile, since an optimiser may drop an allocation that nothing reads. */
    void *volatile const trial = memory_resize(NULL, HEADROOM_BYTES, 1);
    free(trial);
    errno = 0;
    draft->workbook = workbook_new_opt(path, &options);
    free(tmpdir);
    if (draft->workbook == NULL) {
        memory_run_out();
    }
    draft_check(draft, workbook_set_properties(draft->workbook,
                                               &(lxw_doc_properties){.created = FIXED_DATE}));
    add_styles(draft);
    if (draft->request->shape != SHAPE_PILES) {
        draft_add_table(draft, progress);
    }
    draft_add_piles(draft, progress);
    draft_add_about(draft);
    draft_add_pattern(draft);
    progress_report(progress, "zipping", 0, 2);
    if (draft_check(draft, LXW_NO_ERROR)) {
        draft_check(draft, workbook_close(draft->workbook));
    } else {
        lxw_workbook_free(draft->workbook);
    }
    if (draft->system_failure != 0) {
        return fail_in(folder, draft->system_failure, error);
    }
    return draft->failure == LXW_NO_ERROR ||
           fail_with(folder, lxw_strerror(draft->failure), 0, error);
}

static bool copy(FILE *file, struct sink *sink) {
    if (fseek(file, 0, SEEK_SET) != 0) {
        return false;
    }
    char bytes[COPY_BYTES];
    for (size_t length = sizeof bytes; length == sizeof bytes && sink->failure == 0;) {
        length = fread(bytes, 1, sizeof bytes, file);
        sink_write(sink, bytes, length);
    }
    return ferror(file) == 0;
}

static bool write_through(struct sink *sink, struct draft *draft, const char *folder,
                          const struct progress *progress, struct error *error) {
    const char *path = NULL;
    const char *scratch = NULL;
    const int descriptor = litter_create_scratch_folder(folder, &scratch)
                               ? litter_create_file(scratch, 0600, &path)
                               : -1;
    if (descriptor < 0 || close(descriptor) != 0) {
        return fail_in(folder, errno, error);
    }
    if (!fill(draft, path, scratch, folder, progress, error)) {
        return false;
    }
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return fail_in(folder, errno, error);
    }
    progress_report(progress, "zipping", 1, 2);
    const bool ok = (workbook_is_whole(file, draft->cell_count) || fail_for_cut(folder, error)) &&
                    (copy(file, sink) || fail_in(folder, errno, error));
    progress_report(progress, "zipping", 2, 2);
    return (fclose(file) == 0 || fail_in(folder, errno, error)) && ok;
}

bool workbook_write(struct sink *sink, const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error) {
    const char *const setting = getenv("TMPDIR");
    const char *const folder = setting != NULL && *setting != '\0' ? setting : "/tmp";
    struct draft draft = {
        .request = request, .cells = cells, .legend = legend_make(cells, request_columns(request))};
    const struct cells who_wins = {.table = cells->table, .value = VALUE_WIN};
    if (draft_wants_pattern(request)) {
        draft.pile_cells = cells->value == VALUE_TAKE ? &who_wins : cells;
        draft.pile_legend = legend_make(draft.pile_cells, OPENINGS_ONLY);
    }
    return write_through(sink, &draft, folder, progress, error);
}
