#include "read/csv/dates.h"

#include <regex.h>

#include "base/memory.h"

#define MARK "[-/.]"
/* A spreadsheet shows a small number as a day of 1900 if its cell has the format of a date. */
#define YEAR "(190[1-9]|19[1-9][0-9]|20[0-9][0-9])"
#define PADDED "(0[1-9]|[12][0-9]|3[01])" /* a day or a month */
#define DAY "([1-9]|" PADDED ")"
#define NTH DAY "(st|nd|rd|th)?"
#define MONTH                                                                                      \
    "(Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|Sep(t|tember)?|"          \
    "Oct(ober)?|Nov(ember)?|Dec(ember)?)\\.?"
#define HOUR "([01]?[0-9]|2[0-4])"
#define SIXTY ":[0-5][0-9]"

/* A list of takes must not pass for a date. So where the year is short, the other two numbers have
 * to be padded: 01/02/10 is a date, and 1/2/10 is not. */
/* clang-format off */
#define DATE_OR_TIME "("                                                                           \
    YEAR MARK DAY MARK DAY "|"                                     /* 2026-12-29 */                \
    DAY MARK DAY MARK YEAR "|"                                     /* 29.12.2026 */                \
    PADDED MARK PADDED MARK "[0-9][0-9]|"                          /* 12/29/26 */                  \
    YEAR u8"\u5E74" DAY u8"\u6708" DAY "|"                         /* in Chinese and Japanese */   \
    NTH "(\\.? | of )" MONTH "(,? " YEAR ")?|"                     /* 29 December 2026 */          \
    DAY "-" MONTH "(-(19|20)?[0-9][0-9])?|"                        /* 29-Dec-26 */                 \
    MONTH " +(" YEAR "|" NTH "(,? " YEAR ")?)|"                    /* December 29th, 2026 */       \
    HOUR SIXTY "(" SIXTY "(\\.[0-9]+)?( ?[-+][01][0-9][03]0)?)?|"  /* 10:30:15.5 +0100 */          \
    HOUR SIXTY SIXTY "( [A-Z]+)* " YEAR "|"                        /* 10:30:15 UTC 2026 */         \
    HOUR "(" SIXTY ")* ?(am|pm|AM|PM)"                             /* 3pm */                       \
    ")([^0-9a-z]|$)"                                               /* no digit or word goes on */

/* A spreadsheet turns a range that is typed into a cell into a date. In such a cell it then shows a
 * small number as a day of 1900. LibreOffice starts a day earlier, so its 1 falls in 1899. */
#define SPOILED_TAKES "("                                                                          \
    DAY "-" MONTH "|"                                              /* 3-Jan, from 1-3 */           \
    PADDED "\\. " MONTH "|"                                        /* 01. Feb, in German */        \
    MONTH "-[0-9][0-9]|"                                           /* Jan-40, from 1-40 */         \
    DAY MARK "(" PADDED "|" MONTH ")" MARK "(19)?00|"              /* 01/02/00, from 2 */          \
    "(12" MARK "31|31" MARK "(12|Dec))" MARK "99"                  /* 12/31/99, from 1 */          \
    ")( [0-9:]+( AM)?)?"                                           /* some formats add midnight */
/* clang-format on */

/* To compile a pattern takes far longer than to match it, so each is compiled once, if needed. */
struct matcher {
    const char *pattern;
    int flags;
    bool is_compiled;
    regex_t regex;
};

static const regex_t *compiled(struct matcher *matcher) {
    if (!matcher->is_compiled &&
        regcomp(&matcher->regex, matcher->pattern, REG_EXTENDED | matcher->flags) != 0) {
        memory_run_out(); /* nothing else can be wrong with a fixed pattern */
    }
    matcher->is_compiled = true;
    return &matcher->regex;
}

void dates_blank(char *text) {
    static struct matcher dates = {.pattern = "(^|[^0-9])" DATE_OR_TIME};
    regmatch_t parts[3];
    while (has_digit(text) && regexec(compiled(&dates), text, COUNT_OF(parts), parts, 0) == 0) {
        memset(text + parts[2].rm_so, ' ', (size_t)(parts[2].rm_eo - parts[2].rm_so));
        text += parts[2].rm_eo;
    }
}

bool dates_stand_first(const char *text) {
    static struct matcher date = {.pattern = "^" DATE_OR_TIME, .flags = REG_NOSUB};
    return is_digit(*text) && text[strspn(text, "0123456789")] != '\0' &&
           regexec(compiled(&date), text, 0, NULL, 0) == 0;
}

/* Whether the text is rising numbers of one or two digits, with no 0 in front, and with a single
 * character between any two. */
static bool is_rising_list(const char *text) {
    for (uint64_t before = 0; is_digit(*text) && *text != '0';) {
        char *end = NULL;
        const uint64_t number = strtoull(text, &end, 10);
        if (number <= before || number > 99) {
            return false;
        }
        if (*end == '\0') {
            return true;
        }
        before = number;
        text = end + 1;
    }
    return false;
}

bool dates_could_be_takes(const char *cell) {
    static struct matcher spoiled = {.pattern = "^" SPOILED_TAKES "$", .flags = REG_NOSUB};
    return (is_rising_list(cell) && dates_stand_first(cell)) ||
           (has_digit(cell) && regexec(compiled(&spoiled), cell, 0, NULL, 0) == 0);
}
