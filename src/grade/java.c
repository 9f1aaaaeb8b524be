/* Finds the names in a Java source. The compiler wants the file named after its public class, and
 * running it takes the class that has main, with its package. */
#include "grade/grading.h"

#include <ctype.h>

typedef struct {
    const char *start;
    size_t length; /* 0 at the end of the text */
} JavaToken;

static bool is_name_byte(char byte)
{
    const unsigned char value = (unsigned char)byte;
    return isalnum(value) || value >= FIRST_GLYPH || byte == '_' || byte == '$' || byte == '.';
}

static const char *skip_past(const char *text, const char *ending)
{
    const char *found = strstr(text, ending);
    return found ? found + strlen(ending) : text + strlen(text);
}

/* Skips a string or a character, such as "a \" b" or '{'. */
static const char *skip_quoted(const char *text)
{
    const char quote = *text++;
    while (*text && *text != quote)
        text += text[0] == '\\' && text[1] ? 2 : 1;
    return *text ? text + 1 : text;
}

/* The next name or sign. Comments and strings are skipped. */
static JavaToken java_token_after(JavaToken last)
{
    const char *at = last.start + last.length;
    for (;;) {
        if (strncmp(at, "//", 2) == 0)
            at = skip_past(at, "\n");
        else if (strncmp(at, "/*", 2) == 0)
            at = skip_past(at + 2, "*/");
        else if (*at == '"' || *at == '\'')
            at = skip_quoted(at);
        else if (is_white(*at))
            at++;
        else
            break;
    }
    size_t length = 0;
    while (is_name_byte(at[length]))
        length++;
    return (JavaToken){at, length == 0 && *at ? 1 : length};
}

static bool java_token_is(JavaToken token, const char *word)
{
    return token.length == strlen(word) && memcmp(token.start, word, token.length) == 0;
}

static bool starts_type(JavaToken token)
{
    return java_token_is(token, "class") || java_token_is(token, "interface") ||
           java_token_is(token, "enum") || java_token_is(token, "record");
}

JavaNames find_java_names(const char *text)
{
    const JavaToken usual = {"Main", strlen("Main")};
    JavaToken package = {"", 0};
    JavaToken outer_class = usual; /* the one that we are in */
    JavaToken public_class = usual;
    JavaToken main_class = usual;
    bool is_public = false;
    long depth = 0; /* of braces */
    for (JavaToken token = java_token_after((JavaToken){text, 0}); token.length > 0;
         token = java_token_after(token)) {
        const JavaToken next = java_token_after(token);
        if (java_token_is(token, "{")) {
            depth++;
        } else if (java_token_is(token, "}")) {
            depth--;
        } else if (depth == 1 && java_token_is(token, "main") && java_token_is(next, "(")) {
            main_class = outer_class;
        } else if (depth == 0 && java_token_is(token, "package")) {
            package = next;
        } else if (depth == 0 && java_token_is(token, "public")) {
            is_public = true;
        } else if (depth == 0 && starts_type(token)) {
            outer_class = next;
            public_class = is_public ? next : public_class;
            is_public = false;
        }
    }
    JavaNames names;
    (void)snprintf(names.file, JAVA_NAME_SIZE, "%.*s.java", (int)public_class.length,
                   public_class.start);
    (void)snprintf(names.main_class, JAVA_NAME_SIZE, "%.*s%s%.*s", (int)package.length,
                   package.start, package.length > 0 ? "." : "", (int)main_class.length,
                   main_class.start);
    return names;
}
