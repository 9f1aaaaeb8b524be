/* Lists the inputs that a program will get. */
#include "grade/grading.h"

#include <stdlib.h>

uint64_t size_of_input(const TestInput *input, const Judge *judge)
{
    uint64_t size = 0;
    for (const TestCase *test = input->cases; test < input->cases + input->count; test++)
        size = larger(size, has_field(&judge->input.fields, FIELD_W)
                                ? larger(test->board.width, test->board.height)
                                : test->size);
    return size;
}

static uint64_t hash_of_input(const TestInput *input)
{
    uint64_t hash = 0;
    for (const TestCase *test = input->cases; test < input->cases + input->count; test++) {
        const uint64_t numbers[] = {test->board.width, test->board.height, test->board.hole_x,
                                    test->board.hole_y};
        for (size_t index = 0; index < COUNT_OF(numbers); index++)
            hash = (hash ^ hash >> 29 ^ numbers[index]) * UINT64_C(0xBF58476D1CE4E5B9);
    }
    return hash >> 1;
}

static int by_size_and_seed(const void *first, const void *second)
{
    const Planned *one = first;
    const Planned *other = second;
    if (one->size != other->size)
        return one->size < other->size ? -1 : 1;
    return (one->seed > other->seed) - (one->seed < other->seed);
}

/* Adds the input of this seed, unless it is in the plan already. */
static bool plan_input(Grading *grading, NumberSet *seen, uint64_t seed, TestInput *input)
{
    const Judge *judge = &grading->way.judge;
    if (!make_test_input(input, judge, seed, grading->error))
        return false;
    const bool is_past_list = seed <= LISTED_SEEDS && !input->is_listed;
    if (!is_past_list && number_set_add(seen, hash_of_input(input)))
        grading->plan[grading->count++] = (Planned){size_of_input(input, judge), seed};
    return true;
}

static bool plan_inputs(Grading *grading, NumberSet *seen)
{
    enum { SEEDS_APART = 1000000000 }; /* so that two values of --seed share no random input */
    const Test *test = grading->test;
    TestInput input = {.is_listed = true};
    for (uint64_t seed = 1; seed <= LISTED_SEEDS && input.is_listed; seed++)
        if (!plan_input(grading, seen, seed, &input))
            return false;
    const uint64_t first_random = LISTED_SEEDS + 1 + test->seed % UINT32_MAX * SEEDS_APART;
    for (uint64_t round = 0; round < test->rounds; round++)
        if (!plan_input(grading, seen, first_random + round, &input))
            return false;
    return true;
}

/* Takes the fixed inputs and the random ones, each once, and sorts them by size. */
bool make_plan(Grading *grading)
{
    const size_t most = LISTED_SEEDS + (size_t)grading->test->rounds;
    NumberSet seen;
    grading->plan = allocate(most * sizeof *grading->plan, grading->error);
    if (!grading->plan || !number_set_open(&seen, most, UINT64_MAX, grading->error))
        return false;
    const bool is_planned = plan_inputs(grading, &seen);
    number_set_close(&seen);
    qsort(grading->plan, grading->count, sizeof *grading->plan, by_size_and_seed);
    return is_planned;
}
