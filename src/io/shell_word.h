/* A word, written so that a shell reads it back as it is. */
#ifndef TILEFRACT_IO_SHELL_WORD_H
#define TILEFRACT_IO_SHELL_WORD_H

#include "io/message.h"

/* Adds the word, in single quotes if it needs them. Bytes that cannot be shown are escaped. */
void say_shell_word(Message *message, const char *word);

#endif
