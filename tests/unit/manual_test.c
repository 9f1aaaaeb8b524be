/* --help and the man page, held against the tables of options and presets both ways. */
#include <ctype.h>

#include "cli/cli.h"
#include "support/testing.h"

enum { FILE_SIZE = 1 << 16 };

static char *read_file(const char *path)
{
    char *text = must_allocate(FILE_SIZE);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_in_range(fread(text, 1, FILE_SIZE, file), 1, FILE_SIZE - 1);
    assert_int_equal(fclose(file), 0);
    return text;
}

static bool is_word_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '-';
}

static void expect_word(const char *place, const char *text, const char *word, size_t length)
{
    for (const char *at = text; *at; at++)
        if (strncmp(at, word, length) == 0 && !is_word_byte(at[length]) &&
            (at == text || !is_word_byte(at[-1])))
            return;
    fail_msg("%s lacks %.*s", place, (int)length, word);
}

/* The text names every option of the command, or with NULL every option. No other word in it
 * starts with a dash. */
static void expect_options(const char *place, const char *text, const Command *command)
{
    char known[2048] = "--";
    for (const Option *option = option_table; option->name; option++) {
        const char short_form[] = {'-', option->letter, '\0'};
        const bool is_on_judges_page =
            command && command->kind == COMMAND_JUDGES && describes_judge(option);
        if (command && !is_on_judges_page && !job_takes(command->job, command->subject, option))
            continue;
        expect_word(place, text, option->name, strlen(option->name));
        if (option->letter)
            expect_word(place, text, short_form, 2);
        sprintf(known + strlen(known), " %s %s %s", option->name,
                option->other_name ? option->other_name : "", short_form);
    }
    for (const char *at = text; (at = strchr(at, '-')) != NULL;) {
        size_t length = 0;
        while (is_word_byte(at[length]))
            length++;
        if (length > 1 && (at == text || !is_word_byte(at[-1])) && !isdigit((unsigned char)at[1]))
            expect_word("the option table", known, at, length);
        at += length;
    }
}

TEST(help_has_examples_and_then_each_commands_options)
{
    for (const Command *command = command_table; command->name; command++) {
        if (command->kind == COMMAND_HELP)
            continue;
        const Call *call = CALL("help %s", command->name);
        expect_mention(call, 0, "\nExamples:\n  tilefract ");
        expect_options(call->command, strstr(call->output, "\nOptions:"), command);
        for (const char *line = call->output; *line; line = strchr(line, '\n') + 1)
            assert_in_range(strcspn(line, "\n"), 0, 80);
    }
}

TEST(the_man_page_describes_every_option_choice_and_preset)
{
    char *page = read_file("src/tilefract.1");
    char *tags = must_allocate(FILE_SIZE);
    for (const char *line = page; (line = strstr(line, "\n.It Fl ")) != NULL; line++)
        for (const char *at = line + 1; *at != '\n'; at++)
            if (strncmp(at, "Fl ", 3) == 0)
                sprintf(tags + strlen(tags), "-%.*s ", (int)strcspn(at + 3, " \n"), at + 3);
    expect_options("the man page", tags, NULL);

    const Settings settings = {.job = JOB_SOLVE};
    for (const Option *option = option_table; option->name; option++) {
        const char *choice = NULL;
        for (size_t index = 0; option->type && option->type->choice &&
                               (choice = option->type->choice(option, index, &settings));
             index++)
            expect_word("the man page", page, choice, strlen(choice));
    }
    for (const Preset *preset = presets; preset->name; preset++)
        expect_word("the man page", page, preset->name, strlen(preset->name));
    free(tags);
    free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_has_examples_and_then_each_commands_options),
        cmocka_unit_test(the_man_page_describes_every_option_choice_and_preset),
    };
    return cmocka_run_group_tests_name("manual", tests, NULL, NULL);
}
