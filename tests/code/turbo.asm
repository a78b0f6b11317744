; A custom loader for the Spectrum: waits for a pilot tone and two short pulses, and gives the next 16 bits in BC.

        cpu z80
        image "turbo", 40000, 100

ULA             = $FE
EAR             = $40
PILOT_COUNT     = 32            ; of the loop in `pulse`, which takes 47 T
ONE_COUNT       = 13

        pin 40000
        di
        ld c,0
restart:
        ld e,100
.pilot: call pulse
        cp PILOT_COUNT
        jr c,restart
        dec e
        jr nz,.pilot
.sync:  call pulse
        cp PILOT_COUNT
        jr nc,.sync
        call pulse
        ld e,16
.bit:   call pulse
        cp ONE_COUNT
        ccf
        adc hl,hl
        call pulse
        dec e
        jr nz,.bit
        ld b,h
        ld c,l
        ei
        ret

; Times the wait for the next edge.  In, out: C the last level.  Out: A the count.
pulse:  ld b,0
.wait:  inc b
        in a,(ULA)
        xor c
        and EAR
        ds 2
        jr z,.wait
        xor c
        ld c,a
        ld a,b
        ret
