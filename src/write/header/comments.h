/* Prints the lines of --comment, in such a way that no text can be more than a comment. */
#ifndef BALLTAB_WRITE_HEADER_COMMENTS_H
#define BALLTAB_WRITE_HEADER_COMMENTS_H

#include "write/header/contents.h"

void comments_print(struct sink *sink, const struct contents *contents);

#endif
