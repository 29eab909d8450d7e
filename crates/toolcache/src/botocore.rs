//! AWS's API models, unpacked on demand from a pinned botocore wheel.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{BufReader, Read, Write};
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
        .ancestors()
        .nth(2)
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
            unpack_model(self.wheel()?, service, api_version, &folder)
                .with_context(|| format!("cannot take a model from botocore {}", self.version))?;
        }
        Ok(model)
    }

    /// This release, or else the newest.
    pub fn release(version: Option<&str>) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        download_wheel(
            &version.map_or("botocore".into(), |version| format!("botocore=={version}")),
            folder.path(),
        )?;
        let wheel = fs::read_dir(folder.path())?.next().context("pip downloaded nothing")??;
        let name = wheel.file_name().to_string_lossy().into_owned();
        let version = name.split('-').nth(1).context("the wheel's name has no version")?;
        Ok(Self { version: version.into(), sha256: sha256_hex(&fs::read(wheel.path())?) })
    }

    pub fn newest_api_version(&self, service: &str) -> Result<String> {
        api_versions(&self.wheel()?, service)?.pop_last().context("there is no version")
    }

    /// Gives the name and the newest `service-2.json` of every service, without unpacking them.
    pub fn each_model(&self, mut visit: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
        let mut wheel = self.wheel()?;
        // In the order of their names, so that each service's last version wins.
        let entries = wheel
            .file_names()
            .map(|name| Ok(name?.to_string()))
            .collect::<Result<BTreeSet<_>>>()?;
        let models = entries
            .iter()
            .filter_map(|entry| Some((model_entry(entry)?.0, entry.trim_end_matches(".gz"))));
        for (service, entry) in BTreeMap::from_iter(models) {
            visit(
                service,
                &String::from_utf8(read_entry(&mut wheel, entry)?.unwrap_or_default())?,
            )?;
        }
        Ok(())
    }

    fn wheel(&self) -> Result<Wheel> {
        let path = self.download()?.join(self.wheel_name());
        let file = File::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(ZipArchive::new(BufReader::new(file))?)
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

pub(crate) fn string_attribute(block: &hcl::Block, key: &str) -> Result<String> {
    let attribute = block.body().attributes().find(|found| found.key() == key);
    match attribute.map(|attribute| attribute.expr()) {
        Some(hcl::Expression::String(value)) => Ok(value.clone()),
        _ => bail!("the `{}` block needs a string `{key}`", block.identifier()),
    }
}

fn unpack_model(mut wheel: Wheel, service: &str, api_version: &str, folder: &Path) -> Result<()> {
    let versions = api_versions(&wheel, service)?;
    if !versions.contains(api_version) {
        let known = Vec::from_iter(versions).join(", ");
        bail!("`{service}` has no API version {api_version}, only {known}");
    }

    fs::create_dir_all(folder)?;
    // The service file comes last: once it exists, readers take the folder to be complete.
    for name in ["paginators-1.json", "waiters-2.json", SERVICE_FILE] {
        let entry = format!("{DATA_FOLDER}{service}/{api_version}/{name}");
        if let Some(bytes) = read_entry(&mut wheel, &entry)? {
            let mut unpacked = NamedTempFile::new_in(folder)?;
            unpacked.write_all(&bytes)?;
            unpacked.persist(folder.join(name))?;
        }
    }
    Ok(())
}

/// At least one.
fn api_versions(wheel: &Wheel, service: &str) -> Result<BTreeSet<String>> {
    let mut versions = BTreeSet::new();
    for name in wheel.file_names() {
        versions.extend(
            model_entry(&name?)
                .filter(|(of, _)| *of == service)
                .map(|(_, version)| version.to_owned()),
        );
    }
    if versions.is_empty() {
        bail!("there is no service `{service}`: use the name of a folder in {DATA_FOLDER}");
    }
    Ok(versions)
}

/// The service and the API version, if the entry is a model.
fn model_entry(name: &str) -> Option<(&str, &str)> {
    let (service, rest) = name.strip_prefix(DATA_FOLDER)?.split_once('/')?;
    let (version, file) = rest.split_once('/')?;
    file.starts_with(SERVICE_FILE).then_some((service, version))
}

/// botocore gzips its larger files.
fn read_entry(wheel: &mut Wheel, entry: &str) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if let Some(index) = wheel.index_for_name(entry) {
        wheel.by_index(index)?.read_to_end(&mut bytes)?;
    } else if let Some(index) = wheel.index_for_name(&format!("{entry}.gz")) {
        GzDecoder::new(wheel.by_index(index)?).read_to_end(&mut bytes)?;
    } else {
        return Ok(None);
    }
    Ok(Some(bytes))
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
