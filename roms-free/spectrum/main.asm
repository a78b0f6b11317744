; TYPEIN BASIC for the Sinclair ZX Spectrum 48K: a free 16K ROM.
;
; Conventions: IY is always SYSTEM_VARIABLES. Only the tape and the beeper use IX. A routine with no
; "Changes" or "Keeps" in its header may change any other register.

        cpu z80
        image "spectrum", $0000, $4000

SPECTRUM = 1

        include "variables.asm"
        include "../sinclair/macros.asm"
        include "tokens.asm"
        include "interpreter/pace.asm"
        include "interpreter/delay.asm"

        include "startup/restarts.asm"
        include "startup/reset.asm"

        include "io/channels.asm"
        include "io/streams.asm"
        include "io/printer.asm"
        include "screen/output.asm"
        include "screen/position.asm"
        include "screen/scroll.asm"
        include "screen/clear.asm"
        include "screen/colours.asm"
        include "screen/text.asm"
        include "keyboard/scan.asm"
        include "keyboard/keys.asm"

        include "editor/prompt.asm"
        include "editor/report.asm"
        include "editor/read_line.asm"
        include "editor/editing_keys.asm"
        include "editor/listing.asm"

        include "interpreter/run.asm"
        include "interpreter/resume.asm"
        include "../sinclair/try.asm"
        include "interpreter/statements.asm"
        include "interpreter/search.asm"
        include "interpreter/memory.asm"
        include "interpreter/entries.asm"
        include "../sinclair/syntax.asm"
        include "../sinclair/gaps.asm"
        include "../sinclair/words.asm"
        include "../sinclair/lines.asm"

        include "statements/flow.asm"
        include "../sinclair/loops.asm"
        include "statements/loops.asm"
        include "statements/data.asm"
        include "statements/print.asm"
        include "statements/input.asm"
        include "statements/system.asm"

        include "expressions/operands.asm"
        include "expressions/literals.asm"
        include "expressions/functions.asm"
        include "expressions/user_functions.asm"
        include "variables/names.asm"
        include "../sinclair/operators.asm"
        include "../sinclair/slices.asm"
        include "../sinclair/find.asm"
        include "../sinclair/arrays.asm"
        include "../sinclair/assign.asm"

        include "maths/opcodes.asm"
        include "maths/entries.asm"
        include "maths/whole_numbers.asm"
        include "../sinclair/all.asm"
        include "maths/digits.asm"

        include "graphics/plot.asm"
        include "graphics/draw.asm"
        include "graphics/curves.asm"
        include "graphics/read_screen.asm"
        include "sound/beep.asm"

        include "tape/write_block.asm"
        include "tape/read_block.asm"
        include "tape/commands.asm"
        include "tape/load.asm"
        include "tape/merge.asm"

        include "font.asm"
