/* Reads a board that is printed as a list, with a piece on each line: its three cells, or its elbow
 * and a code for its shape. Only the numbers of a line matter, so any punctuation will do.
 *
 * The list does not say how large the board is, whether it counts from 0 or 1, which number is the
 * row, or what the codes mean. We try every choice, and take the one with the fewest faults. */
#include "inspect/reader.h"

enum { MOST_NUMBERS = 7, CELL_NUMBERS = 6, ELBOW_NUMBERS = 3, SHORTEST_LIST = 3, MOST_LISTS = 8 };

/* What one line holds. A word after two numbers counts as a third number. */
typedef struct {
    int32_t numbers[MOST_NUMBERS]; /* the last ones, if there are more */
    size_t count;
    bool has_letters;
} Entry;

/* Some lines that each hold a piece. */
typedef struct {
    const Page *page;
    size_t first, last; /* lines of the page */
    size_t count;       /* pieces */
    size_t length;      /* numbers for each: CELL_NUMBERS or ELBOW_NUMBERS */
    int32_t *numbers;
    bool has_prompt; /* the first line has more than the others, and may be no piece at all */
    LabelId codes[SHAPES];
} PieceList;

typedef struct {
    TfBoard board;
    uint64_t base;
    bool is_row_first;
    LabelId by_shape[SHAPES];
} ListStyle;

static void add_number(Entry *entry, int32_t number)
{
    memmove(entry->numbers, entry->numbers + 1, sizeof entry->numbers - sizeof *entry->numbers);
    entry->numbers[MOST_NUMBERS - 1] = number;
    entry->count++;
}

static Entry read_entry(const char *text, Line line)
{
    Entry entry = {{0}, 0, false};
    size_t rest = line.start; /* what follows the last number */
    for (size_t at = line.start; at < line.end; at++) {
        entry.has_letters |=
            (uint8_t)((text[at] | ' ') - 'a') < 26 || (uint8_t)text[at] >= FIRST_GLYPH;
        if (!is_digit(text[at]))
            continue;
        const bool is_negative = at > line.start && text[at - 1] == '-' &&
                                 (at < line.start + 2U || !is_digit(text[at - 2]));
        int32_t number = 0;
        for (; at < line.end && is_digit(text[at]); at++)
            number = number < MOST_READ_CELLS ? 10 * number + (text[at] - '0') : number;
        add_number(&entry, is_negative ? -number : number);
        rest = at--;
    }
    while (rest < line.end && (is_white(text[rest]) || strchr(",;:|)]}", text[rest])))
        rest++;
    if (entry.count == 2 && rest < line.end)
        add_number(&entry, (int32_t)(label_id(text + rest, line.end - rest) % INT32_MAX));
    return entry;
}

/* Finds the lines above `last` that are like it. One more number at the start of each line is
 * allowed if it counts the lines, as in "piece 7: 2 3 1". */
static PieceList find_list(const Page *page, size_t last)
{
    Entry below = read_entry(page->text, page->lines[last]);
    const bool is_numbered = below.count == CELL_NUMBERS + 1 || below.count == ELBOW_NUMBERS + 1;
    PieceList list = {page, last, last, 1, below.count - is_numbered, NULL, false, {0}};
    size_t gap = 0; /* the empty lines between two pieces */
    if (list.length != CELL_NUMBERS && list.length != ELBOW_NUMBERS)
        return (PieceList){.first = last};
    for (size_t line = last; line-- > 0 && !list.has_prompt;) {
        if (page->lines[line].start == page->lines[line].end)
            continue;
        const Entry entry = read_entry(page->text, page->lines[line]);
        const size_t place = MOST_NUMBERS - 1 - list.length;
        gap = list.count == 1 ? list.first - line : gap;
        if (list.first - line > gap || entry.count < below.count ||
            (is_numbered && entry.numbers[place] + 1 != below.numbers[place]))
            break;
        list.has_prompt = entry.count > below.count || entry.has_letters != below.has_letters;
        if (list.has_prompt && !entry.has_letters) {
            list.has_prompt = false;
            break;
        }
        list.first = line;
        list.count++;
        below = entry;
    }
    return list;
}

/* Stores the numbers of each piece, and notes the first four codes. */
static void load_list(PieceList *list)
{
    const Page *page = list->page;
    int32_t *numbers = list->numbers + list->count * list->length;
    size_t codes = 0;
    for (size_t line = list->last + 1; line-- > list->first;) {
        if (page->lines[line].start == page->lines[line].end)
            continue;
        const Entry entry = read_entry(page->text, page->lines[line]);
        numbers -= list->length;
        memcpy(numbers, entry.numbers + MOST_NUMBERS - list->length,
               list->length * sizeof *numbers);
        const LabelId code = (LabelId)numbers[2] + 1;
        size_t known = 0;
        while (known < codes && list->codes[known] != code)
            known++;
        if (known == codes && codes < SHAPES)
            list->codes[codes++] = code;
    }
}

/* The cells of one piece. Some are far off the board if its code is not known. */
static void cells_of_piece(const PieceList *list, const ListStyle *style, size_t piece,
                           Cell cells[PIECE_CELLS])
{
    const int32_t *numbers = list->numbers + piece * list->length;
    const Coordinates coordinates = {(unsigned)style->base, list->page->wanted->coordinates.origin};
    for (size_t index = 0; index < list->length / 2; index++, numbers += 2)
        cells[index] = (Cell){
            board_x(coordinates, (uint64_t)numbers[style->is_row_first]),
            board_y(coordinates, style->board.height, (uint64_t)numbers[!style->is_row_first])};
    if (list->length == CELL_NUMBERS)
        return;
    cells[1] = cells[2] = (Cell){MOST_READ_CELLS, MOST_READ_CELLS};
    for (TfCorner shape = TF_TOP_LEFT; shape <= TF_BOTTOM_RIGHT; shape++)
        if (style->by_shape[shape] == (LabelId)numbers[0] + 1)
            set_arms(cells, shape);
}

static bool is_free(const TfBoard *board, const uint8_t *taken, const Cell cells[PIECE_CELLS])
{
    for (size_t index = 0; index < PIECE_CELLS; index++)
        if (!is_on_board(board, cells[index]) ||
            taken[cells[index].y * board->width + cells[index].x])
            return false;
    return cells_form_l(cells);
}

/* Two faults for each piece that does not fit, and one if a piece covers the wanted missing cell.
 * It gives up at `limit`. `taken` has room for a byte for each cell. */
static size_t count_faults(const PieceList *list, const ListStyle *style, uint8_t *taken,
                           size_t limit)
{
    const TfBoard *board = &style->board;
    size_t faults = 0;
    memset(taken, 0, (size_t)(board->width * board->height));
    for (size_t piece = list->has_prompt; piece < list->count && faults < limit; piece++) {
        Cell cells[PIECE_CELLS] = {{0, 0}};
        cells_of_piece(list, style, piece, cells);
        const bool fits = is_free(board, taken, cells);
        faults += fits ? 0 : 2;
        for (size_t index = 0; fits && index < PIECE_CELLS; index++)
            taken[cells[index].y * board->width + cells[index].x] = 1;
    }
    return faults + (board->has_hole && taken[board->hole_y * board->width + board->hole_x]);
}

/* Most programs visit the top right quadrant before the bottom left. So if the pieces with a
 * larger second number come earlier, that number is likely the column. */
static bool seems_row_first(const PieceList *list)
{
    double balance = 0;
    for (size_t piece = 0; piece < list->count; piece++) {
        const int32_t *numbers = list->numbers + piece * list->length;
        balance += ((double)list->count / 2 - (double)piece) *
                   ((numbers[1] > numbers[0]) - (numbers[1] < numbers[0]));
    }
    return balance > 0;
}

/* The board for one choice of base and axes. It is the wanted one or the square that the count of
 * pieces suggests, unless the numbers reach as far as a board of another size that they fill. */
static TfBoard board_of_list(const PieceList *list, const ListStyle *style)
{
    const Wanted *wanted = list->page->wanted;
    int32_t most[2] = {0, 0};
    for (size_t piece = list->has_prompt; piece < list->count; piece++)
        for (size_t index = 0; index < list->length / 2 * 2; index++)
            if (list->numbers[piece * list->length + index] > most[index % 2])
                most[index % 2] = list->numbers[piece * list->length + index];
    const uint64_t width = (uint64_t)most[style->is_row_first] + 1 - style->base;
    const uint64_t height = (uint64_t)most[!style->is_row_first] + 1 - style->base;
    if (list->count - width * height / PIECE_CELLS <= list->has_prompt &&
        smaller(width, height) > 1 && read_board_fits(width, height))
        return with_wanted_hole(width, height, wanted);
    if (wanted->width > 0)
        return with_wanted_hole(wanted->width, wanted->height, wanted);
    uint64_t side = 2;
    while (side * side < MOST_READ_CELLS &&
           (side * side < 2 * list->count ||
            (2 * side <= larger(width, height) + 1 && side * side < 16 * list->count)))
        side *= 2;
    return with_wanted_hole(side, side, wanted);
}

/* Tries every style. Most go wrong at once, so a low limit comes first, and then higher ones. */
static bool choose_style(const PieceList *list, ListStyle *best, size_t *fewest)
{
    const bool is_row_first = seems_row_first(list);
    ListStyle styles[4];
    uint64_t area = 0;
    for (unsigned choice = 0; choice < COUNT_OF(styles); choice++) {
        styles[choice] =
            (ListStyle){.base = choice % 2, .is_row_first = is_row_first != (choice >= 2)};
        styles[choice].board = board_of_list(list, &styles[choice]);
        area = larger(area, styles[choice].board.width * styles[choice].board.height);
    }
    uint8_t *taken = allocate((size_t)area, list->page->error);
    const unsigned ways = list->length == CELL_NUMBERS ? 1 : ASSIGNMENTS;
    *fewest = SIZE_MAX;
    for (size_t limit = 2; taken && *fewest == SIZE_MAX && limit < 32 * list->count + 32;
         limit *= 16)
        for (unsigned choice = 0; choice<COUNT_OF(styles) * ways && * fewest> 0; choice++) {
            ListStyle *style = &styles[choice / ways];
            assign_shapes(list->codes, choice % ways, style->by_shape);
            const size_t most = at_most(limit, *fewest);
            const size_t faults = count_faults(list, style, taken, most);
            if (faults < most) {
                *fewest = faults;
                *best = *style;
            }
        }
    release(taken);
    return taken != NULL;
}

static bool judge_list(Reading *reading, const PieceList *list)
{
    const Page *page = list->page;
    ListStyle style = {.base = 0};
    size_t faults = 0;
    if (!choose_style(list, &style, &faults))
        return false;
    /* Lines of which most do not fit are a table of other things. */
    if (faults > list->count + (page->wanted->width > 0 ? list->count / 2 : 0))
        return true;
    ReadBoard *read = &reading->read;
    if (!read_board_open(read, style.board.width, style.board.height, NULL, page->error))
        return false;
    Cell cells[PIECE_CELLS] = {{0, 0}};
    for (size_t piece = list->has_prompt; piece < list->count; piece++) {
        cells_of_piece(list, &style, piece, cells);
        lay_piece(read, cells, (uint32_t)piece + 1);
    }
    cells_of_piece(list, &style, 0, cells);
    if (list->has_prompt && is_free(&style.board, read->lengths, cells))
        lay_piece(read, cells, 1);
    finish_list(read, &style.board);
    const size_t area = read_board_area(read);
    reading->finding = is_tiled(read) ? FOUND_RIGHT : FOUND_WRONG;
    reading->fit = 1 - (double)faults / (double)(2 * list->count + 1);
    reading->start = page->lines[list->first].start;
    reading->end = page->lines[list->last].end;
    reading->note = style.is_row_first
                        ? "this is a list of pieces, read with the row before the column"
                        : "this is a list of pieces, read with the column before the row";
    if (reading->finding == FOUND_WRONG && page->wanted->width == 0 &&
        (read->board.width != read->board.height || list->count <= SHORTEST_LIST ||
         5 * list->count < area / PIECE_CELLS))
        reading->finding = FOUND_NOTHING;
    return true;
}

bool read_list(Reading *best, const Page *page)
{
    /* Each try clears a whole board, so only the last few lists of a long text are tried. */
    for (size_t end = page->count, tried = 0;
         end > 0 && tried < MOST_LISTS && best->finding == FOUND_NOTHING;) {
        PieceList list = find_list(page, end - 1);
        end = list.first;
        /* One line of three numbers could be anything, so it counts only as a small wanted board.
         */
        const size_t shortest = page->wanted->width - 1 < 4 ? 1 : SHORTEST_LIST;
        if (list.count < shortest ||
            (list.count == 1 && read_entry(page->text, page->lines[end]).count != list.length) ||
            list.count > MOST_READ_CELLS / 2)
            continue;
        tried++;
        list.numbers = allocate(list.count * list.length * sizeof *list.numbers, page->error);
        if (!list.numbers)
            return false;
        load_list(&list);
        Reading reading = {.finding = FOUND_NOTHING};
        const bool is_ok = judge_list(&reading, &list);
        release(list.numbers);
        keep_reading(best, &reading, true);
        if (!is_ok)
            return false;
    }
    return true;
}
