//! Files in memory, which are written as a folder or as an archive.

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::Write,
    os::unix::fs::PermissionsExt,
    path::Path,
};
use tar::{Builder, EntryType, Header};

/// Mode and contents by relative path.
#[derive(Clone, Default)]
pub struct Tree(pub BTreeMap<String, (u32, Vec<u8>)>);

impl Tree {
    pub fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), (0o644, contents.into()));
    }

    pub fn add_program(&mut self, path: &str, contents: Vec<u8>) {
        self.0.insert(path.to_owned(), (0o755, contents));
    }

    pub fn graft(&mut self, folder: &str, other: &Tree) {
        self.0
            .extend(other.0.iter().map(|(path, file)| (format!("{folder}/{path}"), file.clone())));
    }

    /// Without hidden files and symbolic links.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut tree = Self::default();
        for entry in
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
        {
            let entry = entry?;
            let (name, sort) =
                (entry.file_name().to_string_lossy().into_owned(), entry.file_type()?);
            match name.starts_with('.') {
                false if sort.is_dir() => tree.graft(&name, &Self::read(&entry.path())?),
                false if sort.is_file() => tree.add(&name, read(&entry.path())?),
                _ => {}
            }
        }
        Ok(tree)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, (mode, contents)) in &self.0 {
            let file = folder.join(path);
            (fs::create_dir_all(file.parent().unwrap_or(folder)))
                .and_then(|()| fs::write(&file, contents))
                .and_then(|()| fs::set_permissions(&file, fs::Permissions::from_mode(*mode)))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }

    /// The same files give the same bytes: all are root's, and of one date.
    pub fn tar(&self) -> Result<Vec<u8>> {
        let (mut archive, mut folders) = (Builder::new(Vec::new()), BTreeSet::new());
        let mut append = |path: &str, sort, mode, contents: &[u8]| {
            let mut header = Header::new_gnu();
            header.set_entry_type(sort);
            header.set_mode(mode);
            header.set_uid(0);
            header.set_gid(0);
            // GNU tar warns of a date near 1970.
            header.set_mtime(1_000_000_000);
            header.set_size(contents.len() as u64);
            archive.append_data(&mut header, path, contents)
        };
        for (path, (mode, contents)) in &self.0 {
            for folder in path.match_indices('/').map(|(end, _)| &path[..=end]) {
                if folders.insert(folder) {
                    append(folder, EntryType::Directory, 0o755, &[])?;
                }
            }
            append(path, EntryType::Regular, *mode, contents)?;
        }
        Ok(archive.into_inner()?)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
