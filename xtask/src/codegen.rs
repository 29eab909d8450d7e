//! `cargo xtask codegen`

use anyhow::{Result, bail};

pub fn run(check: bool) -> Result<()> {
    let root = crate::root();
    let output = ferrule_codegen::generate(&root)?;
    let differences = if check { output.differences(&root)? } else { output.write(&root)? };
    differences.iter().for_each(|difference| println!("{difference}"));
    match (differences.len(), check) {
        (0, _) => println!("All {} generated files are up to date.", output.0.len()),
        (count, true) => bail!(
            "{count} of the generated files differ from the schemas; run `cargo xtask codegen`"
        ),
        (count, false) => println!("Brought {count} of the generated files up to date."),
    }
    Ok(())
}
