/* From a command line to its settings. A typed option beats the ending of the output file, which
 * beats a preset, which beats the default. */
#include "cli/cli.h"

#include <assert.h>

#include "format/format.h"

/* ---- The preset ---- */

static bool fail_unknown_preset(const char *name, Error *error)
{
    Nearest nearest = {.typed = name};
    Message known = {0};
    for (const Preset *preset = presets; preset->name; preset++) {
        consider(&nearest, preset->name);
        SAY(&known, "%s%s", known.length > 0 ? ", " : "", preset->name);
    }
    if (nearest.best)
        FAIL(error, "--judge '%s' is unknown", QUOTE(name));
    else
        FAIL(error, "--judge '%s' is unknown: the presets are %s", QUOTE(name), known.text);
    return fail_near(&nearest, error);
}

enum { PRESET_SIZE = 512 };

/* Sorts the options of --judge, if that was given, into `preset`. Their values then point
 * into `storage`. */
static bool preset_load(const Arguments *typed, Arguments *preset, char storage[PRESET_SIZE],
                        Message *proposal, Error *error)
{
    const char *name = value_named(typed, "--judge");
    const Job job = typed->command->job;
    *preset = (Arguments){0};
    if (!name)
        return true;
    const Preset *found = preset_named(name);
    if (!found)
        return fail_unknown_preset(name, error);
    if (found->subject != subject_of(typed)) {
        FAIL_USAGE(error, "--judge %s is a preset for the %s command", found->name,
                   found->subject->name);
        /* Only boards have a checker. */
        if (job != JOB_SOURCE_CHECK)
            *proposal = typed_line_for(typed, found->subject);
        return false;
    }

    const char *words[MOST_OPTIONS];
    const bool takes_any_size = job == JOB_SOLVE || job == JOB_CHECK;
    const int length = snprintf(storage, PRESET_SIZE, "%s %s %s", found->options,
                                found->check_options, takes_any_size ? "" : found->gen_options);
    const bool is_split = length < PRESET_SIZE && split_words(storage, words, COUNT_OF(words));
    assert(is_split);
    return is_split && arguments_parse(preset, words, error);
}

/* ---- The options ---- */

static bool store(const Option *option, const char *text, Settings *settings, Error *error)
{
    return option->type->parse(option, text, (char *)settings + option->offset, settings, error);
}

static bool suits_format(const Option *option, unsigned features, const Settings *settings,
                         Error *error)
{
    const Format *format = settings->judge.output.format;
    if (features == 0 || format_has(format, features))
        return true;
    if (settings->counts_triangles)
        return FAIL_USAGE(error, "%s cannot go with --triangles", option->name);
    Message formats = {0};
    say_formats(&formats, settings, features);
    return FAIL_USAGE(error, "%s does not apply to the %s format, only to %s", option->name,
                      format->name, formats.text);
}

/* Stores the value, if it is good and the option can apply. `features` are those of the formats
 * that take it. */
static bool apply(const Option *option, const char *text, unsigned features, Settings *settings,
                  Error *error)
{
    if (option->describes_answer && settings->judge.rules.read == READ_LOOSE)
        return FAIL_USAGE(error, "%s cannot go with --read loose, which finds the layout by itself",
                          option->name);
    Settings changed = *settings;
    if (!suits_format(option, features, settings, error) || !store(option, text, &changed, error))
        return false;
    const char *conflict = option->conflict ? option->conflict(&changed) : NULL;
    if (conflict)
        return FAIL_USAGE(error, "%s %s", option->name, conflict);
    *settings = changed;
    return true;
}

/* The format that the output file's ending asks for, or NULL. */
static const char *format_of_output(const Settings *settings)
{
    const Format *format =
        settings->output ? format_of_ending(formats_of(settings), settings->output) : NULL;
    return format ? format->name : NULL;
}

static bool set_option(const Option *option, const char *typed, const char *preset,
                       Settings *settings, Error *error)
{
    if (!typed && option->type == &format_type && format_of_output(settings)) {
        /* An error must name what the user typed, which is the file. */
        Option ending = *option;
        ending.name = "a picture for -o";
        return apply(&ending, format_of_output(settings), option->formats, settings, error);
    }
    if (typed)
        return apply(option, typed, option->formats, settings, error);

    /* A preset's option that cannot apply is left out. */
    const unsigned features = option->preset_formats ? option->preset_formats : option->formats;
    const bool is_taken = preset && job_takes(settings->job, settings->judge.subject, option);
    if (is_taken && apply(option, preset, features, settings, error))
        return true;
    const char *fallback = option->fallback_for ? option->fallback_for(settings) : option->fallback;
    if (!fallback || !subject_takes(settings->judge.subject, option))
        return true;
    return store(option, fallback, settings, error);
}

/* ---- The case ---- */

static bool hole_is_complete(const Settings *settings, const Arguments *arguments,
                             Message *proposal, Error *error)
{
    const Value *values = settings->statement.values;
    const bool has_x = values[FIELD_X].is_given;
    const bool has_y = values[FIELD_Y].is_given;
    const bool needs_hole = values[FIELD_K].is_given && settings->job != JOB_INSPECT;
    if (has_x && has_y)
        return true;
    if (!has_x && !has_y && !needs_hole)
        return true;
    if (needs_hole)
        FAIL_USAGE(error, "-k needs -x and -y, the column and row of the missing cell");
    else
        FAIL_USAGE(error, "-x and -y go together: give both, or neither");
    *proposal = typed_line(arguments);
    if (!has_x)
        SAY(proposal, " -x %u", settings->judge.input.coordinates.base);
    if (!has_y)
        SAY(proposal, " -y %u", settings->judge.input.coordinates.base);
    return false;
}

static bool fail_operand_count(const Settings *settings, const Arguments *arguments,
                               Message *proposal, Error *error)
{
    const Fields *fields = &settings->judge.input.fields;
    const bool are_too_few = arguments->operand_count < fields->count;
    Message names = {0};
    for (size_t index = 0; index < fields->count; index++)
        SAY(&names, "%s%s", list_joiner(index, fields->count, " and "),
            field_names[fields->list[index]]);
    FAIL_USAGE(error, "too %s operands: one case is %s", are_too_few ? "few" : "many", names.text);
    if (!are_too_few)
        return false;

    /* We can propose a missing cell, as in `board 3 0 0` for `board 3`, but not a size. */
    Message line = typed_line(arguments);
    for (size_t index = arguments->operand_count; index < fields->count; index++) {
        if (fields->list[index] != FIELD_X && fields->list[index] != FIELD_Y)
            return false;
        SAY(&line, " %u", settings->judge.input.coordinates.base);
    }
    *proposal = line;
    return false;
}

/* The operands of board and totem are the fields of one case. */
static bool take_operands(Settings *settings, const Arguments *arguments, Message *proposal,
                          Error *error)
{
    const Fields *fields = &settings->judge.input.fields;
    if (settings->has_size)
        return operands_are_few(arguments, 0, "options when the size is one of them", error);
    for (size_t index = 0; index < fields->count && index < arguments->operand_count; index++) {
        const Field field = fields->list[index];
        if (!parse_field(field_names[field], arguments->operands[index],
                         &settings->statement.values[field], error)) {
            error->is_usage = true;
            return false;
        }
    }
    if (arguments->operand_count != fields->count)
        return fail_operand_count(settings, arguments, proposal, error);
    return true;
}

/* ---- The whole ---- */

bool settings_or_proposal(Settings *settings, const Arguments *arguments, Message *proposal,
                          Error *error)
{
    if (!arguments_suit_command(arguments, proposal, error))
        return false;
    const Command *command = arguments->command;
    const char *read = value_named(arguments, "--read");
    *settings =
        (Settings){.job = command->job,
                   .judge = {.subject = subject_of(arguments)},
                   .has_size = value_named(arguments, "-k") || value_named(arguments, "--size") ||
                               value_named(arguments, "-n"),
                   .has_operands = command->job == JOB_SOLVE && arguments->operand_count > 0,
                   .statement = {.case_number = 1}};
    if (command->job == JOB_NONE)
        return true;
    /* This one value decides about options that stand before it in the table. */
    if (read && strcmp(read, "loose") == 0)
        settings->judge.rules.read = READ_LOOSE;

    Arguments preset;
    char storage[PRESET_SIZE];
    if (!preset_load(arguments, &preset, storage, proposal, error))
        return false;
    for (const Option *option = option_table; option->name; option++)
        if (option->type && !set_option(option, value_of(arguments, option),
                                        value_of(&preset, option), settings, error))
            return false;

    settings->judge.output.coordinates = settings->judge.input.coordinates;
    take_default_texts(&settings->judge.output);
    if (settings->output && strcmp(settings->output, "-") == 0)
        settings->output = NULL;
    if (settings->has_operands)
        return take_operands(settings, arguments, proposal, error);
    return hole_is_complete(settings, arguments, proposal, error);
}
