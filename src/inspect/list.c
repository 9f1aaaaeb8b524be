/* Reads a board that is printed as a list, with a piece on each line: its three cells, or its elbow
 * and a code for its shape. Only the numbers of a line matter, so any punctuation will do.
 *
 * The list does not say how large the board is, whether it counts from 0 or 1, which number is the
 * row, or what the codes mean. We try every choice, and take the one with the fewest faults. */
#include "inspect/reader.h"

enum {
    ELBOW_NUMBERS = 3, /* two for the elbow, and then the code */
    CELL_NUMBERS = 6,
    MOST_NUMBERS = CELL_NUMBERS + 1,
    MOST_LISTS = 32,   /* each try clears a whole board, so only the last few are tried */
    MOST_REMARKS = 32, /* lines between two pieces */
    FAULTS_OF_A_MISFIT = 4,
    FAULTS_OF_A_COVERED_HOLE = 2, /* this and the next only break a tie */
    FAULTS_OF_A_SPARE_PROMPT = 1,
    FIRST_FAULT_LIMIT = FAULTS_OF_A_MISFIT,
    FAULT_LIMIT_GROWTH = 16,
    MOST_CELLS_FOR_A_PIECE = 16 /* of a board that is guessed from how far the numbers reach */
};

/* What one line holds. */
typedef struct {
    int32_t numbers[MOST_NUMBERS]; /* the last ones, if there are more */
    size_t count;
    size_t after_words; /* how many of them follow the last letter or colon */
    bool has_letters;
    bool has_word_code; /* the last number stands for a word */
    uint32_t form;      /* a hash of the text around the numbers, the same for each piece */
} Entry;

typedef enum {
    LINES_IN_A_ROW,    /* whatever their words are */
    LINES_OF_ONE_FORM, /* with any other lines between them */
    ONE_LINE           /* for a board of one piece */
} Gathering;

/* Some lines that each hold a piece. */
typedef struct {
    const Page *page;
    Entry model;        /* the last line */
    size_t first, last; /* lines of the page */
    size_t count;       /* pieces */
    size_t length;      /* numbers for each: CELL_NUMBERS or ELBOW_NUMBERS */
    int32_t *numbers;
    bool is_numbered;  /* each line starts with one more number, which counts the lines */
    bool has_prompt;   /* the first line has a prompt or repeats the input, so it may be no piece */
    bool skips_lines;  /* other lines of numbers stand between its pieces */
    bool has_one_form; /* for LINES_IN_A_ROW: its lines differ in nothing but their numbers */
    Gathering gathering;
    LabelId codes[SHAPES];
} PieceList;

typedef struct {
    TfBoard board;
    uint64_t base;
    bool is_row_first;
    LabelId by_shape[SHAPES];
    bool is_unlikely; /* for a known list: it is turned, or has other codes than expected */
} ListStyle;

static void add_number(Entry *entry, int32_t number)
{
    for (size_t index = 0; index + 1 < MOST_NUMBERS; index++)
        entry->numbers[index] = entry->numbers[index + 1];
    entry->numbers[MOST_NUMBERS - 1] = number;
    entry->count++;
    entry->after_words++;
}

static bool is_part_of_word(char byte)
{
    const bool is_latin = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return is_latin || (uint8_t)byte >= FIRST_GLYPH;
}

/* A - before the digits at this place is a sign, unless it joins two numbers:
 *     2 -1 3      has -1
 *     2-1 3       has 1 */
static bool has_minus_sign(const char *text, Line line, size_t at)
{
    if (at == line.start || text[at - 1] != '-')
        return false;
    return at - 1 == line.start || !is_digit(text[at - 2]);
}

/* Python prints the whole number 4 / 2 as 2.0. Returns where such an ending stops, if any. */
static size_t skip_point_zero(const char *text, Line line, size_t at)
{
    if (at + 1 >= line.end || text[at] != '.' || text[at + 1] != '0')
        return at;
    const size_t after = at + 2;
    const bool goes_on = after < line.end && (is_digit(text[after]) || text[after] == '.');
    return goes_on ? at : after;
}

/* Adds the number whose digits start at this place, and returns where they end. */
static size_t read_entry_number(Entry *entry, const char *text, Line line, size_t at)
{
    const bool is_negative = has_minus_sign(text, line, at);
    int32_t number = 0;
    for (; at < line.end && is_digit(text[at]); at++)
        if (number < MOST_READ_CELLS) /* any larger one is off the board as well */
            number = 10 * number + (text[at] - '0');
    add_number(entry, is_negative ? -number : number);
    return skip_point_zero(text, line, at);
}

/* Reads the numbers of a line. A word at its end is the code of a shape if it follows two numbers,
 * or if `has_word_code` says so. It then counts as a third number:
 *     (1, 1) UL
 *     (0, 3) UR */
static Entry read_entry(const char *text, Line line, bool has_word_code)
{
    const uint32_t multiplier = 31;
    Entry entry = {.count = 0};
    uint32_t form = 0;
    size_t after_words = 0;
    size_t rest = line.start; /* what follows the last number */
    size_t at = line.start;
    while (at < line.end) {
        const char byte = text[at];
        if (is_digit(byte)) {
            at = read_entry_number(&entry, text, line, at);
            rest = at;
            entry.form = form;
            after_words = entry.after_words;
            continue;
        }
        at++;
        if (byte == ' ' || byte == '\t' || byte == '-')
            continue;
        form = form * multiplier + (uint8_t)byte;
        entry.has_letters = entry.has_letters || is_part_of_word(byte);
        if (is_part_of_word(byte) || byte == ':')
            entry.after_words = 0;
    }
    entry.after_words = after_words;
    while (rest < line.end && (is_white(text[rest]) || strchr(",;:|)]}", text[rest])))
        rest++;
    const bool may_have_code = entry.count == 2 || (has_word_code && entry.count > 2);
    entry.has_word_code = may_have_code && rest < line.end;
    if (entry.has_word_code)
        add_number(&entry, (int32_t)(label_id(text + rest, line.end - rest) % INT32_MAX));
    return entry;
}

static Entry entry_at(const PieceList *list, size_t line)
{
    return read_entry(list->page->text, list->page->lines[line], list->model.has_word_code);
}

static bool have_one_form(const Entry *one, const Entry *other)
{
    return one->count == other->count && one->form == other->form &&
           one->has_letters == other->has_letters;
}

static bool is_input_entry(const Entry *entry, const Wanted *wanted)
{
    return entry->count == INPUT_NUMBERS &&
           repeats_input(entry->numbers + MOST_NUMBERS - INPUT_NUMBERS, wanted);
}

/* Whether a line has enough numbers for the list, and counts one less than the line below it. */
static bool may_come_before(const PieceList *list, const Entry *entry, const Entry *below)
{
    if (entry->count < below->count)
        return false;
    const size_t counter = MOST_NUMBERS - 1 - list->length;
    return !list->is_numbered || entry->numbers[counter] + 1 == below->numbers[counter];
}

static void add_line(PieceList *list, size_t line)
{
    list->first = line;
    list->count++;
}

/* Adds the lines straight above the last one that are like it. */
static void gather_in_a_row(PieceList *list)
{
    list->has_one_form = true;
    Entry below = list->model;
    size_t spacing = 0; /* from the line of one piece to that of the next */
    for (size_t line = list->last; line-- > 0 && !list->has_prompt;) {
        if (line_is_empty(list->page->lines[line]))
            continue;
        if (list->count == 1)
            spacing = list->last - line;
        /* More empty lines than between its pieces end a list:
         *     2 0 0      the input, with an empty line after it
         *     2 2 1      the first piece */
        if (list->first - line > spacing)
            break;
        const Entry entry = entry_at(list, line);
        if (!may_come_before(list, &entry, &below))
            break;
        /* A line that differs is the first, if it has the words of a prompt:
         *     Enter k (1-10): 2 2 1
         *     0 3 2 */
        const bool differs = entry.count > below.count || entry.has_letters != below.has_letters;
        if (differs && !entry.has_letters)
            break;
        list->has_prompt = differs;
        if (!have_one_form(&entry, &below))
            list->has_one_form = false;
        add_line(list, line);
        below = entry;
    }
}

/* Adds the lines above that have the form of the last one, and passes over remarks:
 *     piece 2 2 1
 *     call 0 0 2
 *     piece 1 1 1
 * The nearest line above them all that has a new form may be a piece after a prompt. */
static void gather_one_form(PieceList *list)
{
    Entry remark = {.count = 0}; /* the last one between two pieces */
    Entry passed = {.count = 0};
    Entry below = list->model;
    size_t prompt = list->last;
    for (size_t line = list->last; line-- > 0 && list->first - line <= MOST_REMARKS;) {
        const Entry entry = entry_at(list, line);
        if (have_one_form(&entry, &list->model)) {
            if (!may_come_before(list, &entry, &below))
                break;
            add_line(list, line);
            below = entry;
            remark = passed;
        } else if (may_come_before(list, &entry, &below)) {
            passed = entry;
            if (prompt >= list->first && !have_one_form(&entry, &remark))
                prompt = line;
        }
    }
    list->skips_lines = remark.count > 0;
    list->has_prompt = prompt < list->first && list->count > 1;
    if (list->has_prompt)
        add_line(list, prompt);
}

static bool is_piece_length(size_t count)
{
    return count == CELL_NUMBERS || count == ELBOW_NUMBERS;
}

/* How many numbers at the end of a line may be a piece, or 0. Those before them must be a prompt's:
 *     Enter k (1-10): 1 1 1 */
static size_t length_of_lone_piece(const Entry *entry)
{
    if (is_piece_length(entry->after_words))
        return entry->after_words;
    if (entry->count < ELBOW_NUMBERS || (!entry->has_letters && !is_piece_length(entry->count)))
        return 0;
    return entry->count >= CELL_NUMBERS && entry->after_words != 1 ? CELL_NUMBERS : ELBOW_NUMBERS;
}

/* 0 if no size is wanted. */
static uint64_t wanted_pieces(const Wanted *wanted)
{
    return wanted->width * wanted->height / PIECE_CELLS;
}

/* Finds the list that ends on this line. It is empty if that line is no piece. */
static PieceList find_list(const Page *page, size_t last, Gathering gathering)
{
    PieceList list = {.page = page, .gathering = gathering, .first = last, .last = last};
    list.model = entry_at(&list, last);
    list.length = list.model.count;
    if (gathering == ONE_LINE) {
        list.length = length_of_lone_piece(&list.model);
        list.count = list.length > 0 ? 1 : 0;
        return list;
    }
    /* One more number at the start of each line is allowed if it counts the lines:
     *     piece 7: 2 3 1
     *     piece 8: 0 0 4 */
    list.is_numbered = is_piece_length(list.length - 1);
    if (list.is_numbered)
        list.length--;
    if (!is_piece_length(list.length))
        return list;
    list.count = 1;
    if (gathering == LINES_IN_A_ROW)
        gather_in_a_row(&list);
    else
        gather_one_form(&list);

    const Entry first = entry_at(&list, list.first);
    /* A piece may have the numbers of the input by chance. A known list has no line to spare for
     * an echo, unless it has too many. */
    const Wanted *wanted = page->wanted;
    const bool needs_every_line =
        wanted->layout == LIST_ALONE && list.count <= wanted_pieces(wanted);
    if (is_input_entry(&first, wanted) && (first.has_letters || !needs_every_line))
        list.has_prompt = true;
    if (list.count == 1)
        list.count = 0;
    return list;
}

/* The line with a prompt may be no piece, so the choice of a style leaves it out. */
static size_t first_sure_piece(const PieceList *list)
{
    return list->has_prompt ? 1 : 0;
}

static int32_t *numbers_of_piece(const PieceList *list, size_t piece)
{
    return list->numbers + piece * list->length;
}

/* Two numbers give a cell. A line has all three cells of its piece, or the elbow alone. */
static size_t cells_on_line(const PieceList *list)
{
    return list->length == CELL_NUMBERS ? PIECE_CELLS : 1;
}

static LabelId code_of_piece(const PieceList *list, size_t piece)
{
    const int64_t code = numbers_of_piece(list, piece)[ELBOW_NUMBERS - 1];
    return (LabelId)(ID_OF_ZERO + code);
}

/* Stores the numbers of each piece, and notes the first four codes from the end. */
static void load_list(PieceList *list)
{
    const Page *page = list->page;
    size_t piece = list->count;
    size_t codes = 0;
    for (size_t line = list->last + 1; line-- > list->first;) {
        if (line_is_empty(page->lines[line]))
            continue;
        const Entry entry = entry_at(list, line);
        const bool is_remark = list->gathering == LINES_OF_ONE_FORM && line != list->first &&
                               !have_one_form(&entry, &list->model);
        if (is_remark)
            continue;
        piece--;
        memcpy(numbers_of_piece(list, piece), entry.numbers + MOST_NUMBERS - list->length,
               list->length * sizeof *list->numbers);
        const LabelId code = code_of_piece(list, piece);
        size_t known = 0;
        while (known < codes && list->codes[known] != code)
            known++;
        if (known == codes && codes < SHAPES)
            list->codes[codes++] = code;
    }
}

/* The cell that two numbers give, still counted as the program counts. A negative number becomes
 * a huge one, which is off any board. */
static Cell cell_of_pair(const ListStyle *style, const int32_t pair[2])
{
    const uint64_t first = (uint64_t)pair[0];
    const uint64_t second = (uint64_t)pair[1];
    return style->is_row_first ? (Cell){second, first} : (Cell){first, second};
}

/* The cells of one piece. Its arms are far off the board if its code is not known. */
static void cells_of_piece(const PieceList *list, const ListStyle *style, size_t piece,
                           Cell cells[PIECE_CELLS])
{
    const int32_t *numbers = numbers_of_piece(list, piece);
    const Coordinates coordinates = {(unsigned)style->base, list->page->wanted->coordinates.origin};
    for (size_t index = 0; index < cells_on_line(list); index++) {
        const Cell given = cell_of_pair(style, numbers + 2 * index);
        cells[index].x = board_x(coordinates, given.x);
        cells[index].y = board_y(coordinates, style->board.height, given.y);
    }
    if (list->length == CELL_NUMBERS)
        return;
    const Cell far_off = {MOST_READ_CELLS, MOST_READ_CELLS};
    cells[1] = far_off;
    cells[2] = far_off;
    for (TfCorner shape = TF_TOP_LEFT; shape <= TF_BOTTOM_RIGHT; shape++)
        if (style->by_shape[shape] == code_of_piece(list, piece))
            set_arms(cells, shape);
}

static size_t count_free_cells(const TfBoard *board, const uint8_t *taken,
                               const Cell cells[PIECE_CELLS])
{
    size_t count = 0;
    for (size_t index = 0; index < PIECE_CELLS; index++)
        if (is_on_board(board, cells[index]) && !taken[index_on_board(board, cells[index])])
            count++;
    return count;
}

/* Marks the cells of a piece as taken. Returns false if it does not fit. */
static bool take_piece(const PieceList *list, const ListStyle *style, size_t piece, uint8_t *taken)
{
    Cell cells[PIECE_CELLS] = {{0, 0}};
    cells_of_piece(list, style, piece, cells);
    if (count_free_cells(&style->board, taken, cells) < PIECE_CELLS || !cells_form_l(cells))
        return false;
    for (size_t index = 0; index < PIECE_CELLS; index++)
        taken[index_on_board(&style->board, cells[index])] = 1;
    return true;
}

/* Counts the faults of the pieces that do not fit, and gives up at `limit`. `taken` has room for a
 * byte for each cell. */
static size_t count_faults(const PieceList *list, const ListStyle *style, uint8_t *taken,
                           size_t limit)
{
    const TfBoard *board = &style->board;
    size_t faults = 0;
    memset(taken, 0, (size_t)(board->width * board->height));
    for (size_t piece = first_sure_piece(list); piece < list->count && faults < limit; piece++)
        if (!take_piece(list, style, piece, taken))
            faults += FAULTS_OF_A_MISFIT;
    /* The piece after a prompt may be the only one with its code. */
    if (list->has_prompt && !take_piece(list, style, 0, taken))
        faults += FAULTS_OF_A_SPARE_PROMPT;
    /* Covering the wanted missing cell weighs less than a misfit. It only breaks a tie between
     * lists that fit. A faulty program may well cover that cell.
     *     0 0 1 0 1 1      leaves out row 0, column 1, if the row is first,
     *                      and row 1, column 0, if the column is */
    const Cell hole = {board->hole_x, board->hole_y};
    const bool all_fit = faults < FAULTS_OF_A_MISFIT;
    if (all_fit && board->has_hole && taken[index_on_board(board, hole)])
        faults += FAULTS_OF_A_COVERED_HOLE;
    return faults;
}

/* Most programs visit the top right quadrant before the bottom left. So if the pieces with a
 * larger second number come earlier, that number is likely the column:
 *     0 3 2      the top right
 *     3 0 3      the bottom left */
static bool seems_row_first(const PieceList *list)
{
    double balance = 0;
    for (size_t piece = 0; piece < list->count; piece++) {
        const int32_t *numbers = numbers_of_piece(list, piece);
        const double earliness = (double)list->count / 2 - (double)piece;
        if (numbers[1] > numbers[0])
            balance += earliness;
        else if (numbers[1] < numbers[0])
            balance -= earliness;
    }
    return balance > 0;
}

/* The smallest board that holds every cell that the lines give. */
static TfBoard reach_of_list(const PieceList *list, const ListStyle *style)
{
    int32_t most[2] = {0, 0};
    for (size_t piece = first_sure_piece(list); piece < list->count; piece++)
        for (size_t index = 0; index < cells_on_line(list); index++) {
            const int32_t *pair = numbers_of_piece(list, piece) + 2 * index;
            most[0] = pair[0] > most[0] ? pair[0] : most[0];
            most[1] = pair[1] > most[1] ? pair[1] : most[1];
        }
    const Cell last = cell_of_pair(style, most);
    return (TfBoard){.width = last.x + 1 - style->base, .height = last.y + 1 - style->base};
}

/* Whether the list has just as many pieces as this board takes. */
static bool fills_board(const PieceList *list, const TfBoard *board)
{
    if (smaller(board->width, board->height) < 2 || !read_board_fits(board->width, board->height))
        return false;
    const uint64_t pieces = board->width * board->height / PIECE_CELLS;
    return pieces == list->count || pieces == list->count - first_sure_piece(list);
}

/* The side of the square that the count of pieces suggests. A list that stops early may reach much
 * further than its count says:
 *     3 3 1      the first pieces of a
 *     7 7 4      board of side 8 */
static uint64_t side_of_list(const PieceList *list, const TfBoard *reach)
{
    const uint64_t furthest = larger(reach->width, reach->height);
    uint64_t side = 2;
    for (; side * side < MOST_READ_CELLS; side *= 2) {
        const uint64_t area = side * side;
        const bool is_too_small = area < 2 * list->count;
        const bool reaches_next =
            2 * side <= furthest + 1 && area < MOST_CELLS_FOR_A_PIECE * list->count;
        if (!is_too_small && !reaches_next)
            break;
    }
    return side;
}

/* The board for one choice of base and axes. It is the wanted one or a square, unless the pieces
 * fill a board of another size:
 *     0 0 4      a right tiling
 *     2 1 1      of 3 by 2 */
static TfBoard board_of_list(const PieceList *list, const ListStyle *style)
{
    const Wanted *wanted = list->page->wanted;
    const TfBoard reach = reach_of_list(list, style);
    if (fills_board(list, &reach))
        return with_wanted_hole(reach.width, reach.height, wanted);
    if (wanted->width > 0)
        return with_wanted_hole(wanted->width, wanted->height, wanted);
    const uint64_t side = side_of_list(list, &reach);
    return with_wanted_hole(side, side, wanted);
}

/* Keeps the style if it has fewer faults than `*fewest`. A damaged list may by chance fit better in
 * an unlikely style, so that counts only with no misfit. */
static void try_list_style(const PieceList *list, const ListStyle *style, uint8_t *taken,
                           ListStyle *best, size_t *fewest)
{
    const size_t faults = count_faults(list, style, taken, *fewest);
    if (style->is_unlikely && faults >= FAULTS_OF_A_MISFIT)
        return;
    if (faults < *fewest) {
        *fewest = faults;
        *best = *style;
    }
}

/* 1 to 4 in the order of the corners, as on Luogu. */
static LabelId usual_code(TfCorner shape)
{
    return (LabelId)(ID_OF_ZERO + 1 + shape);
}

static bool has_codes_up_to_four(const PieceList *list)
{
    for (size_t piece = first_sure_piece(list); piece < list->count; piece++) {
        const LabelId code = code_of_piece(list, piece);
        if (code < usual_code(TF_TOP_LEFT) || code > usual_code(TF_BOTTOM_RIGHT))
            return false;
    }
    return true;
}

/* A list that is read turned has the codes of its top right and its bottom left swapped. */
static bool has_own_codes(const PieceList *list, const ListStyle *style)
{
    static const TfCorner turned[SHAPES] = {TF_TOP_LEFT, TF_BOTTOM_LEFT, TF_TOP_RIGHT,
                                            TF_BOTTOM_RIGHT};
    /* A list of three cells for each piece has no codes. */
    if (list->length != ELBOW_NUMBERS)
        return false;
    for (TfCorner shape = TF_TOP_LEFT; shape <= TF_BOTTOM_RIGHT; shape++) {
        const TfCorner shape_as_read = style->is_row_first ? shape : turned[shape];
        const LabelId code = style->by_shape[shape_as_read];
        if (code != NO_ID && code != usual_code(shape))
            return true;
    }
    return false;
}

/* Tries each meaning of the codes in one style. A list that lacks some pieces may fit several, so
 * the usual one comes first. */
static void try_meanings(const PieceList *list, ListStyle style, uint8_t *taken, ListStyle *best,
                         size_t *fewest)
{
    for (TfCorner shape = TF_TOP_LEFT; shape <= TF_BOTTOM_RIGHT; shape++)
        style.by_shape[shape] = usual_code(shape);
    try_list_style(list, &style, taken, best, fewest);
    if (list->length != ELBOW_NUMBERS || *fewest == 0)
        return;
    if (list->page->wanted->expects_usual_codes && has_codes_up_to_four(list))
        style.is_unlikely = true;
    for (unsigned way = 0; *fewest > 0 && way < ASSIGNMENTS; way++) {
        assign_shapes(list->codes, way, style.by_shape);
        try_list_style(list, &style, taken, best, fewest);
    }
}

/* Finds the style with the fewest faults. Of two that are as good, the likelier wins. */
static bool choose_style(const PieceList *list, ListStyle *best, size_t *fewest)
{
    /* A known list with codes is most likely Luogu's, which has the row first and counts from 1. */
    const bool is_known = list->page->wanted->layout == LIST_ALONE;
    const bool is_row_first = is_known || seems_row_first(list);
    const uint64_t base = is_known && list->length == ELBOW_NUMBERS ? 1 : 0;
    ListStyle styles[] = {
        {.base = base, .is_row_first = is_row_first},
        {.base = 1 - base, .is_row_first = is_row_first},
        {.base = base, .is_row_first = !is_row_first, .is_unlikely = is_known},
        {.base = 1 - base, .is_row_first = !is_row_first, .is_unlikely = is_known}};
    uint64_t area = 0;
    for (size_t index = 0; index < COUNT_OF(styles); index++) {
        styles[index].board = board_of_list(list, &styles[index]);
        area = larger(area, styles[index].board.width * styles[index].board.height);
    }
    uint8_t *taken = allocate((size_t)area, list->page->error);
    if (!taken)
        return false;
    /* Most styles go wrong at once, so a low limit comes first, and then higher ones. */
    bool is_found = false;
    for (size_t limit = FIRST_FAULT_LIMIT; !is_found; limit *= FAULT_LIMIT_GROWTH) {
        *fewest = limit;
        for (size_t index = 0; index < COUNT_OF(styles); index++)
            try_meanings(list, styles[index], taken, best, fewest);
        is_found = *fewest < limit;
    }
    release(taken);
    return true;
}

static void lay_list(ReadBoard *read, const PieceList *list, const ListStyle *style)
{
    Cell cells[PIECE_CELLS] = {{0, 0}};
    for (size_t piece = first_sure_piece(list); piece < list->count; piece++) {
        cells_of_piece(list, style, piece, cells);
        lay_piece(read, cells, (uint32_t)piece + 1);
    }
    /* The line with a prompt is a piece if two of its cells are free, since a right list leaves
     * only one. Another piece may be on its third cell by mistake.
     *     Enter k, x and y: 2 0 0      has no room
     *     2 2 1                        and this is the first piece */
    if (list->has_prompt) {
        cells_of_piece(list, style, 0, cells);
        const size_t free_cells = count_free_cells(&style->board, read->covers, cells);
        const bool has_room = free_cells >= PIECE_CELLS - 1;
        /* Six numbers are no L by chance, so then it is a piece even with no room. */
        if (cells_form_l(cells) && (has_room || list->length == CELL_NUMBERS))
            lay_piece(read, cells, 1);
    }
    finish_list(read, &style->board);
}

static bool judge_list(Reading *reading, const PieceList *list)
{
    const Page *page = list->page;
    ListStyle style = {.base = 0};
    size_t faults = 0;
    if (!choose_style(list, &style, &faults))
        return false;
    ReadBoard *read = &reading->read;
    if (!read_board_open(read, style.board.width, style.board.height, NULL, page->error))
        return false;
    lay_list(read, list, &style);
    reading->finding = is_tiled(read) ? FOUND_RIGHT : FOUND_WRONG;
    reading->listed = list->count;
    reading->list_base = (unsigned)style.base;
    reading->has_own_codes = has_own_codes(list, &style);
    reading->skips_lines = list->skips_lines;
    reading->may_be_remark =
        list->count == 1 && list->length == ELBOW_NUMBERS &&
        (list->model.has_letters || is_input_entry(&list->model, page->wanted));
    const size_t misfits = faults / FAULTS_OF_A_MISFIT;
    reading->fit = 1 - (double)misfits / (double)(list->count - first_sure_piece(list));
    reading->start = page->lines[list->first].start;
    reading->end = page->lines[list->last].end;
    reading->note = style.is_row_first
                        ? "this is a list of pieces, read with the row before the column"
                        : "this is a list of pieces, read with the column before the row";
    return true;
}

static bool try_list(Reading *best, PieceList *list)
{
    const Page *page = list->page;
    if (list->count > MOST_READ_CELLS / 2)
        return true;
    list->numbers = allocate(list->count * list->length * sizeof *list->numbers, page->error);
    if (!list->numbers)
        return false;
    load_list(list);
    Reading reading = {.finding = FOUND_NOTHING};
    const bool is_ok = judge_list(&reading, list);
    release(list->numbers);
    weigh_evidence(&reading, page);
    keep_reading(best, &reading, is_stronger(&reading, best, page));
    return is_ok;
}

static bool is_last_word(const Reading *best, const Wanted *wanted)
{
    return wanted->width > 0 ? standing_of(best, wanted) == WANTED_ANSWER : proves_itself(best);
}

/* Whether the line is a piece of one of these lists. A part of a list is no list. */
static bool is_gathered(const PieceList *lists, size_t count, size_t line)
{
    for (const PieceList *list = lists; list < lists + count; list++) {
        if (line < list->first + first_sure_piece(list))
            continue;
        const bool has_every_line = list->last + 1 - list->first == list->count;
        if (has_every_line || list->gathering != LINES_OF_ONE_FORM)
            return true;
        const Entry entry = entry_at(list, line);
        if (have_one_form(&entry, &list->model))
            return true;
    }
    return false;
}

/* Tries the last lists that can be gathered in one way. Sets `is_all` if the whole text is one list
 * of one form, since then no other way can find more. */
static bool try_lists(Reading *best, const Page *page, Gathering gathering, bool *is_all)
{
    PieceList lists[MOST_LISTS];
    size_t count = 0;
    for (size_t line = page->count; line-- > 0 && count < MOST_LISTS;) {
        if (is_last_word(best, page->wanted))
            break;
        if (is_gathered(lists, count, line))
            continue;
        PieceList list = find_list(page, line, gathering);
        if (list.count == 0)
            continue;
        lists[count++] = list;
        if (list.has_one_form && list.count == page->full_lines)
            *is_all = true;
        /* Both ways to gather may give the same list. */
        const bool is_known = best->listed == list.count &&
                              best->start == page->lines[list.first].start &&
                              best->end == page->lines[line].end;
        if (!is_known && !try_list(best, &list))
            return false;
    }
    return true;
}

bool read_list(Reading *reading, const Page *page)
{
    const Wanted *wanted = page->wanted;
    const bool wants_one_piece = wanted_pieces(wanted) == 1;
    const bool is_one_known_line = wanted->layout == LIST_ALONE && page->full_lines == 1;
    const bool may_be_one_line = wants_one_piece || is_one_known_line;
    bool is_all = false;
    if (!try_lists(reading, page, LINES_IN_A_ROW, &is_all))
        return false;
    if (!is_all && !try_lists(reading, page, LINES_OF_ONE_FORM, &is_all))
        return false;
    return !may_be_one_line || try_lists(reading, page, ONE_LINE, &is_all);
}
