/* What stands for each shape. */

/* For the shapes that lack their top left, top right, bottom left and bottom right corner. */
#if CODE_WORDS
static const char *const codes[] = {THE_CODE_WORDS};
#else
static const char codes[] = THE_CODES;
#endif
