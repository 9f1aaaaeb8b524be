/* Giving a verdict. */

#if KATTIS
enum { ACCEPTED = 42, WRONG = 43, TROUBLE = 1 }; /* the exit statuses */
#elif HUSTOJ
enum { ACCEPTED = 0, WRONG = 1, TROUBLE = 2 }; /* the exit statuses */
#else
enum { ACCEPTED = 0, WRONG = 1, TROUBLE = 3 }; /* the exit statuses */
#endif

#if HUSTOJ
static FILE *input, *answer;
#else
static FILE *input, *answer, *report;
#endif
static int test, next;      /* the test that is being checked, and the answer's next character */
static int blame = TROUBLE; /* a fault is the setter's, until the jury's answer has passed */

static void finish(int status, const char *reason)
{
    const char *verdict = status == ACCEPTED ? "ok" : "wrong answer";
    if (status == TROUBLE)
        verdict = "FAIL with the input or the jury's answer";
    fprintf(stderr, "%s (test %d): %s\n", verdict, test, reason);
#if !HUSTOJ
    if (report != NULL)
        fprintf(report, "%s (test %d): %s\n", verdict, test, reason);
#endif
    exit(status);
}

static void require(int is_true, const char *complaint)
{
    if (!is_true)
        finish(blame, complaint);
}
