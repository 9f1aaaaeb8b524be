/* Figures: the totem, and the rest of its family. */
#include <inttypes.h>

#include "support/testing.h"

/* The totem, against one copy above two. */

static char *crop_totem(const char *totem, int size, Part part, bool pads)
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
            char *expected = crop_totem(totem, size, part, round % 2);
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

TEST(a_separator_stands_between_the_cells_of_a_large_totem)
{
    char *rows = oracle_totem(10);
    char *expected = must_allocate(3 * strlen(rows) + 1);
    char *end = expected;
    for (const char *cell = rows; *cell; cell++) {
        *end++ = *cell;
        if (cell[0] != '\n' && cell[1] != '\n')
            end = stpcpy(end, ",;");
    }
    expect_output(CALL("totem 10 --pad --sep ',;'"), expected);
    free(expected);
    free(rows);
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

/* Figures, against ones that are built by pasting copies. */

/* In a sheet, the letter u stands for a character of three bytes. */
typedef struct {
    int width, height;
    char *cells;
} Sheet;

typedef struct {
    int rows, columns;
    char places[4][5];
    Sheet motif;
    char options[256];
} Family;

static Sheet blank_sheet(int width, int height)
{
    const size_t area = (size_t)width * (size_t)height;
    return (Sheet){width, height, memset(must_allocate(area), ' ', area)};
}

static void paste(Sheet *sheet, const Sheet *copy, int left, int top)
{
    for (int y = 0; y < copy->height; y++)
        memcpy(sheet->cells + (top + y) * sheet->width + left, copy->cells + y * copy->width,
               (size_t)copy->width);
}

/* Returns whether some row of the rule is centred by half a copy. */
static bool random_rule(Family *family)
{
    bool has_half = false;
    char *options = stpcpy(family->options, "--rule ");
    family->rows = random_between(1, 4);
    family->columns = random_between(family->rows == 1 ? 2 : 1, 4);
    for (int row = 0; row < family->rows; row++) {
        const int length =
            row == family->rows - 1 ? family->columns : random_between(1, family->columns);
        for (int place = 0; place < length; place++)
            family->places[row][place] = random_below(3) || (row == 0 && place == 0) ? '#' : '.';
        has_half = has_half || (family->columns - length) % 2 == 1;
        options += sprintf(options, "%s%s", row ? "/" : "", family->places[row]);
    }
    return has_half;
}

static Family random_family(void)
{
    Family family = {0};
    const bool has_half = random_rule(&family);
    const int width = random_between(1, 4);
    char *options = stpcpy(family.options + strlen(family.options), " --motif '");
    family.motif = blank_sheet(width + (has_half && width % 2 == 1), random_between(1, 3));
    for (int y = 0; y < family.motif.height; y++) {
        const int length = y == 0 ? width : random_between(1, width);
        for (int x = 0; x < length; x++) {
            const char cell = "*u%/ "[random_below(x + y == 0 ? 4 : 5)];
            family.motif.cells[y * family.motif.width + x] = cell;
            options += cell == 'u' ? sprintf(options, "▲") : sprintf(options, "%c", cell);
        }
        options = stpcpy(options, y + 1 < family.motif.height ? "\\n" : "'");
    }
    return family;
}

static Sheet build(const Family *family, int size)
{
    if (size == 1) {
        Sheet copy = blank_sheet(family->motif.width, family->motif.height);
        paste(&copy, &family->motif, 0, 0);
        return copy;
    }
    Sheet copy = build(family, size - 1);
    Sheet sheet = blank_sheet(copy.width * family->columns, copy.height * family->rows);
    for (int row = 0; row < family->rows; row++) {
        const int length = (int)strlen(family->places[row]);
        for (int place = 0; place < length; place++)
            if (family->places[row][place] == '#')
                paste(&sheet, &copy, (2 * place + family->columns - length) * copy.width / 2,
                      row * copy.height);
    }
    free(copy.cells);
    return sheet;
}

static char *crop(const Sheet *sheet, int left, int top, int width, int height, bool pads)
{
    char *text = must_allocate((size_t)(3 * width + 1) * (size_t)height);
    char *end = text;
    for (int y = top; y < top + height; y++) {
        for (const char *cell = sheet->cells + y * sheet->width + left, *last = cell + width;
             cell < last; cell++)
            end = stpcpy(end, *cell == 'u' ? "▲" : (char[]){*cell, '\0'});
        while (!pads && end > text && end[-1] == ' ')
            end--;
        end = stpcpy(end, "\n");
    }
    return text;
}

TEST(any_figure_and_any_window_on_it_is_its_pasted_copies)
{
    for (int round = 0; round < 400; round++) {
        Family family = random_family();
        const int size = random_between(1, 5);
        const bool pads = round % 2;
        Sheet sheet = build(&family, size);
        char *text = crop(&sheet, 0, 0, sheet.width, sheet.height, pads);
        expect_output(CALL("totem %d %s %s", size, family.options, pads ? "--pad" : ""), text);
        expect_status(FEED(text, "check totem -n %d %s --read strict %s", size, family.options,
                           pads ? "--pad" : ""),
                      0);
        char *mark = text + strspn(text, " \n");
        *mark = '?';
        expect_status(FEED(text, "check totem -n %d %s", size, family.options), 1);
        free(text);

        const int left = random_between(0, sheet.width - 1);
        const int top = random_between(0, sheet.height - 1);
        const int width = random_between(1, sheet.width - left);
        const int height = random_between(1, sheet.height - top);
        text = crop(&sheet, left, top, width, height, pads);
        expect_output(CALL("totem %d %s --window %dx%d+%d+%d %s", size, family.options, width,
                           height, left, top, pads ? "--pad" : ""),
                      text);
        free(text);
        free(sheet.cells);
        free(family.motif.cells);
    }
}

TEST(frames_rows_and_endings_serve_any_figure)
{
    expect_output(CALL("totem 2 --rule corner --steps level"), "#\n\n##\n#\n\n");
    expect_output(CALL("totem 5 --rule corner --frame 2"), "##\n#\n");
    expect_output(FEED("3 -7 junk", "totem --rule carpet --fields rows --cases negative"),
                  "###\n# #\n###\n");
    expect_mention(FEED("▲▲\n△\n", "check totem -n 2 --rule corner --motif ▲"), 1,
                   "row 1, column 0: expected '▲', found '△'");
}

TEST(a_bad_figure_gets_its_limit)
{
    static const char *const refusals[][2] = {
        {"--rule ''", "1 to 8 rows"},
        {"--rule '#########'", "1 to 8 places"},
        {"--rule '#'", "2 places or more"},
        {"--rule ../..", "and a #"},
        {"--rule carpit", "did you mean carpet"},
        {"--motif ''", "is empty"},
        {"--motif '\xff'", "not UTF-8"},
        {"--motif 'a\\tb'", "a control character"},
        {"--rule carpet -n 41", "from 1 to 40"},
        {"--rule carpet --fields rows 10", "the nearest is 9 rows"}};
    for (int index = 0; index < COUNT(refusals); index++) {
        const Call *call = CALL("totem %s", refusals[index][0]);
        expect_mention(call, 2, refusals[index][1]);
        assert_string_equal(strchr(call->errors, '\n'), "\n");
    }
    expect_mention(CALL("totem 1 --motif %065d", 0), 2, "64 characters");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_totems_and_windows_match),
        cmocka_unit_test(each_corner_of_a_huge_totem_is_a_small_one),
        cmocka_unit_test(a_gap_wider_than_a_band_is_kept_inside_a_line_and_trimmed_at_its_end),
        cmocka_unit_test(a_separator_stands_between_the_cells_of_a_large_totem),
        cmocka_unit_test(steps_are_each_size_in_turn),
        cmocka_unit_test(triangles_follow_the_formulas),
        cmocka_unit_test(any_figure_and_any_window_on_it_is_its_pasted_copies),
        cmocka_unit_test(frames_rows_and_endings_serve_any_figure),
        cmocka_unit_test(a_bad_figure_gets_its_limit),
    };
    return cmocka_run_group_tests_name("figure", tests, NULL, NULL);
}
