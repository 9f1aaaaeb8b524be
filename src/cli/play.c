/* --play: shows one frame at a time in a terminal, and reads a line between two frames. It only
 * moves the cursor and erases, so no mode of the terminal has to be put back, even after Ctrl-C. */
#include "cli/cli.h"

#include "format/format.h"

static const char cursor_to_top_left[] = "\x1B[H";
static const char erase_screen[] = "\x1B[2J";
static const char erase_from_cursor[] = "\x1B[J";
static const char play_prompt[] = "press Enter (b goes back, q quits) ";

/* Counts the pieces that one frame adds, and describes the first of them. */
typedef struct {
    Printer *printer;
    uint64_t frame, count;
} NewPieces;

/* No format that can be played takes --axes, so the column is always first. */
static void write_call(Printer *printer, const TfPiece *piece)
{
    write_trace_words(printer, piece);
    writer_string(&printer->writer, " (column,row)\n");
}

static bool note_new_pieces(const TfPiece *pieces, size_t count, void *context)
{
    NewPieces *found = context;
    const Picture *picture = found->printer->picture;
    for (const TfPiece *piece = pieces; piece < pieces + count; piece++) {
        if (picture->first_frame_with(picture, piece) != found->frame)
            continue;
        if (found->count == 0)
            write_call(found->printer, piece);
        found->count++;
    }
    return true;
}

static bool show_frame(Printer *printer, uint64_t frame)
{
    Writer *writer = &printer->writer;
    const Picture *picture = printer->picture;
    NewPieces found = {.printer = printer, .frame = frame};
    writer_string(writer, cursor_to_top_left);
    writer_string(writer, frame <= 1 ? erase_screen : erase_from_cursor);
    if (!print_case(printer, 1))
        return false;
    writer_string(writer, "\n");
    if (picture->board)
        walk_pieces(printer, note_new_pieces, &found);
    if (found.count > 1)
        WRITE(writer, "and %" PRIu64 " more\n", found.count - 1);
    WRITE(writer, "%s %" PRIu64 " of %" PRIu64 "\n%s", picture->board ? "step" : "size", frame,
          picture->frame_count, frame < picture->frame_count ? play_prompt : "");
    return writer_flush(writer);
}

typedef enum { PLAY_NEXT, PLAY_BACK, PLAY_QUIT, PLAY_LAST } PlayMove;

/* Reads a line, whose first letter says what to do. The end of the input skips to the last frame.
 */
static PlayMove read_play_move(FILE *input)
{
    int byte = getc(input);
    while (is_blank(byte))
        byte = getc(input);
    const int letter = byte;
    while (byte != '\n' && byte != EOF)
        byte = getc(input);
    if (letter == 'q' || letter == 'Q')
        return PLAY_QUIT;
    if (letter == 'b' || letter == 'B')
        return PLAY_BACK;
    return byte == EOF ? PLAY_LAST : PLAY_NEXT;
}

/* `look` is the workshop's own. */
static bool play_problem(Workshop *workshop, const Problem *problem, Look *look, FILE *input)
{
    Printer *printer = workshop->printer;
    Picture picture = workshop_solve(workshop, problem);
    const uint64_t last = picture.frame_count;
    /* The last frame is the largest, so this tests the limits before the first byte. */
    look->frame = (OptionalNumber){.is_given = true, .number = last};
    if (!printer_take(printer, &picture))
        return false;
    uint64_t frame = smaller(1, last);
    for (;;) {
        look->frame.number = frame;
        if (!printer_take(printer, &picture) || !show_frame(printer, frame))
            return false;
        if (frame == last)
            return true;
        const PlayMove move = read_play_move(input);
        if (move == PLAY_QUIT)
            return true;
        if (move == PLAY_NEXT)
            frame++;
        else if (move == PLAY_LAST)
            frame = last;
        else if (frame > 1)
            frame--;
    }
}

Result run_play(const Settings *settings, Console *console, Error *error)
{
    const Judge *judge = &settings->judge;
    Look look = settings->look;
    Problem problem;
    look.has_rulers = format_has(judge->output.format, FORMAT_CAPTIONS);
    if (!judge->subject->validate(&problem, judge, &look, given_case(settings), error))
        return RESULT_ERROR;
    Output output = {.console = console, .error = error};
    Workshop workshop;
    const bool is_ok = workshop_open(&workshop, judge, &look, &output, NULL) &&
                       play_problem(&workshop, &problem, &look, console->input);
    workshop_close(&workshop);
    return output_close(&output, is_ok) ? RESULT_YES : RESULT_ERROR;
}
