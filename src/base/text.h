/* Users' text, one character at a time. It is taken to be UTF-8, but any bytes are safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A character as it can safely be shown. One that is invisible, or that acts on a terminal, is
 * spelled as an escape, such as \r or \uFEFF. So is a byte that is not UTF-8, as in \xE8. */
struct shown {
    char text[12];
    size_t bytes;   /* that it took up in the user's text */
    size_t columns; /* that `text` takes up on a terminal */
    bool is_escape;
};

/* Which characters are spelled as escapes. Each choice includes those before it. */
enum escapes {
    ESCAPE_CONTROLS,  /* what a document cannot hold */
    ESCAPE_LAYOUT,    /* unusual spaces, and marks of direction or of no width */
    ESCAPE_INVISIBLES /* all that cannot be seen, even the selector that colours an emoji */
};

/* Shows the first character of `text`, which must not be empty. */
struct shown text_show_with(const char *text, enum escapes escapes);

/* The same for a message, in which nothing may stay hidden. */
static inline struct shown text_show(const char *text) {
    return text_show_with(text, ESCAPE_INVISIBLES);
}

/* The first character of `text` that can be seen, which a space cannot, or else its end. */
const char *text_skip_invisible(const char *text);

/* The first character of `text` that may be a letter or a digit, in any script, or else its end. */
const char *text_skip_marks(const char *text);

/* Whether the text has this word, in any case, with no letter or digit of any script next to it. */
bool text_has_word(const char *text, const char *word);

/* Chinese and Japanese input methods type full-width forms of the ASCII characters, each of
 * FULL_WIDTH_BYTES. If `text` starts with one, this returns the ASCII character, or else 0. */
enum { FULL_WIDTH_BYTES = 3 };
char text_narrow_form(const char *text);

/* Replaces the full-width forms of letters, digits, the space and these `marks` with the ASCII
 * ones. Returns the new length. */
size_t text_narrow(char *text, const char *marks);

/* Replaces the signs that a formula has when it is pasted from a page, such as a typographer's
 * minus, with the ASCII ones. */
void text_replace_pasted_signs(char *text);
