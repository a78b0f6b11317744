//! A snapshot with any value in any field runs or is refused. The input changes the fields of a
//! real one, since noise would never get past the compression. The first byte chooses the machine.

#![no_main]

use std::io::Write;
use std::sync::LazyLock;

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rmpv::Value;
use typein_model::Model;
use typein_runner::{Loaded, Options, Session};

/// The signature and the version.
const HEADER: usize = 18;

static ORIGINALS: LazyLock<[(Vec<u8>, Value); 4]> = LazyLock::new(|| {
    Model::ALL.map(|model| {
        let session = Session::started(&Loaded::prompt(model), &Options::default()).unwrap();
        let bytes = session.snapshot();
        let fields = rmpv::decode::read_value(&mut GzDecoder::new(&bytes[HEADER..])).unwrap();
        (bytes[..HEADER].to_vec(), fields)
    })
});

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    if value.as_array().is_some_and(Vec::is_empty) {
        return vec![value];
    }
    match value {
        Value::Map(fields) => fields
            .iter_mut()
            .flat_map(|own| leaves(&mut own.1))
            .collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, changes @ ..] = data else { return };
    let (header, mut fields) = ORIGINALS[usize::from(choice & 3)].clone();
    let mut leaves = leaves(&mut fields);
    for change in changes.as_chunks::<11>().0 {
        let [low, high, shift, number @ ..] = *change;
        let index = usize::from(u16::from_le_bytes([low, high])) % leaves.len();
        let number = u64::from_le_bytes(number) >> (shift & 63);
        match &mut *leaves[index] {
            Value::Boolean(flag) => *flag ^= true,
            Value::Binary(bytes) => bytes.resize(number as usize % 70_000, shift),
            leaf => *leaf = number.into(),
        }
    }
    let mut plain = Vec::new();
    rmpv::encode::write_value(&mut plain, &fields).unwrap();
    let mut packer = GzEncoder::new(header, Compression::none());
    packer.write_all(&plain).unwrap();
    let options = Options::default();
    let loaded = Loaded::of_image("a.typein", &packer.finish().unwrap(), &options);
    if let Ok(mut session) = loaded.and_then(|loaded| Session::start(&loaded, &options)) {
        session.machine_mut().bench_mut().speaker.set_rate(8000.0);
        session.run_frames(2);
        session.screenshot().ok();
        session.screen();
    }
});
