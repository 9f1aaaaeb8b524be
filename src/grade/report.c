/* The report on a program. It shows one input that fails, and fits on a screen. */
#include "grade/grading.h"

#include "format/format.h"
#include "tilefract/totem.h"

enum { ROWS_DRAWN = 8, COLUMNS_DRAWN = 12, FIGURE_ROWS_DRAWN = 16 };

/* Finds the cause that most failures have, and returns the first failure that has it. */
static Attempt *choose_failure(SizeRecord *record, Cause *cause)
{
    Cause causes[KEPT_FAILURES] = {{.kind = NO_CAUSE}};
    size_t best = 0;
    size_t most_votes = 0;
    size_t named = 0;
    for (size_t index = 0; index < record->kept; index++) {
        const Inspection *inspection = &record->failures[index].inspection;
        if (record->failures[index].run.end == RUN_ENDED && !inspection_passes(inspection))
            causes[index] =
                find_cause(inspection, record->evidence.boards > 1 ? &record->evidence : NULL);
        named += causes[index].kind != NO_CAUSE;
    }
    for (size_t index = 0; index < record->kept; index++) {
        size_t votes = 0;
        for (size_t other = 0; other < record->kept && causes[index].kind != NO_CAUSE; other++)
            votes += is_same_cause(&causes[index], &causes[other]);
        if (votes > most_votes) {
            most_votes = votes;
            best = index;
        }
    }
    *cause = 2 * most_votes > named ? causes[best] : (Cause){.kind = NO_CAUSE};
    return &record->failures[2 * most_votes > named ? best : 0];
}

static const char *size_name(const Judge *judge)
{
    return has_figures(judge) ? "size" : has_field(&judge->input.fields, FIELD_W) ? "side" : "k =";
}

static void write_learned(const Test *test, const Judge *usual)
{
    Message words = {0};
    Message options = {0};
    if (!test->learns)
        return;
    Judge from = *usual;
    from.subject = test->judge.subject;
    from.input.rule = tf_totem_figure().rule;
    from.input.motif = *totem_motif();
    from.input.fields.count = 0;
    from.input.sizes = (Sizes){false, 0, 0};
    say_learned(&words, &test->judge);
    test->say_changes(&options, &from, &test->judge);
    WRITE(test->writer, "The program reads %s (%s%s).\n", words.text, test->judge.subject->name,
          options.text);
}

static void write_grade(const Grading *grading, const Attempt *failure)
{
    const SizeRecord *record = &grading->record;
    const char *name = size_name(&grading->test->judge);
    const TfBoard *board = &failure->input.cases[0].board;
    Writer *writer = grading->test->writer;
    WRITE(writer, "wrong answer from %s %" PRIu64, name, record->size);
    if (failure->input.count > 1)
        WRITE(writer, ", with %lu cases in one input", (unsigned long)failure->input.count);
    else if (record->tried > 1 && !was_stopped(&failure->run) && board->has_hole)
        WRITE(writer, ", for %lu of %s %lu missing cells%s", (unsigned long)record->failed,
              record->tried == board->width * board->height ? "its" : "the",
              (unsigned long)record->tried,
              record->tried == board->width * board->height ? "" : " tried");
    if (failure->run.end != RUN_ENDED)
        WRITE(writer, ": it %s", run_end_words(failure->run.end));
    if (grading->has_passed_size && grading->passed_size < record->size)
        WRITE(writer, "; %s %" PRIu64 " passes", name, grading->passed_size);
    writer_string(writer, "\n");
}

static void write_input_line(const Test *test, const Attempt *failure, Writer *spare)
{
    Message input = {0};
    writer_open(spare, add_to_message, &input);
    write_test_input(&failure->input, &test->judge, spare);
    writer_flush(spare);
    writer_string(test->writer, "On the input \"");
    for (size_t at = 0; at + 1 < input.length; at++)
        if (input.text[at] == '\n')
            writer_string(test->writer, " / ");
        else
            writer_put(test->writer, input.text + at, 1);
    WRITE(test->writer, "\" it %s\n",
          failure->run.end == RUN_ENDED ? "prints:" : run_end_words(failure->run.end));
}

static bool pass_on(void *writer, const char *bytes, size_t count)
{
    writer_put(writer, bytes, count);
    return true;
}

/* Draws the part of the board around the cause, or else around the first fault. */
static bool draw_failure(const Test *test, Inspection *inspection, const Cause *cause)
{
    Reading *reading = &inspection->reading;
    ReadBoard *read = &reading->read;
    if (reading->is_figure && reading->figure.seen.height <= FIGURE_ROWS_DRAWN &&
        reading->figure.seen.width <= 80)
        write_marked_figure(test->writer, &reading->figure);
    if (reading->is_figure)
        return true;
    show_wanted_hole(inspection);
    size_t first = 0;
    while (first + 1 < read_board_area(read) && read->cells[first] != FAULTY_CELL &&
           read->cells[first] != TF_UNCOVERED)
        first++;
    const TfBoard *board = &read->board;
    const Cell middle = cause->square.width > 0
                            ? (Cell){cause->square.x + cause->square.width / 2,
                                     cause->square.y + cause->square.width / 2}
                            : (Cell){first % board->width, first / board->width};
    const Look look = {.has_rulers = true,
                       .window = window_around(board, middle, COLUMNS_DRAWN, ROWS_DRAWN)};
    const OutputStyle style = {.format = &outline_format,
                               .coordinates = test->judge.input.coordinates};
    Picture picture = read_board_picture(read);
    Printer *printer = printer_new(&style, &look, pass_on, test->writer, NULL, test->program.error);
    const bool is_drawn = printer && printer_take(printer, &picture) && printer_print(printer) &&
                          writer_flush(&printer->writer);
    printer_free(printer);
    return is_drawn;
}

static void write_run_cause(const Grading *grading, const Attempt *failure)
{
    static const char *const what_happens[] = {[RUN_CRASHED] = "crash: it crashes",
                                               [RUN_TOO_SLOW] = "time: it runs out of time",
                                               [RUN_FLOODED] = "time: it never stops printing"};
    const bool has_passed = grading->has_passed_size && grading->passed_size < grading->record.size;
    const char *name = size_name(&grading->test->judge);
    const RunEnd end = failure->run.end;
    Writer *writer = grading->test->writer;
    WRITE(writer, "cause: %s from %s %" PRIu64, what_happens[end], name, grading->record.size);
    if (has_passed)
        WRITE(writer, ", and %s %" PRIu64 " passes", name, grading->passed_size);
    if (end == RUN_CRASHED)
        WRITE(writer, ". %s\n",
              has_passed && grading->record.size > 2
                  ? "Is the array large enough?"
                  : "Does every call reach a base case, and stay inside the array?");
    else
        WRITE(writer, ". Does every loop and every recursion end%s?\n",
              end == RUN_TOO_SLOW ? ", and does it wait for a key or for more input"
                                  : ", also at the end of the input");
}

/* The lines at the end of check's verdict that start with "hint: ", or an empty string. */
static const char *hints_in(const Message *verdict)
{
    const char *newline = strstr(verdict->text, "\nhint: ");
    return newline ? newline + 1 : "";
}

static void write_quadrant(const SizeRecord *record, Writer *writer)
{
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++) {
        const bool has_all_failures = record->failed_in[quadrant] == record->failed;
        const bool has_all_inputs = record->tried_in[quadrant] == record->tried;
        if (record->failed > 1 && has_all_failures && !has_all_inputs)
            WRITE(writer, "It fails only when the missing cell is in the %s quadrant.\n",
                  quadrant_names[quadrant]);
    }
}

/* What the program printed, and what is wrong with that. */
static bool write_outcome(const Test *test, Attempt *failure, const Cause *cause)
{
    Writer *writer = test->writer;
    const Message *verdict = &failure->verdict;
    const bool has_ended = failure->run.end == RUN_ENDED;
    const bool is_drawn =
        has_ended && has_verdict(&failure->inspection) && !inspection_passes(&failure->inspection);
    if (is_drawn && !draw_failure(test, &failure->inspection, cause))
        return false;
    if (!has_ended && failure->output.length > 0)
        WRITE(writer, "Its output ends:\n%s", failure->output.text);
    if (has_ended && !is_drawn && is_loose(test))
        writer_string(writer, failure->output.text);
    if (has_ended && strncmp(verdict->text, "ok ", strlen("ok ")) != 0)
        writer_put(writer, verdict->text, verdict->length - strlen(hints_in(verdict)));
    if (!is_drawn && failure->errors.length > 0)
        WRITE(writer, "On standard error it says:\n%s", failure->errors.text);
    if (has_ended && failure->run.status != 0)
        WRITE(writer, "The program exited with status %ld%s.\n", failure->run.status,
              is_loose(test) ? "" : ", and a judge needs 0");
    return true;
}

bool write_failure(Grading *grading, const Judge *usual)
{
    Test *test = grading->test;
    const SizeRecord *record = &grading->record;
    Writer *writer = test->writer;
    Cause cause;
    Attempt *failure = choose_failure(&grading->record, &cause);
    Message cause_line = {0};
    say_cause(&cause_line, &cause, &failure->inspection);
    write_grade(grading, failure);
    write_learned(test, usual);
    if (!test->learns)
        WRITE(writer, "%lu input%s passed before the first that failed.\n",
              (unsigned long)grading->passed, plural(grading->passed));
    write_quadrant(record, writer);
    write_input_line(test, failure, &test->program.writer);
    if (!write_outcome(test, failure, &cause))
        return false;
    if (failure->run.end != RUN_ENDED)
        write_run_cause(grading, failure);
    writer_string(writer, cause_line.text);
    /* Hints name our options, so they are only for those who gave some. */
    if (failure->run.end == RUN_ENDED && !test->learns)
        writer_string(writer, hints_in(&failure->verdict));
    return true;
}

void write_success(const Grading *grading, const Judge *usual)
{
    const Test *test = grading->test;
    WRITE(test->writer, "ok on all %lu inputs, up to %s %" PRIu64 "\n",
          (unsigned long)grading->passed, size_name(&test->judge), grading->passed_size);
    write_learned(test, usual);
    if (grading->has_excused_size)
        WRITE(test->writer, "note: %s 1 was left out: %s\n", size_name(&test->judge),
              has_figures(&test->judge)
                  ? "the program does not draw it, and many problems do not ask for it"
                  : "its one piece has the number 0, so it looks like an empty board");
    if (grading->odd_status != 0)
        WRITE(test->writer, "note: the program exits with status %ld, and a judge would need 0\n",
              grading->odd_status);
}
