/* The project's source as one list of tokens, with no comments. Each of its headers stands once,
 * where it is first included. */
#ifndef TILEFRACT_SUBMISSION_TOKENS_H
#define TILEFRACT_SUBMISSION_TOKENS_H

#include <stdint.h>

#include "io/io.h"

enum { MOST_TEXT = 1 << 21, MOST_TOKENS = 1 << 18, MOST_FILES = 256, PATH_SIZE = 128 };

typedef struct {
    const char *text;
    size_t length;
    size_t file;
    bool follows_gap;
    bool is_in_directive, ends_directive;
} Token;

/* Starts as all zeros. It takes many MiB. */
typedef struct {
    size_t text_length, count, file_count;
    char text[MOST_TEXT];
    Token list[MOST_TOKENS];
    char paths[MOST_FILES][PATH_SIZE]; /* a standard header's is in angle brackets */
} Tokens;

/* Paths are relative to the project's root. */
bool tokens_add_file(Tokens *tokens, const char *path, Error *error);

/* Adds code as if it were a file of this name. The code must last as long as the tokens. */
bool tokens_add_code(Tokens *tokens, const char *name, const char *code, Error *error);

static inline bool token_is(const Token *token, const char *text)
{
    return token->length == strlen(text) && memcmp(token->text, text, token->length) == 0;
}

static inline bool tokens_match(const Token *one, const Token *other)
{
    return one->length == other->length && memcmp(one->text, other->text, one->length) == 0;
}

bool is_name_character(char character);
bool token_is_name(const Token *token);

/* Whether the token, which must not be the first, follows a . or a -> */
bool token_is_member(const Token *token);

#endif
