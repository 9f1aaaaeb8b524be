/* Sample values for the names in capitals that `tilefract source` fills in. With them each of
 * board.c, totem.c and checker.c compiles as it stands. A name in an #if is 0 unless it is set
 * with -D. */
#ifndef SAMPLE_H
#define SAMPLE_H

#define THE_SMALLEST 1
#define THE_LARGEST 10
#define THE_HOLE 0
#define THE_CODES "4321"
#define THE_CODE_WORDS "LR", "LL", "UR", "UL"
#define THE_MOTIF " /\\ ", "/__\\"
#define THE_HEIGHTS 0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024
#define THE_WIDTHS 0, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048
#define THE_BLANK ' '
#define CANVAS_HEIGHT 1024
#define CANVAS_WIDTH 2048
#define CANVAS_ROW canvas[row]
#define LAST_CHARACTER canvas[row][length - 1]
#define DRAW_COPIES draw(size - 1, top, left)
#define FIRST_LETTER 'A'
#define LAST_LETTER 'Z'
#define LAST_NUMBER piece_count
#define LEAST_WIDTH 1
#define LEAST_DIGITS 1
#define LABEL_COUNT 19000

#if RECTANGLES
#define SIDES int height, int width
#define HEIGHT height
#define WIDTH width
#define THE_SIDES height, width
#define READ_CASE                                                                                  \
    const int height = read_number(1, LONGEST_SIDE);                                               \
    const int width = read_number(1, LONGEST_SIDE)
#elif TOTEM
#define READ_CASE const int size = read_number(SMALLEST_SIZE, LARGEST_SIZE)
#else
#define SIDES int side
#define HEIGHT side
#define WIDTH side
#define THE_SIDES side
#define READ_CASE                                                                                  \
    const int side = 1 << read_number(SMALLEST_K, LARGEST_K);                                      \
    const int hole_row = read_number(0, side - 1);                                                 \
    const int hole_column = read_number(0, side - 1)
#endif

#define PUT_BEFORE fputs("YES\n", stdout)
#define PUT_AFTER putchar('\n')
#define PUT_NONE fputs("NO\n", stdout)
#define PUT_EOL putchar('\n')
#define PUT_SEP_OR_EOL putchar(' ')
#define PUT_HOLE putchar('#')
#if AUTO_WIDTH
#define PUT_LABEL printf("%*d", cell_width, label)
#else
#define PUT_LABEL putchar(label)
#endif
#define PUT_CELL printf("%d %d %c\n", row, column, codes[shape])

#define EXPECT_BEFORE expect("YES ")
#define EXPECT_AFTER expect("END")
#define EXPECT_NONE expect("NO ")
#define EXPECT_SEP expect(" ")
#define EXPECT_EOL expect(" ")
#define EXPECT_SEP_OR_EOL expect(" ")
#define EXPECT_HOLE expect("0")
#if CODES
#define TAKE_LABEL (1 + take_code())
#elif LETTERS
#define TAKE_LABEL take_letter()
#else
#define TAKE_LABEL take_number(1, LABEL_COUNT)
#endif
#define TAKE_ROW take_number(0, HEIGHT - 1)
#define TAKE_COLUMN take_number(0, WIDTH - 1)

#endif
