#include "cli/arguments.h"

#include "io/quote.h"

/* Finds the option that a word names, and any value that is attached to it. */
static OptionId find_option(const char *word, const char **attached)
{
    const bool is_long = word[1] == '-';
    const size_t length = is_long ? strcspn(word, "=") : 2;
    *attached = word[length] ? word + length + is_long : NULL;
    OptionId id = OPTION_K;
    for (; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        if (is_long ? strlen(option->name) == length && memcmp(option->name, word, length) == 0
                    : option->letter == word[1])
            break;
    }
    return id;
}

/* Moves `*words` on by one if the value is a word of its own. */
static bool take_option(Arguments *arguments, const char *const **words, Error *error)
{
    const char *word = **words;
    const char *value = NULL;
    const OptionId id = find_option(word, &value);
    if (id == OPTION_COUNT)
        return FAIL_USAGE(error, "unknown option '%s'", QUOTE(word));
    const Option *option = &option_table[id];
    if (!option->value && value)
        return FAIL_USAGE(error, "%s takes no value, but has one in '%s'", option->name,
                          QUOTE(word));
    if (!value)
        value = option->value ? *++*words : "";
    if (!value)
        return FAIL_USAGE(error, "%s needs a value: %s", word, option->value);
    arguments->values[id] = value;
    return true;
}

static bool take_operand(Arguments *arguments, const char *word, Error *error)
{
    const bool is_board = strcmp(word, "board") == 0;
    const bool is_totem = strcmp(word, "totem") == 0;
    if (arguments->command == COMMAND_CHECK) {
        if (!is_board && !is_totem)
            return FAIL_USAGE(error, "cannot check '%s': say check board, or check totem",
                              QUOTE(word));
        arguments->command = is_board ? COMMAND_CHECK_BOARD : COMMAND_CHECK_TOTEM;
    } else if (arguments->command != NO_COMMAND) {
        if (arguments->operand_count < MOST_OPERANDS)
            arguments->operands[arguments->operand_count++] = word;
    } else if (is_board || is_totem) {
        arguments->command = is_board ? COMMAND_BOARD : COMMAND_TOTEM;
    } else if (strcmp(word, "check") == 0 || strcmp(word, "judges") == 0) {
        arguments->command = word[0] == 'c' ? COMMAND_CHECK : COMMAND_JUDGES;
    } else {
        return FAIL_USAGE(error,
                          "unknown command '%s': the commands are board, totem, check and judges",
                          QUOTE(word));
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const char *const *words, Error *error)
{
    bool options_ended = false;
    *arguments = (Arguments){NO_COMMAND, {NULL}, {NULL}, 0};
    for (; *words; words++) {
        const char *word = *words;
        const bool is_option = !options_ended && word[0] == '-' && word[1] != '\0';
        if (is_option && strcmp(word, "--") == 0)
            options_ended = true;
        else if (is_option ? !take_option(arguments, &words, error)
                           : !take_operand(arguments, word, error))
            return false;
    }
    return true;
}

bool arguments_suit_command(const Arguments *arguments, size_t most, Error *error)
{
    const char *command = command_names[arguments->command];
    if (arguments->command == NO_COMMAND)
        return FAIL_USAGE(error, "no command: the commands are board, totem, check and judges");
    if (arguments->command == COMMAND_CHECK)
        return FAIL_USAGE(error, "nothing to check: say check board, or check totem");
    for (OptionId id = OPTION_K; id < OPTION_COUNT; id++)
        if (arguments->values[id] && !(option_table[id].commands >> arguments->command & 1))
            return FAIL_USAGE(error, "%s is not an option of %s", option_table[id].name, command);
    return arguments->operand_count <= most ||
           FAIL_USAGE(error, "unexpected operand '%s': %s takes %s",
                      QUOTE(arguments->operands[most]), command,
                      most == 0   ? "only options"
                      : most == 1 ? "only ANSWER when the size is an option"
                                  : "only PROBLEM and ANSWER");
}
