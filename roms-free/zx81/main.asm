; TYPEIN BASIC for the Sinclair ZX81: a free 8K ROM.
;
; Conventions: IY is always SYSTEM_VARIABLES. AF', IX, I and R belong to the picture. A routine with
; no "Changes" or "Keeps" in its header may change any other register.

        cpu z80
        image "zx81", $0000, $2000

SPECTRUM = 0

        include "variables.asm"
        include "../sinclair/macros.asm"
        include "tokens.asm"
        include "interpreter/pace.asm"
        include "interpreter/delay.asm"

        include "startup/restarts.asm"
        include "startup/reset.asm"

        include "screen/picture.asm"
        include "screen/display_file.asm"
        include "screen/print.asm"
        include "graphics/plot.asm"
        include "keyboard/scan.asm"
        include "keyboard/keys.asm"

        include "editor/prompt.asm"
        include "editor/read_line.asm"
        include "editor/editing_keys.asm"
        include "editor/listing.asm"

        include "interpreter/run.asm"
        include "../sinclair/try.asm"
        include "../sinclair/syntax.asm"
        include "../sinclair/gaps.asm"
        include "interpreter/memory.asm"
        include "../sinclair/words.asm"
        include "../sinclair/lines.asm"

        include "statements/flow.asm"
        include "../sinclair/loops.asm"
        include "statements/loops.asm"
        include "statements/print.asm"
        include "statements/input.asm"
        include "statements/system.asm"

        include "../sinclair/operators.asm"
        include "expressions/operands.asm"
        include "expressions/functions.asm"
        include "../sinclair/slices.asm"
        include "../sinclair/find.asm"
        include "../sinclair/arrays.asm"
        include "../sinclair/assign.asm"

        include "maths/opcodes.asm"
        include "maths/entries.asm"
        include "../sinclair/all.asm"
        include "maths/digits.asm"

        include "tape/save.asm"
        include "tape/load.asm"
        include "io/printer.asm"

        include "font.asm"
