/* A short text that is built up piece by piece. What does not fit is left out. */
#ifndef TILEFRACT_IO_MESSAGE_H
#define TILEFRACT_IO_MESSAGE_H

#include <stddef.h>
#include <stdio.h>

enum { MESSAGE_SIZE = 1800 };

/* Starts as all zeros. `text` is always a string. */
typedef struct {
    size_t length;
    char text[MESSAGE_SIZE];
} Message;

/* Keeps what snprintf has just added, if all of it fitted. */
static inline void message_keep(Message *message, int added)
{
    if (added >= 0 && (size_t)added < MESSAGE_SIZE - message->length)
        message->length += (size_t)added;
    message->text[message->length] = '\0';
}

/* Adds to the message, as printf would. */
#define SAY(message, ...)                                                                          \
    message_keep(message, snprintf((message)->text + (message)->length,                            \
                                   MESSAGE_SIZE - (message)->length, __VA_ARGS__))

/* What stands before the item at `index` in a list of `count` such as "a, b or c". */
static inline const char *list_joiner(size_t index, size_t count, const char *last)
{
    if (index == 0)
        return "";
    return index + 1 < count ? ", " : last;
}

/* The ending of a noun that follows a count. */
static inline const char *plural(unsigned long long count)
{
    return count == 1 ? "" : "s";
}

#endif
