/* Makes test inputs. There is a fixed list of cases that every program should meet, small before
 * large. The first 200 seeds share out that list, and any other seed gives random cases. */
#include "solve/solve.h"

/* ---- The cases ---- */

/* Random numbers that are the same on every platform. The method is SplitMix64, by Steele, Lea
 * and Flood. */
typedef struct {
    uint64_t state; /* starts as the seed */
} Random;

/* A number from `least` to `most`, which must be below UINT64_MAX. */
static uint64_t random_between(Random *random, uint64_t least, uint64_t most)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return least + (mixed ^ (mixed >> 31)) % (most - least + 1);
}

enum {
    LONGEST_LISTED_SIDE = 100,
    LARGEST_RECTANGLES = 3, /* the widest, the tallest, and the one that is both */
    MOST_LISTED = LONGEST_LISTED_SIDE * LONGEST_LISTED_SIDE + LARGEST_RECTANGLES
};

enum { EVERY_HOLE_UP_TO_K = 3, MOST_TRIES = 1000 };

/* The number that stands in the input for this field. */
static uint64_t field_value(const Judge *judge, const TestCase *test, Field field)
{
    const TfBoard *board = &test->board;
    if (field == FIELD_K || field == FIELD_N)
        return test->size;
    if (field == FIELD_LEVEL)
        return test->size - 1;
    if (field == FIELD_SIDE || field == FIELD_W)
        return board->width;
    if (field == FIELD_X)
        return user_x(judge->input.coordinates, board->hole_x);
    if (field == FIELD_Y)
        return user_y(judge->input.coordinates, board->height, board->hole_y);
    return board->height;
}

/* A case is left out if it starts with the 0 that ends the input. So is a board with no tiling,
 * unless --none says what to answer. */
static bool is_usable(const Judge *judge, const TestCase *test)
{
    if (judge->input.cases == CASES_ZERO &&
        field_value(judge, test, judge->input.fields.list[0]) == 0)
        return false;
    return has_figures(judge) || judge->output.none.is_given ||
           tf_board_tileability(&test->board) == TF_TILEABLE;
}

static bool has_sides(const Judge *judge)
{
    return has_field(&judge->input.fields, FIELD_W);
}

static TestCase rectangle(const Judge *judge, uint64_t width, uint64_t height)
{
    return (TestCase){0, {width, height, has_field(&judge->input.fields, FIELD_X), 0, 0}};
}

/* The figure or the square of this size. */
TestCase case_of_size(const Judge *judge, uint64_t size)
{
    const TfFigure figure = input_figure(&judge->input);
    TestCase test = rectangle(judge, (uint64_t)1 << size, (uint64_t)1 << size);
    test.size = size;
    if (has_figures(judge)) {
        test.board.width = tf_figure_width(&figure, (unsigned)size);
        test.board.height = tf_figure_height(&figure, (unsigned)size);
    }
    return test;
}

static void place_hole(TestCase *test, Random *random)
{
    if (!test->board.has_hole)
        return;
    test->board.hole_x = random_between(random, 0, test->board.width - 1);
    test->board.hole_y = random_between(random, 0, test->board.height - 1);
}

/* Returns false if many tries find no case that the judge can state and answer. */
static bool random_case(const Judge *judge, Random *random, TestCase *test)
{
    const Sizes sizes = sizes_or_default(&judge->input);
    for (unsigned tries = 0; tries < MOST_TRIES; tries++) {
        const uint64_t size = random_between(random, sizes.least, sizes.most);
        const uint64_t height = random_between(random, sizes.least, sizes.most);
        *test = has_sides(judge) ? rectangle(judge, size, height) : case_of_size(judge, size);
        place_hole(test, random);
        if (is_usable(judge, test))
            return true;
    }
    return false;
}

typedef struct {
    const Judge *judge;
    TestCase *list;
    size_t count;
    Random random;
} CaseList;

static void add_case(CaseList *cases, const TestCase *test)
{
    if (is_usable(cases->judge, test))
        cases->list[cases->count++] = *test;
}

static void add_with_hole(CaseList *cases, TestCase test, uint64_t x, uint64_t y)
{
    test.board.hole_x = x;
    test.board.hole_y = y;
    add_case(cases, &test);
}

static void add_size(CaseList *cases, uint64_t size)
{
    const TestCase test = case_of_size(cases->judge, size);
    const uint64_t side = test.board.width;
    if (!test.board.has_hole) {
        add_case(cases, &test);
    } else if (size <= EVERY_HOLE_UP_TO_K) {
        for (uint64_t cell = 0; cell < side * side; cell++)
            add_with_hole(cases, test, cell % side, cell / side);
    } else {
        for (TfCorner corner = TF_TOP_LEFT; corner <= TF_BOTTOM_RIGHT; corner++)
            add_with_hole(cases, test, (side - 1) * tf_corner_x(corner),
                          (side - 1) * tf_corner_y(corner));
        /* The four cells at the centre take turns. */
        const TfCorner centre = (TfCorner)(size % 4);
        add_with_hole(cases, test, side / 2 - tf_corner_x(centre), side / 2 - tf_corner_y(centre));
    }
}

static void add_rectangle(CaseList *cases, uint64_t width, uint64_t height)
{
    TestCase test = rectangle(cases->judge, width, height);
    place_hole(&test, &cases->random);
    /* If any cell can be the missing one, a corner can. */
    if (test.board.has_hole && !is_usable(cases->judge, &test))
        add_with_hole(cases, test, width - 1, height - 1);
    else
        add_case(cases, &test);
}

static void add_rectangles(CaseList *cases, Sizes sizes)
{
    for (uint64_t longer = sizes.least; longer <= smaller(sizes.most, LONGEST_LISTED_SIDE);
         longer++) {
        for (uint64_t shorter = sizes.least; shorter < longer; shorter++) {
            add_rectangle(cases, longer, shorter);
            add_rectangle(cases, shorter, longer);
        }
        add_rectangle(cases, longer, longer);
    }
    if (sizes.most > LONGEST_LISTED_SIDE) {
        add_rectangle(cases, sizes.most, sizes.least);
        add_rectangle(cases, sizes.least, sizes.most);
        add_rectangle(cases, sizes.most, sizes.most);
    }
}

/* Lists the fixed cases, small before large, and returns their count. */
static size_t list_cases(const Judge *judge, TestCase list[MOST_LISTED])
{
    const Sizes sizes = sizes_or_default(&judge->input);
    CaseList cases = {judge, list, 0, {0}};
    if (has_sides(judge))
        add_rectangles(&cases, sizes);
    else
        for (uint64_t size = sizes.least; size <= smaller(sizes.most, TF_MAX_K + 1); size++)
            add_size(&cases, size);
    return cases.count;
}

/* ---- One input ---- */

/* A seed takes its even share of the listed cases, and up to this many more. */
enum { MOST_EXTRA_CASES = 4 };

/* A random input draws its count of cases from a range that goes past MOST_CASES, so that about one
 * in ten asks for the most. Past its least count, it takes no case once it has enough cells. */
enum {
    LEAST_RANDOM_CASES = 2,
    MOST_DRAWN_CASES = MOST_CASES + MOST_CASES / 10,
    CELLS_IN_AN_INPUT = 1 << 21
};

/* How many of the listed cases a seed takes. It varies, and is enough to use them all in time. */
static size_t share_of(uint64_t seed, size_t listed, size_t most_cases)
{
    const size_t even_share = (listed + LISTED_SEEDS - 1) / LISTED_SEEDS;
    const uint64_t extra = (seed - 1) % (MOST_EXTRA_CASES + 1);
    return at_most(even_share + extra, most_cases);
}

static bool take_listed(TestInput *input, const Judge *judge, uint64_t seed, size_t most_cases,
                        Error *error)
{
    TestCase *list = allocate(MOST_LISTED * sizeof *list, error);
    if (!list)
        return false;
    const size_t listed = list_cases(judge, list);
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

static bool take_random(TestInput *input, const Judge *judge, uint64_t seed, size_t most_cases,
                        Error *error)
{
    Random random = {seed};
    const uint64_t drawn = random_between(&random, LEAST_RANDOM_CASES, MOST_DRAWN_CASES);
    const size_t wanted = at_most(drawn, most_cases);
    uint64_t cells = 0;
    while (input->count < wanted) {
        if (input->count >= LEAST_RANDOM_CASES && cells >= CELLS_IN_AN_INPUT)
            break;
        TestCase *test = &input->cases[input->count++];
        if (!random_case(judge, &random, test))
            return FAIL(error,
                        "no case of these --sizes can be sent: each has no tiling and there is no "
                        "--none, or starts with the 0 that ends the cases");
        cells += smaller(test->board.width, CELLS_IN_AN_INPUT) *
                 smaller(test->board.height, CELLS_IN_AN_INPUT);
    }
    return true;
}

void write_test_input(const TestInput *input, const Judge *judge, Writer *writer)
{
    const Fields *fields = &judge->input.fields;
    if (judge->input.cases == CASES_COUNT)
        WRITE(writer, "%lu\n", (unsigned long)input->count);
    for (const TestCase *test = input->cases; test < input->cases + input->count; test++)
        for (size_t index = 0; index < fields->count; index++)
            WRITE(writer, "%" PRIu64 "%s", field_value(judge, test, fields->list[index]),
                  fields->ends_line[index] || index + 1 == fields->count ? "\n" : " ");
    if (judge->input.cases == CASES_ZERO)
        writer_string(writer, "0\n");
    if (judge->input.cases == CASES_NEGATIVE)
        writer_string(writer, "-1\n");
}

bool make_test_input(TestInput *input, const Judge *judge, uint64_t seed, Error *error)
{
    /* Loose reading finds only one answer in an output. */
    const bool has_one_case = judge->rules.read == READ_LOOSE || judge->input.cases == CASES_EOF;
    const size_t most_cases = has_one_case ? 1 : MOST_CASES;
    input->count = 0;
    if (seed <= LISTED_SEEDS && !take_listed(input, judge, seed, most_cases, error))
        return false;
    input->is_listed = input->count > 0;
    return input->is_listed || take_random(input, judge, seed, most_cases, error);
}
