//! Boots each machine, runs one listing on it, and checks the screen: `cargo run --example
//! greeting`.

use typein::{Computer, Machine};

fn main() -> Result<(), typein::Error> {
    for machine in [
        Machine::Zx81,
        Machine::Spectrum,
        Machine::Coco,
        Machine::Vic20,
    ] {
        let mut computer = Computer::with_listing(machine, "10 INPUT N$\n20 PRINT \"HELLO, \";N$")?;
        computer.wait_for_key()?;
        computer.type_text("ADA\n")?;
        computer.wait_for_end()?;
        assert!(computer.screen().contains("HELLO, ADA"));
        println!("{machine:?}:\n{}", computer.screen());
    }
    Ok(())
}
