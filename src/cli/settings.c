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

bool preset_load(const Arguments *typed, Arguments *preset, char storage[PRESET_SIZE], Error *error)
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
        return job == JOB_SOURCE_CHECK ? false
                                       : fail_with_suggestion(typed, found->subject, "", error);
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
    if (!fallback || !job_takes((Job)option->jobs, settings->judge.subject, option))
        return true;
    return store(option, fallback, settings, error);
}

static bool hole_is_complete(const Settings *settings, const Arguments *arguments, Error *error)
{
    const Value *values = settings->statement.values;
    const bool has_x = values[FIELD_X].is_given;
    const bool has_y = values[FIELD_Y].is_given;
    const bool needs_hole = values[FIELD_K].is_given && settings->job != JOB_INSPECT;
    if (has_x == has_y && (has_x || !needs_hole))
        return true;
    if (needs_hole)
        FAIL_USAGE(error, "-k needs -x and -y, the column and row of the missing cell");
    else
        FAIL_USAGE(error, "-x and -y go together: give both, or neither");
    Message more = {0};
    if (!has_x)
        SAY(&more, " -x %u", settings->judge.input.coordinates.base);
    if (!has_y)
        SAY(&more, " -y %u", settings->judge.input.coordinates.base);
    return fail_with_suggestion(arguments, NULL, more.text, error);
}

static bool fail_operand_count(const Settings *settings, const Arguments *arguments, Error *error)
{
    const InputStyle *input = &settings->judge.input;
    Message names = {0};
    Message more = {0};
    bool can_suggest = arguments->operand_count < input->fields.count;
    for (size_t index = 0; index < input->fields.count; index++) {
        const Field field = input->fields.list[index];
        SAY(&names, "%s%s", list_joiner(index, input->fields.count, " and "), field_names[field]);
        if (index >= arguments->operand_count) {
            can_suggest = can_suggest && (field == FIELD_X || field == FIELD_Y);
            SAY(&more, " %u", input->coordinates.base);
        }
    }
    FAIL_USAGE(error, "too %s operands: one case is %s",
               arguments->operand_count < input->fields.count ? "few" : "many", names.text);
    return can_suggest ? fail_with_suggestion(arguments, NULL, more.text, error) : false;
}

/* The operands of board and totem are the fields of one case. */
static bool take_operands(Settings *settings, const Arguments *arguments, Error *error)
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
        return fail_operand_count(settings, arguments, error);
    return true;
}

bool make_settings(Settings *settings, const Arguments *arguments, Error *error)
{
    const Command *command = arguments->command;
    const char *read = value_named(arguments, "--read");
    *settings =
        (Settings){.job = command->job,
                   .judge = {.subject = subject_of(arguments)},
                   .has_size = value_named(arguments, "-k") || value_named(arguments, "--size") ||
                               value_named(arguments, "-n"),
                   .has_operands = command->job == JOB_SOLVE && arguments->operand_count > 0,
                   .statement = {.case_number = 1}};
    /* This one value decides about options that stand before it in the table. */
    if (read && strcmp(read, "loose") == 0)
        settings->judge.rules.read = READ_LOOSE;

    Arguments preset;
    char storage[PRESET_SIZE];
    if (!preset_load(arguments, &preset, storage, error))
        return false;
    for (const Option *option = option_table; option->name; option++)
        if (option->type && !set_option(option, value_of(arguments, option),
                                        value_of(&preset, option), settings, error))
            return false;

    settings->judge.output.coordinates = settings->judge.input.coordinates;
    take_default_texts(&settings->judge.output);
    if (settings->output && strcmp(settings->output, "-") == 0)
        settings->output = NULL;
    return settings->has_operands ? take_operands(settings, arguments, error)
                                  : hole_is_complete(settings, arguments, error);
}
