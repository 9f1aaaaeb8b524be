#include "submission/bundle.h"

typedef struct {
    Writer *writer;
    const Units *units;
    const Names *names;
    char last; /* the last character written */
} Bundle;

static void start_line(Bundle *bundle)
{
    if (bundle->last != '\n')
        writer_string(bundle->writer, "\n");
    bundle->last = '\n';
}

/* Whether two tokens could be read as others without a space between them. */
static bool would_fuse(char before, char after)
{
    return (is_name_character(before) &&
            (is_name_character(after) || after == '"' || after == '\'')) ||
           (before == '"' && is_name_character(after)) ||
           (strchr("+-&/", before) && strchr("+-&*", after)) ||
           (strchr("eE", before) && strchr("+-", after));
}

static void write_token(Bundle *bundle, const Token *token)
{
    const char *short_name = short_name_of(bundle->names, bundle->units, token);
    const char *text = short_name ? short_name : token->text;
    const size_t length = short_name ? strlen(short_name) : token->length;
    if (token->follows_gap && bundle->last != '\n' &&
        (token->is_in_directive || would_fuse(bundle->last, text[0])))
        writer_string(bundle->writer, " ");
    writer_put(bundle->writer, text, length);
    bundle->last = text[length - 1];
}

/* Statements get a line each, since a compiler warns of two on the line of an if. */
static void write_unit(Bundle *bundle, const Unit *unit)
{
    int parentheses = 0;
    bool is_in_directive = false;
    for (const Token *token = unit->start; token < unit->end; token++) {
        if (token->is_in_directive && !is_in_directive)
            start_line(bundle);
        write_token(bundle, token);
        is_in_directive = token->is_in_directive && !token->ends_directive;
        parentheses += token_is(token, "(") - token_is(token, ")");
        const bool ends_statement =
            token_is(token, ";") || (token_is(token, "}") && token_is_name(token + 1));
        if (token->ends_directive || (ends_statement && parentheses == 0 && !is_in_directive))
            start_line(bundle);
    }
}

void write_bundle(Writer *writer, const Tokens *tokens, const Units *units, const Names *names)
{
    Bundle bundle = {writer, units, names, '\n'};
    writer_string(
        writer,
        "/* tilefract (MIT License), assembled from its sources with names shortened to fit. */\n");
    for (size_t file = 0; file < tokens->file_count; file++)
        if (tokens->paths[file][0] == '<')
            WRITE(writer, "#include %s\n", tokens->paths[file]);
    for (const Name *name = names->list; name < names->list + names->count; name++)
        if (name->is_alias)
            WRITE(writer, "#define %s %.*s\n", name->short_name, (int)name->token->length,
                  name->token->text);
    for (const Unit *unit = units->list; unit < units->list + units->count; unit++)
        if (unit->is_needed)
            write_unit(&bundle, unit);
    start_line(&bundle);
}
