#include "cli/help.h"

static const char game_help[] =
    "GAME (default: take no more than the opponent just took, and not all at first):\n"
    "  --rule EXPR       the opponent's limit, from take (or t) and left\n"
    "  --opening EXPR    the opener's limit, from balls (or n)\n"
    "  --takes LIST      the allowed takes, such as 1,3,4 or 2-5,9- or a name:\n"
    "                    squares, cubes, triangular, primes, fibonacci, powers-of-K\n"
    "  --takes-file FILE the same from a file: one take a line, or a column take\n"
    "  --rule-file FILE  a CSV with the columns take and limit; - is standard input\n"
    "  --only-if TEST    a take must also pass this test of take, balls and left,\n"
    "                    such as 'balls % take == 0'\n"
    "  --misere          whoever moves last loses\n"
    "EXPR has numbers, + - * / %, min(a,b), max(a,b), floor(x) and ceil(x). It is\n"
    "exact, and rounded down at the end. A TEST also has gcd(a,b), is_prime(x),\n"
    "is_square(x), == != < <= > >=, not, and, or.\n";

void help_print_overview(struct sink *sink, const struct command *const *commands, size_t count) {
    sink_put(sink, "balltab solves one-pile take-away games and writes their tables.\n\nUsage:\n");
    for (size_t i = 0; i < count; i++) {
        const struct syntax *const syntax = &commands[i]->syntax;
        sink_format(sink, "  balltab %s%s%s\n      %s\n", syntax->command, syntax_gap(syntax),
                    syntax->usage, commands[i]->purpose);
    }
    sink_format(sink,
                "  balltab COMMAND --help\n"
                "  balltab --version\n\n"
                "%s\n"
                "Examples:\n"
                "  balltab build --balls 100 -o balls.csv -o balls.h\n"
                "  balltab query --rule '2*take' 44 --explain\n"
                "  balltab pattern --takes 1,3,4\n"
                "  balltab sum --takes squares 20 35 100\n\n"
                "Exit status: 0 success; 1 a check or verify found a difference; 2 an error.\n",
                game_help);
}

void help_print_command(struct sink *sink, const struct command *command) {
    const struct syntax *const syntax = &command->syntax;
    sink_format(sink, "Usage: balltab %s%s%s\n\n%s\n\n%s\n", syntax->command, syntax_gap(syntax),
                syntax->usage, command->purpose, command->help);
    if (syntax_has_game(syntax)) {
        sink_format(sink, "%s\n", game_help);
    }
    sink_format(sink, "Examples:\n%s", command->examples);
}
