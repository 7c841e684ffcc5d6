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
static const char pattern[] =
    "(^|[^0-9])("                                                  /* no digit stands before it */
    YEAR MARK DAY MARK DAY "|"                                     /* 2026-12-29 */
    DAY MARK DAY MARK YEAR "|"                                     /* 29.12.2026 */
    PADDED MARK PADDED MARK "[0-9][0-9]|"                          /* 12/29/26 */
    YEAR u8"\u5E74" DAY u8"\u6708" DAY "|"                         /* as in Chinese and Japanese */
    NTH "(\\.? | of )" MONTH "(,? " YEAR ")?|"                     /* 29 December 2026 */
    DAY "-" MONTH "(-(19|20)?[0-9][0-9])?|"                        /* 29-Dec-26 */
    MONTH " +(" YEAR "|" NTH "(,? " YEAR ")?)|"                    /* December 29th, 2026 */
    HOUR SIXTY "(" SIXTY "(\\.[0-9]+)?( ?[-+][01][0-9][03]0)?)?|"  /* 10:30:15.5 +0100 */
    HOUR SIXTY SIXTY "( [A-Z]+)* " YEAR "|"                        /* 10:30:15 UTC 2026 */
    HOUR "(" SIXTY ")* ?(am|pm|AM|PM)"                             /* 3pm */
    ")([^0-9a-z]|$)";                                              /* no digit or word goes on */
/* clang-format on */

void dates_blank(char *text) {
    if (strpbrk(text, "0123456789") == NULL) {
        return;
    }
    regex_t dates;
    if (regcomp(&dates, pattern, REG_EXTENDED) != 0) {
        memory_run_out(); /* nothing else can be wrong with a fixed pattern */
    }
    for (regmatch_t parts[3]; regexec(&dates, text, COUNT_OF(parts), parts, 0) == 0;) {
        memset(text + parts[2].rm_so, ' ', (size_t)(parts[2].rm_eo - parts[2].rm_so));
        text += parts[2].rm_eo;
    }
    regfree(&dates);
}

bool dates_stand_first(const char *text) {
    if (!is_digit(*text) || text[strspn(text, "0123456789")] == '\0') {
        return false;
    }
    char *const rest = memory_copy_text(text);
    dates_blank(rest);
    const bool is_date = *rest == ' ';
    free(rest);
    return is_date;
}
