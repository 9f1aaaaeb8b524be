/* Puts a program together from the parts in source/parts/, much as a C preprocessor would. It
 * follows their #include lines, decides each #if, and puts a value in place of each known name.
 * A value is never searched for names, so the text of a user stays as it is. */
#include "source/template.h"

#include <assert.h>

/* The lines of all parts. A line "@NAME" starts a part. */
static const char *const part_lines[] = {
#include "source/parts.inc"
    NULL};

static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_";

typedef struct {
    const Values *values;
    Writer *writer;
    bool owes_empty_line; /* a run of empty lines is written as one, before the next line */
} Expansion;

Writer *start_value(Values *values, const char *name)
{
    assert(values->count < MOST_VALUES);
    values->list[values->count].name = name;
    values->list[values->count].start = values->text.used;
    values->count++;
    return &values->text;
}

void set_number(Values *values, const char *name, uint64_t number)
{
    Writer *writer = start_value(values, name);
    WRITE(writer, "%" PRIu64, number);
}

void set_condition(Values *values, const char *name, bool is_true)
{
    if (is_true)
        writer_string(start_value(values, name), "1");
}

/* Returns the value of the name at the start of `name`, or NULL if it has none. */
static const char *value_of_name(const Values *values, const char *name, size_t *length)
{
    const size_t name_length = strspn(name, capitals);
    for (size_t index = 0; index < values->count; index++) {
        const char *known = values->list[index].name;
        const size_t start = values->list[index].start;
        if (strlen(known) == name_length && memcmp(known, name, name_length) == 0) {
            const bool is_last = index + 1 == values->count;
            const size_t end = is_last ? values->text.used : values->list[index + 1].start;
            *length = end - start;
            return values->text.bytes + start;
        }
    }
    return NULL;
}

/* A condition is names, each perhaps after a !, with either && or || between them all. */
static bool condition_holds(const Values *values, const char *condition)
{
    const bool needs_all = strstr(condition, "&&") != NULL;
    while (*condition) {
        const bool is_negated = *condition == '!';
        size_t length = 0;
        if (is_negated)
            condition++;
        const bool is_set = value_of_name(values, condition, &length) != NULL;
        const bool holds = is_negated ? !is_set : is_set;
        if (needs_all && !holds)
            return false;
        if (!needs_all && holds)
            return true;
        condition += strcspn(condition, " ");
        condition += strspn(condition, " &|");
    }
    return needs_all;
}

/* The later lines of a value are indented like its first. */
static void write_value(Writer *writer, const char *value, size_t length, size_t indent)
{
    for (size_t index = 0; index < length; index++) {
        writer_put(writer, value + index, 1);
        if (value[index] == '\n')
            WRITE(writer, "%*s", (int)indent, "");
    }
}

static void write_template_line(Expansion *expansion, const char *line)
{
    const size_t indent = strspn(line, " ");
    size_t length = 1;
    if (line[0] == '\0') {
        expansion->owes_empty_line = true;
        return;
    }
    if (value_of_name(expansion->values, line + indent, &length) && length == 0)
        return;
    if (expansion->owes_empty_line)
        writer_string(expansion->writer, "\n");
    expansion->owes_empty_line = false;
    while (*line) {
        const size_t skipped = (size_t)larger(1, strspn(line, capitals));
        const char *value = value_of_name(expansion->values, line, &length);
        if (value)
            write_value(expansion->writer, value, length, indent);
        else
            writer_put(expansion->writer, line, skipped);
        line += skipped;
    }
    writer_string(expansion->writer, "\n");
}

/* What follows `start` if the line begins with it, or else NULL. */
static const char *after(const char *line, const char *start)
{
    return line && strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

static bool starts_part(const char *line, const char *name, size_t length)
{
    const char *own_name = after(line, "@");
    return own_name && strlen(own_name) == length && memcmp(own_name, name, length) == 0;
}

/* Whether the line ends a part, or a branch of an #if. */
static bool ends_branch(const char *line)
{
    return !line || after(line, "@") || after(line, "#elif") || after(line, "#else") ||
           after(line, "#endif");
}

/* The first line of a part that goes into a program: the one after its first empty line. */
static const char *const *find_part(const char *name, size_t length)
{
    const char *const *line = part_lines;
    while (*line && !starts_part(*line, name, length))
        line++;
    assert(*line);
    while (**line != '\0')
        line++;
    return line + 1;
}

static const char *const *write_branches(Expansion *expansion, const char *const *line,
                                         bool is_written);

/* Goes up to the end of the part, or of the present branch of an #if, and returns that line. */
static const char *const *write_lines(Expansion *expansion, const char *const *line,
                                      bool is_written)
{
    for (; !ends_branch(*line); line++) {
        const char *part = after(*line, "#include \"");
        if (after(*line, "#if "))
            line = write_branches(expansion, line, is_written);
        else if (is_written && part)
            write_lines(expansion, find_part(part, strcspn(part, "\"")), true);
        else if (is_written)
            write_template_line(expansion, *line);
    }
    return line;
}

/* Goes from an #if to its #endif, and writes the first branch whose condition holds. */
static const char *const *write_branches(Expansion *expansion, const char *const *line,
                                         bool is_written)
{
    while (*line && !after(*line, "#endif")) {
        const char *space = strchr(*line, ' ');
        const bool is_chosen =
            is_written && (!space || condition_holds(expansion->values, space + 1));
        line = write_lines(expansion, line + 1, is_chosen);
        is_written = is_written && !is_chosen;
    }
    return line;
}

void write_template(const Values *values, const char *part, Writer *writer)
{
    write_lines(&(Expansion){values, writer, false}, find_part(part, strlen(part)), true);
}
