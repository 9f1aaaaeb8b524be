/* Printing a number. */
#ifndef SOURCE_PARTS_PUT_NUMBER_H
#define SOURCE_PARTS_PUT_NUMBER_H

#if BUFFERS_LINES
/* Collects characters and prints them a line at a time, which is much faster than printf. */
static void put_char(int character)
{
    static char line[4096];
    static size_t length;
    line[length++] = (char)character;
    if (character == '\n' || length == sizeof line) {
        fwrite(line, 1, length, stdout);
        length = 0;
    }
}

#endif
static void put_number(int number)
{
    if (number >= 10)
        put_number(number / 10);
    PUT_CHAR('0' + number % 10);
}

#endif
