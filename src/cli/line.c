/* Writes a command line out again, as it would be typed in a shell. */
#include "cli/cli.h"

static Message start_of_line(const char *command_name)
{
    Message line = {0};
    SAY(&line, "tilefract %s", command_name);
    return line;
}

static void say_next_word(Message *line, const char *word)
{
    SAY(line, " ");
    say_shell_word(line, word);
}

Message command_line(const Arguments *arguments)
{
    Message line = start_of_line(arguments->command->name);
    for (const Option *option = option_table; option->name; option++)
        if (value_of(arguments, option))
            say_option(&line, option, value_of(arguments, option));
    for (size_t index = 0; index < arguments->operand_count; index++)
        say_next_word(&line, arguments->operands[index]);
    for (const char *const *word = arguments->program; word && *word; word++)
        say_next_word(&line, *word);
    return line;
}

/* For the totem, both "check" and "check board" become "check totem". */
static Message name_with_subject(const Command *command, const Subject *subject)
{
    size_t kept = strlen(command->name);
    if (command->subject)
        kept -= strlen(command->subject->name);
    const bool needs_space = kept > 0 && command->name[kept - 1] != ' ';
    Message name = {0};
    SAY(&name, "%.*s%s%s", (int)kept, command->name, needs_space ? " " : "", subject->name);
    return name;
}

/* Options may stand between the words of the command, as in `check -k 3 board`. So each of those
 * words is skipped where it first comes. */
static Message typed_words_after(const char *command_name, const Arguments *arguments)
{
    Message line = start_of_line(command_name);
    const char *to_skip = arguments->command->name;
    for (const char *const *word = arguments->words; *word; word++) {
        const size_t length = strcspn(to_skip, " ");
        if (length > 0 && is_name(*word, to_skip, length)) {
            to_skip += length;
            to_skip += strspn(to_skip, " ");
        } else {
            say_next_word(&line, *word);
        }
    }
    return line;
}

Message typed_line(const Arguments *arguments)
{
    return typed_words_after(arguments->command->name, arguments);
}

Message typed_line_for(const Arguments *arguments, const Subject *subject)
{
    const Message name = name_with_subject(arguments->command, subject);
    return typed_words_after(name.text, arguments);
}
