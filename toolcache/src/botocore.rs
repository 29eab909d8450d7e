//! AWS's API models, unpacked on demand from a pinned botocore wheel.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;
use tempfile::NamedTempFile;
use zip::ZipArchive;

use crate::cache::{check_path_segment, ensure, sha256_hex};
use crate::python::download_wheel;

const LOCK_FILE: &str = "schemas/models.lock.hcl";
const DATA_FOLDER: &str = "botocore/data/";
const SERVICE_FILE: &str = "service-2.json";

type Wheel = ZipArchive<BufReader<File>>;

/// One release of botocore.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Botocore {
    pub version: String,
    /// Of the wheel, in hexadecimal.
    pub sha256: String,
}

/// [`Botocore::model_file`] for the release that this workspace's `schemas/models.lock.hcl` pins.
pub fn model_file(service: &str, api_version: &str) -> Result<PathBuf> {
    let lock = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .context("this crate is not inside its workspace")?
        .join(LOCK_FILE);
    let context = || format!("cannot read the botocore pin in {}", lock.display());
    let text = fs::read_to_string(&lock).with_context(context)?;
    let botocore = Botocore::from_lock(&text).with_context(context)?;
    botocore.model_file(service, api_version)
}

impl Botocore {
    /// Returns the path of a service's `service-2.json`. Its `paginators-1.json` and
    /// `waiters-2.json` are in the same folder, if it has them.
    ///
    /// Only the first call for a release needs Python and the network.
    pub fn model_file(&self, service: &str, api_version: &str) -> Result<PathBuf> {
        check_path_segment(service)?;
        check_path_segment(api_version)?;
        let release = self.download()?;
        let folder = release.join(service).join(api_version);
        let model = folder.join(SERVICE_FILE);
        if !model.exists() {
            let wheel = release.join(self.wheel_name());
            unpack_model(&wheel, service, api_version, &folder)
                .with_context(|| format!("cannot take a model from botocore {}", self.version))?;
        }
        Ok(model)
    }

    fn from_lock(text: &str) -> Result<Self> {
        let body = hcl::parse(text)?;
        let block = body
            .blocks()
            .find(|block| block.identifier() == "botocore")
            .context("there is no `botocore` block")?;
        Ok(Self {
            version: string_attribute(block, "version")?,
            sha256: string_attribute(block, "sha256")?,
        })
    }

    fn download(&self) -> Result<PathBuf> {
        // With the checksum in the name, a changed pin is checked even when the cache is warm.
        let name = format!("botocore-{}-{}", self.version, self.sha256);
        let what = format!("the AWS models of botocore {}", self.version);
        ensure(&name, &what, |dir| {
            download_wheel(&format!("botocore=={}", self.version), dir)?;
            self.verify(&dir.join(self.wheel_name()))
        })
    }

    fn wheel_name(&self) -> String {
        format!("botocore-{}-py3-none-any.whl", self.version)
    }

    fn verify(&self, wheel: &Path) -> Result<()> {
        let bytes = fs::read(wheel).with_context(|| format!("cannot read {}", wheel.display()))?;
        let actual = sha256_hex(&bytes);
        anyhow::ensure!(
            actual.eq_ignore_ascii_case(&self.sha256),
            "{} has the SHA-256 {actual}, but {} is pinned",
            self.wheel_name(),
            self.sha256
        );
        Ok(())
    }
}

fn string_attribute(block: &hcl::Block, key: &str) -> Result<String> {
    let attribute = block.body().attributes().find(|found| found.key() == key);
    match attribute.map(|attribute| attribute.expr()) {
        Some(hcl::Expression::String(value)) => Ok(value.clone()),
        _ => bail!("the `botocore` block needs a string `{key}`"),
    }
}

fn unpack_model(wheel: &Path, service: &str, api_version: &str, folder: &Path) -> Result<()> {
    let file = File::open(wheel).with_context(|| format!("cannot open {}", wheel.display()))?;
    let mut wheel = ZipArchive::new(BufReader::new(file))?;

    let versions = api_versions(&wheel, service)?;
    if versions.is_empty() {
        bail!("there is no service `{service}`: use the name of a folder in {DATA_FOLDER}");
    }
    if !versions.contains(api_version) {
        let known = Vec::from_iter(versions).join(", ");
        bail!("`{service}` has no API version {api_version}, only {known}");
    }

    fs::create_dir_all(folder)?;
    // The service file comes last: once it exists, readers take the folder to be complete.
    for name in ["paginators-1.json", "waiters-2.json", SERVICE_FILE] {
        let entry = format!("{DATA_FOLDER}{service}/{api_version}/{name}");
        if let Some(unpacked) = unpack_entry(&mut wheel, &entry, folder)? {
            unpacked.persist(folder.join(name))?;
        }
    }
    Ok(())
}

fn api_versions(wheel: &Wheel, service: &str) -> Result<BTreeSet<String>> {
    let prefix = format!("{DATA_FOLDER}{service}/");
    let mut versions = BTreeSet::new();
    for name in wheel.file_names() {
        let name = name?;
        if let Some(rest) = name.strip_prefix(prefix.as_str())
            && let Some((version, file)) = rest.split_once('/')
            && file.starts_with(SERVICE_FILE)
        {
            versions.insert(version.to_owned());
        }
    }
    Ok(versions)
}

/// Unpacks `entry` to a temporary file in `folder`. botocore gzips its larger files.
fn unpack_entry(wheel: &mut Wheel, entry: &str, folder: &Path) -> Result<Option<NamedTempFile>> {
    let mut unpacked = NamedTempFile::new_in(folder)?;
    if let Some(index) = wheel.index_for_name(entry) {
        io::copy(&mut wheel.by_index(index)?, &mut unpacked)?;
    } else if let Some(index) = wheel.index_for_name(&format!("{entry}.gz")) {
        io::copy(&mut GzDecoder::new(wheel.by_index(index)?), &mut unpacked)?;
    } else {
        return Ok(None);
    }
    Ok(Some(unpacked))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHA256_OF_ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    fn error_for(service: &str, api_version: &str) -> String {
        format!("{:#}", model_file(service, api_version).unwrap_err())
    }

    #[test]
    fn wrong_checksum_is_refused() {
        let botocore = Botocore { version: "1.0.0".to_owned(), sha256: SHA256_OF_ABC.to_owned() };
        let wheel = NamedTempFile::new().unwrap();
        fs::write(wheel.path(), "abc").unwrap();
        botocore.verify(wheel.path()).unwrap();

        fs::write(wheel.path(), "abd").unwrap();
        let error = botocore.verify(wheel.path()).unwrap_err().to_string();
        assert!(error.contains(SHA256_OF_ABC), "{error}");
    }

    #[test]
    fn pin_without_a_checksum_is_refused() {
        let error = Botocore::from_lock("botocore {\n  version = \"1.0.0\"\n}\n").unwrap_err();
        assert!(error.to_string().contains("`sha256`"), "{error}");
    }

    #[test]
    fn model_is_unpacked_with_its_paginators_and_waiters() {
        let model = model_file("eks", "2017-11-01").unwrap();
        let text = fs::read_to_string(&model).unwrap();
        assert!(text.contains("\"CreateNodegroup\""));
        assert!(model.with_file_name("paginators-1.json").exists());
        assert!(model.with_file_name("waiters-2.json").exists());
    }

    #[test]
    fn unknown_api_version_lists_the_known_ones() {
        let error = error_for("events", "1999-01-01");
        assert!(error.contains("2015-10-07"), "{error}");
    }

    #[test]
    fn unknown_service_is_named() {
        let error = error_for("kafak", "2018-11-14");
        assert!(error.contains("no service `kafak`"), "{error}");
    }

    #[test]
    fn names_cannot_leave_the_cache() {
        assert!(error_for("../kafka", "2018-11-14").contains("not a plain name"));
        assert!(error_for("kafka", "..").contains("not a plain name"));
    }
}
