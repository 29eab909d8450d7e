//! An OCI image archive: the binary, the libraries that it loads, and CA certificates.

use super::tree::{Tree, gzip, read, sha256};
use anyhow::{Result, ensure};
use ferrule_sandbox::output_of;
use serde_json::{Value, json};
use std::{path::Path, process::Command};

pub const BINARY: &str = "/usr/local/bin/ferrule";
pub const CERTIFICATES: &str = "etc/ssl/certs/ca-certificates.crt";
pub const USER: u32 = 65532;

/// Pinned, because the build machine's own bundle may trust a company's or a proxy's authority.
const CA_PACKAGE: &str = "ca-certificates==2026.10.18";

pub fn architecture() -> &'static str {
    match std::env::consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        other => other,
    }
}

pub fn archive(binary: &Path, notices: &Tree) -> Result<Vec<u8>> {
    let mut root = libraries(binary)?;
    root.add_program(&BINARY[1..], read(binary)?);
    let authorities = ferrule_toolcache::conda_env("authorities", &[CA_PACKAGE])?;
    root.add(CERTIFICATES, read(&authorities.with_file_name("ssl/cacert.pem"))?);
    root.add("etc/passwd", format!("nonroot:x:{USER}:{USER}::/:/sbin/nologin\n"));
    root.add("etc/group", format!("nonroot:x:{USER}:\n"));
    root.add("etc/nsswitch.conf", "hosts: files dns\n");
    root.graft("usr/share/doc/ferrule", notices);
    let layer = root.tar()?;

    let mut layout = Tree::default();
    let mut blob = |sort: &str, contents: Vec<u8>| {
        let (hash, size) = (sha256(&contents), contents.len());
        layout.add(&format!("blobs/sha256/{hash}"), contents);
        json!({"mediaType": media_type(sort), "digest": format!("sha256:{hash}"), "size": size})
    };
    let text = |document: Value| document.to_string().into_bytes();
    let config = json!({
        "architecture": architecture(),
        "os": "linux",
        "config": {
            "User": format!("{USER}:{USER}"),
            "Env": ["PATH=/usr/local/bin"],
            "Entrypoint": [BINARY],
            "Cmd": ["run"],
            "WorkingDir": "/",
            "Labels": {
                "org.opencontainers.image.title": "ferrule",
                "org.opencontainers.image.version": super::VERSION,
            },
        },
        "rootfs": {"type": "layers", "diff_ids": [format!("sha256:{}", sha256(&layer))]},
    });
    let manifest = json!({
        "schemaVersion": 2,
        "mediaType": media_type("manifest.v1+json"),
        "config": blob("config.v1+json", text(config)),
        "layers": [blob("layer.v1.tar+gzip", gzip(&layer)?)],
    });
    let mut manifest = blob("manifest.v1+json", text(manifest));
    manifest["platform"] = json!({"architecture": architecture(), "os": "linux"});
    manifest["annotations"] = json!({"org.opencontainers.image.ref.name": super::VERSION});
    let index = json!({"schemaVersion": 2, "mediaType": media_type("index.v1+json"), "manifests": [manifest]});
    layout.add("index.json", text(index));
    layout.add("oci-layout", text(json!({"imageLayoutVersion": "1.0.0"})));
    layout.tar()
}

fn media_type(sort: &str) -> String {
    format!("application/vnd.oci.image.{sort}")
}

/// At the paths that they have on this machine, where their own loader looks for them.
fn libraries(binary: &Path) -> Result<Tree> {
    let listed = output_of(Command::new("ldd").arg(binary).env_remove("LD_LIBRARY_PATH"))?;
    ensure!(!listed.contains("not found"), "the binary lacks a library:\n{listed}");
    let mut tree = Tree::default();
    for library in listed.split_whitespace().filter(|word| word.starts_with('/')).map(Path::new) {
        // Before 2.34, glibc loads these only when it first looks up a name.
        let resolvers = ["libnss_dns.so.2", "libnss_files.so.2", "libresolv.so.2"]
            .map(|name| library.with_file_name(name));
        let resolvers =
            resolvers.iter().filter(|file| library.ends_with("libc.so.6") && file.exists());
        for file in resolvers.map(AsRef::as_ref).chain([library]) {
            tree.add_program(&file.to_string_lossy()[1..], read(file)?);
        }
    }
    Ok(tree)
}
