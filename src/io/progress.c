#include "io/progress.h"

#include <inttypes.h>

static void show_progress(Progress *progress, double fraction, double seconds_left)
{
    const uint64_t seconds = (uint64_t)(seconds_left + 0.5);
    char line[96];
    const int length =
        snprintf(line, sizeof line, "case %" PRIu64 ": %d%%, %" PRIu64 ":%02d:%02d left",
                 progress->case_number, (int)(100 * fraction), seconds / 3600,
                 (int)(seconds / 60 % 60), (int)(seconds % 60));
    /* Padding wipes a longer line. A broken stream costs the report, never the run. */
    if (fprintf(progress->stream, "\r%-*s", progress->shown_length, line) < 0 ||
        fflush(progress->stream) != 0)
        progress->stream = NULL;
    progress->shown_length = length;
}

void progress_begin(Progress *progress, uint64_t case_number)
{
    if (!progress->stream)
        return;
    progress->started = time(NULL);
    if (progress->case_number == 0)
        progress->last_shown = progress->started;
    progress->case_number = case_number;
}

void progress_update(Progress *progress, double fraction)
{
    if (!progress->stream || fraction <= 0)
        return;
    const time_t now = time(NULL);
    const double spent = difftime(now, progress->started);
    if (difftime(now, progress->last_shown) < 1 || spent < 0)
        return;
    progress->last_shown = now;
    show_progress(progress, fraction, spent * (1 - fraction) / fraction);
}

void progress_end(Progress *progress, bool is_complete)
{
    if (progress->stream && progress->case_number > 0 && is_complete)
        show_progress(progress, 1, 0);
    if (progress->stream && progress->shown_length > 0)
        (void)fputc('\n', progress->stream);
    progress->case_number = 0;
    progress->shown_length = 0;
}
