/* Help. */
#include "cli/cli.h"

enum { HELP_COLUMN = 25, LINE_COLUMNS = 79 };

static const char *const headings[GROUP_COUNT] = {
    [GROUP_PROBLEM] = "The problem",      [GROUP_LOOK] = "The look",
    [GROUP_CHECK] = "Checking",           [GROUP_INPUT] = "A judge's input",
    [GROUP_STYLE] = "A judge's spelling", [GROUP_OTHER] = "Other options"};

/* The shell completions read these lines, so their form must stay. */
static Message option_heading(const Option *option, const Command *command)
{
    const Settings settings = {.job = command->job, .judge = {.subject = command->subject}};
    const bool is_long = option->name[1] == '-';
    Message heading = {0};
    if (is_long && option->letter)
        SAY(&heading, "  -%c, %s", option->letter, option->name);
    else
        SAY(&heading, "  %s%s", is_long ? "    " : "", option->name);
    if (option->value_name)
        SAY(&heading, " %s", option->value_name);
    const char *before = " ";
    for (size_t index = 0; option->type && option->type->choice; index++) {
        const char *name = option->type->choice(option, index, &settings);
        if (!name)
            break;
        if (name[0]) {
            SAY(&heading, "%s%s", before, name);
            before = "|";
        }
    }
    return heading;
}

static void write_option_group(Writer *writer, const Command *command, Group group)
{
    static const char margin[HELP_COLUMN] = "                        ";
    bool has_heading = false;
    for (const Option *option = option_table; option->name; option++) {
        if (option->group != group || !job_takes(command->job, command->subject, option))
            continue;
        if (!has_heading)
            WRITE(writer, "\n%s:\n", headings[group]);
        has_heading = true;
        const Message heading = option_heading(option, command);
        const bool fits = heading.length + 2 <= HELP_COLUMN;
        WRITE(writer, "%-*s", fits ? HELP_COLUMN - 1 : 0, heading.text);
        if (!fits)
            WRITE(writer, "\n%s", margin);
        write_wrapped(writer, option->help, HELP_COLUMN - 1, margin, LINE_COLUMNS);
        writer_string(writer, "\n");
    }
}

void write_help(Writer *writer, const Command *command)
{
    writer_string(writer, command->page->usage);
    if (command == command_table)
        writer_string(writer, "\nCommands:\n");
    for (const Command *other = command_table; command == command_table && other->name; other++)
        if (word_after(command, other))
            WRITE(writer, "  %-9s%s\n", other->name, other->page->summary);
    WRITE(writer, "\nExamples:\n%s", command->page->examples);
    for (Group group = GROUP_PROBLEM; group < GROUP_COUNT; group++)
        write_option_group(writer, command, group);
    writer_string(writer, "\n");
    if (command->job != JOB_NONE)
        writer_string(writer, "A TEXT may hold the escapes \\n \\r \\t \\\\ \\{.\n");
    writer_string(writer, "Exit status: 0 done; 1 no tiling, or a wrong answer; 2 trouble.\n"
                          "The full manual: man tilefract\n");
}
