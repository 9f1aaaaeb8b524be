/* Reads what a program wrote on standard error. In Python and Java, a crash is such a text. */
#include "grade/grading.h"

#include <ctype.h>

enum { ERROR_LINES = 4 };

/* A wrong guess at the input brings one of these from a right program. */
static const char *const input_exceptions[] = {"ValueError", "EOFError", "InputMismatchException",
                                               "NoSuchElementException", "NumberFormatException"};

static bool ends_in(const char *word, size_t length, const char *ending)
{
    const size_t tail = strlen(ending);
    return length > tail && memcmp(word + length - tail, ending, tail) == 0;
}

/* Finds the first word that names an exception, as in these two lines. NULL if there is none.
 *
 *     TypeError: list indices must be integers
 *     Exception in thread "main" java.lang.StackOverflowError
 */
static const char *find_exception(const char *text, size_t *length)
{
    for (const char *word = text; *word; word += *length > 0 ? *length : 1) {
        *length = 0;
        while (isalpha((unsigned char)word[*length]))
            ++*length;
        const bool has_name =
            ends_in(word, *length, "Error") || ends_in(word, *length, "Exception");
        if (has_name && (word[*length] == ':' || word[*length] == '\n'))
            return word;
    }
    return NULL;
}

static void note_exception(Complaint *complaint, const char *name, size_t length)
{
    memcpy(complaint->exception, name, at_most(length, EXCEPTION_SIZE - 1));
    for (size_t index = 0; index < COUNT_OF(input_exceptions); index++)
        if (strcmp(complaint->exception, input_exceptions[index]) == 0)
            complaint->is_about_input = true;
}

static void study_errors(Complaint *complaint, const WholeText *text)
{
    size_t length = 0;
    const char *name = find_exception(text->bytes, &length);
    if (name)
        note_exception(complaint, name, length);
    /* Java says the most on its first lines, and Python on its last. */
    if (name && strstr(name, "\n\tat ")) {
        const uint64_t line = count_lines(text->bytes, (size_t)(name - text->bytes));
        const WholeText from_name = text_from_line(text, line);
        say_some_lines(&complaint->lines, &from_name, ERROR_LINES);
    } else {
        say_final_lines(&complaint->lines, text, ERROR_LINES);
    }
}

bool read_complaint(const Program *program, Complaint *complaint)
{
    WholeText text;
    const bool is_read = read_scratch_file(program, ERRORS_FILE, &text);
    *complaint = (Complaint){.is_about_input = false};
    if (is_read)
        study_errors(complaint, &text);
    release(text.bytes);
    return is_read;
}
