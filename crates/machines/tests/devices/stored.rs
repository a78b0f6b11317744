use fastrand::Rng;
use rmpv::Value;
use typein_machines::{AnyMachine, StoredMachine};
use typein_media::FileType;
use typein_model::Model;

use crate::rig::{Rig, file};

/// Each machine, in the middle of printing or loading.
fn busy(model: Model) -> Rig {
    let mut rig = Rig::with_printer(model);
    match model {
        Model::Zx81 | Model::Spectrum => rig.enter("z", 20),
        Model::Coco => rig.enter("print#-2,string$(99,65)", 20),
        Model::Vic20 => {
            rig.insert(vec![file("A", FileType::Program, &[0x18; 300])]);
            rig.enter("open2,8,2,\"b,w\":print#2,1:load\"a\",8,1", 20);
        }
    }
    rig
}

fn bytes_of(machine: &AnyMachine) -> Vec<u8> {
    rmp_serde::to_vec_named(&machine.store()).unwrap()
}

#[test]
fn a_machine_that_is_restored_in_mid_work_goes_on_alike() {
    for model in Model::ALL {
        let mut original = busy(model);
        let stored = rmp_serde::from_slice(&bytes_of(&original.machine)).unwrap();
        let mut restored = Rig {
            setup: original.setup,
            machine: AnyMachine::restore(original.setup, &stored).unwrap(),
        };
        original.machine.bench_mut().printer.paper.clear();
        original.run(100);
        restored.run(100);
        let is_alike = bytes_of(&original.machine) == bytes_of(&restored.machine);
        assert!(is_alike && original.paper() == restored.paper(), "{model}");
    }
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Map(fields) => fields.iter_mut().flat_map(|(_, own)| leaves(own)).collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn spoil(leaf: &mut Value, random: &mut Rng) {
    *leaf = match &*leaf {
        Value::Boolean(is_set) => (!is_set).into(),
        Value::Binary(bytes) => {
            let length = if random.bool() { bytes.len() } else { 3 };
            Value::Binary((0..length).map(|_| random.u8(..)).collect())
        }
        old => {
            let near = old.as_u64().unwrap_or(0);
            let step = random.u64(..) >> random.u32(44..64);
            let ones = u64::MAX >> random.choice([0, 1, 7, 32, 48, 56, 63]).unwrap();
            let values = [0, ones, near.wrapping_add(step), near.wrapping_sub(step)];
            random.choice(values).unwrap().into()
        }
    };
}

#[test]
fn any_value_in_any_field_is_refused_or_runs() {
    for model in Model::ALL {
        let Rig { setup, machine } = busy(model);
        let whole = rmpv::decode::read_value(&mut &bytes_of(&machine)[..]).unwrap();
        let count = leaves(&mut whole.clone()).len();
        let random = &mut Rng::with_seed(model as u64);
        let mut refused = 0;
        for round in 0..8 * count {
            let mut value = whole.clone();
            spoil(leaves(&mut value)[round % count], random);
            if round >= 6 * count {
                spoil(leaves(&mut value)[random.usize(..count)], random);
            }
            let mut bytes = Vec::new();
            rmpv::encode::write_value(&mut bytes, &value).unwrap();
            let stored: Option<StoredMachine> = rmp_serde::from_slice(&bytes).ok();
            let Some(Ok(machine)) = stored.map(|stored| AnyMachine::restore(setup, &stored)) else {
                refused += 1;
                continue;
            };
            let mut rig = Rig { setup, machine };
            rig.machine.bench_mut().picture.set_wanted(round % 4 == 0);
            rig.machine.bench_mut().speaker.set_rate(8000.0);
            rig.run(2);
            // Checkpoints count on this.
            let again = AnyMachine::restore(setup, &rig.machine.store());
            assert_eq!(again.err(), None, "{model}, round {round}");
        }
        assert!((1..6 * count).contains(&refused), "{model}: {refused}");
    }
}
