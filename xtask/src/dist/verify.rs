//! `cargo xtask verify-dist`: gets the operator in each way that people do, and has it do its job.

use super::{FOLDER, VERSION, image, release_name, tree::Tree};
use crate::{cargo, demo::heading, sandbox::Sandbox};
use anyhow::{Context, Result, anyhow, ensure};
use ferrule_sandbox::{Process, Scratch, output_of};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const MAX_IMAGE_BYTES: u64 = 80_000_000;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Way {
    /// The image, with skopeo and umoci
    Image,
    /// The archive, and the chart in it
    Archive,
    /// `cargo install --git`, of the last commit
    Git,
    /// The crates that `cargo package` makes
    Package,
}

pub fn run(ways: &[Way]) -> Result<()> {
    for way in ways {
        heading(&format!("{way:?}"));
        let (sandbox, scratch) = (Sandbox::start(true)?, Scratch::new()?);
        let trial = Trial { sandbox, folder: scratch.path() };
        match way {
            Way::Image => trial.image()?,
            Way::Archive => trial.archive()?,
            Way::Git => trial.git()?,
            Way::Package => trial.package()?,
        }
    }
    Ok(())
}

struct Trial<'a> {
    sandbox: Sandbox,
    folder: &'a Path,
}

impl Trial<'_> {
    fn image(&self) -> Result<()> {
        let archive = format!("oci-archive:{}", built("oci.tar")?.display());
        let skopeo = |arguments: &[&str]| {
            self.run(Command::new("skopeo").args(arguments))
                .context("skopeo failed; Debian's package is skopeo")
        };
        let config: Value = serde_json::from_str(&skopeo(&["inspect", "--config", &archive])?)?;
        let manifest: Value = serde_json::from_str(&skopeo(&["inspect", "--raw", &archive])?)?;
        let size: u64 = manifest["layers"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|layer| layer["size"].as_u64())
            .sum();
        let user = format!("{0}:{0}", image::USER);
        ensure!(
            config["config"]["User"] == user,
            "the image's user is {}",
            config["config"]["User"]
        );
        ensure!((1..MAX_IMAGE_BYTES).contains(&size), "the image has {size} bytes");
        skopeo(&["copy", "--insecure-policy", &archive, "oci:layout:ferrule"])?;
        self.run(Command::new("umoci").args([
            "unpack",
            "--rootless",
            "--image",
            "layout:ferrule",
            "bundle",
        ]))
        .context("umoci failed; Debian's package is umoci")?;

        let root = self.folder.join("bundle/rootfs");
        let files = Tree::read(&root)?.0;
        let programs: Vec<_> = files.keys().filter(|path| path.contains("bin/")).collect();
        ensure!(programs == [&image::BINARY[1..]], "the image has other programs: {programs:?}");
        let bundle = files.get(image::CERTIFICATES).context("the image has no CA certificates")?;
        let authorities = String::from_utf8_lossy(&bundle.1).matches("BEGIN CERTIFICATE").count();
        ensure!(authorities > 100, "the image has only {authorities} CA certificates");
        println!(
            "{:.1} MB compressed, {} files, {authorities} authorities, user {user}",
            size as f64 / 1e6,
            files.len()
        );

        let kubeconfig =
            self.run(self.sandbox.kubernetes.kubectl().args(["config", "view", "--flatten"]))?;
        fs::write(root.join("kubeconfig"), kubeconfig)?;
        self.main_job(true, || {
            let mut command = self.sandbox.command("unshare");
            command.args([
                format!("--map-user={}", image::USER),
                format!("--map-group={}", image::USER),
            ]);
            command.arg("--root").arg(&root).arg(image::BINARY).env("KUBECONFIG", "/kubeconfig");
            command.env_remove("SSL_CERT_FILE").env_remove("SSL_CERT_DIR");
            command
        })
    }

    fn archive(&self) -> Result<()> {
        self.run(Command::new("tar").arg("-xzf").arg(built("tar.gz")?))?;
        let unpacked = self.folder.join(release_name());
        let mut helm = self.sandbox.kubernetes.helm()?;
        self.run(
            helm.args(["install", "ferrule"]).arg(unpacked.join(format!("ferrule-{VERSION}.tgz"))),
        )?;
        self.run(self.sandbox.kubernetes.kubectl().args([
            "wait",
            "crd",
            "--all",
            "--for=condition=Established",
        ]))?;
        let crds =
            self.run(self.sandbox.kubernetes.kubectl().args(["get", "crds", "--output=json"]))?;
        let documented = crds.matches("AWS says: ").count();
        ensure!(documented > 0, "the chart's CRDs lack AWS's documentation");
        println!("The chart installs, with AWS's documentation on {documented} fields");
        self.main_job(false, || self.sandbox.command(unpacked.join("ferrule")))
    }

    fn git(&self) -> Result<()> {
        let url = format!("file://{}", crate::root().canonicalize()?.display());
        self.install(&["--locked".into(), "--git".into(), url, "ferrule".into()])
    }

    fn package(&self) -> Result<()> {
        let target = self.folder.join("target");
        cargo::succeed(
            cargo::cargo()
                .args(["package", "--workspace", "--allow-dirty", "--no-verify", "--target-dir"])
                .arg(&target),
        )?;
        let mut arguments = vec![format!("--path=ferrule-{VERSION}")];
        for entry in fs::read_dir(target.join("package"))? {
            let file = entry?.path();
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if let Some(name) = name.strip_suffix(&format!("-{VERSION}.crate")) {
                self.run(Command::new("tar").arg("-xzf").arg(&file))?;
                // They are on no registry, so each is found where it was unpacked.
                arguments.extend(
                    name.starts_with("ferrule-").then(|| {
                        format!("--config=patch.crates-io.{name}.path='{name}-{VERSION}'")
                    }),
                );
            }
        }
        // Unlike `install`, this keeps the packaged lock file's versions while it takes the patches.
        let manifest = format!("--manifest-path=ferrule-{VERSION}/Cargo.toml");
        cargo::succeed(
            cargo::cargo()
                .current_dir(self.folder)
                .args(["fetch", "--quiet", &manifest])
                .args(&arguments[1..]),
        )?;
        arguments.push("--locked".into());
        self.install(&arguments)
    }

    fn install(&self, arguments: &[String]) -> Result<()> {
        let mut command = cargo::cargo();
        command
            .current_dir(self.folder)
            .args(["install", "--quiet", "--root=installed"])
            .args(arguments);
        // The SDK crates that `dist` compiled are used again.
        cargo::succeed(command.arg("--target-dir").arg(cargo::target_folder()))?;
        self.main_job(true, || self.sandbox.command(self.folder.join("installed/bin/ferrule")))
    }

    /// Creates and deletes the first example of the build that needs no other.
    fn main_job(&self, install_crds: bool, ferrule: impl Fn() -> Command) -> Result<()> {
        let version = self.run(ferrule().arg("--version"))?;
        if install_crds {
            self.run(ferrule().args(["crds", "--install"]))?;
        }
        let examples = Tree::read(&crate::root().join("generated/examples"))?.0;
        let services = version.split_once("services: ").context("--version names no services")?.1;
        let example = examples.iter().find(|(path, (_, yaml))| {
            path.split_once('/').is_some_and(|(service, _)| services.contains(service))
                && !String::from_utf8_lossy(yaml).contains("# Needs")
        });
        let example =
            format!("generated/examples/{}", example.context("no example fits this build")?.0);
        let kubectl = |arguments: &str| {
            output_of(
                self.sandbox
                    .kubernetes
                    .kubectl()
                    .current_dir(crate::root())
                    .args(arguments.split(' ')),
            )
        };
        let resources = || self.sandbox.runtime.block_on(self.sandbox.aws.inventory());

        let log = self.folder.join("ferrule.log");
        let mut operator = Process::spawn(
            ferrule().current_dir(self.folder).args(["run", "--leader-elect"]),
            &log,
        )?;
        let job = || {
            kubectl(&format!("apply -f examples/provider-config.yaml -f {example}"))?;
            kubectl("wait managed --all --for=condition=Ready --timeout=60s")?;
            self.run(ferrule().arg("doctor"))?;
            let made = resources();
            ensure!(made.len() == 1, "AWS should have one resource: {made:?}");
            kubectl(&format!("delete --timeout=90s -f {example}"))?;
            ensure!(resources().is_empty(), "the resource is still in AWS");
            println!("{} created and deleted {}", version.trim(), made[0].arn);
            Ok(())
        };
        job().map_err(|error| anyhow!("{error:#}\n\nThe operator's log:\n{}", operator.log()))?;
        ensure!(operator.terminate()?.success(), "the operator did not stop cleanly");
        Ok(())
    }

    fn run(&self, command: &mut Command) -> Result<String> {
        output_of(command.current_dir(self.folder))
    }
}

fn built(extension: &str) -> Result<PathBuf> {
    let file = crate::root().join(FOLDER).join(format!("{}.{extension}", release_name()));
    ensure!(file.exists(), "{} is missing; run `cargo xtask dist`", file.display());
    Ok(file)
}
