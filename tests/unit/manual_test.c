/* --help, the man page and the completions, held against the option table both ways. */
#include <ctype.h>

#include "cli/options.h"
#include "cli/presets.h"
#include "support/call.h"
#include "support/testing.h"

enum { FILE_SIZE = 1 << 16, EVERY_COMMAND = 0xFF };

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

static bool has_word(const char *text, const char *word, size_t length)
{
    for (const char *at = text; *at; at++)
        if (strncmp(at, word, length) == 0 && !is_word_byte(at[length]) &&
            (at == text || !is_word_byte(at[-1])))
            return true;
    return false;
}

static void expect_word(const char *place, const char *text, const char *word, size_t length)
{
    if (!has_word(text, word, length))
        fail_msg("%s lacks %.*s", place, (int)length, word);
}

/* The text names every option of these commands, and no word with a dash first is anything else. */
static void expect_options(const char *place, const char *text, unsigned commands)
{
    char known[1024] = "--";
    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++) {
        const char short_form[] = {'-', option->letter, '\0'};
        if (!(option->commands & commands))
            continue;
        expect_word(place, text, option->name, strlen(option->name));
        if (option->letter)
            expect_word(place, text, short_form, 2);
        sprintf(known + strlen(known), " %s %s", option->name, short_form);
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

static void expect_choices(const char *place, const char *text)
{
    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++)
        for (const char *choice = option->value; choice && strchr(option->value, '|');) {
            const char *next = strchr(choice, '|');
            expect_word(place, text, choice, strcspn(choice, "|"));
            choice = next ? next + 1 : NULL;
        }
}

/* Blanks out the rest of each line from `start` on. */
static void ignore_lines(char *text, const char *start)
{
    while ((text = strstr(text, start)) != NULL)
        memset(text, ' ', strcspn(text, "\n"));
}

TEST(help_lists_each_commands_options)
{
    for (Command command = NO_COMMAND; command < COMMANDS; command++) {
        const Call *call = CALL("%s --help", command_names[command]);
        expect_mention(call, 0, "\nExamples:\n  tilefract ");
        *strstr(call->output, "\nExamples:") = '\0';
        expect_options(call->command, strstr(call->output, "\nOptions:"),
                       command == COMMAND_CHECK
                           ? 1U << COMMAND_CHECK_BOARD | 1U << COMMAND_CHECK_TOTEM
                           : 1U << command);
    }
}

TEST(the_man_page_describes_every_option_and_preset)
{
    char *page = read_file("src/tilefract.1");
    char *tags = must_allocate(FILE_SIZE);
    for (const char *line = page; (line = strstr(line, "\n.It Fl ")) != NULL; line++)
        for (const char *at = line + 1; *at != '\n'; at++)
            if (strncmp(at, "Fl ", 3) == 0)
                sprintf(tags + strlen(tags), "-%.*s ", (int)strcspn(at + 3, " \n"), at + 3);
    expect_options("the man page", tags, EVERY_COMMAND);
    expect_choices("the man page", page);

    char *readme = read_file("README.md");
    for (const Preset *preset = presets; preset->name; preset++) {
        expect_word("the man page", page, preset->name, strlen(preset->name));
        expect_word("the README", readme, preset->name, strlen(preset->name));
    }
    free(readme);
    free(tags);
    free(page);
}

TEST(completions_know_every_option_and_choice)
{
    static const char *const paths[] = {"src/completions/tilefract.bash",
                                        "src/completions/tilefract.zsh"};
    static const char *const shell_options[] = {"awk -v", "compopt -o", "complete -F"};
    for (int index = 0; index < COUNT(paths); index++) {
        char *script = read_file(paths[index]);
        for (int other = 0; other < COUNT(shell_options); other++)
            ignore_lines(script, shell_options[other]);
        /* The shells' own flags. */
        for (char *at = script; *at; at++)
            if (strncmp(at, "local -", 7) == 0 || strncmp(at, "_arguments -", 12) == 0 ||
                strncmp(at, "CURRENT -", 9) == 0)
                *strchr(at, '-') = ' ';
        expect_options(paths[index], script, EVERY_COMMAND);
        expect_choices(paths[index], script);
        free(script);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_lists_each_commands_options),
        cmocka_unit_test(the_man_page_describes_every_option_and_preset),
        cmocka_unit_test(completions_know_every_option_and_choice),
    };
    return cmocka_run_group_tests_name("manual", tests, NULL, NULL);
}
