/* Puts a fault into words, and shows the place where it is. */
#include "check/checker.h"

/* ---- The lines around the cursor ---- */

typedef struct {
    Answer *answer;
    Writer *writer;
    bool by_words; /* lines are lined up by their words, and not by their bytes */
} Excerpt;

typedef enum {
    ONE_CHARACTER,
    WORD_AHEAD, /* at white space, that white space */
    WORD_BEGUN  /* at white space, the word that it cuts short */
} Extent;

enum { WORD_SHOWN = 24, WORDS_BEFORE = 4, BYTES_BEFORE = 32, BYTES_SHOWN = 128 };
enum { LEAST_SHOWN_AFTER = 8 }; /* of those bytes, after the cursor */

/* Makes the first character of `left` bytes safe to show, and returns how many bytes it has. */
static size_t show_character(const char *bytes, size_t left, char shown[QUOTE_SIZE])
{
    uint32_t point = 0;
    const size_t length = utf8_read(bytes, left, &point);
    if (length > 1)
        quote_bytes(shown, bytes, length);
    else
        escape_byte(*bytes, shown);
    return length > 1 ? length : 1;
}

/* Goes over up to `count` bytes of one line, and returns the columns that they take. */
static size_t show_bytes(const Excerpt *excerpt, const char *bytes, size_t count, bool writes)
{
    size_t columns = 0;
    for (size_t index = 0; index < count && bytes[index] != '\n';) {
        char shown[QUOTE_SIZE];
        if (bytes[index] == '\r' && index + 1 < count && bytes[index + 1] == '\n')
            break;
        index += show_character(bytes + index, count - index, shown);
        columns += utf8_columns(shown, strlen(shown));
        if (writes)
            writer_string(excerpt->writer, shown);
    }
    return columns;
}

static size_t start_of_character(const Answer *answer, size_t at)
{
    for (size_t moved = 1; moved < UTF8_LONGEST && at > 0 && utf8_is_follower(answer->bytes[at]);
         moved++)
        at--;
    return at;
}

static size_t line_start(const Answer *answer, size_t at)
{
    while (at > 0 && answer->bytes[at - 1] != '\n')
        at--;
    return at;
}

/* A slot is a word or a character. Whether one starts at `at`. Its line starts at `line`. */
static bool starts_slot(const Excerpt *excerpt, size_t line, size_t at)
{
    const char *bytes = excerpt->answer->bytes;
    if (!excerpt->by_words)
        return !utf8_is_follower(bytes[at]);
    return !is_white(bytes[at]) && (at == line || is_white(bytes[at - 1]));
}

static size_t skip_slots(const Excerpt *excerpt, size_t line, size_t slots)
{
    const Answer *answer = excerpt->answer;
    size_t at = line;
    if (slots == 0)
        return at;
    for (size_t skipped = 0; at < answer->end && answer->bytes[at] != '\n'; at++) {
        if (!starts_slot(excerpt, line, at))
            continue;
        if (skipped == slots)
            break;
        skipped++;
    }
    return at;
}

static void write_excerpt_line(const Excerpt *excerpt, uint64_t number, size_t from, bool is_cut)
{
    const Answer *answer = excerpt->answer;
    const size_t left = answer->end - from;
    const size_t count =
        left > BYTES_SHOWN ? start_of_character(answer, from + BYTES_SHOWN) - from : left;
    const bool goes_on = count < left && !memchr(answer->bytes + from, '\n', count + 1);
    WRITE(excerpt->writer, "%8" PRIu64 " | %s", number, is_cut ? "..." : "");
    show_bytes(excerpt, answer->bytes + from, count, true);
    writer_string(excerpt->writer, goes_on ? "...\n" : "\n");
}

/* Whether the line at this place in the buffer surely starts there. If its start has left the
 * buffer, it cannot be lined up with the others. */
static bool is_whole_line(const Answer *answer, size_t line)
{
    return line > 0 || answer->dropped == 0;
}

/* How many slots to leave out at the start of the cursor's line, so that the cursor is in view. */
static size_t slots_to_skip(const Excerpt *excerpt, size_t line)
{
    const size_t kept = excerpt->by_words ? WORDS_BEFORE : BYTES_BEFORE;
    size_t slots = 0;
    for (size_t at = line; at < excerpt->answer->at; at++)
        if (starts_slot(excerpt, line, at))
            slots++;
    return slots > kept ? slots - kept : 0;
}

/* Points at the cursor, in a line that was shown from `from` on. */
static void write_pointer(const Excerpt *excerpt, size_t from, bool is_cut, const char *wanted)
{
    const char *shown = excerpt->answer->bytes + from;
    const size_t count = excerpt->answer->at - from;
    const char *cut = is_cut ? "..." : "";
    const size_t columns = strlen(cut) + show_bytes(excerpt, shown, count, false);
    WRITE(excerpt->writer, "%8s | %*s^\n", "", (int)columns, "");
    if (!wanted)
        return;
    WRITE(excerpt->writer, "expected | %s", cut);
    show_bytes(excerpt, shown, count, true);
    show_bytes(excerpt, wanted, strlen(wanted), true);
    writer_string(excerpt->writer, "\n");
}

/* Writes the cursor's line between its neighbours. `wanted`, unless it is NULL, is how the line
 * should go on from the cursor. */
static void write_excerpt(const Excerpt *excerpt, const char *wanted)
{
    const Answer *answer = excerpt->answer;
    const size_t start = line_start(answer, answer->at);
    const size_t skipped = slots_to_skip(excerpt, start);
    size_t from = skip_slots(excerpt, start, skipped);
    if (answer->at - from > BYTES_SHOWN - LEAST_SHOWN_AFTER)
        from = start_of_character(answer, answer->at - BYTES_BEFORE);

    const size_t above = start > 0 ? line_start(answer, start - 1) : 0;
    if (start > 0 && is_whole_line(answer, above))
        write_excerpt_line(excerpt, answer->line - 1, skip_slots(excerpt, above, skipped),
                           skipped > 0);

    write_excerpt_line(excerpt, answer->line, from, from > start);
    write_pointer(excerpt, from, from > start, wanted);

    const char *line_end = memchr(answer->bytes + answer->at, '\n', answer->end - answer->at);
    const size_t below = line_end ? (size_t)(line_end - answer->bytes) + 1 : answer->end;
    if (below < answer->end && is_whole_line(answer, start))
        write_excerpt_line(excerpt, answer->line + 1, skip_slots(excerpt, below, skipped),
                           skipped > 0);
}

/* Where the word that the cursor is in, or just after, begins. */
static size_t word_start(const Answer *answer)
{
    size_t start = answer->at;
    while (start > 0 && answer->at - start < WORD_SHOWN && !is_white(answer->bytes[start - 1]))
        start--;
    return start_of_character(answer, start);
}

/* A name for what is at the cursor if it cannot be seen, or else NULL. */
static const char *name_of_unseen(Answer *answer)
{
    const int byte = answer_peek(answer, 0);
    if (byte == ANSWER_END)
        return "the end of the answer";
    if (answer_at_line_end(answer)) {
        if (answer->read == READ_STRICT && (byte == ' ' || byte == '\t'))
            return "a blank at the end of the line";
        return answer_at_line_start(answer) ? "an empty line" : "the end of the line";
    }
    if (byte == '\0')
        return "a NUL byte (\\0)";
    if (byte == '\t')
        return "a tab (\\t)";
    return byte == ' ' ? "a space" : NULL;
}

/* Names what stands at the cursor: a character, a whole word, or the end of something. */
static void write_found(const Excerpt *excerpt, Extent extent)
{
    Answer *answer = excerpt->answer;
    const bool is_word = extent == WORD_BEGUN || (extent == WORD_AHEAD && !answer_at_gap(answer));
    const char *name = name_of_unseen(answer);
    answer_peek(answer, WORD_SHOWN);
    const size_t start = is_word ? word_start(answer) : answer->at;
    if (name && start == answer->at) {
        writer_string(excerpt->writer, name);
        return;
    }
    size_t at = start;
    bool word_goes_on = false;
    writer_string(excerpt->writer, "'");
    do {
        char shown[QUOTE_SIZE];
        at += show_character(answer->bytes + at, answer->end - at, shown);
        writer_string(excerpt->writer, shown);
        word_goes_on = is_word && at < answer->end && !is_white(answer->bytes[at]);
    } while (word_goes_on && at - start < WORD_SHOWN);
    writer_string(excerpt->writer, word_goes_on ? "...'" : "'");
}

typedef struct {
    const Checker *checker;
    const Fault *fault;
    const OutputStyle *style;
    const TfBoard *board;
    Writer *writer;
    Excerpt excerpt;
} FaultReport;

/* ---- Faults in the text ---- */

static void write_wanted_code(const FaultReport *report)
{
    const char(*words)[LONGEST_CODE + 1] = report->style->codes.words;
    WRITE(report->writer, "a shape code (%s, %s, %s or %s)", QUOTE(words[0]), QUOTE(words[1]),
          QUOTE(words[2]), QUOTE(words[3]));
}

static void write_wanted_label(const FaultReport *report)
{
    const NumberRange range = label_range(report->checker->judge, report->board);
    if (report->style->label->kind == LABEL_CODES)
        write_wanted_code(report);
    else if (report->style->label->kind == LABEL_LETTERS)
        WRITE(report->writer, "a letter from %c to %c", (int)range.least, (int)range.most);
    else
        WRITE(report->writer, "a piece's number, from %0*" PRIu64 " to %0*" PRIu64,
              (int)range.digits, range.least, (int)range.digits, range.most);
}

static void write_wanted_words(const FaultReport *report)
{
    const Text visible = text_trimmed(&report->fault->wanted);
    char words[NUMBERED_TEXT_SIZE];
    text_number(&visible, report->checker->problem.case_number, words);
    WRITE(report->writer, "'%s'%s", QUOTE(words),
          report->fault->kind == WANTS_NONE ? ", since no tiling exists" : "");
}

static const char *name_of_line_end(const FaultReport *report)
{
    const Answer *answer = report->checker->answer;
    if (answer->read == READ_TOKENS)
        return "white space";
    return answer_at_line_start(answer) || answer->has_used_end ? "an empty line"
                                                                : "the end of the line";
}

static void write_wanted_separator(const FaultReport *report)
{
    const Text *wanted = &report->fault->wanted;
    if (text_trimmed(wanted).length > 0)
        WRITE(report->writer, "'%s'", QUOTE_BYTES(wanted->bytes, wanted->length));
    else
        writer_string(report->writer,
                      strchr(wanted->bytes, '\n') ? name_of_line_end(report) : "white space");
}

static void write_wanted_exact(const FaultReport *report)
{
    const Answer *answer = report->checker->answer;
    const Text *wanted = &report->fault->wanted;
    const size_t matched = report->fault->is_inside_word ? answer->at - word_start(answer) : 0;
    uint32_t point = 0;
    const size_t rest = report->excerpt.by_words
                            ? strcspn(wanted->bytes, " \t\n\v\f\r")
                            : (size_t)larger(1, utf8_read(wanted->bytes, wanted->length, &point));
    if (matched == 0 && wanted->bytes[0] == '\n')
        writer_string(report->writer, name_of_line_end(report));
    else if (matched == 0 && wanted->bytes[0] == ' ')
        writer_string(report->writer, "a space");
    else
        WRITE(report->writer, "'%s%s'", QUOTE_BYTES(answer->bytes + answer->at - matched, matched),
              QUOTE_BYTES(wanted->bytes, rest));
}

static void write_wanted(const FaultReport *report)
{
    const FaultKind kind = report->fault->kind;
    const Text *mark = &report->style->hole_mark;
    const unsigned base = report->style->coordinates.base;
    Writer *writer = report->writer;
    if (kind == WANTS_WORDS || kind == WANTS_NONE)
        write_wanted_words(report);
    else if (kind == WANTS_SEPARATOR)
        write_wanted_separator(report);
    else if (kind == WANTS_LINE_END)
        writer_string(writer, name_of_line_end(report));
    else if (kind == WANTS_END)
        writer_string(writer, "the end of the answer");
    else if (kind == WANTS_LABEL)
        write_wanted_label(report);
    else if (kind == WANTS_HOLE_MARK)
        WRITE(writer, "the missing cell's mark '%s'", QUOTE_BYTES(mark->bytes, mark->length));
    else if (kind == WANTS_ROW)
        WRITE(writer, "a row on the board, from %u to %" PRIu64, base,
              base + report->board->height - 1);
    else if (kind == WANTS_COLUMN)
        WRITE(writer, "a column on the board, from %u to %" PRIu64, base,
              base + report->board->width - 1);
    else if (kind == WANTS_CODE)
        write_wanted_code(report);
    else if (kind == WANTS_PIECE)
        WRITE(writer, "piece %" PRIu64 " of %" PRIu64, report->fault->pieces_listed + 1,
              tf_board_piece_count(report->board));
    else
        write_wanted_exact(report);
}

/* How much of what stands at the cursor should be named. */
static Extent extent_of(const FaultReport *report)
{
    const Fault *fault = report->fault;
    if (fault->kind == WANTS_WORDS || fault->kind == WANTS_NONE)
        return WORD_BEGUN;
    if (fault->kind == WANTS_EXACT && fault->is_inside_word && fault->wanted.bytes[0] != '\n')
        return WORD_BEGUN;
    if (report->excerpt.by_words || fault->kind == WANTS_END)
        return WORD_AHEAD;
    return fault->kind != WANTS_EXACT && has_numbers(report->style) ? WORD_AHEAD : ONE_CHARACTER;
}

static void write_text_fault(const FaultReport *report)
{
    const Fault *fault = report->fault;
    const TfBoard *board = report->board;
    if (fault->kind == MISPLACED_HOLE_MARK) {
        WRITE(report->writer, "this cell is marked as missing, but the missing cell is %s",
              cell_name(report->style->coordinates, board->height, board->hole_x, board->hole_y)
                  .text);
    } else if (fault->kind == DENIES_TILING) {
        writer_string(report->writer, "the answer says that there is no tiling, but there is one");
    } else {
        writer_string(report->writer, "expected ");
        write_wanted(report);
        writer_string(report->writer, ", found ");
        write_found(&report->excerpt, extent_of(report));
    }
    writer_string(report->writer, "\n");
    write_excerpt(&report->excerpt, fault->kind == WANTS_EXACT ? fault->wanted.bytes : NULL);
}

/* ---- Faults in a grid's tiling ---- */

/* A label of the grid reader as the answer has it, safe to show. Returns `text`. */
static const char *label_text(const OutputStyle *style, uint32_t label, char text[QUOTE_SIZE])
{
    if (label == NO_LABEL)
        return quote_bytes(text, style->hole_mark.bytes, style->hole_mark.length);
    const uint32_t value = value_of_label(label);
    if (style->label->kind == LABEL_CODES)
        return quote_bytes(text, style->codes.words[value], strlen(style->codes.words[value]));
    if (style->label->kind == LABEL_LETTERS) {
        const char letter = (char)value;
        return quote_bytes(text, &letter, 1);
    }
    (void)snprintf(text, QUOTE_SIZE, "%0*" PRIu32, (int)style->first.digits, value);
    return text;
}

/* What a cell near the fault shows: its label in a grid, or in a list whether it is covered. */
static const char *nearby_text(const FaultReport *report, size_t x, size_t y, char text[QUOTE_SIZE])
{
    const Nearby *nearby = &report->fault->nearby;
    if (!format_has(report->style->format, FORMAT_LIST))
        return label_text(report->style, nearby->cells[y][x], text);
    if (is_hole(report->board, nearby->window.x + x, nearby->window.y + y))
        return "#";
    return nearby->cells[y][x] ? "o" : ".";
}

/* The length of the longest text near the fault. One that is longer than any number is left out. */
static size_t nearby_width(const FaultReport *report)
{
    const TfWindow *window = &report->fault->nearby.window;
    size_t width = 1;
    for (size_t y = 0; y < window->height; y++)
        for (size_t x = 0; x < window->width; x++) {
            char text[QUOTE_SIZE];
            const size_t length = strlen(nearby_text(report, x, y, text));
            if (length > width && length <= MOST_FIRST_DIGITS)
                width = length;
        }
    return width;
}

/* Writes one row of the cells near the fault, with the faulty one in brackets. `ending` stands in
 * place of the last cell's bracket. */
static void write_nearby_row(const FaultReport *report, size_t y, const char *ending)
{
    const Fault *fault = report->fault;
    const TfWindow *window = &fault->nearby.window;
    const int width = (int)nearby_width(report);
    for (size_t x = 0; x < window->width; x++) {
        char text[QUOTE_SIZE];
        const char *shown = nearby_text(report, x, y, text);
        if (window->x + x == fault->x && window->y + y == fault->y)
            WRITE(report->writer, "[%*s]", width, shown);
        else
            WRITE(report->writer, " %*s%s", width, shown, x + 1 < window->width ? " " : ending);
    }
}

/* Each row starts with its line in the answer. Dots show where the row goes on. */
static void write_nearby_labels(const FaultReport *report)
{
    const Nearby *nearby = &report->fault->nearby;
    const TfWindow *window = &nearby->window;
    const bool has_more_left = window->x > 0;
    const bool has_more_right = window->x + window->width < report->board->width;
    for (size_t y = 0; y < window->height; y++) {
        WRITE(report->writer, "%8" PRIu64 " |%s", nearby->lines[y], has_more_left ? " ..." : "");
        write_nearby_row(report, y, "");
        writer_string(report->writer, has_more_right ? " ...\n" : "\n");
    }
}

static void write_grid_fault(const FaultReport *report)
{
    const Fault *fault = report->fault;
    const Nearby *nearby = &fault->nearby;
    Writer *writer = report->writer;
    char label[QUOTE_SIZE];
    label_text(report->style,
               nearby->cells[fault->y - nearby->window.y][fault->x - nearby->window.x], label);
    if (fault->kind == NUMBER_REUSED)
        WRITE(writer, "the number %s already belongs to a piece of three cells\n", label);
    else if (fault->kind == NUMBER_OUT_OF_TURN)
        WRITE(writer,
              "the number %s is out of turn: in reading order the next piece is %" PRIu64 "\n",
              label, fault->number_due);
    else if (fault->kind == SHAPE_INCOMPLETE)
        WRITE(writer,
              "a piece of shape %s must start here, but the cells around do not complete it\n",
              label);
    else if (fault->kind == LABELS_NOT_AN_L)
        WRITE(writer, "the cells labelled %s do not form an L of three cells here\n", label);
    else
        WRITE(writer, "two pieces with the letter %s touch\n", label);
    write_nearby_labels(report);
}

/* ---- Faults in a list's tiling ---- */

static void write_board_so_far(const FaultReport *report)
{
    const TfWindow *window = &report->fault->nearby.window;
    writer_string(report->writer, "  the board so far (o covered, . free, # missing):\n");
    for (size_t y = 0; y < window->height; y++) {
        WRITE(report->writer, "  row %-5" PRIu64,
              user_y(report->style->coordinates, report->board->height, window->y + y));
        write_nearby_row(report, y, " ");
        writer_string(report->writer, "\n");
    }
}

static void write_list_fault(const FaultReport *report)
{
    const Fault *fault = report->fault;
    Writer *writer = report->writer;
    if (fault->kind == TOO_FEW_PIECES)
        WRITE(writer,
              "the list ends after %" PRIu64 " of %" PRIu64
              " pieces, and this cell is not covered\n",
              fault->pieces_listed, tf_board_piece_count(report->board));
    else if (fault->kind == PIECE_OFF_BOARD)
        writer_string(writer, "the piece with its elbow here reaches off the board\n");
    else if (fault->kind == CELLS_NOT_AN_L)
        writer_string(writer, "this cell and the other two do not form an L\n");
    else if (fault->kind == PIECE_ON_HOLE)
        writer_string(writer, "the piece covers the missing cell\n");
    else
        writer_string(writer, "the cell is covered twice: pieces overlap\n");
    write_excerpt(&report->excerpt, NULL);
    write_board_so_far(report);
}

static void write_fault_of_kind(const FaultReport *report)
{
    switch (report->fault->kind) {
    case NUMBER_REUSED:
    case NUMBER_OUT_OF_TURN:
    case SHAPE_INCOMPLETE:
    case LABELS_NOT_AN_L:
    case LETTERS_TOUCH:
        write_grid_fault(report);
        break;
    case TOO_FEW_PIECES:
    case PIECE_OFF_BOARD:
    case CELLS_NOT_AN_L:
    case PIECE_ON_HOLE:
    case PIECES_OVERLAP:
        write_list_fault(report);
        break;
    default:
        write_text_fault(report);
    }
}

void write_fault(const Checker *checker, Writer *writer)
{
    const Judge *judge = checker->judge;
    const Fault *fault = &checker->fault;
    const Excerpt excerpt = {checker->answer, writer, compares_by_words(judge)};
    const FaultReport report = {checker, fault,  &judge->output, &checker->problem.board,
                                writer,  excerpt};
    WRITE(writer, "wrong answer %s case %" PRIu64 ", line %" PRIu64,
          fault->kind == WANTS_END ? "after" : "in", checker->problem.case_number,
          fault->place.line);
    if (fault->has_cell)
        WRITE(writer, ", %s",
              cell_name(judge->output.coordinates, report.board->height, fault->x, fault->y).text);
    writer_string(writer, ": ");

    answer_go_to(checker->answer, fault->place);
    if (checker->answer->is_overlong)
        writer_string(writer, "over 1 MiB of white space in one run\n");
    else
        write_fault_of_kind(&report);
}
