/* Help. Each page fits a screen, and shows only what applies to its command. */
#include "cli/cli.h"

enum { HELP_COLUMN = 25, LINE_COLUMNS = 79 };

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

static void write_option_help(Writer *writer, const Option *option, const Command *command)
{
    static const char margin[HELP_COLUMN] = "                        ";
    const Message heading = option_heading(option, command);
    const bool fits = heading.length + 2 <= HELP_COLUMN;
    const bool is_figure = command->subject == &figure_subject && option->figure_help;
    WRITE(writer, "%-*s", fits ? HELP_COLUMN - 1 : 0, heading.text);
    if (!fits)
        WRITE(writer, "\n%s", margin);
    write_wrapped(writer, is_figure ? option->figure_help : option->help, HELP_COLUMN - 1, margin,
                  LINE_COLUMNS);
    writer_string(writer, "\n");
}

static bool is_on_page(const Option *option, const Command *command)
{
    if (describes_judge(option))
        return command->kind == COMMAND_JUDGES;

    return job_takes(command->job, command->subject, option);
}

static void write_judge_options(Writer *writer, const Command *command)
{
    static const char start[] = "See 'tilefract help judges' for:";
    Message names = {0};
    for (const Option *option = option_table; option->name; option++)
        if (describes_judge(option) && job_takes(command->job, command->subject, option))
            SAY(&names, "%s ", option->name);
    writer_string(writer, start);
    write_wrapped(writer, names.text, strlen(start), "", LINE_COLUMNS);
    writer_string(writer, "\n");
}

static void write_commands(Writer *writer)
{
    const Command *all = command_table;
    writer_string(writer, "\nCommands:\n");
    for (const Command *command = command_table; command->name; command++)
        if (word_after(all, command))
            WRITE(writer, "  %-9s%s\n", command->name, command->page->summary);
}

void write_help(Writer *writer, const Command *command)
{
    writer_string(writer, command->page->usage);
    if (command == command_table)
        write_commands(writer);
    WRITE(writer, "\nExamples:\n%s", command->page->examples);
    writer_string(writer, "\nOptions:\n");
    for (Group group = GROUP_PROBLEM; group < GROUP_COUNT; group++)
        for (const Option *option = option_table; option->name; option++)
            if (option->group == group && is_on_page(option, command))
                write_option_help(writer, option, command);
    writer_string(writer, "\n");
    if (command->kind == COMMAND_JUDGES)
        writer_string(writer, "A TEXT may hold the escapes \\n \\r \\t \\\\ \\{.\n");
    else if (command->job != JOB_NONE)
        write_judge_options(writer, command);
    writer_string(writer,
                  "Exit status: 0 done; 1 no tiling, or wrong; 2 an error. More: man tilefract\n");
}
