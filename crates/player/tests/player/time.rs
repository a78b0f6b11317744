//! Speed, pause and rewind.

use typein_model::Model;
use typein_player::{Action, Speed};
use typein_runner::capture::pitch;

use crate::person::Person;

#[test]
fn each_speed_runs_that_much_faster_with_sound_that_fills_the_time() {
    for speed in Speed::ALL {
        let mut person = Person::running(Model::Spectrum, "10 BEEP 10,9\n20 GOTO 10\n");
        person.0.perform(Action::Speed(speed));
        person.wait(600);
        let before = person.0.session().frames();
        let sound = person.wait(2000);
        let frames = (person.0.session().frames() - before) as f64;
        assert!(
            (frames - 100.0 * speed.factor()).abs() <= 2.0,
            "{speed}: {frames}"
        );
        assert!(
            sound.len().abs_diff(20_000) <= 400,
            "{speed}: {}",
            sound.len()
        );
        let hertz = pitch(&sound[..2000], 10_000).unwrap() / speed.factor();
        assert!((hertz - 440.0).abs() < 9.0, "{speed}: {hertz}");
        assert_eq!(person.0.status().speed, speed);
    }
}

#[test]
fn a_pause_stops_time_and_a_rewind_turns_it_back() {
    for model in Model::ALL {
        let mut person = Person::running(model, "10 LET N=0\n20 LET N=N+1\n30 GOTO 20\n");
        person.wait(3000);
        person.0.perform(Action::Pause);
        let count = person.number("N");
        person.wait(500);
        assert_eq!(person.number("N"), count);
        person.0.perform(Action::Rewind);
        let share = person.number("N") / count;
        assert!((0.5..0.7).contains(&share), "{model}: {share}");
    }
}
