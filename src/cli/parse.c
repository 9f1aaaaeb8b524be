/* Sorts the words of a command line into its command, its options and its operands. When a word
 * is wrong, it looks for the one that was meant. */
#include "cli/cli.h"

/* ---- Splitting a text into words ---- */

static const char word_breaks[] = " \t\n";

/* Whether the text starts with a backslash that makes the next character plain. `quote` is the
 * quote that is open, or '\0'. */
static bool starts_escape(const char *text, char quote)
{
    if (text[0] != '\\' || text[1] == '\0' || quote == '\'')
        return false;
    return quote == '\0' || strchr("\"\\$`", text[1]) != NULL;
}

/* Strips one word's quoting where it lies. Returns where the next may start, or NULL. */
static char *unquote_word(char *in)
{
    char *out = in;
    char quote = '\0';
    for (; *in && (quote || !strchr(word_breaks, *in)); in++) {
        if (*in == quote) {
            quote = '\0';
        } else if (!quote && (*in == '\'' || *in == '"')) {
            quote = *in;
        } else {
            if (starts_escape(in, quote))
                in++;
            *out++ = *in;
        }
    }
    char *next = *in == '\0' ? in : in + 1;
    *out = '\0';
    return quote ? NULL : next;
}

/* The same for a word that say_quoted_word wrote for cmd. */
static char *unquote_cmd_word(char *word)
{
    char *out = word;
    char *next = word;
    bool is_quoted = false;
    while (*next && (is_quoted || *next != ' ')) {
        const size_t backslashes = strspn(next, "\\");
        if (next[backslashes] == '"') {
            memset(out, '\\', backslashes / 2);
            out += backslashes / 2;
            next += backslashes + 1;
            is_quoted = !is_quoted;
            continue;
        }
        if (!is_quoted && *next == '\\' && next[1] == '^')
            next++;
        if (!is_quoted && *next == '^' && next[1] != '\0')
            next++;
        *out++ = *next++;
    }
    if (*next)
        next++;
    *out = '\0';
    return is_quoted ? NULL : next;
}

bool split_words(char *text, const char **words, size_t capacity)
{
    return split_quoted_words(text, words, capacity, SH_QUOTING);
}

bool split_quoted_words(char *text, const char **words, size_t capacity, Quoting quoting)
{
    for (size_t count = 0; text && count < capacity; count++) {
        text += strspn(text, word_breaks);
        if (*text == '\0') {
            words[count] = NULL;
            return true;
        }
        words[count] = text;
        text = quoting == CMD_QUOTING ? unquote_cmd_word(text) : unquote_word(text);
    }
    return false;
}

/* ---- The command line ---- */

/* Finds the option in a word such as --size or --size=6x9. NULL if there is none. `*attached`
 * becomes the value in the word, or NULL. */
static const Option *find_long_option(const char *word, const char **attached)
{
    const size_t length = strcspn(word, "=");
    *attached = word[length] == '=' ? word + length + 1 : NULL;
    for (const Option *option = option_table; option->name; option++)
        if (is_name(option->name, word, length) || is_name(option->other_name, word, length))
            return option;
    return NULL;
}

/* The same, for a word such as -s or -s6x9. */
static const Option *find_short_option(const char *word, const char **attached)
{
    *attached = word[2] != '\0' ? word + 2 : NULL;
    for (const Option *option = option_table; option->name; option++)
        if (option->letter == word[1])
            return option;
    return NULL;
}

static bool fail_unknown_option(const char *word, Error *error)
{
    char name[QUOTE_SIZE];
    Nearest nearest = {.typed = quote_bytes(name, word, strcspn(word, "="))};
    for (const Option *option = option_table; option->name; option++) {
        consider(&nearest, option->name);
        if (option->other_name)
            consider(&nearest, option->other_name);
    }
    FAIL_USAGE(error, "unknown option '%s'", QUOTE(word));
    return fail_near(&nearest, error);
}

/* Takes the option that `words` starts with. `*used` becomes the count of its words: 2 if the
 * value is a word of its own, and otherwise 1. */
static bool take_option(Arguments *arguments, const char *const *words, size_t *used, Error *error)
{
    const char *word = words[0];
    const char *value = NULL;
    const bool is_long = word[1] == '-';
    const Option *option =
        is_long ? find_long_option(word, &value) : find_short_option(word, &value);
    *used = 1;
    if (!option)
        return fail_unknown_option(word, error);
    if (!takes_value(option)) {
        if (value)
            return FAIL_USAGE(error, "%s takes no value, but has one in '%s'", option->name,
                              QUOTE(word));
        value = "";
    } else if (!value) {
        value = words[1];
        *used = 2;
    }
    if (!value)
        return FAIL_USAGE(error, "%s needs a value: %s", word,
                          option->value_name ? option->value_name : "a name");
    set_value(arguments, option, value);
    return true;
}

/* Adds the words that can follow the name of a group of commands. */
static void say_next_words(Message *words, const Command *group)
{
    size_t count = 0;
    size_t index = 0;
    for (const Command *command = command_table; command->name; command++)
        if (word_after(group, command))
            count++;
    for (const Command *command = command_table; command->name; command++)
        if (word_after(group, command))
            SAY(words, "%s%s", list_joiner(index++, count, " or "), word_after(group, command));
}

/* The command whose name is that of the group and this word, or NULL. */
static const Command *command_after(const Command *group, const char *word)
{
    for (const Command *command = command_table; command->name; command++)
        if (word_after(group, command) && strcmp(word_after(group, command), word) == 0)
            return command;
    return NULL;
}

static bool take_command_word(Arguments *arguments, const char *word, Error *error)
{
    const Command *group = arguments->command;
    const Command *found = command_after(group, word);
    if (found && found->kind == COMMAND_HELP) {
        /* After help, the next word starts the name of a command again. */
        arguments->asks_for_help = true;
        return true;
    }
    if (found) {
        arguments->command = found;
        return true;
    }
    Nearest nearest = {.typed = word};
    for (const Command *command = command_table; command->name; command++)
        if (word_after(group, command))
            consider(&nearest, word_after(group, command));
    Message choices = {0};
    say_next_words(&choices, group);
    FAIL_USAGE(error, "unknown command '%s%s%s': use %s", group->name, group->name[0] ? " " : "",
               QUOTE(word), choices.text);
    return fail_near(&nearest, error);
}

static bool take_operand(Arguments *arguments, const char *word, Error *error)
{
    if (arguments->command->kind == COMMAND_GROUP || arguments->command->job == JOB_TEST)
        return take_command_word(arguments, word, error);
    if (arguments->operand_count < MOST_OPERANDS)
        arguments->operands[arguments->operand_count++] = word;
    return true;
}

/* Whether this word, which is no option, names the program that test is to run. In
 * `test board ./a.out`, board is still a word of the command. In `test -- board`, it is not. */
static bool starts_program(const Command *command, const char *word, bool options_ended)
{
    return command->job == JOB_TEST && (options_ended || !command_after(command, word));
}

bool arguments_parse(Arguments *arguments, const char *const *words, Error *error)
{
    bool options_ended = false;
    *arguments = (Arguments){.words = words, .command = command_table};
    while (*words) {
        const char *word = *words;
        const bool is_option = !options_ended && word[0] == '-' && word[1] != '\0';
        size_t used = 1;
        if (is_option && strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (is_option) {
            if (!take_option(arguments, words, &used, error))
                return false;
        } else if (starts_program(arguments->command, word, options_ended)) {
            /* All the words that are left are that program's own. */
            arguments->program = words;
            return true;
        } else if (!take_operand(arguments, word, error)) {
            return false;
        }
        words += used;
    }
    return true;
}

/* The subject that the typed options belong to, or NULL if they do not tell. */
static const Subject *subject_of_options(const Arguments *arguments)
{
    const Subject *subject = NULL;
    for (const Option *option = option_table; option->name; option++) {
        if (!value_of(arguments, option) || !option->subject)
            continue;
        if (subject && subject != option->subject)
            return NULL;
        subject = option->subject;
    }
    return subject;
}

const Subject *subject_of(const Arguments *arguments)
{
    if (arguments->command->subject)
        return arguments->command->subject;
    const Preset *preset = preset_named(value_named(arguments, "--judge"));
    if (preset)
        return preset->subject;
    const Subject *subject = subject_of_options(arguments);
    return subject ? subject : &board_subject;
}

static bool fail_no_command(const Arguments *arguments, Message *proposal, Error *error)
{
    const Command *group = arguments->command;
    const Subject *subject = subject_of_options(arguments);
    Message choices = {0};
    say_next_words(&choices, group);
    if (group->name[0])
        FAIL_USAGE(error, "%s needs one more word: %s", group->name, choices.text);
    else
        FAIL_USAGE(error, "no command: use %s", choices.text);
    if (subject)
        *proposal = typed_line_for(arguments, subject);
    return false;
}

/* Whether a file from make submission can have the option. It prints only text. */
static bool can_be_submitted(const Option *option)
{
    const unsigned picture_features = FORMAT_IMAGE | FORMAT_COLOURS;
    return (option->jobs & JOB_SOLVE) && !(option->formats & picture_features) &&
           option != option_named("--output") && option != option_named("--play");
}

static bool fail_foreign_option(const Arguments *arguments, const Option *option, Message *proposal,
                                Error *error)
{
    const Command *command = arguments->command;
    const bool is_served = command->job == JOB_SOURCE &&
                           job_takes(JOB_SOLVE, command->subject, option) &&
                           can_be_submitted(option);
    FAIL_USAGE(error, "%s is not an option of %s%s", option->name, command->name,
               is_served ? "; make submission, in the source tree, takes it" : "");

    /* A command with no single case takes a range of sizes. */
    const bool is_size = option == option_named("-k") || option == option_named("-n");
    if (is_size && !job_takes(command->job, NULL, option)) {
        Arguments mended = *arguments;
        set_value(&mended, option_named("--sizes"), value_of(arguments, option));
        set_value(&mended, option, NULL);
        *proposal = command_line(&mended);
    }
    return false;
}

bool arguments_suit_command(const Arguments *arguments, Message *proposal, Error *error)
{
    const Command *command = arguments->command;
    if (command->kind == COMMAND_GROUP)
        return fail_no_command(arguments, proposal, error);
    for (const Option *option = option_table; option->name; option++)
        if (value_of(arguments, option) && !job_takes(command->job, subject_of(arguments), option))
            return fail_foreign_option(arguments, option, proposal, error);
    return true;
}

bool operands_are_few(const Arguments *arguments, size_t most, const char *allowed, Error *error)
{
    if (arguments->operand_count <= most)
        return true;
    return FAIL_USAGE(error, "unexpected operand '%s': %s takes only %s",
                      QUOTE(arguments->operands[most]), arguments->command->name, allowed);
}
