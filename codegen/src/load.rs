//! Reads the lock, the schemas and the models that they name.

use crate::{
    ModelSource,
    diagnostics::{Diagnostics, Site, SourceFile, Text},
    model::{Model, resource_types},
    provider::{self, Provider},
    resolve::{ServiceSchema, cloud_control::Schemas},
    syntax::{self, Block, grammar},
};
use anyhow::{Context, Result, ensure};
use ferrule_toolcache::{Botocore, Package};
use std::{collections::BTreeMap, fs, path::Path, rc::Rc};

/// Generation fails while a schema has it.
pub const REVIEW: &str = "# REVIEW:";

pub const LOCK: &str = "models.lock.hcl";
const CLOUD_CONTROL: &str = "cloudcontrol";
const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Inputs {
    pub botocore_version: String,
    pub provider: Provider,
    pub services: Vec<ServiceSchema>,
    pub cloud_control: Schemas,
}

/// A service's `<service>.hcl` and its `<service>.<kind>.hcl` files.
#[derive(Default)]
struct Files {
    shared: Option<Block>,
    resources: Vec<Block>,
    has_unreadable: bool,
}

pub fn load(root: &Path, models: ModelSource, errors: &Diagnostics) -> Result<Inputs> {
    let folder = root.join("schemas");
    let lock = syntax::parse(read(&folder, LOCK)?, &grammar::LOCK_FILE, errors);
    let Some((lock, botocore)) =
        lock.and_then(|lock| Some((lock.clone(), botocore(&lock, errors)?)))
    else {
        return Ok(Inputs::default());
    };

    let mut by_service = BTreeMap::<&str, Files>::new();
    for name in schema_names(&folder)? {
        let file = read(&folder, &name)?;
        let site = Site {
            file: Rc::new(SourceFile { name: file.name.clone(), text: file.text.clone() }),
            span: 0..0,
        };
        for (start, _) in file.text.match_indices(REVIEW) {
            let mark = Site { span: start..start + REVIEW.len(), ..site.clone() };
            errors.error(&mark, "a guess has not been reviewed", "settle it, and remove this line");
        }
        let (prefix, rest) = name.split_once('.').unwrap_or_default();
        let pinned = lock.blocks("service").map(|pin| &*pin.label.value);
        let prefix = Text { value: prefix.to_owned(), site };
        let Some(service) = errors.choose(&prefix, "service in the file's name", pinned) else {
            continue;
        };
        let files = by_service.entry(service).or_default();
        let (rule, top) = match rest {
            "hcl" => (&grammar::SERVICE_FILE, "service"),
            _ => (&grammar::KIND_FILE, "resource"),
        };
        let parsed = syntax::parse(file, rule, errors);
        match parsed.as_ref().map(|file| file.block(top).cloned()) {
            Some(Some(block)) if top == "service" => files.shared = Some(block),
            Some(Some(block)) => files.resources.push(block),
            Some(None) => errors.error(
                &prefix.site,
                format!("no `{top}` block"),
                "add one, or remove the file",
            ),
            None => files.has_unreadable = true,
        }
    }

    let mut services = Vec::new();
    for (name, files) in by_service {
        let pin = lock
            .blocks("service")
            .find(|pin| pin.label.value == name)
            .context("an unpinned service")?;
        check_pin(pin, errors);
        if files.shared.is_none() && !files.has_unreadable {
            errors.error(
                pin.site(),
                format!("schemas/{name}.hcl is missing"),
                "add it, with a `service` block",
            );
        }
        let Some((shared, version)) = files.shared.zip(pin.text("api_version")) else {
            continue;
        };
        let path = models(&botocore, name, &version.value)
            .with_context(|| format!("cannot get the {name} model that schemas/{LOCK} pins"))?;
        let mut model = (fs::read_to_string(&path).map_err(anyhow::Error::from))
            .and_then(|json| Model::parse(&json))
            .with_context(|| format!("cannot read the model {}", path.display()))?;
        model.correct(pin, &shared, errors);
        let (name, pin) = (name.to_owned(), pin.clone());
        let resources = inherit(&files.resources, errors);
        services.push(ServiceSchema { name, pin, shared, resources, model });
    }
    let provider = match folder.join(provider::LOCK).exists() {
        true => Provider::read(&folder.join(provider::LOCK))
            .with_context(|| format!("cannot read schemas/{}", provider::LOCK))?,
        false => Provider::default(),
    };
    let cloud_control = load_cloud_control(&folder, &botocore, errors)?;
    Ok(Inputs { botocore_version: botocore.version, provider, services, cloud_control })
}

/// Completes each kind that is `like` another.
fn inherit(resources: &[Block], errors: &Diagnostics) -> Vec<Block> {
    let bases = resources.iter().filter(|block| block.get("like").is_none());
    let bases = Vec::from_iter(bases.map(|block| (&*block.label.value, block)));
    let complete = |mut block: Block| {
        let base = block.text("like").and_then(|name| errors.select(&name, "kind", &bases));
        let own = block.texts("without");
        let without =
            own.iter().map(|text| &*text.value).chain(["terraform", "provider_aws", "ack"]);
        base.inspect(|base| block.inherit(base, &Vec::from_iter(without)));
        block
    };
    resources.iter().cloned().map(complete).collect()
}

/// A checkout without the folder has only SDK kinds.
fn load_cloud_control(folder: &Path, botocore: &Botocore, errors: &Diagnostics) -> Result<Schemas> {
    let mut schemas = Schemas::default();
    if !folder.join(CLOUD_CONTROL).is_dir() {
        return Ok(schemas);
    }
    for name in schema_names(&folder.join(CLOUD_CONTROL))? {
        let file = read(folder, &format!("{CLOUD_CONTROL}/{name}"))?;
        let Some(file) = syntax::parse(file, &grammar::CLOUD_CONTROL_FILE, errors) else {
            return Ok(Schemas::default());
        };
        schemas.files.push(file);
    }
    let mut unpack = |role: &str| {
        let mut pins = schemas.files.iter().flat_map(|file| file.blocks("source"));
        let pin = pins.find(|pin| pin.label.value == role);
        let text = |key| {
            pin.and_then(|pin| pin.text(key)).map(|text| text.value).with_context(|| {
                format!("schemas/{CLOUD_CONTROL}/ needs a `source \"{role}\"` with `{key}`")
            })
        };
        let package =
            Package { name: text("package")?, version: text("version")?, sha256: text("sha256")? };
        schemas.sources.push(format!("{} {}", package.name, package.version));
        package.unpacked()
    };
    let folders = [unpack("schemas")?, unpack("formats")?, unpack("relationships")?];
    let (types, sensitive) = std::thread::scope(|scope| {
        let sensitive = scope.spawn(|| resource_types::sensitive_members(botocore));
        let types = resource_types::load(folders.each_ref().map(|folder| &**folder));
        (types, sensitive.join().expect("reading models does not panic"))
    });
    Ok(Schemas { types: types?, sensitive: sensitive?, ..schemas })
}

pub fn botocore(lock: &Block, errors: &Diagnostics) -> Option<Botocore> {
    let Some(block) = lock.block("botocore") else {
        errors.error(lock.site(), "no `botocore` block", "add one, with `version` and `sha256`");
        return None;
    };
    Some(Botocore { version: block.text("version")?.value, sha256: block.text("sha256")?.value })
}

/// These texts go into paths and manifests unquoted.
fn check_pin(pin: &Block, errors: &Diagnostics) {
    let texts = ["sdk_crate", "sdk_version"].into_iter().filter_map(|key| pin.text(key));
    for text in texts.chain([pin.label.clone()]) {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
        if text.value.is_empty() || !text.value.chars().all(is_plain) {
            errors.error(&text.site, "not a name or a version", "use letters, digits, `-` and `.`");
        }
    }
}

fn schema_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // Editors leave hidden lock and backup files.
        if name.ends_with(".hcl") && name != LOCK && !name.starts_with('.') {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

pub fn read(folder: &Path, name: &str) -> Result<SourceFile> {
    let (path, name) = (folder.join(name), format!("schemas/{name}"));
    let text = read_text(&path).with_context(|| format!("cannot read {name}"))?;
    Ok(SourceFile { name, text })
}

/// Reads UTF-8 or UTF-16 text with any line ending, as editors save it.
pub fn read_text(path: &Path) -> Result<String> {
    ensure!(fs::metadata(path)?.len() <= MAX_FILE_BYTES, "it is larger than the limit of 1 MiB");
    ferrule_api::text::decode(&fs::read(path)?).map_err(anyhow::Error::msg)
}
