/* When there is no verdict, the report shows each different way in which the runs ended. Some of
 * them come from our wrong guesses at the input, but the program's real error is among them. */
#include "grade/learning.h"

enum { ENDINGS_SHOWN = 3, OUTPUT_LINES = 4, ANSWER_LINES = 4 };

static bool is_same_ending(const Ending *one, const Ending *other)
{
    if (one->run.end != other->run.end || one->is_long != other->is_long)
        return false;
    if (one->run.end == RUN_ENDED)
        return (one->output.length == 0) == (other->output.length == 0);
    return strcmp(one->complaint.exception, other->complaint.exception) == 0;
}

void note_ending(Endings *endings, const Attempt *attempt)
{
    const WholeText *output = attempt->passes ? &attempt->inspection.text : &attempt->output;
    if (attempt->run.end != RUN_CRASHED)
        endings->has_run_without_crash = true;
    if (attempt->run.end == RUN_ENDED)
        endings->has_run_that_ended = true;
    if (!is_blank_text(output))
        endings->has_output = true;
    if (endings->count == MOST_ENDINGS)
        return;
    Ending *ending = &endings->list[endings->count];
    *ending =
        (Ending){.run = attempt->run, .complaint = attempt->complaint, .input = attempt->input};
    if (attempt->inspection.reading.finding == FOUND_DOUBT)
        ending->doubt = attempt->inspection.reading.doubt;
    ending->is_long = count_lines(output->bytes, output->length) >= ANSWER_LINES;
    say_final_lines(&ending->output, output, OUTPUT_LINES);
    for (const Ending *known = endings->list; known < ending; known++)
        if (is_same_ending(known, ending))
            return;
    endings->count++;
}

static void add_ending(const Ending *ending, Error *error)
{
    const Message *errors = &ending->complaint.lines;
    Message words = {0};
    say_given_input(&words, &ending->input);
    SAY(&words, " it %s", run_end_words(ending->run.end));
    if (ending->run.end == RUN_TOO_SLOW)
        SAY(&words, " (--timeout gives it longer)");
    if (ending->run.end == RUN_CRASHED && errors->length > 0)
        SAY(&words, "%s:\n%s", ending->complaint.names_source ? "" : ", and said", errors->text);
    else if (ending->output.length > 0)
        SAY(&words, ", and its last lines are:\n%s", ending->output.text);
    else
        SAY(&words, ", with no output.\n");
    if (ending->doubt && ending->run.end == RUN_ENDED)
        SAY(&words, "Of that output, tilefract inspect says: %s\n", ending->doubt);
    ADD_TO_ERROR(error, "%s", words.text);
}

/* The first run that ended by itself and printed enough for an answer, or NULL. */
static const Ending *first_long_ending(const Endings *endings)
{
    for (const Ending *ending = endings->list; ending < endings->list + endings->count; ending++)
        if (ending->run.end == RUN_ENDED && ending->is_long)
            return ending;
    return NULL;
}

const Ending *likeliest_answer(const Endings *endings)
{
    const Ending *long_ending = first_long_ending(endings);
    if (long_ending)
        return long_ending;
    for (const Ending *ending = endings->list; ending < endings->list + endings->count; ending++)
        if (ending->run.end == RUN_ENDED && ending->output.length > 0)
            return ending;
    return NULL;
}

static bool has_arguments(const Ending *ending)
{
    return ending->input.arguments[0] != '\0';
}

/* Whether the program takes its numbers in the other way than this run got them: as arguments, or
 * as input. Its runs then end in different ways only if they get their numbers that way. */
static bool reads_other_way(const Endings *endings, const Ending *ending)
{
    size_t same_way = 0;
    for (size_t index = 0; index < endings->count; index++)
        if (has_arguments(&endings->list[index]) == has_arguments(ending))
            same_way++;
    const size_t other_way = endings->count - same_way;
    return same_way == 1 && other_way > 1;
}

/* Whether the other run shows that the input of this one did not suit the program. */
static bool is_shown_unfair(const Ending *ending, const Ending *other)
{
    const bool has_crashed = ending->run.end == RUN_CRASHED;
    const bool is_other_way = has_arguments(other) != has_arguments(ending);
    /* A right recursion may never end on a size that its problem does not give, such as 2 rows. So
     * any other error says more. */
    const bool has_own_error = other->run.end == RUN_CRASHED && !other->complaint.is_about_depth &&
                               !other->complaint.is_about_input;
    if (ending->complaint.is_about_depth && has_own_error && !is_other_way)
        return true;
    /* A run with no answer is unfair if another had one. A crash is not, if that other run got its
     * numbers in the same way: as arguments, or as input. */
    return other->is_long && (is_other_way || !has_crashed);
}

/* An error in reading is likely our doing, and so is a crash on a closing -1 if another run had an
 * answer. */
static bool is_our_doing(const Endings *endings, const Ending *ending)
{
    const bool has_minus_one = strchr(ending->input.text, '-') != NULL;
    if (ending->run.end == RUN_CRASHED && has_minus_one && first_long_ending(endings))
        return true;
    if (ending->is_long)
        return false;
    for (const Ending *other = endings->list; other < endings->list + endings->count; other++)
        if (is_shown_unfair(ending, other))
            return true;
    return ending->complaint.is_about_input || reads_other_way(endings, ending);
}

Ending *likeliest_crash(Endings *endings)
{
    for (Ending *ending = endings->list; ending < endings->list + endings->count; ending++)
        if (ending->run.end == RUN_CRASHED && !is_our_doing(endings, ending))
            return ending;
    return NULL;
}

/* A crash is shown by its error alone, so two with one error would look the same. */
static bool repeats_crash(const Ending *ending, const Ending *const shown[], size_t count)
{
    const Message *lines = &ending->complaint.lines;
    if (ending->run.end != RUN_CRASHED || lines->length == 0)
        return false;
    for (size_t index = 0; index < count; index++)
        if (shown[index]->run.end == RUN_CRASHED &&
            strcmp(shown[index]->complaint.lines.text, lines->text) == 0)
            return true;
    return false;
}

/* Adds the endings that are our doing, or those that are not, to a list. Returns its new length. */
static size_t list_endings(const Endings *endings, bool are_ours, const Ending *list[],
                           size_t count)
{
    for (const Ending *ending = endings->list; ending < endings->list + endings->count; ending++)
        if (is_our_doing(endings, ending) == are_ours && !repeats_crash(ending, list, count))
            list[count++] = ending;
    return count;
}

void add_endings_to_error(const Endings *endings, Error *error)
{
    const Ending *order[MOST_ENDINGS];
    const size_t own_count = list_endings(endings, false, order, 0);
    const size_t count = list_endings(endings, true, order, own_count);
    for (size_t index = 0; index < count && index < ENDINGS_SHOWN; index++) {
        if (index == own_count)
            ADD_TO_ERROR(error, "The next may come from a wrong guess at its input.\n");
        add_ending(order[index], error);
    }
}
