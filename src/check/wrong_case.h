/* The first case that went wrong, kept so that it can be read again for hints and a drawing. */
#ifndef TILEFRACT_CHECK_WRONG_CASE_H
#define TILEFRACT_CHECK_WRONG_CASE_H

#include "check/checker.h"
#include "inspect/inspect.h"

typedef struct {
    Checker start; /* as it was when the case began */
    Statement statement;
    bool is_last;

    /* What inspect makes of the case. It has no board if the case is too large to hold. */
    CleanText text;
    Inspection inspection;
} WrongCase;

Wanted wanted_board(const TfBoard *board, Coordinates coordinates);

/* If inspect can take this board, makes sure that the answer can hold all its text. */
bool reserve_for_board(Answer *answer, const TfBoard *board, Error *error);

/* Fills in the text and the inspection. Returns false on trouble. */
bool inspect_wrong_case(WrongCase *wrong, Error *error);

void wrong_case_close(WrongCase *wrong);

#endif
