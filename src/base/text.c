#include "base/text.h"

#include <strings.h>

#include <stdio.h>

#include "base/util.h"

/* Returns the length of the character that starts `text`, or 0 if that is not UTF-8. */
static size_t decode(const char *text, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text[0];
    *code = lead;
    if (lead < 0xC0 || lead >= 0xF8) {
        return lead < 0x80 ? 1 : 0;
    }
    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xC0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    const bool is_surrogate = *code >= 0xD800 && *code < 0xE000;
    return *code >= least[length] && *code <= 0x10FFFF && !is_surrogate ? length : 0;
}

/* Together these are the control characters, the unusual spaces, and all of Unicode's property
 * Default_Ignorable_Code_Point. */
static const struct {
    uint32_t first;
    uint32_t last;
    enum escapes least; /* the first choice that escapes them */
} invisibles[] = {
    {0, 0x1F, ESCAPE_CONTROLS},
    {0x7F, 0x9F, ESCAPE_CONTROLS},
    {0xA0, 0xA0, ESCAPE_LAYOUT},
    {0xAD, 0xAD, ESCAPE_LAYOUT},
    {0x34F, 0x34F, ESCAPE_INVISIBLES},
    {0x61C, 0x61C, ESCAPE_LAYOUT},
    {0x115F, 0x1160, ESCAPE_INVISIBLES},
    {0x17B4, 0x17B5, ESCAPE_INVISIBLES},
    {0x180B, 0x180F, ESCAPE_INVISIBLES},
    {0x2000, 0x200F, ESCAPE_LAYOUT},
    {0x2028, 0x202F, ESCAPE_LAYOUT},
    {0x205F, 0x206F, ESCAPE_LAYOUT},
    {0x3000, 0x3000, ESCAPE_LAYOUT},
    {0x3164, 0x3164, ESCAPE_INVISIBLES},
    {0xFE00, 0xFE0F, ESCAPE_INVISIBLES},
    {0xFEFF, 0xFEFF, ESCAPE_LAYOUT},
    {0xFFA0, 0xFFA0, ESCAPE_INVISIBLES},
    {0xFFF0, 0xFFF8, ESCAPE_INVISIBLES},
    {0xFFFE, 0xFFFF, ESCAPE_CONTROLS},
    {0x1BCA0, 0x1BCA3, ESCAPE_INVISIBLES},
    {0x1D173, 0x1D17A, ESCAPE_INVISIBLES},
    {0xE0000, 0xE0FFF, ESCAPE_INVISIBLES},
};

static bool needs_escape(uint32_t code, enum escapes escapes) {
    for (size_t i = 0; i < COUNT_OF(invisibles) && code >= invisibles[i].first; i++) {
        if (code <= invisibles[i].last) {
            return escapes >= invisibles[i].least;
        }
    }
    return false;
}

static bool is_double_width(uint32_t code) {
    return (code >= 0x2E80 && code < 0xD7B0) || (code >= 0xFF01 && code <= 0xFF60);
}

struct shown text_show_with(const char *text, enum escapes escapes) {
    uint32_t code = 0;
    const size_t length = decode(text, &code);
    struct shown shown = {.bytes = length > 0 ? length : 1};
    shown.is_escape = length == 0 || needs_escape(code, escapes);
    if (!shown.is_escape) {
        memcpy(shown.text, text, length);
        shown.columns = is_double_width(code) ? 2 : 1;
        return shown;
    }
    if (*text == '\r' || *text == '\n' || *text == '\t') {
        shown.text[0] = '\\';
        shown.text[1] = (char)(*text == '\r' ? 'r' : *text == '\n' ? 'n' : 't');
    } else if (length > 1) {
        (void)snprintf(shown.text, sizeof shown.text, code > 0xFFFF ? "\\U%08X" : "\\u%04X", code);
    } else {
        (void)snprintf(shown.text, sizeof shown.text, "\\x%02X", (unsigned char)*text);
    }
    shown.columns = strlen(shown.text);
    return shown;
}

/* Of bytes that are not UTF-8, only a legacy no-break space is skipped. Others may be letters. */
const char *text_skip_invisible(const char *text) {
    for (uint32_t code = 0; *text != '\0'; text += text_show(text).bytes) {
        if (decode(text, &code) > 0 ? code != ' ' && !needs_escape(code, ESCAPE_INVISIBLES)
                                    : *text != '\xA0') {
            break;
        }
    }
    return text;
}

/* These are the blocks of punctuation and symbols. A byte that is not UTF-8 is its own code, and
 * the usual legacy encodings have their marks below 0xC0 too. */
static bool is_mark(uint32_t code) {
    return (code < 0xC0 && !is_letter((char)code) && !is_digit((char)code)) ||
           (code >= 0x2000 && code < 0x2C00) || (code >= 0x3000 && code < 0x3040) ||
           (code >= 0xFF00 && code <= 0xFF65) || (code >= 0x1F000 && code < 0x1FB00);
}

const char *text_skip_marks(const char *text) {
    for (text = text_skip_invisible(text); *text != '\0';) {
        uint32_t code = 0;
        const size_t length = decode(text, &code);
        if (!is_mark(length > 0 ? code : (unsigned char)*text)) {
            break;
        }
        text = text_skip_invisible(text + max_u64(length, 1));
    }
    return text;
}

bool text_has_word(const char *text, const char *word) {
    for (const char *at = text_skip_marks(text); *at != '\0'; at = text_skip_marks(at)) {
        const char *const start = at;
        while (*at != '\0' && text_skip_marks(at) == at) {
            at += text_show(at).bytes;
        }
        if ((size_t)(at - start) == strlen(word) && strncasecmp(start, word, strlen(word)) == 0) {
            return true;
        }
    }
    return false;
}

char text_narrow_form(const char *text) {
    uint32_t code = 0;
    if ((unsigned char)*text < 0x80 || decode(text, &code) != FULL_WIDTH_BYTES) {
        return '\0';
    }
    if (code == 0x3000 || code == 0x3001) { /* the ideographic space and comma */
        return code == 0x3000 ? ' ' : ',';
    }
    return (char)(code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : 0);
}

size_t text_narrow(char *text, const char *marks) {
    /* Every line of a file comes through here, and few have a byte that starts such a form. */
    char *to = text + strcspn(text, "\xE3\xEF");
    for (const char *from = to; *from != '\0';) {
        const char narrow = text_narrow_form(from);
        if (narrow != '\0' && (is_letter(narrow) || is_digit(narrow) || narrow == ' ' ||
                               strchr(marks, narrow) != NULL)) {
            *to++ = narrow;
            from += FULL_WIDTH_BYTES;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    return (size_t)(to - text);
}

/* No replacement is longer than its sign. */
static const struct pasted_sign {
    const char *pasted;
    const char *ascii;
    bool stays_in_number;
} pasted_signs[] = {{u8"\u2212", "-", false},  {u8"\u2013", "-", false},  {u8"\u00D7", "*", false},
                    {u8"\u00B7", "*", true},   {u8"\u22C5", "*", false},  {u8"\u00F7", "/", false},
                    {u8"\u2264", "<=", false}, {u8"\u2265", ">=", false}, {u8"\u2260", "!=", false},
                    {u8"\u00A0", " ", true},   {u8"\u202F", " ", true}};

/* Between two digits, a no-break space parts the thousands of one number, and a middle dot may be a
 * decimal point. So there they stay. */
static const struct pasted_sign *find_pasted_sign(const char *at, bool follows_digit) {
    for (size_t i = 0; i < COUNT_OF(pasted_signs); i++) {
        const struct pasted_sign *const sign = &pasted_signs[i];
        if (starts_with(at, sign->pasted)) {
            const bool is_in_number = follows_digit && is_digit(at[strlen(sign->pasted)]);
            return sign->stays_in_number && is_in_number ? NULL : sign;
        }
    }
    return NULL;
}

void text_replace_pasted_signs(char *text) {
    char *to = text;
    for (const char *from = text; *from != '\0';) {
        const struct pasted_sign *const sign =
            find_pasted_sign(from, to > text && is_digit(to[-1]));
        if (sign == NULL) {
            *to++ = *from++;
        } else {
            from += strlen(sign->pasted);
            memcpy(to, sign->ascii, strlen(sign->ascii));
            to += strlen(sign->ascii);
        }
    }
    *to = '\0';
}
