//! `typein assemble`.

use std::path::Path;

use typein_asm::{Assembly, Cpu};
use typein_files::FileSystem;
use typein_media::Format;
use typein_model::Model;
use typein_runner::{Error, Files, cpu_of, tape_of_code};

use crate::arguments::Assemble;
use crate::failure::{Failure, Outcome};

/// Machines, each with the format that an extension means for it.
type Targets = Vec<(Model, Format)>;

pub fn assemble(files: &FileSystem, arguments: &Assemble) -> Outcome {
    let Assemble {
        file,
        output,
        machine,
        symbols,
    } = arguments;
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    let with_format = |model| Some((model, Format::of(model, &extension)?));
    let mut targets = Targets::from_iter(Model::ALL.into_iter().filter_map(with_format));
    if let Some(machine) = machine.filter(|_| !targets.is_empty()) {
        targets.retain(|(model, _)| *model == machine);
        if targets.is_empty() {
            return Err(Failure::Usage(format!(
                "the {machine} has no .{extension} tapes"
            )));
        }
    }
    let cpu = machine.map(cpu_of).or_else(|| common_cpu(&targets));
    let mut read = |path: &str| match files.read(path.as_ref()) {
        Ok(bytes) => Ok(typein_reader::decode(&bytes).text),
        Err(error) => Err(error.to_string()),
    };
    let assembly = typein_asm::assemble_for(cpu, &file.to_string_lossy(), &mut read)
        .map_err(|errors| Error::new(errors.to_string()))?;

    let fault = |cause: String| Error::in_file(file.display(), cause);
    let [image] = &assembly.images[..] else {
        let cause = "it declares several images, and the output holds one";
        return Err(fault(cause.into()).into());
    };
    let (address, code) = image
        .used()
        .ok_or_else(|| fault("there is no code in it".into()))?;
    let bytes = if !targets.is_empty() {
        tape(&assembly, targets, output, address, code).map_err(fault)?
    } else if image.name.is_empty() {
        code.to_vec()
    } else {
        image.bytes.clone()
    };
    symbols
        .iter()
        .try_for_each(|path| files.check_output(path))?;
    files.save(output, &bytes)?;
    if let Some(path) = symbols {
        files.protect(output);
        files.save(path, assembly.symbols.as_bytes())?;
    }
    Ok(())
}

fn common_cpu(targets: &Targets) -> Option<Cpu> {
    let mut cpus = targets.iter().map(|(model, _)| cpu_of(*model));
    let first = cpus.next()?;
    cpus.all(|cpu| cpu == first).then_some(first)
}

fn tape(
    assembly: &Assembly,
    mut targets: Targets,
    output: &Path,
    address: u16,
    code: &[u8],
) -> Result<Vec<u8>, String> {
    targets.retain(|(model, _)| assembly.cpu.is_none_or(|cpu| cpu == cpu_of(*model)));
    let (model, format) = match targets[..] {
        [only] => only,
        [] => {
            return Err(format!(
                "its CPU is not that of a machine that loads {}",
                output.display()
            ));
        }
        _ => {
            return Err(
                "several machines could load this tape; choose one with `--machine`".into(),
            );
        }
    };
    let name = output.file_stem().unwrap_or_default().to_string_lossy();
    let entry = assembly.entry.unwrap_or(address);
    let tape =
        tape_of_code(model, &name, address, code, entry).map_err(|error| error.to_string())?;
    typein_media::write(&tape, format).map_err(|error| error.to_string())
}
