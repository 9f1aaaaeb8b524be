/* The palette, as seen with each kind of colour blindness. */
#include <math.h>

#include "print/print.h"
#include "support/testing.h"

/* On linear RGB: full vision; then protanopia, deuteranopia and tritanopia, by the model of
 * Machado, Oliveira and Fernandes (2009). */
static const double visions[4][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}};

/* Linear RGB to XYZ, over the white point's. */
static const double to_xyz[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static void transform(const double matrix[3][3], double colour[3])
{
    const double old[3] = {colour[0], colour[1], colour[2]};
    for (int row = 0; row < 3; row++)
        colour[row] = fmin(1, fmax(0, matrix[row][0] * old[0] + matrix[row][1] * old[1] +
                                          matrix[row][2] * old[2]));
}

static void to_lab(uint32_t rgb, int vision, double lab[3])
{
    double colour[3];
    for (int channel = 0; channel < 3; channel++) {
        const double value = (rgb >> (16 - 8 * channel) & 0xFF) / 255.0;
        colour[channel] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    transform(visions[vision], colour);
    transform(to_xyz, colour);
    for (int axis = 0; axis < 3; axis++)
        colour[axis] =
            colour[axis] > 0.008856 ? cbrt(colour[axis]) : 7.787 * colour[axis] + 16.0 / 116;
    lab[0] = 116 * colour[1] - 16;
    lab[1] = 500 * (colour[0] - colour[1]);
    lab[2] = 200 * (colour[1] - colour[2]);
}

/* The least CIE76 difference under any vision. About 2 can just be noticed. */
static double difference(uint32_t one, uint32_t other)
{
    double least = INFINITY;
    for (int vision = 0; vision < COUNT(visions); vision++) {
        double first[3];
        double second[3];
        to_lab(one, vision, first);
        to_lab(other, vision, second);
        least = fmin(
            least, hypot(hypot(first[0] - second[0], first[1] - second[1]), first[2] - second[2]));
    }
    return least;
}

static double lightness(Ink ink)
{
    double lab[3];
    to_lab(ink_rgb(ink), 0, lab);
    return lab[0];
}

static void expect_apart(Ink first, unsigned count, double least)
{
    for (Ink one = first; one < first + count; one++) {
        assert_true(difference(ink_rgb(one), ink_rgb(INK_BLACK)) > 15);
        for (Ink other = first; other < one; other++)
            assert_true(difference(ink_rgb(one), ink_rgb(other)) > least);
    }
}

TEST(the_colours_of_one_picture_stay_apart)
{
    expect_apart(INK_PIECE, PIECE_INKS, 15);
    expect_apart(INK_SHAPE, SHAPE_INKS, 30);
    expect_apart(INK_DEPTH, DEPTH_INKS, 10);
}

TEST(no_piece_looks_like_an_uncovered_cell)
{
    for (Ink ink = INK_PIECE; ink < INK_DEPTH; ink++)
        assert_true(difference(ink_rgb(ink), ink_rgb(INK_UNCOVERED)) > 12);
}

TEST(depth_reads_in_grey)
{
    for (Ink ink = INK_DEPTH + 1; ink < INK_DEPTH + DEPTH_INKS; ink++)
        assert_true(lightness(ink - 1) - lightness(ink) > 5);
}

/* The contrast ratio of WCAG 2, from the lightness of CIELAB. */
TEST(a_label_is_legible_on_every_fill)
{
    for (Ink ground = INK_PIECE; ground < INK_COUNT; ground++) {
        const double one = pow((lightness(ground) + 16) / 116, 3) + 0.05;
        const double other = text_ink(ground) == INK_WHITE ? 1.05 : 0.05;
        assert_true(fmax(one / other, other / one) >= 4.3);
    }
}

TEST(colours_stand_out_from_light_and_dark_pages)
{
    for (Ink ink = INK_PIECE; ink < INK_COUNT; ink++)
        if (ink < INK_DEPTH || ink == INK_FIGURE) {
            assert_true(difference(ink_rgb(ink), 0xFFFFFF) > 10);
            assert_true(difference(ink_rgb(ink), 0x101010) > 30);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_colours_of_one_picture_stay_apart),
        cmocka_unit_test(no_piece_looks_like_an_uncovered_cell),
        cmocka_unit_test(depth_reads_in_grey),
        cmocka_unit_test(a_label_is_legible_on_every_fill),
        cmocka_unit_test(colours_stand_out_from_light_and_dark_pages),
    };
    return cmocka_run_group_tests_name("palette", tests, NULL, NULL);
}
