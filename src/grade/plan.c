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

/* Takes the fixed inputs and the random ones, each once, and sorts them by size. */
bool make_plan(Grading *grading)
{
    const Test *test = grading->test;
    const size_t most = LISTED_SEEDS + (size_t)test->rounds;
    NumberSet seen = {NULL, 0};
    grading->plan = allocate(most * sizeof *grading->plan, grading->error);
    bool is_ok = grading->plan && number_set_open(&seen, most, UINT64_MAX, grading->error);
    for (uint64_t number = 1; is_ok && number <= most; number++) {
        const uint64_t seed =
            number <= LISTED_SEEDS ? number : number + test->seed % UINT32_MAX * 1000000000;
        TestInput input;
        is_ok = make_test_input(&input, &test->judge, seed, grading->error);
        if (is_ok && number <= LISTED_SEEDS && !input.is_listed)
            number = LISTED_SEEDS;
        else if (is_ok && number_set_add(&seen, hash_of_input(&input)))
            grading->plan[grading->count++] = (Planned){size_of_input(&input, &test->judge), seed};
    }
    number_set_close(&seen);
    if (is_ok)
        qsort(grading->plan, grading->count, sizeof *grading->plan, by_size_and_seed);
    return is_ok;
}
