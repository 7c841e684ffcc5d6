/* A stretch of a formula as it was typed, without its outer spaces. */
#pragma once

#include "base/util.h"

struct piece {
    const char *start;
    const char *end;
};

/* The arguments of "%.*s". */
#define PIECE(piece) (int)((piece).end - (piece).start), (piece).start

static inline struct piece piece_between(const char *start, const char *end) {
    while (start < end && is_space(*start)) {
        start++;
    }
    while (start < end && is_space(end[-1])) {
        end--;
    }
    return (struct piece){start, end};
}

/* The numbers with which a piece starts and ends. Each is empty if there is none. */
static inline struct piece piece_first_number(struct piece piece) {
    const char *end = piece.start;
    while (end < piece.end && (is_digit(*end) || *end == '.')) {
        end++;
    }
    return (struct piece){piece.start, end};
}

static inline struct piece piece_last_number(struct piece piece) {
    const char *start = piece.end;
    while (start > piece.start && (is_digit(start[-1]) || start[-1] == '.')) {
        start--;
    }
    return (struct piece){start, piece.end};
}

static inline bool piece_is_empty(struct piece piece) {
    return piece.start == piece.end;
}

static inline bool piece_is_number(struct piece piece) {
    return !piece_is_empty(piece) && piece_first_number(piece).end == piece.end;
}

/* Drops the parentheses at both ends. They need not be a pair, so this is only for a test
 * that any parenthesis fails. */
static inline struct piece piece_unwrapped(struct piece piece) {
    while (piece.end - piece.start > 1 && *piece.start == '(' && piece.end[-1] == ')') {
        piece = piece_between(piece.start + 1, piece.end - 1);
    }
    return piece;
}
