/* How the judge calls its checker. */

int main(int argc, char *argv[])
{
#if KATTIS
    char path[4096];
    require(argc >= 4 && strlen(argv[3]) < 4000, "usage: INPUT JURY FEEDBACK_DIR <CONTESTANT");
    sprintf(path, "%.4000s/judgemessage.txt", argv[3]);
    report = fopen(path, "w");
    require(report != NULL, "judgemessage.txt cannot be written");
    FILE *contestant = stdin;
#elif HUSTOJ
    require(argc >= 4, "usage: INPUT JURY CONTESTANT");
    FILE *contestant = fopen(argv[3], "rb");
#else
    require(argc >= 4, "usage: INPUT CONTESTANT JURY [REPORT]");
    report = argc > 4 ? fopen(argv[4], "w") : NULL;
    require(argc == 4 || report != NULL, "the report cannot be written");
    FILE *contestant = fopen(argv[2], "rb");
#endif
    input = fopen(argv[1], "rb");
#if KATTIS || HUSTOJ
    check_answer(fopen(argv[2], "rb"));
#else
    check_answer(fopen(argv[3], "rb"));
#endif
#if KATTIS
    blame = WRONG;
#else
    blame = contestant != NULL ? WRONG : TROUBLE;
#endif
    check_answer(contestant);
    finish(ACCEPTED, "every tiling is right");
}
