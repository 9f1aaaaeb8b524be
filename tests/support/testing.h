/* cmocka, with the headers that it expects before it. */
#ifndef TILEFRACT_TESTS_TESTING_H
#define TILEFRACT_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/oracle.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Defines a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* call.c: calling the whole program without leaving the process. */

typedef struct {
    int status;
    char *output, *errors;
    size_t length; /* of the output */
    char command[2048];
} Call;

/* The command line is made as by printf, and quoted as in a shell. The result lasts until the next
 * call, and `input` may be the last one's output. */
const Call *call_with(const char *input, size_t length, const char *format, ...);

#define CALL(...) call_with("", 0, __VA_ARGS__)
#define FEED(input, ...) call_with(input, strlen(input), __VA_ARGS__)

/* These fail the test, naming the command, unless it went as said. */
void expect_output(const Call *call, const char *output);
void expect_status(const Call *call, int status);
void expect_mention(const Call *call, int status, const char *words);

/* What the board core fills in for a whole board, with pieces numbered in reading order. */
Layout layout_from_core(Board board);

#endif
