#include "submission/units.h"

static bool is_one_of(const Token *token, const char *characters)
{
    return token->length == 1 && strchr(characters, token->text[0]);
}

static int change_of_depth(const Token *token)
{
    return is_one_of(token, "([{") - is_one_of(token, ")]}");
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
        has_value = has_value || (depth == 0 && token_is(token, "="));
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
    if (!token_is_name(token) || token_is(token, "enum") || token_is(token, "struct"))
        return false;
    if (depth == 0)
        return is_one_of(token + 1, "(=[;,{") && !token_is(token + 2, "*");
    if (depth == 1 && is_in_enum)
        return is_one_of(token - 1, "{,");
    /* A pointer to a function, as in (*Sink). */
    return depth == 1 && token_is(token - 2, "(") && token_is(token - 1, "*") &&
           token_is(token + 1, ")");
}

static void add_definition(Units *units, Unit *unit, const Token *name)
{
    if (units->definition_count < MOST_DEFINITIONS)
        units->definitions[units->definition_count++] = (Definition){name, unit};
}

static void find_definitions(Units *units, Unit *unit)
{
    const Token *start = unit->start;
    if (start->is_in_directive) {
        /* The other directives between units are include guards, and nothing needs those. */
        if (token_is(start + 1, "define"))
            add_definition(units, unit, start + 2);
        return;
    }
    const bool is_enum = token_is(start, "enum") || token_is(start + 1, "enum");
    int depth = 0;
    /* The first word is a type or a keyword. If not, it is a macro such as STATIC_ASSERT. */
    for (const Token *token = start + 1; token < unit->end && (depth > 0 || !token_is(token, "="));
         token++) {
        if (is_defined_here(token, depth, is_enum))
            add_definition(units, unit, token);
        depth += change_of_depth(token);
    }
}

static Unit unit_at(const Token *start, const Tokens *tokens)
{
    const char *path = tokens->paths[start->file];
    const Token *end = end_of_unit(start, tokens->list + tokens->count);
    const bool is_local = start->is_in_directive || token_is(start, "static") ||
                          token_is(start, "typedef") || token_is(start, "enum");
    const bool declares_function = token_is(end - 2, ")") && token_is(end - 1, ";") && !is_local;
    return (Unit){start, end, is_local && path[strlen(path) - 1] == 'c', declares_function, false};
}

static bool can_see(const Token *name, const Definition *definition)
{
    return tokens_match(name, definition->name) &&
           (!definition->unit->is_private || definition->name->file == name->file);
}

const Definition *definition_of(const Units *units, const Token *name)
{
    const Definition *found = NULL;
    for (const Definition *each = units->definitions;
         each < units->definitions + units->definition_count; each++)
        if (can_see(name, each) && (!found || each->unit->is_private))
            found = each;
    return found;
}

static bool is_own_name(const Units *units, const Token *token)
{
    for (size_t index = 0; index < units->definition_count; index++)
        if (units->definitions[index].name == token)
            return true;
    return false;
}

/* Marks every unit that defines the name, and all that those need in turn. A function that is
 * defined before the place that names it needs no prototype. */
static void need_name(Units *units, const Token *name)
{
    bool is_defined_before = false;
    const Definition *end = units->definitions + units->definition_count;
    for (const Definition *each = units->definitions; each < end; each++)
        if (can_see(name, each) && !each->unit->is_prototype && each->name < name)
            is_defined_before = true;
    for (const Definition *each = units->definitions; each < end; each++) {
        Unit *unit = each->unit;
        if (unit->is_needed || !can_see(name, each) || (unit->is_prototype && is_defined_before))
            continue;
        unit->is_needed = true;
        for (const Token *token = unit->start; token < unit->end; token++)
            if (token_is_name(token) && !(token > unit->start && token_is_member(token)) &&
                !is_own_name(units, token))
                need_name(units, token);
    }
}

bool find_needed_units(Units *units, const Tokens *tokens, Error *error)
{
    const Token *last = tokens->list + tokens->count;
    for (const Token *start = tokens->list; start < last && units->count < MOST_UNITS;) {
        Unit *unit = &units->list[units->count++];
        *unit = unit_at(start, tokens);
        find_definitions(units, unit);
        start = unit->end;
    }
    if (units->count == MOST_UNITS || units->definition_count == MOST_DEFINITIONS)
        return FAIL(error, "the source has more than %d units or %d names", MOST_UNITS,
                    MOST_DEFINITIONS);
    const Definition *entry =
        definition_of(units, &(Token){.text = "main", .length = strlen("main")});
    if (!entry)
        return FAIL(error, "the source has no main function");
    need_name(units, entry->name);
    return true;
}
