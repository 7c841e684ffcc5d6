#include "write/workbook/footer.h"

#include "base/text.h"
#include "words/words.h"
#include "write/quote.h"
#include "write/recipe.h"

/* In characters: all of a footer, the text that surely fits beside its codes, and one line. */
enum { FOOTER_ROOM = 253, MAX_FOOTER_LENGTH = 245, FOOTER_WIDTH = 125 };

/* These put the text on the left, in 8 points. */
static const char first_codes[] = "&L&8";

/* People read a footer, and no shell does. So quotes only show where a word ends. */
static void quote_for_reader(struct sink *sink, const char *word) {
    const char *const quote = quote_is_needless(word) ? "" : "'";
    sink_put(sink, quote);
    for (const char *at = word; *at != '\0'; at += text_show(at).bytes) {
        sink_put(sink, text_show_with(at, ESCAPE_CONTROLS).text);
    }
    sink_put(sink, quote);
}

/* Prints the rules in words on one line, or the game's options if the words are too long. */
static void name_game(struct sink *sink, const struct request *request) {
    rules_describe(sink, request->game, "", SIZE_MAX);
    for (size_t i = 0; i < sink->length; i++) {
        sink->bytes[i] = (char)(sink->bytes[i] == '\n' ? ' ' : sink->bytes[i]);
    }
    if (sink->length > MAX_FOOTER_LENGTH) {
        struct command_line line = {0};
        recipe_add_game(&line, request);
        sink->length = 0;
        recipe_print_line(sink, &line, quote_for_reader);
        command_line_free(&line);
    }
}

/* What stands in a footer for the character at `at`, or NULL if it stands for itself. An ampersand
 * starts a code, so one of the text's own is doubled. The library takes "&G" and "&[Picture]" for
 * an image even then, so there the code for the size stands between. */
static const char *find_substitute(const char *at) {
    if (*at == '&') {
        return at[1] == 'G' || at[1] == '[' ? "&&&8" : "&&";
    }
    return quote_starts_character_code(at) ? "_x005F_" : NULL;
}

/* Starts a footer with as much of the text as fits in `room` characters, and returns whether all
 * of it did. A spreadsheet counts a character of four bytes, such as an emoji, as two. */
static bool fill(struct sink *footer, const char *text, size_t room) {
    footer->length = 0;
    sink_put(footer, first_codes);
    size_t characters = footer->length;
    for (const char *at = text; *at != '\0'; at += text_show(at).bytes) {
        const char *const substitute = find_substitute(at);
        const size_t bytes = text_show(at).bytes;
        const size_t own_length = bytes == 4 ? 2 : 1;
        characters += substitute != NULL ? strlen(substitute) : own_length;
        if (characters > room) {
            return false;
        }
        if (substitute != NULL) {
            sink_put(footer, substitute);
        } else {
            sink_write(footer, at, bytes);
        }
    }
    return true;
}

/* A footer that has to be cut would lose --misere, so it says in words who wins. */
void footer_print(struct sink *footer, const struct request *request) {
    struct sink game = {0};
    struct sink lines = {0};
    name_game(&game, request);
    sink_wrap_and_free(&lines, &game, "", FOOTER_WIDTH);
    lines.length--; /* the last line break */
    if (!fill(footer, sink_text(&lines), FOOTER_ROOM)) {
        const char *const ending = request->game->misere ? "...\nWhoever moves last loses."
                                                         : "...\nWhoever moves last wins.";
        fill(footer, sink_text(&lines), FOOTER_ROOM - strlen(ending));
        sink_put(footer, ending);
    }
    sink_free(&lines);
}
