/* The report on a program. Its first line is the grade. A failure shows one input, fits on a
 * screen, and says each thing once. */
#include "grade/grading.h"

#include <ctype.h>

#include "tilefract/totem.h"

Message size_words(const Judge *judge, uint64_t size)
{
    const Fields *fields = &judge->input.fields;
    if (has_figures(judge))
        return figure_size_words(size_unit(fields), (unsigned)size,
                                 case_of_size(judge, size).board.height);
    Message words = {0};
    SAY(&words, "%s %" PRIu64, has_field(fields, FIELD_W) ? "side" : "k =", size);
    return words;
}

/* ---- What was learned ---- */

/* The options of test board or test totem that give the program the same inputs. */
static void say_options(Message *words, const Grading *grading)
{
    const Judge *learned = &grading->way.judge;
    Judge usual = grading->test->judge;
    usual.subject = learned->subject;
    usual.input.rule = tf_totem_figure().rule;
    usual.input.motif = *totem_motif();
    usual.input.fields.count = 0;
    usual.input.sizes = (Sizes){false, 0, 0};
    SAY(words, "%s", learned->subject->name);
    grading->test->say_changes(words, &usual, learned);
}

static void write_learned(const Grading *grading)
{
    const Way *way = &grading->way;
    const bool has_options = !way->habit.by_arguments && !way->habit.has_commas &&
                             !way->ignores_cell && way->habit.order != CELL_ALONE;
    Message words = {0};
    if (!grading->test->learns)
        return;
    SAY(&words, "The program %s ", way->is_guess ? "seems to read" : "reads");
    say_way(&words, way);
    if (way->ignores_cell && way->habit.order != SIZE_ALONE)
        SAY(&words, ", and its board did not follow the two numbers %s that",
            starts_with_cell(&way->habit) ? "before" : "after");
    if (has_options) {
        SAY(&words, " (");
        say_options(&words, grading);
        SAY(&words, ")");
    }
    WRITE(grading->test->writer, "%s.\n", words.text);
    if (way->known_problem)
        WRITE(grading->test->writer,
              "It is judged as %s, since it has the rows and the characters of that figure.\n",
              way->known_problem);
}

/* ---- Success ---- */

static void write_status_note(const Grading *grading)
{
    if (grading->odd_status != 0)
        WRITE(grading->test->writer,
              "note: the program exits with status %ld, and a judge would need 0\n",
              grading->odd_status);
}

/* What goes wrong at the first size that is out of the program's reach. */
static void write_limit(const Grading *grading, const Attempt *limit)
{
    Writer *writer = grading->test->writer;
    const uint64_t seconds = smaller(grading->test->seconds, REACH_SECONDS);
    WRITE(writer, "; at %s ", size_words(&grading->way.judge, limit->cases.cases[0].size).text);
    if (grading->refuses_size)
        writer_string(writer, "it asks for another size");
    else if (limit->run.end == RUN_CRASHED)
        writer_string(writer, "it crashes");
    else if (limit->run.end == RUN_TOO_SLOW)
        WRITE(writer, "it takes over %" PRIu64 " second%s", seconds, plural(seconds));
    else if (limit->run.end == RUN_FLOODED)
        writer_string(writer, "it prints too much to read");
    else if (limit->inspection.reading.runs_together)
        writer_string(writer, "its numbers run together");
    else if (has_verdict(&limit->inspection))
        writer_string(writer, "its answer is not right");
    else
        writer_string(writer, "no answer can be read in its output");
}

static void write_complaint(Writer *writer, const Complaint *complaint)
{
    if (complaint->lines.length > 0 && !complaint->names_source)
        writer_string(writer, "On standard error it says:\n");
    writer_string(writer, complaint->lines.text);
    if (complaint->has_negative_index)
        writer_string(writer, "That index is below 0. Where do the numbers in it come from?\n");
    else if (complaint->is_about_index)
        writer_string(writer, "Is the array large enough for this size? If so, check the index.\n");
    if (complaint->may_be_harmless)
        writer_string(writer, "That fault is real, but it may not be why this run fails.\n");
}

/* Says where to look, for a program that fails only at a large size. */
static void explain_limit(Writer *writer, const Attempt *limit)
{
    const Complaint *complaint = &limit->complaint;
    if (complaint->names_source || limit->run.end == RUN_CRASHED)
        write_complaint(writer, complaint);
    const bool is_explained = was_stopped(&limit->run) || complaint->names_source ||
                              limit->inspection.reading.runs_together;
    if (!is_explained)
        writer_string(writer,
                      "clue: if it must go further, look for a limit: the size of an array, "
                      "a fixed number in a loop, or a label too large for its type\n");
}

void write_success(const Grading *grading, const Attempt *limit)
{
    const Judge *judge = &grading->way.judge;
    Writer *writer = grading->test->writer;
    const Message largest = size_words(judge, grading->passed_size);
    if (limit) {
        WRITE(writer, "ok up to %s", largest.text);
        write_limit(grading, limit);
    } else {
        WRITE(writer, "ok on all %lu input%s, up to %s", (unsigned long)grading->passed,
              plural(grading->passed), largest.text);
    }
    writer_string(writer, grading->way.ignores_cell ? "; it picks its own missing cell\n" : "\n");
    if (limit && !grading->refuses_size)
        explain_limit(writer, limit);
    write_learned(grading);
    if (grading->why_left_out)
        WRITE(writer, "note: the input for %s was left out: %s\n", size_words(judge, 1).text,
              grading->why_left_out);
    if (grading->way.ignores_cell)
        writer_string(writer, "note: a row and a column in the input change nothing. If they "
                              "should, that is a bug\n");
    if (grading->way.near_problem)
        WRITE(writer,
              "note: for the same input, %s wants another size or other characters. If that is "
              "your problem, add -j %s\n",
              grading->way.near_problem, grading->way.near_problem);
    if (grading->board_note)
        WRITE(writer, "note: in some boards, %s\n", grading->board_note);
    if (grading->hole_had_label)
        writer_string(writer,
                      "clue: if the missing cell must stand out, check that the counter starts "
                      "past that cell's mark, and that no piece is written over it\n");
    write_status_note(grading);
}

/* ---- The cause ---- */

/* The causes that are no guess from the output: they happened. */
static void say_what_happened(Message *words, const Grading *grading, const Attempt *failure)
{
    const uint64_t seconds = grading->test->seconds;
    const Message size = size_words(&grading->way.judge, grading->record.size);
    if (failure->run.end == RUN_TOO_SLOW) {
        SAY(words,
            "cause: time: it was stopped after %" PRIu64
            " second%s, and --timeout gives it longer. "
            "Check that each loop ends, and that it waits for no more input\n",
            seconds, plural(seconds));
    } else if (failure->run.end == RUN_FLOODED) {
        SAY(words, "cause: time: it was stopped while it still printed. Check that each loop ends, "
                   "also at the end of the input\n");
    } else if (failure->cases.count == 2) {
        SAY(words, "cause: leftovers: each of the two cases passes alone. Check what the first one "
                   "leaves behind: clear the array and reset the counter for each case\n");
    } else if (failure->run.end == RUN_CRASHED) {
        SAY(words, "cause: crash: it ends with status %ld", failure->run.status);
        if (!grading->way.ignores_input)
            SAY(words, " at %s", size.text);
        SAY(words, ". %s\n", crash_advice(&failure->complaint));
    }
}

/* ---- Failure ---- */

/* As in "; size 2 passes" or "; 3 rows pass". */
static void write_passed_size(const Grading *grading)
{
    const Judge *judge = &grading->way.judge;
    const uint64_t rows = case_of_size(judge, grading->passed_size).board.height;
    const bool is_plural = has_field(&judge->input.fields, FIELD_ROWS) && rows > 1;
    WRITE(grading->test->writer, "; %s %s", size_words(judge, grading->passed_size).text,
          is_plural ? "pass" : "passes");
}

/* Whether we have only guessed how the program reads its missing cell. */
static bool has_guessed_cell(const Grading *grading, const Attempt *failure)
{
    return grading->way.is_guess && failure->cases.cases[0].board.has_hole;
}

static void write_grade(const Grading *grading, const Attempt *failure)
{
    const SizeRecord *record = &grading->record;
    const Judge *judge = &grading->way.judge;
    const TfBoard *board = &failure->cases.cases[0].board;
    /* With a guess at its input, a program gets only some of the cells of each size. */
    const bool has_some_cells = has_guessed_cell(grading, failure);
    /* A list of one piece is right under some way of counting, whatever its numbers are. */
    const bool has_one_piece = grading->way.layout == LIST_ALONE && grading->passed_size == 1;
    const bool is_pass_sure = grading->has_passed_size && !has_some_cells && !has_one_piece;
    const bool has_smaller = is_pass_sure && grading->passed_size < record->size;
    const bool has_many_cells = record->tried > 1 && board->has_hole && !grading->way.ignores_cell;
    Writer *writer = grading->test->writer;
    /* "From" would say that the smaller sizes pass, which we may not have tried. */
    const bool is_first = has_smaller || record->size <= 1;
    if (failure->cases.count > 1)
        WRITE(writer, "wrong answer with %lu cases in one input",
              (unsigned long)failure->cases.count);
    else
        WRITE(writer, "wrong answer %s %s", is_first ? "from" : "at",
              size_words(judge, record->size).text);
    if (has_many_cells && failure->cases.count == 1) {
        const TfBoard whole = case_of_size(judge, record->size).board;
        const bool has_all = record->tried == whole.width * whole.height;
        WRITE(writer, ", for %lu of %s %lu missing cells%s", (unsigned long)record->failed,
              has_all ? "its" : "the", (unsigned long)record->tried, has_all ? "" : " tried");
    }
    if (failure->run.end != RUN_ENDED)
        WRITE(writer, ": it %s", run_end_words(failure->run.end));
    if (has_smaller)
        write_passed_size(grading);
    writer_string(writer, "\n");
}

static void write_quadrant(const Grading *grading)
{
    const SizeRecord *record = &grading->record;
    /* One failure could be in any quadrant by chance, unless that cell is the whole quadrant. */
    const size_t least_failures = record->size == 1 ? 1 : 2;
    if (grading->way.ignores_cell || grading->way.is_guess || record->failed < least_failures)
        return;
    for (TfCorner quadrant = TF_TOP_LEFT; quadrant <= TF_BOTTOM_RIGHT; quadrant++)
        if (record->failed_in[quadrant] == record->failed &&
            record->tried_in[quadrant] < record->tried)
            WRITE(grading->test->writer,
                  "At that size, it failed only when the missing cell was in the %s quadrant.\n",
                  quadrant_names[quadrant]);
}

/* The lines at the end of check's verdict that start with "hint: ", or an empty string. */
static const char *hints_in(const Message *verdict)
{
    const char *newline = strstr(verdict->text, "\nhint: ");
    return newline ? newline + 1 : "";
}

/* Writes what check or inspect found. The grade has said "wrong answer" already, and the lines that
 * they indent quote the output, which we have shown. */
static void write_findings(Writer *writer, Attempt *failure)
{
    static const char grade[] = "wrong answer ";
    Message *verdict = &failure->verdict;
    if (strncmp(verdict->text, grade, strlen(grade)) != 0 || is_blank_text(&failure->output))
        return;
    char *start = verdict->text + strlen(grade);
    *start = (char)toupper((unsigned char)*start);
    WholeText rest = {start, strlen(start) - strlen(hints_in(verdict)), false};
    WholeText line;
    while (take_line(&rest, &line))
        if (line.bytes[0] != ' ' && strncmp(line.bytes, "expected |", strlen("expected |")) != 0)
            WRITE(writer, "%.*s\n", (int)line.length, line.bytes);
}

/* Adds the line with the cause or the clue, if there is one. */
static void say_why(Message *why, const Grading *grading, Attempt *failure, Cause cause)
{
    const Complaint *complaint = &failure->complaint;
    /* A line of the source says more than any cause that is drawn from the output. But that line
     * may also be at fault in each of two cases that pass alone. */
    if (!blames_line(complaint) || failure->run.end == RUN_CRASHED || failure->cases.count == 2)
        say_what_happened(why, grading, failure);
    if (why->length > 0 || blames_line(complaint))
        return;
    /* Beside a line that is at fault, the output proves nothing. */
    if (complaint->names_source)
        cause = as_clue(cause);
    say_cause(why, &cause, &failure->inspection);
    if (why->length > 0 || !is_blank_text(&failure->output))
        return;
    SAY(why, "clue: it ends with nothing printed. Does the first call get the right size, does the "
             "base case return at once, ");
    if (!has_figures(&grading->way.judge))
        SAY(why, "does no test find the missing cell's quadrant, ");
    SAY(why, "or does the loop that prints never run, or write to a file?\n");
}

/* Writes all that follows the words that name the input. */
static bool write_details(Grading *grading, Attempt *failure, const Cause *cause)
{
    Writer *writer = grading->test->writer;
    const bool has_ended = failure->run.end == RUN_ENDED;
    const Complaint *complaint = &failure->complaint;
    Message why = {0};
    if (!find_faulty_line(grading, failure))
        return false;
    say_why(&why, grading, failure, *cause);
    if (!show_failure(grading, failure))
        return false;
    const bool speaks_of_output = has_ended && !blames_line(complaint);
    if (speaks_of_output)
        write_findings(writer, failure);
    if (complaint->names_source || !has_ended || !has_verdict(&failure->inspection))
        write_complaint(writer, complaint);
    if (has_ended && failure->run.status != 0 && !is_loose(grading))
        WRITE(writer, "The program exited with status %ld, and a judge needs 0.\n",
              failure->run.status);
    writer_string(writer, why.text);
    if (speaks_of_output && has_guessed_cell(grading, failure) && !grading->way.ignores_cell)
        writer_string(writer, "note: this rests on our guess at how it reads the missing cell. If "
                              "that is wrong, use test board with --fields and --base\n");
    /* A hint would name a mix-up in the input again. */
    if (speaks_of_output && cause->kind != CAUSE_INPUT)
        writer_string(writer, hints_in(&failure->verdict));
    return true;
}

bool write_failure(Grading *grading, Attempt *failure, const Cause *cause)
{
    Message input = {0};
    write_grade(grading, failure);
    write_learned(grading);
    if (!grading->test->learns)
        WRITE(grading->test->writer, "%lu input%s passed before the first that failed.\n",
              (unsigned long)grading->passed, plural(grading->passed));
    write_quadrant(grading);
    say_given_input(&input, &failure->input);
    writer_string(grading->test->writer, input.text);
    return write_details(grading, failure, cause);
}

bool write_only_output(Grading *grading)
{
    Attempt *attempt = &grading->attempt;
    Writer *writer = grading->test->writer;
    if (attempt->passes) {
        WRITE(writer, "ok on its one output; it ignores its input\nIt prints the %s",
              attempt->verdict.text + strlen("ok "));
        write_status_note(grading);
        return true;
    }
    Cause cause = {.kind = NO_CAUSE};
    if (attempt->run.end == RUN_ENDED)
        cause = find_own_cause(&attempt->inspection);
    writer_string(writer, "wrong answer in its one output; it ignores its input\nWhen it is run,");
    return write_details(grading, attempt, &cause);
}

/* A shorter output may just say that the board is too large to show. */
static bool has_lines_for_board(const Attempt *attempt)
{
    const uint64_t lines = count_lines(attempt->output.bytes, attempt->output.length);
    return lines >= attempt->cases.cases[0].board.height;
}

bool fail_unreadable(const Grading *grading, const Attempt *attempt)
{
    enum { LINES_SHOWN = 8 };
    const Judge *judge = &grading->way.judge;
    const Reading *reading = &attempt->inspection.reading;
    Message words = {0};
    SAY(&words, "no verdict: ");
    if (grading->has_passed_size)
        SAY(&words, "it passes up to %s, but ", size_words(judge, grading->passed_size).text);
    SAY(&words, "no answer can be read in one of its outputs\n");
    say_given_input(&words, &attempt->input);
    SAY(&words, " its last lines are:\n");
    say_final_lines(&words, &attempt->output, LINES_SHOWN);
    if (reading->finding == FOUND_DOUBT)
        SAY(&words, "note: %s\n", reading->doubt);
    const SizeRecord *record = &grading->record;
    if (record->failed < record->tried && !has_figures(judge) && !grading->way.ignores_cell)
        SAY(&words,
            "clue: at this size, %lu of the %lu missing cells tried get a right answer. Print the "
            "missing cell that each call gets, and the quadrant that it finds for it: does it "
            "always find one?\n",
            (unsigned long)(record->tried - record->failed), (unsigned long)record->tried);
    else if (grading->has_passed_size && !has_figures(judge) && has_lines_for_board(attempt))
        SAY(&words, "clue: a smaller size passes, so look at what grows. Does each label still fit "
                    "its column and its type, and the board its array?\n");
    else if (has_figures(judge))
        SAY(&words,
            "clue: if that should be its figure, check the size that the first call gets, "
            "the size at which the recursion stops, what the base case draws, and the loops "
            "that print it\n");
    return FAIL(grading->error,
                "%sTo judge it in a fixed format, name a judge with -j, or use test board or test "
                "totem. To leave out that size, give --sizes",
                words.text);
}
