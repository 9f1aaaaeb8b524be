/* Makes the source of tilefract short enough for a judge. There are four steps.
 *      1. Read src/all.c and all that it includes, as one list of tokens with no comments.
 *      2. Cut the tokens into units. A unit is one function, variable, type or macro.
 *      3. Keep only the units that main needs, and those that they need in turn.
 *      4. Write them with short names.
 * No two files of the tree define the same name, so a name alone tells which unit is meant. */
#include "submission/submission.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

enum {
    MOST_TEXT = 1 << 21,
    MOST_TOKENS = 1 << 18,
    MOST_FILES = 256,
    PATH_SIZE = 128,
    NAME_SLOTS = 1 << 14,
    MOST_UNITS = 1 << 13,
    MOST_MEANINGS = 4 /* units that define one name, such as a prototype and its function */
};

typedef struct Token Token;

typedef struct {
    const Token *start, *end;
    bool is_prototype, is_needed;
} Unit;

typedef struct {
    const Token *token; /* the first place where it stands; NULL in a free slot */
    Unit *units[MOST_MEANINGS];
    size_t unit_count, uses;
    bool is_kept;
    char short_name[3];
} Name;

struct Token {
    const char *text;
    size_t length;
    Name *name; /* NULL for a number, a string or a sign */
    bool follows_gap, is_in_directive, ends_directive;
    bool is_defined_here;
};

typedef struct {
    size_t text_length, token_count, file_count, unit_count, name_count;
    char text[MOST_TEXT];
    Token tokens[MOST_TOKENS];
    char paths[MOST_FILES][PATH_SIZE]; /* that of a standard header is in angle brackets */
    Unit units[MOST_UNITS];
    Name names[NAME_SLOTS]; /* a hash table */
    Name *by_uses[NAME_SLOTS];
    Error *error;
} Source;

/* ---- 1. Tokens ---- */

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static bool token_is(const Token *token, const char *text)
{
    return token->length == strlen(text) && memcmp(token->text, text, token->length) == 0;
}

/* Whether the token, which must not be the first, follows a . or a -> */
static bool token_is_member(const Token *token)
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

/* A string or a character, with its quotes. */
static size_t literal_length(const char *code)
{
    const char quote = code[0];
    size_t length = 1;
    while (code[length] != '\0' && code[length] != quote) {
        const bool is_escape = code[length] == '\\' && code[length + 1] != '\0';
        length += is_escape ? 2 : 1;
    }
    return code[length] == quote ? length + 1 : length;
}

/* A literal, a name, a number and -> are tokens, and so is any other single character. */
static size_t token_length(const char *code)
{
    if (*code == '"' || *code == '\'')
        return literal_length(code);
    if (starts_with(code, "->"))
        return strlen("->");
    if (!is_name_character(*code))
        return 1;
    const bool is_number = is_digit(*code);
    size_t length = 1;
    while (is_name_character(code[length]) || (is_number && code[length] == '.'))
        length++;
    return length;
}

/* Finds the name of the token, and adds it if it is new. */
static Name *find_name(Source *source, const Token *token)
{
    enum { HASH_FACTOR = 31 };
    size_t slot = 0;
    for (size_t index = 0; index < token->length; index++)
        slot = (slot * HASH_FACTOR + (uint8_t)token->text[index]) % NAME_SLOTS;
    for (;; slot = (slot + 1) % NAME_SLOTS) {
        Name *name = &source->names[slot];
        if (!name->token) {
            name->token = token;
            source->by_uses[source->name_count++] = name;
        }
        if (name->token->length == token->length &&
            memcmp(name->token->text, token->text, token->length) == 0)
            return name;
    }
}

/* Adds the tokens of one line, and moves `*code` to its end. */
static bool add_line(Source *source, const char **code)
{
    const bool is_directive = **code == '#';
    bool follows_gap = true;
    while (**code && **code != '\n') {
        const size_t length = token_length(*code);
        const char *next = skip_gap(*code + length);
        const bool is_last = *next == '\0' || *next == '\n';
        /* The last places stay empty, so that it is safe to look at the tokens after any one. */
        if (source->token_count + 2 == MOST_TOKENS || source->name_count + 1 == NAME_SLOTS)
            return FAIL(source->error, "the source has too many tokens or names");
        Token *token = &source->tokens[source->token_count++];
        *token = (Token){.text = *code,
                         .length = length,
                         .follows_gap = follows_gap,
                         .is_in_directive = is_directive,
                         .ends_directive = is_directive && is_last};
        if (is_name_character(**code) && !is_digit(**code))
            token->name = find_name(source, token);
        follows_gap = next > *code + length;
        *code = next;
    }
    return true;
}

static bool add_file(Source *source, const char *path);

/* `name` starts at its opening quote or angle bracket. */
static bool add_included_file(Source *source, const char *name)
{
    const int length = (int)strcspn(name + 1, "\">\n");
    char path[2 * PATH_SIZE];
    if (*name == '<')
        (void)snprintf(path, sizeof path, "<%.*s>", length, name + 1);
    else
        (void)snprintf(path, sizeof path, "%s/%.*s",
                       starts_with(name + 1, "tilefract/") ? "include" : "src", length, name + 1);
    /* A submission has a main function of its own. */
    return strcmp(path, "src/cli/main.c") == 0 || add_file(source, path);
}

static bool add_code(Source *source, const char *code)
{
    while (*code) {
        code = skip_gap(code);
        if (starts_with(code, "#ifdef __cplusplus") && strstr(code, "#endif")) {
            code = strstr(code, "#endif") + strlen("#endif");
        } else if (starts_with(code, "#include ")) {
            if (!add_included_file(source, code + strlen("#include ")))
                return false;
            code += strcspn(code, "\n");
        } else if (!add_line(source, &code)) {
            return false;
        }
        if (*code == '\n')
            code++;
    }
    return true;
}

/* A file is read only the first time. Of a standard header, only the path is kept. */
static bool add_file(Source *source, const char *path)
{
    for (size_t index = 0; index < source->file_count; index++)
        if (strcmp(source->paths[index], path) == 0)
            return true;
    if (source->file_count == MOST_FILES || strlen(path) >= PATH_SIZE)
        return FAIL(source->error, "there is no room for the file %s", path);
    memcpy(source->paths[source->file_count++], path, strlen(path) + 1);
    if (path[0] == '<')
        return true;
    FILE *file = fopen(path, "r");
    if (!file)
        return FAIL(source->error, "cannot open %s: %s", path, strerror(errno));
    char *code = source->text + source->text_length;
    const size_t length = fread(code, 1, MOST_TEXT - 1 - source->text_length, file);
    const char *reason = ferror(file) ? strerror(errno) : "the source is too long";
    const bool is_whole = feof(file) != 0;
    (void)fclose(file);
    if (!is_whole)
        return FAIL(source->error, "cannot read %s: %s", path, reason);
    source->text_length += length + 1;
    return add_code(source, code);
}

/* ---- 2. Units ---- */

static bool is_one_of(const Token *token, const char *characters)
{
    return token->length == 1 && strchr(characters, token->text[0]);
}

static int change_of_depth(const Token *token)
{
    if (is_one_of(token, "([{"))
        return 1;
    return is_one_of(token, ")]}") ? -1 : 0;
}

/* A directive ends with its line, a function at its closing brace, and all else at a semicolon. */
static const Token *end_of_unit(const Token *start, const Token *last)
{
    bool is_function = false;
    bool has_value = false;
    int depth = 0;
    for (const Token *token = start; token < last; token++) {
        if (start->is_in_directive && token->ends_directive)
            return token + 1;
        if (token->is_in_directive)
            continue;
        if (depth == 0 && token_is(token, "="))
            has_value = true;
        if (depth == 0 && token_is(token, "{") && token > start)
            is_function = !has_value && token_is(token - 1, ")");
        depth += change_of_depth(token);
        if (depth == 0 && (token_is(token, ";") || (is_function && token_is(token, "}"))))
            return token + 1;
    }
    return last;
}

/* Whether the unit defines the name at this place. `depth` counts the brackets around it. */
static bool is_defined_here(const Token *token, int depth, bool is_in_enum)
{
    if (!token->name || token_is(token, "enum") || token_is(token, "struct"))
        return false;
    /* As name( and name = and name; do. In `Result (*run)(...)`, the first word is only a type. */
    if (depth == 0)
        return is_one_of(token + 1, "(=[;,{") && !token_is(token + 2, "*");
    if (depth == 1 && is_in_enum)
        return is_one_of(token - 1, "{,");
    /* A pointer to a function, as in (*Sink). */
    return depth == 1 && token_is(token - 2, "(") && token_is(token - 1, "*") &&
           token_is(token + 1, ")");
}

static void add_definition(Unit *unit, Token *token)
{
    token->is_defined_here = true;
    if (token->name->unit_count < MOST_MEANINGS)
        token->name->units[token->name->unit_count++] = unit;
}

static void find_definitions(Unit *unit, Token *start)
{
    if (start->is_in_directive) {
        if (token_is(start + 1, "define"))
            add_definition(unit, start + 2);
        return;
    }
    const bool is_enum = token_is(start, "enum") || token_is(start + 1, "enum");
    int depth = 0;
    /* The first word is a type, a keyword, or a macro such as STATIC_ASSERT. */
    for (Token *token = start + 1; token < unit->end; token++) {
        const bool starts_value = depth == 0 && token_is(token, "=");
        if (starts_value)
            return;
        if (is_defined_here(token, depth, is_enum))
            add_definition(unit, token);
        depth += change_of_depth(token);
    }
}

static bool cut_into_units(Source *source)
{
    const Token *last = source->tokens + source->token_count;
    for (Token *start = source->tokens; start < last;) {
        if (source->unit_count == MOST_UNITS)
            return FAIL(source->error, "the source has more than %d units", MOST_UNITS);
        const Token *end = end_of_unit(start, last);
        const bool is_prototype = !start->is_in_directive && !token_is(start, "typedef") &&
                                  token_is(end - 2, ")") && token_is(end - 1, ";");
        Unit *unit = &source->units[source->unit_count++];
        *unit = (Unit){.start = start, .end = end, .is_prototype = is_prototype};
        find_definitions(unit, start);
        start += end - start;
    }
    return true;
}

/* ---- 3. What main needs ---- */

/* Marks the units that define the token's name, and all that those need in turn. */
static void need_name(const Token *use)
{
    const Name *name = use->name;
    bool is_defined_before = false;
    /* If nothing above defines the name, it is a local variable's or the library's. */
    if (name->unit_count == 0 || name->units[0]->start > use)
        return;
    for (size_t index = 0; index < name->unit_count; index++)
        if (!name->units[index]->is_prototype && name->units[index]->start < use)
            is_defined_before = true;
    for (size_t index = 0; index < name->unit_count; index++) {
        Unit *unit = name->units[index];
        if (unit->is_needed || (unit->is_prototype && is_defined_before))
            continue;
        unit->is_needed = true;
        for (const Token *token = unit->start; token < unit->end; token++)
            if (token->name && !token->is_defined_here && !token_is_member(token))
                need_name(token);
    }
}

/* ---- 4. Short names ---- */

/* C's commonest words get short names too, through macros. */
static const char aliases[] =
    " bool char const false return size_t static true typedef uint8_t uint64_t unsigned void ";

/* C's other lower-case words, apart from functions and from types that end in _t. */
static const char kept_words[] =
    " auto break case continue default do double else enum extern float for goto if inline int long"
    " register restrict short signed sizeof struct switch union volatile while"
    " define defined elif endif ifdef ifndef undef errno main stderr stdin stdout va_list ";

static bool is_among(const Token *token, const char *words)
{
    for (const char *word = words + 1; *word; word += strcspn(word, " ") + 1)
        if (strncmp(word, token->text, token->length) == 0 && word[token->length] == ' ')
            return true;
    return false;
}

/* Whether this use of a name looks like a use of the standard library. */
static bool may_be_standard(const Token *token)
{
    if (is_among(token, kept_words))
        return true;
    if (is_among(token, aliases) || token->name->unit_count > 0)
        return false;
    const bool is_called = token_is(token + 1, "(") && !token_is_member(token);
    const bool is_type = token->length > 2 && memcmp(token->text + token->length - 2, "_t", 2) == 0;
    return is_called || is_type || !islower((unsigned char)token->text[0]);
}

static int by_falling_uses(const void *first, const void *second)
{
    const Name *one = *(Name *const *)first;
    const Name *other = *(Name *const *)second;
    if (one->uses != other->uses)
        return one->uses > other->uses ? -1 : 1;
    /* A tie goes to the name that comes first, so that every qsort gives the same order. */
    if (one->token != other->token)
        return one->token < other->token ? -1 : 1;
    return 0;
}

static void count_uses(const Unit *unit)
{
    for (const Token *token = unit->start; token < unit->end; token++) {
        if (!token->name)
            continue;
        token->name->uses++;
        if (may_be_standard(token))
            token->name->is_kept = true;
    }
}

static const char name_characters[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

enum {
    CAPITALS = 26,
    LETTERS = 2 * CAPITALS,
    CHARACTERS = sizeof name_characters - 1,
    MOST_NAMES = CAPITALS * CHARACTERS
};

/* By rank from 0, the short names are A to Z, a to z, and then AA, AB and so on. */
static void give_short_name(Name *name, size_t rank)
{
    if (rank < LETTERS) {
        name->short_name[0] = name_characters[rank];
        return;
    }
    const size_t pair = rank - LETTERS;
    name->short_name[0] = name_characters[pair / CHARACTERS];
    name->short_name[1] = name_characters[pair % CHARACTERS];
}

/* The commonest names get the shortest ones. */
static bool choose_short_names(Source *source)
{
    for (size_t index = 0; index < source->unit_count; index++)
        if (source->units[index].is_needed)
            count_uses(&source->units[index]);
    qsort(source->by_uses, source->name_count, sizeof(Name *), by_falling_uses);
    size_t rank = 0;
    for (size_t index = 0; index < source->name_count; index++) {
        Name *name = source->by_uses[index];
        if (name->is_kept || name->uses == 0)
            continue;
        if (rank == MOST_NAMES)
            return FAIL(source->error, "the submission has more than %d names", MOST_NAMES);
        give_short_name(name, rank);
        rank++;
    }
    return true;
}

/* Whether two tokens could be read as others without a space between them. */
static bool would_fuse(char before, char after)
{
    /* int x, and L "text" */
    if (is_name_character(before) && (is_name_character(after) || after == '"' || after == '\''))
        return true;
    /* "%" PRIu64, which C++ would read as one literal */
    if (before == '"' && is_name_character(after))
        return true;
    /* a - -b, and a / *p */
    if (strchr("+-&/", before) && strchr("+-&*", after))
        return true;
    /* 0x1E + 1, which would be one number with an exponent */
    return strchr("eE", before) && strchr("+-", after);
}

/* `*last` is the last character that was written. */
static void write_token(Writer *writer, const Token *token, char *last)
{
    const bool is_renamed = token->name && !token->name->is_kept;
    const char *text = is_renamed ? token->name->short_name : token->text;
    const size_t length = is_renamed ? strlen(text) : token->length;
    /* In a directive every gap counts, as in `#define A (1)`. */
    const bool needs_gap = token->is_in_directive || would_fuse(*last, text[0]);
    if (*last != '\n' && token->follows_gap && needs_gap) {
        const Token *before = token - 1;
        const bool continues_directive = before->is_in_directive && !before->ends_directive;
        const bool starts_directive = token->is_in_directive && !continues_directive;
        writer_string(writer, starts_directive ? "\n" : " ");
    }
    writer_put(writer, text, length);
    *last = text[length - 1];
}

/* Each statement gets a line of its own, because a compiler warns about two statements on the line
 * of an if. `parentheses` counts those that are open. */
static bool ends_line(const Token *token, int parentheses)
{
    if (token->is_in_directive)
        return token->ends_directive;
    const Token *next = token + 1;
    return parentheses == 0 && (token_is(token, ";") || (token_is(token, "}") && next->name));
}

static void write_unit(Writer *writer, const Unit *unit, char *last)
{
    int parentheses = 0;
    for (const Token *token = unit->start; token < unit->end; token++) {
        write_token(writer, token, last);
        if (is_one_of(token, "()"))
            parentheses += change_of_depth(token);
        if (ends_line(token, parentheses)) {
            writer_string(writer, "\n");
            *last = '\n';
        }
    }
}

static void write_needed_units(Writer *writer, const Source *source)
{
    char last = '\n';
    writer_string(
        writer,
        "/* tilefract (MIT License), assembled from its sources with names shortened to fit. */\n");
    for (size_t file = 0; file < source->file_count; file++)
        if (source->paths[file][0] == '<')
            WRITE(writer, "#include %s\n", source->paths[file]);
    for (size_t index = 0; index < source->name_count; index++) {
        const Name *name = source->by_uses[index];
        if (name->uses > 0 && is_among(name->token, aliases))
            WRITE(writer, "#define %s %.*s\n", name->short_name, (int)name->token->length,
                  name->token->text);
    }
    for (const Unit *unit = source->units; unit < source->units + source->unit_count; unit++)
        if (unit->is_needed)
            write_unit(writer, unit, &last);
    if (last != '\n')
        writer_string(writer, "\n");
}

bool write_minified(Writer *writer, const char *settings, Error *error)
{
    Source *source = allocate(sizeof *source, error);
    if (!source)
        return false;
    source->error = error;
    /* A last use of main shows where the search for needed units starts. */
    const bool is_read = add_file(source, "src/all.c") && add_code(source, settings) &&
                         add_file(source, "src/submission/main.c") && add_code(source, "main") &&
                         cut_into_units(source);
    if (is_read)
        need_name(&source->tokens[source->token_count - 1]);
    const bool is_done = is_read && choose_short_names(source);
    if (is_done)
        write_needed_units(writer, source);
    release(source);
    return is_done;
}
