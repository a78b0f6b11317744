; BASIC for the Tandy Color Computer: the Color BASIC and Extended BASIC sockets, used as a pair.
;
; Conventions. The direct page is 0. A routine whose header has no "Changes" may change every
; register. TEXT points at the character being read, never at a space. A statement's routine is
; entered with the character after its keyword in A, and Z set if the statement ends there.
; "The value" is the number in ACC, or the string whose descriptor STRING points to.
; "entry *" marks a routine that floats, and that programs reach through a vector.

        cpu 6809
        image "coco-extended", $8000, $2000
        image "coco-basic", $A000, $2000
        into "coco-basic", "coco-extended"

        include "variables.asm"
        include "macros.asm"
        include "interpreter/pace.asm"
        include "tokens.asm"

        include "startup/entries.asm"
        include "startup/reset.asm"
        include "startup/interrupts.asm"

        include "editor/prompt.asm"
        include "editor/line_input.asm"
        include "editor/tokenize.asm"
        include "editor/program.asm"
        include "editor/list.asm"
        include "editor/edit.asm"
        include "editor/renumber.asm"

        include "interpreter/run.asm"
        include "interpreter/text.asm"
        include "interpreter/errors.asm"
        include "interpreter/memory.asm"

        include "statements/jumps.asm"
        include "statements/loops.asm"
        include "statements/print.asm"
        include "statements/using.asm"
        include "statements/using_numbers.asm"
        include "statements/input.asm"
        include "statements/machine.asm"

        include "expressions/evaluate.asm"
        include "expressions/operands.asm"
        include "expressions/arguments.asm"
        include "expressions/user_functions.asm"

        include "variables/scalars.asm"
        include "variables/arrays.asm"

        include "strings/space.asm"
        include "strings/functions.asm"
        include "strings/commands.asm"
        include "strings/scripts.asm"

        include "maths/accumulator.asm"
        include "maths/arithmetic.asm"
        include "maths/integers.asm"
        include "maths/read_number.asm"
        include "maths/write_number.asm"
        include "maths/powers.asm"
        include "maths/trigonometry.asm"
        include "maths/random.asm"

        include "screen/text.asm"
        include "screen/blocks.asm"
        include "keyboard/scan.asm"

        include "graphics/modes.asm"
        include "graphics/points.asm"
        include "graphics/lines.asm"
        include "graphics/circle.asm"
        include "graphics/paint.asm"
        include "graphics/get_put.asm"
        include "graphics/draw.asm"

        include "sound/tone.asm"
        include "sound/play.asm"

        include "tape/signal.asm"
        include "tape/files.asm"
        include "tape/programs.asm"
        include "tape/data.asm"

        include "io/devices.asm"
        include "io/printer.asm"
        include "io/joysticks.asm"
