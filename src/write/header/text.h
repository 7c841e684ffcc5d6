/* The text of a header, up to its last line. */
#ifndef BALLTAB_WRITE_HEADER_TEXT_H
#define BALLTAB_WRITE_HEADER_TEXT_H

#include "write/header/contents.h"

void text_print(struct sink *sink, const struct contents *contents);

#endif
