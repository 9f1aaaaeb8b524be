/* The whole program as one file, so that a compiler alone can build it:
 *
 *     cc -std=c99 -O2 -Iinclude -Isrc -o tilefract src/all.c
 *
 * In an IDE, add only this file to the project, and add include and src to the include path. Each
 * folder below uses only the folders above it. */

/* Without this, a 32-bit build cannot open a file of 2 GiB or more. */
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64 /* NOLINT: the C library chose this name */
#endif

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "core/blocks.c"
#include "core/board.c"
#include "core/figure.c"
#include "core/grid.c"
#include "core/rectangle.c"
#include "core/recursion.c"
#include "core/tileable.c"
#include "core/totem.c"

#include "io/decoder.c"
#include "io/deflate.c"
#include "io/png.c"
#include "io/progress.c"
#include "io/set.c"
#include "io/system.c"
#include "io/text.c"
#include "io/writer.c"

#include "problem/motif.c"
#include "problem/read.c"
#include "problem/text.c"
#include "problem/validate.c"

#include "print/caption.c"
#include "print/colour.c"
#include "print/fast.c"
#include "print/image.c"
#include "print/label.c"
#include "print/printer.c"
#include "print/style.c"

#include "format/ansi.c"
#include "format/figure.c"
#include "format/formats.c"
#include "format/grid.c"
#include "format/list.c"
#include "format/outline.c"
#include "format/png.c"
#include "format/svg.c"
#include "format/trace.c"

#include "solve/board.c"
#include "solve/figure.c"
#include "solve/generate.c"

#include "tiling/board.c"
#include "tiling/cells.c"
#include "tiling/list.c"
#include "tiling/pieces.c"
#include "tiling/unwritten.c"

#include "inspect/compare.c"
#include "inspect/figure.c"
#include "inspect/grid.c"
#include "inspect/grid_beside.c"
#include "inspect/grid_block.c"
#include "inspect/grid_candidates.c"
#include "inspect/grid_cells.c"
#include "inspect/grid_columns.c"
#include "inspect/grid_likeness.c"
#include "inspect/grid_line.c"
#include "inspect/grid_margins.c"
#include "inspect/grid_words.c"
#include "inspect/inspect.c"
#include "inspect/labels.c"
#include "inspect/list.c"
#include "inspect/marks.c"
#include "inspect/outline.c"
#include "inspect/report.c"
#include "inspect/search.c"
#include "inspect/text.c"

#include "cause/copies.c"
#include "cause/slips.c"
#include "cause/words.c"

#include "check/answer.c"
#include "check/case.c"
#include "check/check.c"
#include "check/exact.c"
#include "check/grid.c"
#include "check/hints.c"
#include "check/list.c"
#include "check/report.c"
#include "check/wrong.c"

#include "grade/grade.c"
#include "grade/learn.c"
#include "grade/run.c"

#include "source/checker.c"
#include "source/solution.c"
#include "source/source.c"
#include "source/template.c"

#include "cli/check.c"
#include "cli/commands.c"
#include "cli/dispatch.c"
#include "cli/files.c"
#include "cli/gen.c"
#include "cli/help.c"
#include "cli/inspect.c"
#include "cli/judges.c"
#include "cli/line.c"
#include "cli/main.c"
#include "cli/nearest.c"
#include "cli/options.c"
#include "cli/parse.c"
#include "cli/play.c"
#include "cli/presets.c"
#include "cli/printing.c"
#include "cli/settings.c"
#include "cli/solve.c"
#include "cli/source.c"
#include "cli/suggest.c"
#include "cli/test.c"
#include "cli/values.c"
/* NOLINTEND(bugprone-suspicious-include) */
