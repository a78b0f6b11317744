//! Any input gives a program or an error.

use typein_basic::{Findings, Source};
use typein_model::Model;
use typein_prepare::{Request, check};

use crate::{attempt, conformance_cases, request};

const SCRAPS: &str = "\n|\n\n|\n10 |\n20 |:|;|,|(|)|\"|=|<|>|-|^|$|%|#|@|'|\\|{|}|£|é|<pre>|```|\
    &lt;|1|99999999999|1E38|.5|A|A$|B(1)|A$(1)| TO \
    | THEN | ELSE | AND |NOT |IF |FOR I=1 TO N|NEXT|PRINT |INPUT |DIM |READ |DATA |DEF FN |FN A(|\
        MID$(|TAB(|GOTO |GOSUB |RETURN|RUN|RND|CHR$(|GET |AT ";

#[test]
fn damaged_listings_never_panic() {
    let scraps: Vec<&str> = SCRAPS.split('|').collect();
    let mut seeds: Vec<String> = conformance_cases()
        .unwrap_or_default()
        .into_iter()
        .map(|case| case.listing)
        .collect();
    seeds.push("10 ".into());
    let mut random = fastrand::Rng::with_seed(5);
    let rounds = std::env::var("TYPEIN_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let mut text: Vec<char> = seeds[random.usize(..seeds.len())].chars().collect();
        for _ in 0..random.usize(..4) {
            let start = random.usize(..=text.len());
            text.splice(
                start..text.len().min(start + random.usize(..4)),
                scraps[random.usize(..scraps.len())].chars(),
            );
        }
        let text: String = text.into_iter().collect();
        let from = random
            .choice([
                None,
                None,
                Some(Source::Microsoft),
                Some(Source::Bbc),
                Some(Source::Machine(Model::Spectrum)),
            ])
            .unwrap();
        let request = Request {
            from,
            ..request(
                random.choice(["a.bas", "a.txt", "zx81.html"]).unwrap(),
                Model::ALL[random.usize(..4)],
            )
        };
        let outcome = std::panic::catch_unwind(|| {
            check(text.as_bytes(), &request, &mut Findings::default());
            attempt(&text, &request)
        });
        let (prepared, findings) = outcome.unwrap_or_else(|_| panic!("{request:?}\n{text}"));
        assert_eq!(
            prepared.is_none(),
            findings.has_errors(),
            "{request:?}\n{text}"
        );
    }
}
