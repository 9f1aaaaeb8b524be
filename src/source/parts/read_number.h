/* Reading the input. */

#if REQUIRES
static void require(int is_true, const char *complaint)
{
    if (!is_true) {
        fprintf(stderr, "bad input: %s\n", complaint);
        exit(2);
    }
}

#endif
static int read_number(int least, int most)
{
    int number = 0;
    if (scanf("%9d", &number) != 1 || number < least || number > most) {
        fprintf(stderr, "bad input: expected a number from %d to %d\n", least, most);
        exit(2);
    }
    return number;
}
