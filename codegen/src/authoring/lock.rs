//! Reads and writes `models.lock.hcl` as data.

use crate::{
    diagnostics::Diagnostics,
    load::{self, LOCK},
    syntax::{self, Block, grammar},
};
use anyhow::{Context, Result};
use ferrule_toolcache::Botocore;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

pub struct Lock {
    pub botocore: Botocore,
    pub services: BTreeMap<String, Pin>,
}

#[derive(Clone, Default)]
pub struct Pin {
    pub api_version: String,
    pub sdk_crate: String,
    pub sdk_version: String,
    pub skip: BTreeSet<String>,
}

impl Lock {
    pub fn read(root: &Path) -> Result<Self> {
        let errors = Diagnostics::default();
        let file =
            syntax::parse(load::read(&root.join("schemas"), LOCK)?, &grammar::LOCK_FILE, &errors);
        let botocore = file.as_ref().and_then(|file| load::botocore(file, &errors));
        errors.finish()?;
        let (file, botocore) = file.zip(botocore).context("the lock has no pin")?;
        let pin = |block: &Block| {
            let [api_version, sdk_crate, sdk_version] = ["api_version", "sdk_crate", "sdk_version"]
                .map(|key| block.text(key).map(|text| text.value).unwrap_or_default());
            let skip = block.texts("skip").into_iter().map(|text| text.value).collect();
            (block.label.value.clone(), Pin { api_version, sdk_crate, sdk_version, skip })
        };
        Ok(Self { botocore, services: file.blocks("service").map(pin).collect() })
    }

    pub fn write(&self, root: &Path) -> Result<()> {
        let Botocore { version, sha256 } = &self.botocore;
        let mut text = format!(
            "botocore {{\n  version = {version:?}\n  sha256  = {sha256:?}\n}}\n\n# `skip` lists members that the model has and the pinned SDK crate lacks.\n"
        );
        for (name, Pin { api_version, sdk_crate, sdk_version, skip }) in &self.services {
            text += &format!(
                "\nservice {name:?} {{\n  api_version = {api_version:?}\n  sdk_crate   = {sdk_crate:?}\n  sdk_version = {sdk_version:?}\n"
            );
            if !skip.is_empty() {
                text += &format!(
                    "  skip = [\n{}  ]\n",
                    String::from_iter(skip.iter().map(|member| format!("    {member:?},\n")))
                );
            }
            text += "}\n";
        }
        fs::write(root.join("schemas").join(LOCK), text).context("cannot write the lock")
    }
}
