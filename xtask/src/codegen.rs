//! `cargo xtask codegen` and `cargo xtask baseline`

use anyhow::{Result, bail, ensure};
use ferrule_codegen::Baseline;

const WAY_OUT: &str =
    "Undo that. If a migration covers it, run `cargo xtask baseline --accept-breaking`";

pub fn run(check: bool) -> Result<()> {
    let root = crate::root();
    let output = ferrule_codegen::generate(&root)?;
    let breaks = Baseline::read(&root)?.breaks(&Baseline::of(&output)?);
    let differences = if check { output.differences(&root)? } else { output.write(&root)? };
    differences.iter().for_each(|difference| println!("{difference}"));
    if !check {
        for service in ferrule_codegen::authoring::add_features(&root)? {
            println!("Added the feature {service} to Cargo.toml.");
        }
    }
    if !breaks.is_empty() {
        ensure!(!check, describe(&breaks));
        eprintln!("warning: {}", describe(&breaks));
    }
    match (differences.len(), check) {
        (0, _) => println!("All {} generated files are up to date.", output.files().len()),
        (count, true) => bail!(
            "{count} of the generated files differ from the schemas; run `cargo xtask codegen`"
        ),
        (count, false) => println!("Brought {count} of the generated files up to date."),
    }
    Ok(())
}

pub fn baseline(check: bool, accept_breaking: bool) -> Result<()> {
    let root = crate::root();
    let (released, now) =
        (Baseline::read(&root)?, Baseline::of(&ferrule_codegen::generate(&root)?)?);
    let breaks = released.breaks(&now);
    ensure!(breaks.is_empty() || accept_breaking, describe(&breaks));
    if check {
        ensure!(
            released == now,
            "{}/ is behind the CRDs; run `cargo xtask baseline`",
            Baseline::FOLDER
        );
    } else {
        now.write(&root, &released)?;
    }
    println!("The baseline holds today's CRDs.");
    Ok(())
}

fn describe(breaks: &[String]) -> String {
    format!(
        "the CRDs would reject or drop something that is stored:\n  {}\n{WAY_OUT}",
        breaks.join("\n  ")
    )
}
