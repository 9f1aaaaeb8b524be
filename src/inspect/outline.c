/* Reads a board that is drawn as walls, in ASCII or in box-drawing characters. Cells with no wall
 * between them get the same label, and then the usual rules judge the labels.
 *
 *     +--+--+
 *     |##|  |          0 1
 *     +--+  +    ->    1 1
 *     |     |
 *     +--+--+
 */
#include "inspect/reader.h"

enum {
    BOX_BYTES = 3,      /* of a box-drawing character in UTF-8 */
    SHORTEST_WALLS = 4, /* in bytes */
    FEWEST_OUTLINE_LINES = 5,
    OPENINGS_IN_A_PIECE = 2
};

/* The length of the corner or level wall that ends before this byte, or 0 if there is none. */
static size_t wall_before(const char *text, Line line, size_t end)
{
    if (text[end - 1] == '+' || text[end - 1] == '-')
        return 1;
    if (end - line.start < BOX_BYTES)
        return 0;
    /* The characters from U+2500 to U+253F start with these two bytes. */
    const bool is_box = memcmp(text + end - BOX_BYTES, "\xE2\x94", 2) == 0;
    return is_box ? BOX_BYTES : 0;
}

/* Where the corners and level walls at the end of a line start. */
static size_t start_of_walls(const char *text, Line line)
{
    size_t start = line.end;
    size_t at = line.end;
    while (at > line.start) {
        const size_t length = wall_before(text, line, at);
        if (length > 0) {
            at -= length;
            start = at;
        } else if (text[at - 1] == ' ') {
            at--;
        } else {
            break;
        }
    }
    return start;
}

/* Walls start with a corner, and are not very short:
 *     +--+--+      the last line of an outline
 *     -------      only a line under it */
static bool ends_in_walls(const char *text, Line line)
{
    const size_t start = start_of_walls(text, line);
    return line.end - start >= SHORTEST_WALLS && text[start] != '-';
}

typedef struct {
    Characters seen;
    size_t margin; /* characters before the left wall */
    size_t pitch;  /* from one upright wall to the next */
} Walls;

static bool has_wall_left(const Walls *walls, size_t x, size_t y)
{
    return character_at(&walls->seen, walls->margin + x * walls->pitch, 2 * y + 1) != ' ';
}

static bool has_wall_above(const Walls *walls, size_t x, size_t y)
{
    return character_at(&walls->seen, walls->margin + x * walls->pitch + 1, 2 * y) != ' ';
}

/* Labels the cells, and returns how many walls are left out inside the board. */
static size_t label_cells(ReadBoard *read, const Walls *walls)
{
    const size_t width = (size_t)read->board.width;
    size_t openings = 0;
    for (size_t y = 0; y < read->board.height; y++)
        for (size_t x = 0; x < width; x++) {
            const size_t cell = y * width + x;
            const bool joins_left = x > 0 && !has_wall_left(walls, x, y);
            const bool joins_above = y > 0 && !has_wall_above(walls, x, y);
            if (joins_above)
                read->ids[cell] = read->ids[cell - width];
            else if (joins_left)
                read->ids[cell] = read->ids[cell - 1];
            else
                read->ids[cell] = (LabelId)(FIRST_WORD_ID + cell);
            /* An elbow at the bottom right joins two arms that had different labels so far. */
            if (joins_left && joins_above)
                read->ids[cell - 1] = read->ids[cell];
            openings += joins_left;
            openings += joins_above;
        }
    return openings;
}

/* Sets the margin and the pitch. Returns the count of columns, which is 0 if there are none. */
static size_t measure_walls(Walls *walls)
{
    const Characters *seen = &walls->seen;
    while (walls->margin < seen->width &&
           character_at(seen, walls->margin, seen->height - 1) == ' ')
        walls->margin++;
    const uint8_t upright = character_at(seen, walls->margin, 1);
    if (upright == ' ')
        return 0;
    size_t right = 0;
    for (size_t y = 1; y < seen->height; y += 2)
        for (size_t x = 1; walls->margin + x < seen->width; x++)
            if (character_at(seen, walls->margin + x, y) == upright) {
                walls->pitch = common_divisor(x, walls->pitch);
                right = (size_t)larger(right, x);
            }
    return walls->pitch < 2 ? 0 : right / walls->pitch;
}

static bool judge_walls(Reading *reading, Walls *walls, const Page *page)
{
    const size_t width = measure_walls(walls);
    const size_t height = walls->seen.height / 2;
    if (width == 0 || !read_board_fits(width, height))
        return true;
    ReadBoard *read = &reading->read;
    if (!read_board_open(read, width, height, page->text, page->error))
        return false;
    const size_t openings = label_cells(read, walls);
    find_pieces(read);
    const size_t area = read_board_area(read);
    reading->fit = (double)(area - read->faulty_count) / (double)area;
    if (!is_tiled(read)) {
        /* With few pieces, it is a drawing of something else:
         *     | 1 | 1 |      such as a table with a
         *     +---+---+      box around each label */
        const double least_fit = 0.5;
        if (reading->fit >= least_fit)
            reading->finding = FOUND_WRONG;
        return true;
    }
    /* With more openings than its pieces have, some cells are joined in a way that no label shows:
     *     |     |  |      these six cells are all joined,
     *     |        |      but their labels are those of two pieces */
    if (openings == area / PIECE_CELLS * OPENINGS_IN_A_PIECE)
        reading->finding = FOUND_RIGHT;
    return true;
}

bool read_outline(Reading *reading, const Page *page)
{
    const char *text = page->text;
    const Line *lines = page->lines;
    size_t end = page->count;
    while (end > 0 && !ends_in_walls(text, lines[end - 1]))
        end--;
    if (end == 0)
        return true;
    /* Lines of walls take turns with lines of cells. */
    size_t top = end - 1;
    while (top >= 2 && !line_is_empty(lines[top - 1]) && ends_in_walls(text, lines[top - 2]))
        top -= 2;
    if (end - top < FEWEST_OUTLINE_LINES)
        return true;
    reading->start = lines[top].start;
    reading->end = lines[end - 1].end;

    /* A prompt may stand before the first line's walls. The margin is that of the last line:
     *     k? +--+--+
     *     |##|  | */
    const size_t margin = start_of_walls(text, lines[end - 1]) - lines[end - 1].start;
    const size_t first_wall = start_of_walls(text, lines[top]);
    const size_t start = first_wall - at_most(margin, first_wall - lines[top].start);
    Walls walls = {.margin = 0};
    bool is_ok = load_characters(&walls.seen, page, lines + top, end - top, start);
    if (is_ok && walls.seen.cells)
        is_ok = judge_walls(reading, &walls, page);
    weigh_evidence(reading, page);
    release(walls.seen.cells);
    return is_ok;
}
