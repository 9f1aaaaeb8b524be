/* The first seeds share out the fixed list of cases, in its order. The others are random. */
#include "gen/gen.h"

#include <inttypes.h>

#include "gen/cases.h"
#include "io/io.h"

enum {
    LISTED_SEEDS = 200,
    MOST_CASES = 100,
    CELLS_IN_AN_INPUT =
        1 << 21 /* a random input takes no further case once it has this many cells */
};

typedef struct {
    TestCase cases[MOST_CASES];
    size_t count;
} Input;

/* How many of the listed cases a seed takes. It varies, and is enough to use them all in time. */
static size_t share_of(uint64_t seed, size_t listed, size_t most_cases)
{
    const size_t even_share = (listed + LISTED_SEEDS - 1) / LISTED_SEEDS;
    return at_most(even_share + (seed - 1) % 5, most_cases);
}

static bool take_listed(Input *input, const Dialect *dialect, uint64_t seed, size_t most_cases,
                        Error *error)
{
    TestCase *list = allocate(MOST_LISTED * sizeof *list, error);
    if (!list)
        return false;
    const size_t listed = list_cases(dialect, list);
    size_t start = 0;
    for (uint64_t earlier = 1; earlier < seed; earlier++)
        start += share_of(earlier, listed, most_cases);
    if (start < listed) {
        input->count = at_most(listed - start, share_of(seed, listed, most_cases));
        memcpy(input->cases, list + start, input->count * sizeof *list);
    }
    release(list);
    return true;
}

static bool take_random(Input *input, const Dialect *dialect, uint64_t seed, size_t most_cases,
                        Error *error)
{
    Random random = {seed};
    const size_t wanted =
        at_most(random_between(&random, 2, MOST_CASES + MOST_CASES / 10), most_cases);
    for (uint64_t cells = 0;
         input->count < wanted && (input->count < 2 || cells < CELLS_IN_AN_INPUT);) {
        TestCase *test = &input->cases[input->count++];
        if (!random_case(dialect, &random, test))
            return FAIL(error,
                        "no case of these --sizes can be sent: each has no tiling and there is no "
                        "--none, or starts with the 0 that ends the cases");
        cells += smaller(test->board.width, CELLS_IN_AN_INPUT) *
                 smaller(test->board.height, CELLS_IN_AN_INPUT);
    }
    return true;
}

static void write_cases(const Input *input, const Dialect *dialect, Writer *writer)
{
    const Fields *fields = &dialect->input.fields;
    if (dialect->input.cases == CASES_COUNT)
        WRITE(writer, "%lu\n", (unsigned long)input->count);
    for (const TestCase *test = input->cases; test < input->cases + input->count; test++)
        for (size_t index = 0; index < fields->count; index++)
            WRITE(writer, "%" PRIu64 "%s", field_value(dialect, test, fields->list[index]),
                  fields->ends_line[index] || index + 1 == fields->count ? "\n" : " ");
    if (dialect->input.cases == CASES_ZERO)
        writer_string(writer, "0\n");
    if (dialect->input.cases == CASES_NEGATIVE)
        writer_string(writer, "-1\n");
}

bool write_input(const Dialect *dialect, uint64_t seed, bool has_one_case, Writer *writer,
                 Error *error)
{
    const size_t most_cases = has_one_case || dialect->input.cases == CASES_EOF ? 1 : MOST_CASES;
    Input input = {.count = 0};
    if (seed <= LISTED_SEEDS && !take_listed(&input, dialect, seed, most_cases, error))
        return false;
    if (input.count == 0 && !take_random(&input, dialect, seed, most_cases, error))
        return false;
    write_cases(&input, dialect, writer);
    return true;
}
