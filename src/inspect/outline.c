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

/* Where the walls of a line start, if it has nothing but corners and level walls. Else its end. */
static size_t start_of_walls(const char *text, Line line)
{
    size_t start = line.end;
    for (size_t at = line.end; at > line.start; at--) {
        const bool is_box =
            at >= line.start + 3U && text[at - 3] == '\xE2' && text[at - 2] == '\x94';
        if (!is_box && text[at - 1] != '+' && text[at - 1] != '-' && text[at - 1] != ' ')
            break;
        at -= is_box ? 2 : 0;
        start = text[at - 1] == ' ' ? start : at - 1;
    }
    return text[start] == '-' || line.end - start < 4 ? line.end : start;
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
    for (size_t cell = 0; width > 0 && cell < read_board_area(read); cell++) {
        const bool joins_left =
            cell % width > 0 && !has_wall_left(walls, cell % width, cell / width);
        const bool joins_above =
            cell >= width && !has_wall_above(walls, cell % width, cell / width);
        read->ids[cell] = joins_above  ? read->ids[cell - width]
                          : joins_left ? read->ids[cell - 1]
                                       : (LabelId)(FIRST_WORD_ID + cell);
        openings += (size_t)joins_left + joins_above;
        if (joins_left)
            read->ids[cell - 1] = read->ids[cell];
    }
    return openings;
}

static bool judge_walls(Reading *reading, Walls *walls, const Page *page)
{
    const Characters *seen = &walls->seen;
    while (walls->margin < seen->width &&
           character_at(seen, walls->margin, seen->height - 1) == ' ')
        walls->margin++;
    const uint8_t upright = character_at(seen, walls->margin, 1);
    size_t right = 0;
    for (size_t y = 1; y < seen->height && upright != ' '; y += 2)
        for (size_t x = 1; walls->margin + x < seen->width; x++)
            if (character_at(seen, walls->margin + x, y) == upright) {
                walls->pitch = common_divisor(x, walls->pitch);
                right = (size_t)larger(right, x);
            }
    if (walls->pitch < 2 || !read_board_fits(right / walls->pitch, seen->height / 2))
        return true;
    ReadBoard *read = &reading->read;
    if (!read_board_open(read, right / walls->pitch, seen->height / 2, page->text, page->error))
        return false;
    /* With no opening, it is a table with a box around each label. */
    const size_t openings = label_cells(read, walls);
    if (openings == 0)
        return true;
    find_pieces(read);
    const size_t area = read_board_area(read);
    reading->fit = (double)(area - read->faulty_count) / (double)area;
    /* A piece has two openings. With more, some cells are joined in a way that no label shows. */
    if (is_tiled(read) && openings == area / PIECE_CELLS * 2)
        reading->finding = FOUND_RIGHT;
    else if (!is_tiled(read) && reading->fit >= 0.5)
        reading->finding = FOUND_WRONG;
    return true;
}

bool read_outline(Reading *reading, const Page *page)
{
    const Line *lines = page->lines;
    size_t end = page->count;
    while (end > 0 && start_of_walls(page->text, lines[end - 1]) == lines[end - 1].end)
        end--;
    size_t top = end > 0 ? end - 1 : 0;
    while (top >= 2 && lines[top - 1].start < lines[top - 1].end &&
           start_of_walls(page->text, lines[top - 2]) < lines[top - 2].end)
        top -= 2;
    if (end < top + 5)
        return true;
    /* A prompt may stand before the first line's walls. The margin is that of the last line. */
    const size_t margin = start_of_walls(page->text, lines[end - 1]) - lines[end - 1].start;
    const size_t start = start_of_walls(page->text, lines[top]);
    Walls walls = {.margin = 0};
    reading->start = lines[top].start;
    reading->end = lines[end - 1].end;
    const bool is_ok = load_characters(&walls.seen, page, lines + top, end - top,
                                       start - at_most(margin, start - lines[top].start)) &&
                       (!walls.seen.cells || judge_walls(reading, &walls, page));
    release(walls.seen.cells);
    return is_ok;
}
