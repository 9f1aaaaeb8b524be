/* Small parts, in states that no short call of the whole program reaches. */
#include "cli/words.h"
#include "io/error.h"
#include "print/phrasebook.h"
#include "support/oracle.h"
#include "support/testing.h"

static char *spell_in_hex(const void *context, uint8_t key, char *out)
{
    return out + sprintf(out, "%x%s", key, (const char *)context);
}

static bool match_next(void *context, const char *bytes, size_t count)
{
    const char **expected = context;
    assert_memory_equal(bytes, *expected, count);
    *expected += count;
    return true;
}

TEST(a_full_phrasebook_starts_afresh)
{
    enum { KEYS = 8 * 5 * PHRASES + 3 };
    static Phrasebook book;
    static Writer writer;
    static uint8_t keys[KEYS];
    static char text[3 * KEYS + 1];
    char *end = text;
    for (int index = 0; index < KEYS; index++) {
        keys[index] = (uint8_t)(15 * random_below(3));
        end += sprintf(end, "%x,", keys[index]);
    }
    const char *expected = text;
    writer_open(&writer, match_next, &expected);
    phrasebook_open(&book, spell_in_hex, ",");
    phrasebook_write(&book, &writer, keys, KEYS);
    assert_true(writer_flush(&writer));
    assert_ptr_equal(expected, end);
}

TEST(words_are_quoted_as_in_a_shell)
{
    char text[] = " a\\ b\t'\\n\"'\"\\n\\\"\\\\'\" '' $x;\\";
    const char *expected[] = {"a b", "\\n\"\\n\"\\'", "", "$x;\\"};
    const char *words[COUNT(expected) + 1];
    assert_true(split_words(text, words, COUNT(words)));
    for (int index = 0; index < COUNT(expected); index++)
        assert_string_equal(words[index], expected[index]);
    assert_null(words[COUNT(expected)]);
    assert_false(split_words((char[]){"a 'b"}, words, COUNT(words)));
    assert_false(split_words((char[]){"a b c d e"}, words, COUNT(words)));
}

TEST(a_message_that_is_cut_says_so)
{
    Error error;
    assert_false(FAIL(&error, "%*s", random_between(ERROR_SIZE, 2 * ERROR_SIZE), ""));
    assert_string_equal(error.text + ERROR_SIZE - 5, " ...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_phrasebook_starts_afresh),
        cmocka_unit_test(words_are_quoted_as_in_a_shell),
        cmocka_unit_test(a_message_that_is_cut_says_so),
    };
    return cmocka_run_group_tests_name("parts", tests, NULL, NULL);
}
