/* Reads what a program, a compiler or a sanitizer wrote on standard error, and finds the line of
 * the source that it names. In Python and Java, a crash is such a text. */
#include "grade/grading.h"

#include <ctype.h>
#include <stdlib.h>

enum { ERROR_LINES = 4, ERROR_COLUMNS = 120 };

/* A wrong guess at the input brings one of these from a right program. */
static const char *const input_exceptions[] = {"ValueError", "EOFError", "InputMismatchException",
                                               "NoSuchElementException", "NumberFormatException"};

/* What the sanitizers, Java and Python say of an index that is outside its array. */
static const char *const index_errors[] = {"out of bounds", "buffer-overflow",
                                           "index out of range"};

/* What they call a stack that is full. */
static const char *const depth_errors[] = {"stack-overflow", "StackOverflowError",
                                           "RecursionError"};

static bool is_depth_error(const char *error)
{
    for (size_t index = 0; index < COUNT_OF(depth_errors); index++)
        if (strncmp(error, depth_errors[index], strlen(depth_errors[index])) == 0)
            return true;
    return false;
}

/* ---- Exceptions ---- */

static bool ends_in(const char *word, size_t length, const char *ending)
{
    const size_t tail = strlen(ending);
    return length >= tail && memcmp(word + length - tail, ending, tail) == 0;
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
    complaint->is_about_depth = is_depth_error(name);
}

/* ---- The line of the source ---- */

/* The number after a mention of a file, as in main.c:12 or in "main.py", line 12. 0 if none. */
static unsigned long number_after_name(const char *after)
{
    static const char python_style[] = "\", line ";
    if (strncmp(after, python_style, strlen(python_style)) == 0)
        return strtoul(after + strlen(python_style), NULL, 10);
    return after[0] == ':' && is_digit(after[1]) ? strtoul(after + 1, NULL, 10) : 0;
}

/* A text that names lines of a file, and how far we have read it. */
typedef struct {
    const char *text, *name;
    const char *at;
} Mentions;

/* The next line that the text names, or 0 if there is no more. `at` is then just past the name. */
static unsigned long next_mention(Mentions *mentions)
{
    const char *const name = mentions->name;
    for (const char *at = strstr(mentions->at, name); at; at = strstr(at + 1, name)) {
        const bool starts_word = at == mentions->text || strchr("/\\ (\"\n", at[-1]);
        mentions->at = at + strlen(name);
        const unsigned long number = number_after_name(mentions->at);
        if (starts_word && number > 0)
            return number;
    }
    return 0;
}

/* A list of calls starts with the innermost one, but in Python it ends with that. Returns 0 if the
 * text names no line. */
static unsigned long find_innermost_line(Mentions mentions)
{
    unsigned long found = 0;
    for (unsigned long line = next_mention(&mentions); line > 0; line = next_mention(&mentions)) {
        const bool is_python_style = mentions.at[0] != ':';
        if (!is_python_style)
            return line;
        found = line;
    }
    return found;
}

/* The last line that the list of calls names three times in a row, or 0. Python shows no more than
 * three of a call that repeats. */
static unsigned long find_repeated_line(Mentions mentions)
{
    enum { REPEATS = 3 };
    unsigned long found = 0;
    unsigned long previous = 0;
    unsigned long in_a_row = 0;
    for (unsigned long line = next_mention(&mentions); line > 0; line = next_mention(&mentions)) {
        in_a_row = line == previous ? in_a_row + 1 : 1;
        previous = line;
        if (in_a_row == REPEATS)
            found = line;
    }
    return found;
}

static WholeText rest_of_line(const WholeText *text, const char *start)
{
    const size_t offset = (size_t)(start - text->bytes);
    WholeText rest = {text->bytes + offset, text->length - offset, false};
    WholeText line = {rest.bytes, 0, false};
    take_line(&rest, &line);
    return line;
}

/* Looks for the line from `from` on. If there is one, the complaint is that line with this error.
 */
static void name_source_line(Complaint *complaint, const SourceFile *source, const char *from,
                             WholeText error)
{
    const Mentions mentions = {from, source->built_name, from};
    /* A stack runs out on whichever line comes next. The call that has filled it says more. */
    const unsigned long repeated = complaint->is_about_depth ? find_repeated_line(mentions) : 0;
    const unsigned long number = repeated > 0 ? repeated : find_innermost_line(mentions);
    if (number == 0)
        return;
    const WholeText rest = text_from_line(&source->text, number - 1);
    const WholeText code = rest_of_line(&source->text, rest.bytes + strspn(rest.bytes, " \t"));
    const char *shown_error = show_line((char[QUOTE_SIZE]){0}, &error, ERROR_COLUMNS);
    complaint->names_source = true;
    complaint->line = number;
    complaint->is_repeated_call = repeated > 0;
    for (size_t index = 0; index < COUNT_OF(index_errors); index++)
        if (strstr(shown_error, index_errors[index]))
            complaint->is_about_index = true;
    complaint->has_negative_index =
        strstr(shown_error, "index -") || strstr(shown_error, "Index -");
    SAY(&complaint->lines, "%s:%lu: %s\n", QUOTE(source->name), number, shown_error);
    const char *shown_code = show_line((char[QUOTE_SIZE]){0}, &code, ERROR_COLUMNS);
    if (code.length > 0)
        SAY(&complaint->lines, "    %s\n", shown_code);
    if (strstr(shown_code, "argv[") || strstr(shown_code, "args["))
        complaint->is_about_input = true;
}

/* ---- The three kinds of text ---- */

/* What follows the first of these marks that the text has. NULL if it has none. */
static const char *after_mark(const char *text, const char *const *marks)
{
    for (; *marks; marks++)
        if (strstr(text, *marks))
            return strstr(text, *marks) + strlen(*marks);
    return NULL;
}

static void study_sanitizer(Complaint *complaint, const SourceFile *source, const WholeText *text)
{
    /* The C++ library says more about an abort than the sanitizer does, so it comes first. */
    static const char *const marks[] = {
        "runtime error: ", "what():  ", "ERROR: AddressSanitizer: ", NULL};
    const char *start = after_mark(text->bytes, marks);
    if (!start)
        return;
    const char *assertion = strstr(text->bytes, "Assertion ");
    WholeText error = rest_of_line(text, assertion ? assertion : start);
    /* As in "heap-buffer-overflow on address 0x6020...". The address helps nobody. */
    const char *address = strstr(error.bytes, " on ");
    if (address && address == error.bytes + strcspn(error.bytes, " "))
        error.length = (size_t)(address - error.bytes);
    complaint->is_about_depth = is_depth_error(error.bytes);
    name_source_line(complaint, source, text->bytes, error);
}

static void study_compiler(Complaint *complaint, const SourceFile *source, const WholeText *text)
{
    /* The linker says "error" only at the end, after the line that tells why. */
    static const char *const marks[] = {"undefined reference", "relocation truncated",
                                        "error: ", NULL};
    const char *start = after_mark(text->bytes, marks);
    const uint64_t line = start ? count_lines(text->bytes, (size_t)(start - text->bytes)) : 0;
    const WholeText from_error = text_from_line(text, line);
    const char *mention = strstr(from_error.bytes, source->built_name);
    if (start && mention && mention < start)
        name_source_line(complaint, source, from_error.bytes, rest_of_line(text, start));
    if (!complaint->names_source)
        say_some_lines(&complaint->lines, &from_error, ERROR_LINES);
}

static void study_exception(Complaint *complaint, const SourceFile *source, const WholeText *text,
                            const char *name)
{
    /* A warning before the list of calls may name another line. */
    const char *python_calls = strstr(text->bytes, "Traceback");
    if (source->language)
        name_source_line(complaint, source, python_calls ? python_calls : name,
                         rest_of_line(text, name));
    if (complaint->names_source)
        return;
    /* Java says the most on its first lines, and Python on its last. */
    const uint64_t line = count_lines(text->bytes, (size_t)(name - text->bytes));
    const bool is_java = strstr(name, "\n\tat ") != NULL;
    const WholeText shown = is_java ? text_from_line(text, line) : final_lines(text, ERROR_LINES);
    say_some_lines(&complaint->lines, &shown, ERROR_LINES);
}

/* If one exception brings another, Python prints both. The last one has ended the program. */
static const char *last_traceback(const char *text)
{
    const char *last = text;
    for (const char *at = strstr(text, "Traceback"); at; at = strstr(at + 1, "Traceback"))
        last = at;
    return last;
}

static void study_errors(Complaint *complaint, Complainer from, const SourceFile *source,
                         const WholeText *text)
{
    size_t length = 0;
    const char *name = find_exception(last_traceback(text->bytes), &length);
    if (from == FROM_SANITIZER) {
        study_sanitizer(complaint, source, text);
    } else if (from == FROM_COMPILER && !strstr(text->bytes, "Traceback")) {
        study_compiler(complaint, source, text);
    } else if (name) {
        note_exception(complaint, name, length);
        study_exception(complaint, source, text, name);
    } else {
        say_final_lines(&complaint->lines, text, ERROR_LINES);
    }
}

bool read_complaint(const Grading *grading, Complainer from, Complaint *complaint)
{
    WholeText text;
    const bool is_read = read_scratch_file(&grading->program, ERRORS_FILE, &text);
    *complaint = (Complaint){.is_about_input = false};
    if (is_read)
        study_errors(complaint, from, &grading->source, &text);
    release(text.bytes);
    return is_read;
}

const char *crash_advice(const Complaint *complaint)
{
    if (complaint->is_repeated_call)
        return "Its stack is full, since the call above repeats. Check the size that this call "
               "passes on, the base case that should stop it, and the size of the first call";
    if (complaint->is_about_depth)
        return "Its stack is full, so a line that is named above may be right. Check the first "
               "size, that each call gets a smaller one and reaches the base case, and that no "
               "local array is huge";
    if (complaint->is_about_input)
        return "It could not read what it wanted. Check how it reads each number, and whether a "
               "test refuses this input and asks again";
    if (complaint->exception[0] || complaint->names_source)
        return "If the line with that error looks right, print the size and the start that each "
               "call gets, from the first call on";
    return "Check that each array is large enough, and that any recursion ends";
}
