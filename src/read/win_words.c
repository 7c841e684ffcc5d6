#include "read/win_words.h"

#include <strings.h>

#include "base/util.h"

/* In each pair the word for a loss comes first, as in `enum verdict`. */
static const char *const yes_no[][2] = {{"no", "yes"}, {"no", "y"}};

static const char *const others[][2] = {
    {"false", "true"},
    {"f", "t"},
    {"l", "w"},
    {"lose", "win"},
    {"loses", "wins"},
    {"lost", "won"},
    {"losing", "winning"},
    {"loss", "win"},
    /* A spreadsheet's FALSE and TRUE in its own language. */
    {"falsch", "wahr"},      /* German */
    {"faux", "vrai"},        /* French */
    {"falso", "verdadero"},  /* Spanish */
    {"falso", "verdadeiro"}, /* Portuguese */
    {"falso", "vero"},       /* Italian */
    {"onwaar", "waar"},      /* Dutch */
    {"falskt", "sant"},      /* Swedish */
    {"falsk", "sand"},       /* Danish */
    {"usann", "sann"},       /* Norwegian */
    {"nepravda", "pravda"},  /* Czech */
    {"hamis", "igaz"},       /* Hungarian */
    /* Finnish, Polish, Turkish and Russian, in UTF-8 and then in their Windows code pages. */
    {"EP\u00C4TOSI", "tosi"},
    {"FA\u0141SZ", "prawda"},
    {"YANLI\u015E", "DO\u011ERU"},
    {"\u041B\u041E\u0416\u042C", "\u0418\u0421\u0422\u0418\u041D\u0410"},
    {"EP\xC4TOSI", "tosi"},
    {"FA\xA3SZ", "prawda"},
    {"YANLI\xDE", "DO\xD0RU"},
    {"\xCB\xCE\xC6\xDC", "\xC8\xD1\xD2\xC8\xCD\xC0"},
};

static enum verdict look_up(const char *text, const char *const (*pairs)[2], size_t count,
                            bool *is_used) {
    for (size_t i = 0; i < 2 * count; i++) {
        if (strcasecmp(text, pairs[i / 2][i % 2]) == 0) {
            *is_used = true;
            return i % 2 == 0 ? VERDICT_LOSES : VERDICT_WINS;
        }
    }
    return VERDICT_UNKNOWN;
}

enum verdict verdict_read(const char *text, struct vocabulary *vocabulary) {
    if (is_digit(*text)) {
        return VERDICT_UNKNOWN;
    }
    if (strcasecmp(text, "n") == 0) {
        return VERDICT_N;
    }
    if (strcasecmp(text, "p") == 0) {
        vocabulary->has_p = true;
        return VERDICT_LOSES;
    }
    const enum verdict verdict = look_up(text, yes_no, COUNT_OF(yes_no), &vocabulary->has_yes_no);
    return verdict != VERDICT_UNKNOWN
               ? verdict
               : look_up(text, others, COUNT_OF(others), &vocabulary->has_other);
}

enum verdict verdict_of_n(const struct vocabulary *vocabulary) {
    return vocabulary->has_p ? VERDICT_WINS : vocabulary->has_yes_no ? VERDICT_LOSES : VERDICT_N;
}
