#include "submission/bundle.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

enum { SOURCE_SIZE = 1 << 15 };

/* `count` is at least 1. */
static void add_bytes(Bundle *bundle, const char *bytes, size_t count)
{
    if (bundle->length + count <= SUBMISSION_LIMIT)
        memcpy(bundle->text + bundle->length, bytes, count);
    bundle->length += count;
    bundle->last = bytes[count - 1];
}

void bundle_add_text(Bundle *bundle, const char *text)
{
    add_bytes(bundle, text, strlen(text));
}

static void start_line(Bundle *bundle)
{
    if (bundle->last != '\n')
        bundle_add_text(bundle, "\n");
}

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

/* Whether two tokens could be read as others without a space between them. */
static bool would_fuse(char before, char after)
{
    return (is_name_character(before) && (is_name_character(after) || after == '"')) ||
           (before == '"' && is_name_character(after)) ||
           (strchr("+-&/", before) && strchr("+-&*", after));
}

/* The length of the white space, comments and escaped newlines that come next on this line. */
static size_t gap_length(const char *code)
{
    const char *at = code;
    for (;;) {
        const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (comment_end)
            at = comment_end + 2;
        else if (strncmp(at, "\\\n", 2) == 0)
            at += 2;
        else if (*at != '\n' && isspace((unsigned char)*at))
            at++;
        else
            return (size_t)(at - code);
    }
}

/* A literal, a name or a number is a token, and so is any other single character. */
static size_t token_length(const char *code)
{
    size_t length = 1;
    if (*code == '"' || *code == '\'') {
        while (code[length] && code[length] != *code)
            length += code[length] == '\\' && code[length + 1] ? 2 : 1;
        return length + (code[length] != '\0');
    }
    while (is_name_character(*code) && is_name_character(code[length]))
        length++;
    return length;
}

static void add_token(Bundle *bundle, const char *token, size_t length)
{
    char name[NAME_SIZE] = "";
    if (!isalpha((unsigned char)*token) || length >= NAME_SIZE) {
        add_bytes(bundle, token, length);
        return;
    }
    memcpy(name, token, length);
    shorten_name(&bundle->names, name);
    bundle_add_text(bundle, name);
}

void bundle_open(Bundle *bundle)
{
    memset(bundle, 0, sizeof *bundle);
    bundle_add_text(bundle, "/* tilefract (MIT License), assembled from its sources with names "
                            "shortened to fit. */\n");
    for (const char *const *name = aliased_names; *name; name++) {
        bundle_add_text(bundle, "#define ");
        add_token(bundle, *name, strlen(*name));
        bundle_add_text(bundle, " ");
        bundle_add_text(bundle, *name);
        bundle_add_text(bundle, "\n");
    }
}

/* `name` starts at its opening quote or angle bracket. */
static bool add_header(Bundle *bundle, const char *name, Error *error)
{
    const bool is_ours = *name++ == '"';
    const char *folder =
        strncmp(name, "tilefract/", strlen("tilefract/")) == 0 ? "include/" : "src/";
    char *path = bundle->headers[bundle->header_count];
    if (bundle->header_count + 1 == MOST_HEADERS ||
        snprintf(path, PATH_SIZE, "%s%.*s", is_ours ? folder : "", (int)strcspn(name, "\">"),
                 name) >= PATH_SIZE)
        return FAIL(error, "there is no room for the header %s", path);
    for (size_t index = 0; index < bundle->header_count; index++)
        if (strcmp(bundle->headers[index], path) == 0)
            return true;
    bundle->header_count++;
    if (is_ours)
        return bundle_add_source(bundle, path, error);
    start_line(bundle);
    bundle_add_text(bundle, "#include <");
    bundle_add_text(bundle, path);
    bundle_add_text(bundle, ">\n");
    return true;
}

/* Adds one line of source, and returns its end. Statements get a line each, since a compiler warns
 * of two on the line of an if. */
static const char *add_line(Bundle *bundle, const char *code)
{
    const bool is_directive = *code == '#';
    bool follows_gap = true;
    if (is_directive)
        start_line(bundle);
    while (*code && *code != '\n') {
        const size_t length = token_length(code);
        if (follows_gap && bundle->last != '\n' &&
            (is_directive || would_fuse(bundle->last, *code)))
            bundle_add_text(bundle, " ");
        add_token(bundle, code, length);
        const size_t gap = gap_length(code + length);
        follows_gap = gap > 0;
        code += length + gap;
    }
    if (is_directive || bundle->last == ';' || bundle->last == '}')
        start_line(bundle);
    return code;
}

bool bundle_add_code(Bundle *bundle, const char *code, Error *error)
{
    static const char include[] = "#include ";
    for (; *code; code += *code == '\n') {
        code += gap_length(code);
        if (strncmp(code, include, strlen(include)) != 0)
            code = add_line(bundle, code);
        else if (add_header(bundle, code + strlen(include), error))
            code += strcspn(code, "\n");
        else
            return false;
    }
    return true;
}

bool bundle_add_source(Bundle *bundle, const char *path, Error *error)
{
    char code[SOURCE_SIZE];
    FILE *source = fopen(path, "r");
    if (!source)
        return FAIL(error, "cannot open %s: %s", path, strerror(errno));
    const size_t length = fread(code, 1, sizeof code - 1, source);
    const bool is_whole = feof(source) || FAIL(error, "cannot read %s: %s", path,
                                               ferror(source) ? strerror(errno) : "it is too long");
    (void)fclose(source);
    code[length] = '\0';
    return is_whole && bundle_add_code(bundle, code, error);
}
