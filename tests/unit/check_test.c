/* The checker's verdicts, against the oracle's referee. */
#include "support/call.h"
#include "support/render.h"
#include "support/samples.h"
#include "support/testing.h"

static const char *const kinds[] = {"shape",  "scan",  "letter", "capital",
                                    "pieces", "cells", "order"};

static void expect_printable(const Call *call)
{
    for (size_t index = 0; index < call->length; index++)
        assert_true(call->output[index] == '\n' ||
                    (call->output[index] >= ' ' && call->output[index] <= '~'));
}

TEST(random_tilings_pass_and_damage_gets_the_referees_verdict)
{
    int verdicts[2] = {0, 0};
    for (int round = 0; round < 350; round++) {
        const char *kind = kinds[round % COUNT(kinds)];
        Layout layout = random_tiling(kind);
        const char *options = options_for(layout.board, kind);
        char *clean = render(&layout, kind, whole_of(layout.board));
        expect_mention(FEED(clean, "check board %s", options), 0, "ok 1 case,");
        for (int trial = 0; trial < 16; trial++) {
            char text[TEXT_ROOM];
            size_t length = (size_t)sprintf(text, "%s", clean);
            for (int blows = random_between(1, 2); blows > 0; blows--)
                length = damage(text, length);
            const bool is_right = oracle_accepts(layout.board, kind, text, length);
            const Call *call = call_with(text, length, "check board %s", options);
            if (call->status != !is_right)
                print_error("%.*s\n", (int)length, text);
            expect_mention(call, !is_right, is_right ? "ok " : "wrong answer ");
            expect_printable(call);
            verdicts[is_right]++;
        }
        free(clean);
        layout_free(&layout);
    }
    assert_true(verdicts[false] > 3000 && verdicts[true] > 300);
}

/* Leaves single spaces between words, or in `by_bytes` only drops those at the ends of lines.
 * Empty lines go from both ends. */
static size_t normalise(char *out, const char *text, size_t length, bool by_bytes)
{
    size_t size = 0;
    for (size_t at = 0; at <= length; at++) {
        const char byte = (char)(at < length ? text[at] : '\n');
        const bool is_blank = byte && strchr(" \t\r", byte);
        while (byte == '\n' && size > 0 && out[size - 1] && strchr(" \t\r", out[size - 1]))
            size--;
        const bool follows_gap = size == 0 || out[size - 1] == ' ' || out[size - 1] == '\n';
        if ((byte != '\n' || size > 0) && (by_bytes || !is_blank || !follows_gap))
            out[size++] = (char)(is_blank && !by_bytes ? ' ' : byte);
    }
    while (size > 0 && out[size - 1] == '\n')
        size--;
    return size;
}

TEST(an_exact_check_passes_only_what_differs_in_forgiven_white_space)
{
    static const char *const calls[] = {"totem -n 3",
                                        "board -k 2 -x 1 -y 2 -f outline",
                                        "board -k 2 -x 1 -y 2 -l capital",
                                        "board -k 3 -x 1 -y 2 -j wang-textbook",
                                        "board -k 3 -x 1 -y 2 -l scan",
                                        "board -k 2 -x 1 -y 2 -f cells",
                                        "board -k 2 -x 1 -y 2 -f pieces"};
    enum { CALLS_BY_BYTES = 4 };
    for (int round = 0; round < 2100; round++) {
        const int which = round % COUNT(calls);
        char text[TEXT_ROOM];
        char expected[TEXT_ROOM];
        char found[TEXT_ROOM];
        size_t length = (size_t)sprintf(text, "%s", CALL("%s", calls[which])->output);
        const size_t size = normalise(expected, text, length, which < CALLS_BY_BYTES);
        length = damage(text, length);
        const bool is_same = normalise(found, text, length, which < CALLS_BY_BYTES) == size &&
                             memcmp(found, expected, size) == 0;
        const Call *call = call_with(text, length, "check %s --accept exact", calls[which]);
        expect_status(call, !is_same);
        expect_printable(call);
    }
}

TEST(what_tilefract_prints_passes_in_any_dialect_that_can_be_read)
{
    static const char problems[] = "2 1 3\n0 1 1\n3 8 2\n1 2 2\n";
    char path[] = "/tmp/tilefract-check-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    assert_true(file && fputs(problems, file) >= 0 && fclose(file) == 0);
    int proved = 0;
    for (int round = 0; round < 1500; round++) {
        char options[512];
        random_dialect(options);
        const Call *call = FEED(problems, "board %s", options);
        expect_status(call, 0);
        call =
            FEED(call->output, "check board %s %s --read %s %s", options,
                 round % 2 ? "--accept exact" : "",
                 strstr(options, "outline") ? "strict" : ANY_OF("strict", "lines", "tokens"), path);
        if (round % 2 || !strstr(call->errors, "cannot be told apart"))
            expect_mention(call, 0, "ok 4 cases");
        proved += strstr(call->output, "by the rules") != NULL;
    }
    assert_int_equal(remove(path), 0);
    assert_true(proved > 400);
}

TEST(an_answer_may_be_saved_any_way)
{
    static const char *const calls[] = {"totem -n 4", "board -k 3 -x 1 -y 2 -j luogu-p1911",
                                        "board -s 6x9 -j cses-2423",
                                        "board -k 3 -x 1 -y 2 -f cells"};
    for (int round = 0; round < 3 * COUNT(calls); round++) {
        char text[TEXT_ROOM];
        char saved[2 * TEXT_ROOM] = {0};
        char *end = stpcpy(text, "\r\n \t\r\n");
        for (const char *byte = CALL("%s", calls[round / 3])->output; *byte; byte++)
            end += *byte == '\n' ? sprintf(end, " \t\r\n") : sprintf(end, "%c", *byte);
        size_t length = (size_t)sprintf(saved, "\xEF\xBB\xBF%s\r\n", text);
        if (round % 3 > 0) {
            memset(saved, 0, sizeof saved);
            stpcpy(saved, round % 3 == 1 ? "\xFF\xFE" : "\xFE\xFF");
            for (length = 2; text[length / 2 - 1]; length += 2)
                saved[length + round % 3 - 1] = text[length / 2 - 1];
        }
        expect_status(call_with(saved, length, "check %s", calls[round / 3]), 0);
    }
}

TEST(white_space_is_forgiven_up_to_its_limit)
{
    char *text = must_allocate(1 << 21);
    for (int past = 0; past <= 1; past++) {
        sprintf(text, "7%*s4\n4 4\n", (1 << 20) + past, "");
        expect_mention(FEED(text, "check board -k 1 -x 0 -y 0"), past, past ? "1 MiB" : "ok");
        sprintf(text, "7 4\n4 4\n%*s", (1 << 20) - 1 + past, "");
        expect_mention(FEED(text, "check board -k 1 -x 0 -y 0"), past, past ? "1 MiB" : "ok");
    }
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_tilings_pass_and_damage_gets_the_referees_verdict),
        cmocka_unit_test(an_exact_check_passes_only_what_differs_in_forgiven_white_space),
        cmocka_unit_test(what_tilefract_prints_passes_in_any_dialect_that_can_be_read),
        cmocka_unit_test(an_answer_may_be_saved_any_way),
        cmocka_unit_test(white_space_is_forgiven_up_to_its_limit),
    };
    return cmocka_run_group_tests_name("check", tests, NULL, NULL);
}
