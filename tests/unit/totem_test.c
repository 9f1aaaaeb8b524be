/* The totem, against one copy above two. */
#include <inttypes.h>

#include "support/call.h"
#include "support/render.h"
#include "support/testing.h"

static char *crop(const char *totem, int size, Part part, bool pads)
{
    char *text = must_allocate((size_t)(part.width + 1) * (size_t)part.height);
    char *end = text;
    for (int y = part.y; y < part.y + part.height; y++) {
        const char *line = totem + (size_t)y * (((size_t)2 << size) + 1) + part.x;
        int length = part.width;
        while (!pads && length > 0 && line[length - 1] == ' ')
            length--;
        end += sprintf(end, "%.*s\n", length, line);
    }
    return text;
}

TEST(whole_totems_and_windows_match)
{
    for (int size = 1; size <= 12; size++) {
        char *totem = oracle_totem(size);
        for (int round = 0; round < (size <= 9 ? 40 : 3); round++) {
            Part part = {0, 0, 2 << size, 1 << size};
            if (round > 0) {
                part.x = random_between(0, part.width - 1);
                part.y = random_between(0, part.height - 1);
                part.width = random_between(1, part.width - part.x);
                part.height = random_between(1, part.height - part.y);
            }
            char *expected = crop(totem, size, part, round % 2);
            expect_output(CALL("totem -n %d --window %dx%d+%d+%d %s", size, part.width, part.height,
                               part.x, part.y, round % 2 ? "--pad" : ""),
                          expected);
            free(expected);
        }
        free(totem);
    }
}

TEST(each_corner_of_a_huge_totem_is_a_small_one)
{
    char *totem = oracle_totem(4);
    for (int size = 5; size <= 61; size++) {
        const uint64_t rows = (uint64_t)1 << size;
        const uint64_t corners[][2] = {{rows - 16, 0}, {0, rows - 16}, {2 * rows - 32, rows - 16}};
        for (int corner = 0; corner < COUNT(corners); corner++)
            expect_output(CALL("totem -n %d --pad --window 32x16+%" PRIu64 "+%" PRIu64, size,
                               corners[corner][0], corners[corner][1]),
                          totem);
    }
    free(totem);
}

TEST(a_gap_wider_than_a_band_is_kept_inside_a_line_and_trimmed_at_its_end)
{
    /* The first row of the lower half holds just the tips of the two lower copies. */
    char *line = must_allocate(1 << 21);
    sprintf(line, "%*s/\\%*s/\\\n", (1 << 19) - 1, "", (1 << 20) - 2, "");
    expect_output(CALL("totem -n 20 --window 9999999x1+0+%d", 1 << 19), line);
    free(line);
}

TEST(steps_are_each_size_in_turn)
{
    expect_output(CALL("totem -n 2 --steps level --pad"),
                  " /\\ \n/__\\\n\n   /\\   \n  /__\\  \n /\\  /\\ \n/__\\/__\\\n\n");
}

TEST(triangles_follow_the_formulas)
{
    uint64_t power = 1;
    for (int size = 1; size <= 40; size++, power *= 3) {
        char expected[160];
        sprintf(expected,
                "small %" PRIu64 "\nupright %" PRIu64 "\ninverted %" PRIu64 "\nall %" PRIu64 "\n",
                power, (3 * power - 1) / 2, (power - 1) / 2, 2 * power - 1);
        expect_output(CALL("totem -n %d --triangles", size), expected);
    }
    expect_mention(CALL("totem -n 61 --triangles"), 0, "small 42391158275216203514294433201\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_totems_and_windows_match),
        cmocka_unit_test(each_corner_of_a_huge_totem_is_a_small_one),
        cmocka_unit_test(a_gap_wider_than_a_band_is_kept_inside_a_line_and_trimmed_at_its_end),
        cmocka_unit_test(steps_are_each_size_in_turn),
        cmocka_unit_test(triangles_follow_the_formulas),
    };
    return cmocka_run_group_tests_name("totem", tests, NULL, NULL);
}
