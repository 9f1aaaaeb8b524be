#include "problem/reader.h"

#include <inttypes.h>

void reader_prepare(const InputStyle *input, FILE *stream)
{
    /* What follows the last case is left for whoever reads next, so the library must not read
     * ahead. If it refuses, the cases are still read correctly. */
    if (input->cases != CASES_EOF)
        (void)setvbuf(stream, NULL, _IONBF, 0);
}

void reader_open(Reader *reader, const InputStyle *input, const Statement *given, FILE *stream,
                 const char *name)
{
    *reader = (Reader){
        .input = input, .given = given, .scanner = {.decoder = {.stream = stream, .name = name}}};
    if (!given)
        decoder_read_ahead(&reader->scanner.decoder);
}

/* The input has ended where `expected` should stand. */
static bool fail_at_end(const Reader *reader, const char *expected, bool starts_case, Error *error)
{
    const Scanner *scanner = &reader->scanner;
    if (scanner->last_line == 0) {
        FAIL(error, "expected %s, but the input is empty", expected);
        return fail_at((Place){scanner->decoder.name, 1}, error);
    }
    if (starts_case)
        FAIL(error,
             "expected %s for case %" PRIu64 " of the %" PRIu64
             " that the count promises, but the input ends",
             expected, reader->cases_read + 1, reader->count.number);
    else
        FAIL(error, "expected %s for case %" PRIu64 ", but the input ends", expected,
             reader->cases_read + 1);
    return fail_at((Place){scanner->decoder.name, scanner->last_line}, error);
}

static bool read_count(Reader *reader, Error *error)
{
    const char *name = "the count of cases";
    Value *count = &reader->count;
    if (!scan_value(&reader->scanner, name, count, error))
        return false;
    if (!count->is_given)
        return fail_at_end(reader, name, false, error);
    if (count->number != OUT_OF_RANGE)
        return true;
    FAIL(error, "%s %s is out of range: it runs from 0 to %" PRIu64, name, count->text,
         OUT_OF_RANGE - 1);
    return fail_at(count->place, error);
}

/* Whether a case that starts with this value is the mark that ends the cases. */
static bool ends_cases(Cases cases, const Value *first)
{
    if (cases == CASES_NEGATIVE)
        return first->text[0] == '-';
    return cases == CASES_ZERO && first->number == 0;
}

static ReadResult read_fields(Reader *reader, Statement *statement, Error *error)
{
    const InputStyle *input = reader->input;
    for (size_t field = 0; field < FIELD_COUNT; field++)
        statement->values[field].is_given = false;
    for (size_t index = 0; index < input->fields.count; index++) {
        const Field field = input->fields.list[index];
        Value *value = &statement->values[field];
        if (!scan_value(&reader->scanner, field_names[field], value, error))
            return READ_FAILED;
        if (!value->is_given) {
            if (index == 0 && reader->scanner.last_line > 0 && input->cases != CASES_COUNT)
                return READ_END;
            fail_at_end(reader, field_names[field], index == 0, error);
            return READ_FAILED;
        }
        if (index == 0 && ends_cases(input->cases, value))
            return READ_END;
    }
    statement->place = statement->values[input->fields.list[0]].place;
    statement->case_number = ++reader->cases_read;
    return READ_CASE;
}

static ReadResult read_case(Reader *reader, Statement *statement, Error *error)
{
    if (reader->input->cases == CASES_COUNT) {
        if (!reader->count.is_given && !read_count(reader, error))
            return READ_FAILED;
        if (reader->cases_read == reader->count.number)
            return READ_END;
    }
    return read_fields(reader, statement, error);
}

ReadResult reader_next(Reader *reader, Statement *statement, Error *error)
{
    if (reader->given) {
        const bool is_first = reader->cases_read == 0;
        *statement = *reader->given;
        reader->cases_read = 1;
        return is_first ? READ_CASE : READ_END;
    }
    const ReadResult result = read_case(reader, statement, error);
    if (result != READ_CASE)
        decoder_give_back(&reader->scanner.decoder);
    return result;
}
