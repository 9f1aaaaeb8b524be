/* Suggests a command line, at the end of an error. The code that finds a mistake only proposes a
 * line. It is tried here, so that the user never sees one whose options are bad. */
#include "cli/cli.h"

static bool line_works(const Message *line)
{
    Message copy = *line;
    const char *words[2 * MOST_OPTIONS];
    if (!split_quoted_words(copy.text, words, COUNT_OF(words), user_quoting()))
        return false;
    const char *const *after_tilefract = words + 1;
    Arguments arguments;
    Settings settings;
    Message proposal = {0};
    Error error;
    return arguments_parse(&arguments, after_tilefract, &error) &&
           settings_or_proposal(&settings, &arguments, &proposal, &error);
}

void suggest_line(const Message *line, Error *error)
{
    if (line_works(line))
        ADD_TO_ERROR(error, "; try: %s", line->text);
}

bool make_settings(Settings *settings, const Arguments *arguments, Error *error)
{
    Message proposal = {0};
    if (settings_or_proposal(settings, arguments, &proposal, error))
        return true;
    if (proposal.length > 0)
        suggest_line(&proposal, error);
    return false;
}

void suggest_case_as_options(const Settings *settings, const Arguments *arguments, Error *error)
{
    static const char *const option_of_field[FIELD_COUNT] = {[FIELD_K] = "-k",
                                                             [FIELD_SIDE] = "--size",
                                                             [FIELD_X] = "-x",
                                                             [FIELD_Y] = "-y",
                                                             [FIELD_N] = "-n"};
    const Fields *fields = &settings->judge.input.fields;
    if (settings->has_size || arguments->operand_count < fields->count)
        return;
    Arguments mended = *arguments;
    for (size_t index = 0; index < fields->count; index++) {
        const char *name = option_of_field[fields->list[index]];
        if (!name)
            return;
        set_value(&mended, option_named(name), arguments->operands[index]);
    }
    mended.operand_count -= fields->count;
    memcpy(mended.operands, arguments->operands + fields->count,
           mended.operand_count * sizeof *mended.operands);
    const Message line = command_line(&mended);
    suggest_line(&line, error);
}
