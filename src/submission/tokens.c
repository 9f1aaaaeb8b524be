#include "submission/tokens.h"

#include <ctype.h>
#include <errno.h>

#include "io/io.h"

bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

bool token_is_name(const Token *token)
{
    return is_name_character(token->text[0]) && !is_digit(token->text[0]);
}

bool token_is_member(const Token *token)
{
    return token_is(token - 1, ".") || token_is(token - 1, "->");
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Passes over the blanks, comments and escaped newlines that come next on this line. */
static const char *skip_gap(const char *code)
{
    for (;;) {
        const char *comment_end = starts_with(code, "/*") ? strstr(code + 2, "*/") : NULL;
        if (comment_end)
            code = comment_end + 2;
        else if (starts_with(code, "//"))
            code += strcspn(code, "\n");
        else if (starts_with(code, "\\\n") || starts_with(code, "\\\r\n"))
            code = strchr(code, '\n') + 1;
        else if (is_blank(*code))
            code++;
        else
            return code;
    }
}

/* A literal, a name, a number and -> are tokens, and so is any other single character. */
static size_t token_length(const char *code)
{
    size_t length = 1;
    if (*code == '"' || *code == '\'') {
        while (code[length] && code[length] != *code)
            length += code[length] == '\\' && code[length + 1] ? 2 : 1;
        return length + (code[length] != '\0');
    }
    if (starts_with(code, "->"))
        return 2;
    while (is_name_character(*code) &&
           (is_name_character(code[length]) || (is_digit(*code) && code[length] == '.')))
        length++;
    return length;
}

/* Notes the path. `is_new` tells whether this is the first time. */
static bool add_path(Tokens *tokens, const char *path, bool *is_new, Error *error)
{
    *is_new = true;
    for (size_t index = 0; index < tokens->file_count; index++)
        *is_new = *is_new && strcmp(tokens->paths[index], path) != 0;
    if (tokens->file_count == MOST_FILES || strlen(path) >= PATH_SIZE)
        return FAIL(error, "there is no room for the file %s", path);
    if (*is_new)
        memcpy(tokens->paths[tokens->file_count++], path, strlen(path) + 1);
    return true;
}

/* `name` starts at its opening quote or angle bracket. */
static bool add_header(Tokens *tokens, const char *name, Error *error)
{
    const int length = (int)strcspn(name + 1, "\">\n");
    char path[2 * PATH_SIZE];
    bool is_new = false;
    if (*name == '<') {
        (void)snprintf(path, sizeof path, "<%.*s>", length, name + 1);
        return add_path(tokens, path, &is_new, error);
    }
    (void)snprintf(path, sizeof path, "%s/%.*s",
                   starts_with(name + 1, "tilefract/") ? "include" : "src", length, name + 1);
    return tokens_add_file(tokens, path, error);
}

/* Adds the tokens of one line, and moves `*code` to its end. */
static bool add_line(Tokens *tokens, size_t file, const char **code, Error *error)
{
    const bool is_directive = **code == '#';
    for (bool follows_gap = true; **code && **code != '\n';) {
        const size_t length = token_length(*code);
        const char *next = skip_gap(*code + length);
        const bool is_last = *next == '\0' || *next == '\n';
        /* The last place stays empty, so that any token has one after it. */
        if (tokens->count + 1 == MOST_TOKENS)
            return FAIL(error, "the source has more than %d tokens", MOST_TOKENS);
        tokens->list[tokens->count++] =
            (Token){*code, length, file, follows_gap, is_directive, is_directive && is_last};
        follows_gap = next > *code + length;
        *code = next;
    }
    return true;
}

static bool add_lines(Tokens *tokens, const char *code, Error *error)
{
    const size_t file = tokens->file_count - 1;
    for (; *code; code += *code == '\n') {
        code = skip_gap(code);
        if (starts_with(code, "#ifdef __cplusplus") && strstr(code, "#endif")) {
            code = strstr(code, "#endif") + strlen("#endif");
        } else if (starts_with(code, "#include ")) {
            if (!add_header(tokens, code + strlen("#include "), error))
                return false;
            code += strcspn(code, "\n");
        } else if (!add_line(tokens, file, &code, error)) {
            return false;
        }
    }
    return true;
}

bool tokens_add_code(Tokens *tokens, const char *name, const char *code, Error *error)
{
    bool is_new = false;
    return add_path(tokens, name, &is_new, error) && add_lines(tokens, code, error);
}

bool tokens_add_file(Tokens *tokens, const char *path, Error *error)
{
    bool is_new = false;
    if (!add_path(tokens, path, &is_new, error))
        return false;
    if (!is_new)
        return true;
    FILE *file = fopen(path, "r");
    if (!file)
        return FAIL(error, "cannot open %s: %s", path, strerror(errno));
    char *code = tokens->text + tokens->text_length;
    const size_t length = fread(code, 1, MOST_TEXT - 1 - tokens->text_length, file);
    const char *reason = ferror(file) ? strerror(errno) : "the source is too long";
    const bool is_whole = feof(file) != 0;
    (void)fclose(file);
    if (!is_whole)
        return FAIL(error, "cannot read %s: %s", path, reason);
    tokens->text_length += length + 1;
    return add_lines(tokens, code, error);
}
