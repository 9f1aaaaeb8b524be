/* A board that was read from an answer, whole in memory. Each cell keeps its own label, so that a
 * drawing can show it. The board is also a picture, so every format can print it. */
#include "tiling/tiling.h"

/* The id of a label that is a number, or NO_ID. */
static LabelId id_of_number(const char *label, size_t length)
{
    const bool is_negative = label[0] == '-';
    const size_t first_digit = is_negative || label[0] == '+' ? 1 : 0;
    size_t at = first_digit;
    uint64_t number = 0;
    for (; at < length && is_digit(label[at]) && number <= UINT32_MAX; at++)
        number = number * 10 + (uint64_t)(label[at] - '0');
    if (at == first_digit)
        return NO_ID;
    /* Some programs keep their board in floating point:
     *     0.0 0.0      these zeros are numbers, and so the
     *     0.0 0.0      cells were never covered */
    if (at < length && label[at] == '.') {
        at++;
        while (at < length && label[at] == '0')
            at++;
    }
    const uint64_t limit = is_negative ? ID_OF_ZERO : FIRST_WORD_ID - ID_OF_ZERO;
    if (at < length || number >= limit)
        return NO_ID;
    return (LabelId)(is_negative ? ID_OF_ZERO - number : ID_OF_ZERO + number);
}

/* What an array holds before anything is written to it, in several languages:
 *     None None      is no piece,
 *     None X         but three cells that were never covered */
static bool is_empty_label(const char *label, size_t length)
{
    static const char *const empty_words[] = {" ", ".", "null", "NULL", "None", "nil"};
    /* An array of char in C starts with NULs:
     *     \0 \0
     *     \0 X */
    if (length == 1 && label[0] == '\0')
        return true;
    for (size_t index = 0; index < COUNT_OF(empty_words); index++) {
        const char *word = empty_words[index];
        if (label[0] == word[0] && strlen(word) == length && memcmp(label, word, length) == 0)
            return true;
    }
    return false;
}

/* The FNV-1a hash. */
static uint32_t hash_of_label(const char *label, size_t length)
{
    const uint32_t offset_basis = 0x811C9DC5U;
    const uint32_t prime = 0x01000193U;
    uint32_t hash = offset_basis;
    for (size_t at = 0; at < length; at++)
        hash = (hash ^ (uint8_t)label[at]) * prime;
    return hash;
}

LabelId label_id(const char *label, size_t length)
{
    if (length == 0)
        return NO_ID;
    const LabelId id = id_of_number(label, length);
    if (id != NO_ID)
        return id;
    if (is_empty_label(label, length))
        return NO_ID;
    return FIRST_WORD_ID + hash_of_label(label, length) % FIRST_WORD_ID;
}

bool read_board_is_allowed(uint64_t width, uint64_t height, Error *error)
{
    if (read_board_fits(width, height))
        return true;
    return FAIL(error,
                "a board of %" PRIu64 " by %" PRIu64 " is too large to inspect: the limit is 2^%d "
                "(%d) cells",
                width, height, READ_BOARD_BITS, MOST_READ_CELLS);
}

bool read_board_open(ReadBoard *read, uint64_t width, uint64_t height, const char *text,
                     Error *error)
{
    *read =
        (ReadBoard){.board = {.width = width, .height = height}, .is_list = !text, .text = text};
    /* One block holds all the arrays, the widest entries first. */
    const size_t area = read_board_area(read);
    const size_t cell_bytes =
        sizeof *read->ids + sizeof *read->starts + sizeof *read->lengths + sizeof *read->cells;
    read->ids = allocate(area * cell_bytes, error);
    if (!read->ids)
        return false;
    read->starts = read->ids + area;
    read->lengths = (uint8_t *)(read->starts + area);
    read->cells = read->lengths + area;
    if (read->is_list)
        read->covers = read->lengths;
    memset(read->cells, TF_UNCOVERED, area);
    return true;
}

void read_board_close(ReadBoard *read)
{
    release(read->ids);
    read->ids = NULL;
}

/* ---- As a picture ---- */

static size_t index_of(const ReadBoard *read, uint64_t x, uint64_t y)
{
    return (size_t)(y * read->board.width + x);
}

static void fill_from_memory(const Picture *picture, const TfGrid *grid)
{
    const ReadBoard *read = picture->source;
    const TfWindow *window = &grid->window;
    for (size_t row = 0; row < window->height; row++)
        memcpy(grid->cells + row * grid->stride,
               read->cells + index_of(read, window->x, window->y + row), (size_t)window->width);
}

/* Whether this corner is the first that the window shows of the piece. Other pieces may have
 * spoiled some of its cells. */
static bool is_first_shown(const ReadBoard *read, const TfWindow *window, const TfPiece *piece,
                           TfCorner corner)
{
    for (TfCorner earlier = TF_TOP_LEFT; earlier < corner; earlier++) {
        const uint64_t x = piece->x + tf_corner_x(earlier);
        const uint64_t y = piece->y + tf_corner_y(earlier);
        if (earlier != piece->shape && tf_window_holds(window, x, y) &&
            read->cells[index_of(read, x, y)] == tf_cell(piece->shape, earlier))
            return false;
    }
    return true;
}

static bool walk_in_memory(const Picture *picture, const TfWindow *window, TfPieceVisitor visit,
                           void *context)
{
    /* A piece's first cell may lie one row above the window, or one column to either side. */
    const ReadBoard *read = picture->source;
    const uint64_t left = smaller(window->x, 1);
    const uint64_t up = smaller(window->y, 1);
    const TfWindow wider = {window->x - left, window->y - up, window->width + left + 1,
                            window->height + up};
    const TfWindow whole = whole_picture(picture);
    const TfWindow part = tf_window_overlap(&wider, &whole);
    for (uint64_t y = part.y; y < part.y + part.height; y++)
        for (uint64_t x = part.x; x < part.x + part.width; x++) {
            const uint8_t cell = read->cells[index_of(read, x, y)];
            if (!tf_cell_is_covered(cell))
                continue;
            const TfCorner corner = tf_cell_corner(cell);
            const TfPiece piece = {.x = x - tf_corner_x(corner),
                                   .y = y - tf_corner_y(corner),
                                   .shape = tf_cell_shape(cell)};
            if (!is_first_shown(read, &part, &piece, corner) || !tf_piece_meets(&piece, window))
                continue;
            if (!visit(&piece, 1, context))
                return false;
        }
    return true;
}

static const char *label_in_list(ReadBoard *read, size_t cell)
{
    if (read->covers[cell] == 0)
        return "";
    if (read->covers[cell] == COVERED_TWICE)
        return "2+";
    (void)snprintf(read->number_text, sizeof read->number_text, "%" PRIu32,
                   read->ids[cell] - ID_OF_ZERO);
    return read->number_text;
}

static const char *label_in_memory(const Picture *picture, uint64_t x, uint64_t y, size_t *length)
{
    ReadBoard *read = picture->source;
    const size_t cell = index_of(read, x, y);
    if (read->is_list) {
        const char *label = label_in_list(read, cell);
        *length = strlen(label);
        return label;
    }
    *length = read->lengths[cell];
    return read->text + read->starts[cell];
}

Picture read_board_picture(ReadBoard *read)
{
    return (Picture){.width = read->board.width,
                     .height = read->board.height,
                     .source = read,
                     .fill = fill_from_memory,
                     .levels = TF_NOT_RECURSIVE,
                     .board = &read->board,
                     .walk = walk_in_memory,
                     .marked = read->marked,
                     .own_label = label_in_memory};
}
