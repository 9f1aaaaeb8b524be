/* Values that are one of a few names. */
#include "cli/nearest.h"
#include "cli/values.h"
#include "format/format.h"
#include "io/io.h"
#include "print/print.h"

enum { MOST_CHOICES = 64 };

static void say_names(Message *words, const char *const *names, size_t count)
{
    for (size_t index = 0; index < count; index++)
        SAY(words, "%s%s", list_joiner(index, count, " or "), names[index]);
}

/* Finds the index of the choice that the text names. */
static bool find_choice(const Option *option, const char *text, const Settings *settings,
                        size_t *index, Error *error)
{
    Nearest nearest = {.typed = text};
    const char *names[MOST_CHOICES];
    size_t count = 0;
    const char *name = NULL;
    for (*index = 0;
         count < MOST_CHOICES && (name = option->type->choice(option, *index, settings));
         ++*index) {
        if (name[0] == '\0')
            continue;
        if (strcmp(name, text) == 0)
            return true;
        consider(&nearest, name);
        names[count++] = name;
    }
    Message list = {0};
    say_names(&list, names, count);
    FAIL(error, "%s '%s' is not a choice here: use %s", option->name, QUOTE(text), list.text);
    return fail_near(&nearest, error);
}

/* ---- Enums ---- */

STATIC_ASSERT(an_enum_is_stored_as_unsigned, sizeof(Cases) == sizeof(unsigned));

static const char *listed_choice(const Option *option, size_t index, const Settings *settings)
{
    (void)settings;
    return option->choices[index];
}

static bool parse_choice(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    memcpy(member, &(unsigned){(unsigned)index}, sizeof(unsigned));
    return true;
}

/* ---- Formats ---- */

const Format *const *formats_of(const Settings *settings)
{
    const Subject *subject = settings->dialect.subject;
    return !subject || subject->is_board ? board_formats : figure_formats;
}

static bool job_has_format(Job job, const Format *format)
{
    if (job == JOB_INSPECT)
        return !format_has(format, FORMAT_RECURSION);
    return job == JOB_DRAW || format_has(format, FORMAT_CHECKED);
}

static const char *format_choice(const Option *option, size_t index, const Settings *settings)
{
    const Format *format = formats_of(settings)[index];
    (void)option;
    if (!format)
        return NULL;
    return job_has_format(settings->job, format) ? format->name : "";
}

static bool parse_format(const Option *option, const char *text, void *member,
                         const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    *(const Format **)member =
        settings->counts_triangles ? &figure_triangles_format : formats_of(settings)[index];
    return true;
}

void say_formats(Message *words, const Settings *settings, unsigned features)
{
    const char *names[MOST_CHOICES];
    size_t count = 0;
    for (const Format *const *format = formats_of(settings); *format && count < MOST_CHOICES;
         format++)
        if (job_has_format(settings->job, *format) && format_has(*format, features))
            names[count++] = (*format)->name;
    say_names(words, names, count);
}

/* ---- Labels and colourings ---- */

static const char *label_choice(const Option *option, size_t index, const Settings *settings)
{
    (void)option, (void)settings;
    return label_table[index] ? label_table[index]->name : NULL;
}

static bool parse_label(const Option *option, const char *text, void *member,
                        const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    *(const Label **)member = label_table[index];
    return true;
}

static const char *colouring_choice(const Option *option, size_t index, const Settings *settings)
{
    (void)option, (void)settings;
    return colouring_table[index] ? colouring_table[index]->name : NULL;
}

static bool parse_colouring(const Option *option, const char *text, void *member,
                            const Settings *settings, Error *error)
{
    size_t index = 0;
    if (!find_choice(option, text, settings, &index, error))
        return false;
    *(const Colouring **)member = colouring_table[index];
    return true;
}

const ValueType choice_type = {.parse = parse_choice, .choice = listed_choice};
const ValueType format_type = {.parse = parse_format, .choice = format_choice};
const ValueType label_type = {.parse = parse_label, .choice = label_choice};
const ValueType colouring_type = {.parse = parse_colouring, .choice = colouring_choice};
