/* "Did you mean": the known name that is nearest to a typed one. */
#include "cli/cli.h"

#include <ctype.h>

enum {
    LONGEST_NAME = 32,
    SHORTEST_PART = 3,
    LETTERS_PER_TYPO = 3 /* a word of 6 letters may have 2 mistakes */
};

/* The fewest letters to add, drop, change or swap with a neighbour, to turn one word into the
 * other. `cost[i][j]` is that count for their first i and j letters. */
static size_t edit_distance(const char *one, const char *other)
{
    uint64_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    const size_t rows = strlen(one);
    const size_t columns = strlen(other);
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            const bool is_same_letter = one[i - 1] == other[j - 1];
            const uint64_t by_change = cost[i - 1][j - 1] + (is_same_letter ? 0 : 1);
            const uint64_t by_dropping = cost[i - 1][j] + 1;
            const uint64_t by_adding = cost[i][j - 1] + 1;
            cost[i][j] = smaller(by_change, smaller(by_dropping, by_adding));
            const bool are_swapped =
                i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1];
            if (are_swapped)
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return (size_t)cost[rows][columns];
}

void consider(Nearest *nearest, const char *name)
{
    const char *word = nearest->typed + strspn(nearest->typed, "-");
    const char *known = name + strspn(name, "-");
    const size_t length = strlen(word);
    if (length > LONGEST_NAME || strlen(known) > LONGEST_NAME)
        return;
    char typed[LONGEST_NAME + 1] = "";
    for (size_t at = 0; at < length; at++)
        typed[at] = (char)tolower((unsigned char)word[at]);
    const size_t distance = edit_distance(typed, known);
    const bool is_misspelled = LETTERS_PER_TYPO * distance <= length;
    const bool is_part = length >= SHORTEST_PART && strlen(known) >= SHORTEST_PART &&
                         (strstr(known, typed) || strstr(typed, known) == typed);
    if ((is_misspelled || is_part) && (!nearest->best || distance < nearest->distance)) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

bool fail_near(const Nearest *nearest, Error *error)
{
    if (nearest->best)
        ADD_TO_ERROR(error, "; did you mean %s?", nearest->best);
    return false;
}
