#include "submission/names.h"

#include <ctype.h>
#include <stdlib.h>

/* C's commonest words get short names too. */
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

/* Two files may each have a private name that is spelled the same. Then each owns its meaning. */
static size_t owner_of(const Units *units, const Token *token)
{
    const Definition *own = definition_of(units, token);
    if (!own || !own->unit->is_private || !own->unit->is_needed)
        return 0;
    for (const Definition *other = units->definitions;
         other < units->definitions + units->definition_count; other++)
        if (other->unit->is_needed && other->name->file != token->file &&
            tokens_match(other->name, token))
            return token->file + 1;
    return 0;
}

static size_t place_of(const Names *names, const Token *token, size_t owner)
{
    size_t place = 0;
    while (place < names->count &&
           !(names->list[place].owner == owner && tokens_match(names->list[place].token, token)))
        place++;
    return place;
}

/* Whether the name may be one of the library's, to judge by this use of it. */
static bool may_be_standard(const Units *units, const Token *token)
{
    if (is_among(token, kept_words))
        return true;
    if (is_among(token, aliases) || definition_of(units, token))
        return false;
    const bool is_called = token_is(token + 1, "(") && !token_is_member(token);
    const bool is_type = token->length > 2 && memcmp(token->text + token->length - 2, "_t", 2) == 0;
    return is_called || is_type || !islower((unsigned char)token->text[0]);
}

static int by_falling_uses(const void *first, const void *second)
{
    const Name *one = first;
    const Name *other = second;
    if (one->uses != other->uses)
        return one->uses > other->uses ? -1 : 1;
    return (one->token > other->token) - (one->token < other->token);
}

static bool count_names(Names *names, const Units *units, const Unit *unit, Error *error)
{
    for (const Token *token = unit->start; token < unit->end; token++) {
        if (!token_is_name(token))
            continue;
        const size_t owner = owner_of(units, token);
        const size_t place = place_of(names, token, owner);
        if (place == MOST_NAMES)
            return FAIL(error, "the submission has more than %d names", MOST_NAMES);
        if (place == names->count)
            names->list[names->count++] =
                (Name){.token = token, .owner = owner, .is_alias = is_among(token, aliases)};
        Name *name = &names->list[place];
        name->uses++;
        name->is_kept = name->is_kept || may_be_standard(units, token);
    }
    return true;
}

bool choose_names(Names *names, const Units *units, Error *error)
{
    static const char characters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    enum { LETTERS = 52, CHARACTERS = sizeof characters - 1 };
    for (const Unit *unit = units->list; unit < units->list + units->count; unit++)
        if (unit->is_needed && !count_names(names, units, unit, error))
            return false;
    qsort(names->list, names->count, sizeof *names->list, by_falling_uses);

    /* Single letters come first, and then a capital with one more character. */
    size_t given = 0;
    for (Name *name = names->list; name < names->list + names->count; name++) {
        if (name->is_kept)
            continue;
        name->short_name[0] = characters[given < LETTERS ? given : (given - LETTERS) / CHARACTERS];
        if (given >= LETTERS)
            name->short_name[1] = characters[(given - LETTERS) % CHARACTERS];
        given++;
    }
    return true;
}

const char *short_name_of(const Names *names, const Units *units, const Token *token)
{
    if (!token_is_name(token))
        return NULL;
    const Name *name = &names->list[place_of(names, token, owner_of(units, token))];
    return name->is_kept ? NULL : name->short_name;
}
