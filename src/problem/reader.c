#include "problem/reader.h"

#include <inttypes.h>

void reader_open(Reader *reader, const Dialect *dialect, const Statement *given, FILE *stream,
                 const char *name)
{
    *reader = (Reader){.dialect = dialect, .given = given};
    scanner_open(&reader->scanner, stream, name);
    /* What follows the last case is left for whoever reads next, so nothing may be read ahead.
     * If the library refuses, the cases are still read correctly. */
    if (!given && dialect->cases != CASES_EOF)
        (void)setvbuf(stream, NULL, _IONBF, 0);
}

static bool fail_at_end(const Reader *reader, const char *expected, Error *error)
{
    const uint64_t line = reader->scanner.last_line;
    if (line == 0)
        return FAIL(error, "%s 1: expected %s, but the input is empty", reader->scanner.place,
                    expected);
    return FAIL(error, "%s %" PRIu64 ": expected %s for case %" PRIu64 ", but the input ends",
                reader->scanner.place, line, expected, reader->cases_read + 1);
}

static bool read_count(Reader *reader, Error *error)
{
    const char *name = "the count of cases";
    if (!scan_value(&reader->scanner, name, &reader->count, error))
        return false;
    if (!reader->count.is_given)
        return fail_at_end(reader, name, error);
    return reader->count.number != OUT_OF_RANGE ||
           FAIL(error, "%s is out of range: it runs from 0 to %" PRIu64, reader->count.source,
                OUT_OF_RANGE - 1);
}

/* The input has ended where the field at `index` should stand. */
static bool may_end(const Reader *reader, size_t index, Error *error)
{
    const Dialect *dialect = reader->dialect;
    const char *name = field_names[dialect->fields[index]];
    if (index > 0 || reader->scanner.last_line == 0)
        return fail_at_end(reader, name, error);
    return dialect->cases != CASES_COUNT ||
           FAIL(error,
                "%s %" PRIu64 ": expected %s for case %" PRIu64 " of the %" PRIu64
                " that the count promises, but the input ends",
                reader->scanner.place, reader->scanner.last_line, name, reader->cases_read + 1,
                reader->count.number);
}

static ReadResult read_fields(Reader *reader, Statement *statement, Error *error)
{
    const Dialect *dialect = reader->dialect;
    *statement = (Statement){0};
    for (size_t index = 0; index < dialect->field_count; index++) {
        const Field field = dialect->fields[index];
        Value *value = &statement->values[field];
        if (!scan_value(&reader->scanner, field_names[field], value, error))
            return READ_FAILED;
        if (!value->is_given)
            return may_end(reader, index, error) ? READ_END : READ_FAILED;
        if (index == 0 && dialect->cases == CASES_ZERO && value->number == 0)
            return READ_END;
    }
    statement->case_number = ++reader->cases_read;
    return READ_CASE;
}

ReadResult reader_next(Reader *reader, Statement *statement, Error *error)
{
    if (reader->given) {
        const bool is_first = reader->cases_read == 0;
        *statement = *reader->given;
        reader->cases_read = 1;
        return is_first ? READ_CASE : READ_END;
    }
    if (reader->dialect->cases == CASES_COUNT) {
        if (!reader->count.is_given && !read_count(reader, error))
            return READ_FAILED;
        if (reader->cases_read == reader->count.number)
            return READ_END;
    }
    return read_fields(reader, statement, error);
}
