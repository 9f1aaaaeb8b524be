/* The board in memory. */

#if MARKS_HOLE
enum { HOLE = THE_HOLE };
#endif

#if CODES
static int board[LONGEST_SIDE][LONGEST_SIDE]; /* the shape of the piece on each cell */
#elif LETTERS
static int board[LONGEST_SIDE][LONGEST_SIDE]; /* the letter of the piece on each cell */
#else
static int board[LONGEST_SIDE][LONGEST_SIDE]; /* the number of the piece on each cell */
#endif
#if COUNTS_PIECES
static int piece_count;
#endif
#if SCAN
static int new_numbers[LONGEST_SIDE * LONGEST_SIDE / 3 + 1]; /* by piece; 0 until it is met */
#endif
#if ORDERED_LETTERS
static int is_small; /* every piece can have a letter of its own */
#endif
