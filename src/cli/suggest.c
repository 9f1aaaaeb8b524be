/* Suggests a command line that works, at the end of an error. */
#include "cli/cli.h"

/* Adds the command line to the error, but only if its options are good. */
static bool fail_with_line(const Message *line, Error *error)
{
    Message copy = *line;
    const char *words[2 * MOST_OPTIONS];
    Arguments arguments;
    Settings settings;
    Error ignored;
    const bool works = split_words(copy.text, words, COUNT_OF(words)) &&
                       arguments_parse(&arguments, words + 1, &ignored) &&
                       arguments_suit_command(&arguments, &ignored) &&
                       make_settings(&settings, &arguments, &ignored);
    return works && ADD_TO_ERROR(error, "; try: %s", line->text);
}

bool fail_with_options(const Arguments *mended, Error *error)
{
    Message line = {0};
    SAY(&line, "tilefract %s", mended->command->name);
    for (const Option *option = option_table; option->name; option++)
        if (value_of(mended, option))
            say_option(&line, option, value_of(mended, option));
    for (size_t index = 0; index < mended->operand_count; index++) {
        SAY(&line, " ");
        say_shell_word(&line, mended->operands[index]);
    }
    for (const char *const *word = mended->program; word && *word; word++) {
        SAY(&line, " ");
        say_shell_word(&line, *word);
    }
    return fail_with_line(&line, error);
}

bool suggest_case_as_options(const Settings *settings, const Arguments *arguments, Error *error)
{
    static const char *const names[FIELD_COUNT] = {[FIELD_K] = "-k",
                                                   [FIELD_SIDE] = "--size",
                                                   [FIELD_X] = "-x",
                                                   [FIELD_Y] = "-y",
                                                   [FIELD_N] = "-n"};
    const Fields *fields = &settings->judge.input.fields;
    Arguments mended = *arguments;
    if (settings->has_size || arguments->operand_count < fields->count)
        return false;
    for (size_t index = 0; index < fields->count; index++) {
        if (!names[fields->list[index]])
            return false;
        mended.values[option_named(names[fields->list[index]]) - option_table] =
            arguments->operands[index];
    }
    mended.operand_count -= fields->count;
    memcpy(mended.operands, arguments->operands + fields->count,
           mended.operand_count * sizeof *mended.operands);
    return fail_with_options(&mended, error);
}

bool fail_with_suggestion(const Arguments *arguments, const Subject *subject, const char *more,
                          Error *error)
{
    const Command *command = arguments->command;
    const char *name = command->name;
    const char *unsaid = name; /* the command's words, which are skipped once each */
    const size_t kept =
        strlen(name) - (subject && command->subject ? strlen(command->subject->name) : 0);
    Message line = {0};
    SAY(&line, "tilefract %.*s", (int)kept, name);
    if (subject)
        SAY(&line, "%s%s", kept > 0 && name[kept - 1] != ' ' ? " " : "", subject->name);
    for (const char *const *word = arguments->words; *word; word++) {
        const size_t length = strcspn(unsaid, " ");
        if (length > 0 && is_name(*word, unsaid, length)) {
            unsaid += length + (unsaid[length] == ' ');
            continue;
        }
        SAY(&line, " ");
        say_shell_word(&line, *word);
    }
    SAY(&line, "%s", more);
    return fail_with_line(&line, error);
}
